//! Averages under random play. Each margin is about four standard errors, plus the rounding of
//! the figure in the rules.

use menagerie_match3::{Mode, simulate_random_play};

#[track_caller]
fn assert_near(found: f64, expected: f64, margin: f64) {
    assert!((found - expected).abs() <= margin, "{found} is not within {margin} of {expected}");
}

#[test]
fn classic_averages_are_those_of_the_rules() {
    let averages = simulate_random_play(Mode::Classic, 40_000, 30, 1);
    assert_near(averages.fresh_legal_moves, 19.31, 0.1);
    assert_near(averages.tiles_per_move, 6.27, 0.025);
    assert_near(averages.chain_per_move, 1.741, 0.005);
    assert_near(averages.mean_score, 1882.0, 6.5);
}

#[test]
fn endless_averages_are_those_of_the_rules() {
    let averages = simulate_random_play(Mode::Endless, 10_000, 100, 1);
    assert_eq!((averages.moves, averages.fresh_legal_moves), (1_000_000, 9.0));
    assert_near(averages.tiles_per_move, 12.77, 0.055);
    assert_near(averages.chain_per_move, 2.80, 0.015);
}

#[test]
fn a_simulated_game_stops_at_its_ending() {
    let at_most = |moves| simulate_random_play(Mode::Classic, 10, moves, 1);
    assert_eq!(at_most(u32::MAX), at_most(30));
}

#[test]
fn an_average_over_nothing_is_zero() {
    let averages = simulate_random_play(Mode::Arcade, 0, 0, 1);
    assert_eq!((averages.mean_score, averages.tiles_per_move), (0.0, 0.0));
}
