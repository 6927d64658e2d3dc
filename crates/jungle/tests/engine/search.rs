//! What the search finds, and what it knows of the rules.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use menagerie_jungle::engine::{Analysis, Engine, Limits};
use menagerie_jungle::puzzles::{self, Solver};
use menagerie_jungle::{Game, Move, Options, Side};

use crate::support::{game, is_listed, play, position, wander};
use crate::{ALL_JUMPS, AT_ONCE, CHASE, NEVER, earlier, mv, random_game};

fn search(game: &Game) -> Analysis {
    Engine::new().without_endings().search(game, Limits::nodes(100_000), &NEVER).unwrap()
}

/// A change here is a change to how the engine plays. Let `jungle duel` judge it first.
#[test]
fn the_search_is_pinned_by_its_node_counts() {
    let nodes = ALL_JUMPS.map(|jumps| {
        let game = Game::new(Options::from(jumps));
        Engine::new().search(&game, Limits::depth(10), &NEVER).unwrap().nodes
    });
    assert_eq!(nodes, [41_893, 28_374, 32_933]);
}

#[test]
fn forgetting_makes_a_search_repeat() {
    let (mut engine, game) = (Engine::new(), Game::new(Options::default()));
    let first = engine.search(&game, Limits::depth(8), &NEVER);
    assert_ne!(engine.search(&game, Limits::depth(8), &NEVER), first);
    engine.forget();
    assert_eq!(engine.search(&game, Limits::depth(8), &NEVER), first);
}

#[test]
fn every_limit_ends_the_search_with_a_legal_move() {
    let (mut engine, game) = (Engine::new(), Game::new(Options::default()));
    for (limits, stop) in [
        (Limits::nodes(0), &NEVER),
        (Limits::nodes(500), &NEVER),
        (Limits::depth(0), &NEVER),
        (Limits::time(Duration::ZERO), &NEVER),
        (Limits::time(Duration::MAX), &AT_ONCE),
        (Limits::default(), &AT_ONCE),
    ] {
        let found = engine.search(&game, limits, stop).unwrap();
        assert!(is_listed(&game, found.best) && found.nodes < 600, "{limits:?}: {found:?}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let mut game = Game::new(Options::default());
    game.resign(Side::Blue).unwrap();
    assert_eq!(Engine::new().search(&game, Limits::depth(1), &NEVER), None);
}

#[test]
fn the_jumps_option_decides_a_race() {
    // With the jump red needs 4 moves, and without it 7 or more. Blue needs 4.
    for (jumper, winners) in [('L', &ALL_JUMPS[1..]), ('T', &ALL_JUMPS[2..])] {
        // One engine serves all three, so what it remembers must not leak between them.
        let mut engine = Engine::new();
        for jumps in ALL_JUMPS {
            let start = position(&format!("{jumper}c3 cg2"));
            let game = Game::from_position(start, Options::from(jumps));
            let found = engine.search(&game, Limits::depth(12), &NEVER).unwrap();
            let wins_by_jumping = (found.best, found.win_in()) == (mv("c3c7"), Some(4));
            assert_eq!(wins_by_jumping, winners.contains(&jumps), "{jumper} {jumps}: {found:?}");
        }
    }
}

#[test]
fn it_sees_wins_by_the_last_capture_and_by_leaving_no_move() {
    for (pieces, winning) in [("Da1 ca2", "a1a2"), ("Wa3 Pb2 Ec1 ca1 da2", "c1b1")] {
        let found = search(&game(pieces));
        assert_eq!((found.best, found.win_in()), (mv(winning), Some(1)), "{pieces}");
    }
}

#[test]
fn it_solves_the_shorter_puzzles() {
    for puzzle in puzzles::all().iter().filter(|puzzle| puzzle.win_in <= 4) {
        let found = search(&puzzle.game());
        let key =
            Solver::new(puzzle.jumps.into(), &NEVER).winning_move(&puzzle.position, puzzle.win_in);
        let expected = (key.unwrap().unwrap(), Some(puzzle.win_in as i32));
        assert_eq!((found.best, found.win_in()), expected, "puzzle {}", puzzle.number);
    }
}

#[test]
fn the_short_wins_that_it_announces_are_real() {
    let (mut engine, mut proved) = (Engine::new(), 0);
    for game in (0..24).flat_map(|seed| earlier(random_game(seed)).step_by(3).take(12)) {
        let found = engine.search(&game, Limits::nodes(3000), &NEVER).unwrap();
        assert!(is_listed(&game, found.best));
        if let Some(moves @ 1..=3) = found.win_in() {
            let mut solver = Solver::new(game.options(), &NEVER);
            let winning = solver.winning_moves(game.position(), moves as u32).unwrap();
            assert!(winning.contains(&found.best), "{:?}: {found:?}", game.position());
            proved += 1;
        }
    }
    assert!(proved > 20, "{proved}");
}

#[test]
fn the_losing_side_takes_a_draw_by_repetition() {
    let mut game = game("Cb2 lg9 eg7 tf9");
    assert!(search(&game).score < -200);
    play(&mut game, "b2a2 g9g8 a2a1 g8g9 a1a2 g9g8 a2a1 g8g9");
    let found = search(&game);
    assert!(found.best == mv("a1a2") && found.score > -200, "{found:?}");
}

#[test]
fn in_a_level_game_it_plays_on_rather_than_repeat() {
    let mut game = Game::new(Options::default());
    play(&mut game, "g1g2 a9a8 g2g1 a8a9 g1g2 a9a8 g2g1");
    let moves = game.legal_moves().into_iter().map(Move::from);
    let draws: Vec<_> = moves.filter(|&legal| game.draw_made_by(legal).is_some()).collect();
    assert_eq!(draws, [mv("a8a9")]);
    assert_ne!(search(&game).best, mv("a8a9"));
}

#[test]
fn a_win_must_come_before_the_hundredth_quiet_ply() {
    // The lion needs 3 moves, which are 5 plies.
    for (plies, win_in) in [(94, Some(3)), (96, None)] {
        let mut game = game("Ca1 ca7 Lg9");
        wander(&mut game, plies);
        assert_eq!(search(&game).win_in(), win_in, "{plies}");
    }
}

#[test]
fn no_chasing_takes_away_the_draw_by_endless_attack() {
    let score = |no_chasing| {
        let options = Options { no_chasing, ..Options::default() };
        search(&Game::from_position(CHASE.parse().unwrap(), options)).score
    };
    assert!(score(false).abs() < 100 && score(true) < -200, "{} {}", score(false), score(true));
}

#[test]
fn a_time_limit_is_kept_by_the_callers_clock() {
    // Each reading is an hour after the last, so the system's clock would never end this search.
    let hours = |count: u64| Duration::from_secs(3600 * count);
    let readings = AtomicU64::new(0);
    let mut engine =
        Engine::new().with_clock(move || hours(readings.fetch_add(1, Ordering::Relaxed)));
    let found = engine.search(&Game::new(Options::default()), Limits::time(hours(4)), &NEVER);
    assert_eq!(found.unwrap().nodes / 512, 4);
}
