use menagerie_jungle::{Game, HouseRule, Jumps, Options, Side};

use crate::support::{game, position};

/// Blue's captures, were it to move.
fn threats(pieces: &str, options: Options) -> String {
    let threats = Game::from_position(position(pieces), options).threats();
    threats.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn hunters(pieces: &str, attempt: &str) -> String {
    format!("{:?}", game(pieces).hunters_after(attempt.parse().unwrap()))
}

#[test]
fn a_threat_follows_the_ranks_the_traps_the_river_and_the_jumps() {
    for (pieces, expected) in [
        ("Wa1 la2 cb1", "a2a1"),
        ("Wa1 wa2", "a2a1"),
        ("Ea1 ra2", "a2a1"),
        ("Ra1 ea2", ""),
        ("Ed8 cd7", "d7d8"),
        ("Ed2 cd3", ""),
        ("Ea4 rb4", ""),
        ("Rb4 ca4", ""),
        ("Wa4 td4", "d4a4"),
        ("Wa4 td4 Rb4", ""),
    ] {
        assert_eq!(threats(pieces, Options::default()), expected, "{pieces}");
    }
}

#[test]
fn a_threat_follows_the_games_own_rules() {
    let house = |rule| Options::default().with_house_rule(rule, true);
    for (pieces, options, expected) in [
        ("Ra1 ea2", house(HouseRule::ElephantTakesRat), "a2a1"),
        ("Ra4 rb4", house(HouseRule::RatsCrossBank), "b4a4"),
        ("Wa1 da2", house(HouseRule::DogBeatsWolf), "a2a1"),
        ("Wb3 lb7", Jumps::Lion.into(), "b7b3"),
    ] {
        assert_eq!(threats(pieces, Options::default()), "", "{pieces}");
        assert_eq!(threats(pieces, options), expected, "{pieces}");
    }
}

#[test]
fn a_move_is_judged_on_the_board_that_it_leaves() {
    assert_eq!(hunters("Wa1 la3 tb2", "a1a2"), "[b2, a3]");
    assert_eq!(hunters("Ed7 cc8", "d7d8"), "[c8]");
    assert_eq!(hunters("Wa1 ca2 la3", "a1a2"), "[a3]");
    // The rat's own swimming had blocked the jump.
    assert_eq!(hunters("Rb4 td4", "b4a4"), "[d4]");
    assert_eq!(hunters("Ra4 ca5", "a4b4"), "[]");
}

#[test]
fn nothing_is_in_danger_once_the_game_is_over() {
    let mut resigned = game("Wa1 la2");
    resigned.resign(Side::Red).unwrap();
    assert_eq!(resigned.threats(), []);
    assert_eq!(hunters("Cd8 lc9", "d8d9"), "[]");
}
