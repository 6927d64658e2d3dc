//! The eight levels, and hints.

use std::collections::HashSet;

use menagerie_jungle::engine::Engine;
use menagerie_jungle::{Animal, Game, Options, Side};

use crate::support::{game, is_listed, play};
use crate::{AT_ONCE, NEVER, earlier, mv, random_game};

/// The levels that are quick enough to play whole games in a test.
const LOWER: &[Animal] = Animal::ALL.split_at(5).0;

#[test]
fn every_level_enters_the_den_when_it_can() {
    let (mut engine, game) = (Engine::new(), game("Cd8 Ea1 la2 rg5"));
    for (seed, level) in (0..).zip(Animal::ALL.repeat(3)) {
        assert_eq!(engine.reply(&game, level, seed, &NEVER), Some(mv("d8d9")), "{level}");
    }
}

#[test]
fn replies_are_legal_under_every_option() {
    let mut engine = Engine::new();
    for seed in 0..6 {
        for (game, &level) in earlier(random_game(seed)).step_by(5).zip(LOWER.iter().cycle()) {
            assert!(is_listed(&game, engine.reply(&game, level, seed, &NEVER).unwrap()));
        }
    }
}

#[test]
fn a_seed_fixes_the_move_and_other_seeds_vary_the_opening() {
    let (mut engine, game) = (Engine::new(), Game::new(Options::default()));
    for &level in Animal::ALL.split_at(7).0 {
        let mut first_moves =
            || (0..8).map(|seed| engine.reply(&game, level, seed, &NEVER)).collect();
        let (once, again): (Vec<_>, Vec<_>) = (first_moves(), first_moves());
        assert_eq!(once, again, "{level}");
        assert!(once.into_iter().collect::<HashSet<_>>().len() > 2, "{level}");
    }
}

#[test]
fn there_is_no_answer_after_a_stop_or_the_end() {
    let (mut engine, mut game) = (Engine::new(), Game::new(Options::default()));
    for stop in [&AT_ONCE, &NEVER] {
        assert_eq!(Animal::ALL.map(|level| engine.reply(&game, level, 1, stop)), [None; 8]);
        assert_eq!(engine.hint(&game, stop), None);
        let _ = game.resign(Side::Red);
    }
}

#[test]
fn the_rat_overlooks_a_threat_that_the_tiger_sees() {
    let (mut engine, game) = (Engine::new(), game("Eb2 Cg3 ld3 ca9"));
    let mut saves = |level| {
        (0..20).filter(|&seed| engine.reply(&game, level, seed, &NEVER) == Some(mv("b2c2"))).count()
    };
    assert!(saves(Animal::Rat) < 15);
    assert_eq!(saves(Animal::Tiger), 20);
}

#[test]
fn the_rat_is_more_than_chance() {
    let (mut engine, game) = (Engine::new(), game("Ra4 Dg1 Cb2 Wd3 ea5 lg9"));
    let takes = |&seed: &u64| engine.reply(&game, Animal::Rat, seed, &NEVER) == Some(mv("a4a5"));
    let by_chance = 100 / game.legal_moves().len();
    assert!((0..100).filter(takes).count() > 3 * by_chance);
}

#[test]
fn only_the_top_levels_chase_for_a_draw() {
    let mut game = game("Dc1 cb2 lg9 eg7 tf9");
    play(&mut game, "c1b1 b2a2 b1a1 a2b2 a1b1 b2a2 b1a1 a2b2");
    let mut engine = Engine::new();
    for (seed, level) in (0..).zip(Animal::ALL.repeat(2)) {
        let chases = engine.reply(&game, level, seed, &NEVER) == Some(mv("a1b1"));
        assert_eq!(chases, level >= Animal::Lion, "{level}");
    }
}

#[test]
fn a_hint_takes_the_intruder() {
    assert_eq!(Engine::new().hint(&game("Cc2 Eg3 ld2 ra9"), &NEVER), Some(mv("c2d2")));
}
