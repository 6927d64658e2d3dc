//! What needs the generator, or more games than the coach's full budget allows.

use super::*;
use crate::foresight::sure_tiles;
use crate::journey::{self, Level, Player};
use crate::{Game, Mode};

static NEVER: AtomicBool = AtomicBool::new(false);
const SMALL_BUDGET: u32 = 1000;

/// Moss, ice, a coconut and specials to start with, and too few moves for an easy win.
fn level() -> Level {
    let head = "idea: A bit of all.\ncolours: 5\ntarget: 50%\nmoves: 10\ngoals: ice, moss, coconut";
    let plain = ". . . . . .\n".repeat(3);
    Level::parse(1, &format!("{head}\nboard:\n. . O . . .\n{plain}. S E . . .\n.~ x . .~ . M"))
        .unwrap()
}

/// Plays by the coach's advice, which a twin with other refills must be given too.
fn assert_blind<G: Coachable + PartialEq>(mut game: G, replace_refill: impl Fn(&G, u64) -> G) {
    for seed in 0..6 {
        let Ok(ranking) = rank(&game, G::BUDGET, &NEVER) else { break };
        let twin = replace_refill(&game, seed);
        assert!(twin != game && rank(&twin, G::BUDGET, &NEVER).unwrap() == ranking);
        game.make(ranking.best());
    }
}

#[test]
fn changing_the_hidden_refill_does_not_change_the_advice() {
    for &mode in Mode::ALL {
        let replace = |game: &Game, seed| Game { generator: Generator::new(seed), ..game.clone() };
        assert_blind(Game::new(mode, 7), replace);
    }
    assert_blind(journey::Game::new(&level(), 7), journey::Game::imagine);
}

/// The mean luck is within three standard errors of 0, which are at most `margin`.
#[track_caller]
fn assert_luck_averages_zero(games: u64, margin: f64, luck_of_seed: impl Fn(u64) -> i32) {
    let lucks: Vec<_> = (0..games).map(|seed| f64::from(luck_of_seed(seed))).collect();
    let mean = lucks.iter().sum::<f64>() / games as f64;
    let error = lucks.iter().map(|luck| (luck - mean).powi(2)).sum::<f64>().sqrt() / games as f64;
    assert!(mean.abs() <= 3.0 * error && 3.0 * error <= margin, "{mean} ± {error}");
}

fn classic_luck(seed: u64, choose: impl Fn(&Game) -> Option<Swap>) -> i32 {
    let opening = Game::new(Mode::Classic, seed);
    let mut game = opening.clone();
    while let Some(swap) = choose(&game) {
        game.make(swap);
    }
    review(opening, &game.history().unwrap().swaps, SMALL_BUDGET, &NEVER, |_, _| {}).unwrap().luck
}

#[test]
fn luck_averages_zero_in_classic_for_random_and_for_good_play() {
    assert_luck_averages_zero(150, 120.0, |seed| classic_luck(seed, Game::wiggle));
    let good = |game: &Game| game.legal_swaps().max_by_key(|&swap| sure_tiles(&game.board, swap));
    assert_luck_averages_zero(150, 180.0, |seed| classic_luck(seed, good));
}

#[test]
fn luck_averages_zero_in_journey_for_random_and_for_casual_play() {
    let level = level();
    for player in [Player::Random, Player::Casual] {
        assert_luck_averages_zero(120, 15.0, |seed| {
            let (opening, game) = (journey::Game::new(&level, seed), player.play(&level, seed));
            review(opening, &game.history().moves, SMALL_BUDGET, &NEVER, |_, _| {}).unwrap().luck
        });
    }
}
