//! What a player waits for: the slowest of each kind of thinking, as the app asks for it.

use std::io::{self, Write};

use anyhow::{Context, Result};
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::puzzles::{self, Puzzle, Solver};
use menagerie_jungle::{Animal, Game, Options};
use serde_json::json;

use super::NEVER;
use crate::arena::timing::{millis, millis_to_stop, peak_megabytes};

/// Answers are timed in every so many positions of a game.
const STRIDE: usize = 10;
const SPEED_NODES: u64 = 3_000_000;

pub fn run() -> Result<()> {
    let mut game = Game::new(Options::default());
    let (mut reply, mut hint, mut stop) = (0_f64, 0_f64, 0_f64);
    while let Some(next) = Engine::new().reply(&game, Animal::Leopard, 1, &NEVER) {
        if game.history().len().is_multiple_of(STRIDE) {
            reply = reply.max(millis(|| Engine::new().reply(&game, Animal::Elephant, 1, &NEVER)));
            hint = hint.max(millis(|| Engine::new().hint(&game, &NEVER)));
            stop = stop
                .max(millis_to_stop(|flag| Engine::new().reply(&game, Animal::Elephant, 1, flag)));
        }
        game.play(next)?;
    }
    let start = Game::new(Options::default());
    let search = millis(|| Engine::new().search(&start, Limits::nodes(SPEED_NODES), &NEVER));
    let review = millis(|| Engine::new().review(&game, &NEVER, |_, _| {}));
    let puzzles: Result<Vec<_>> = puzzles::all().iter().map(millis_to_answer).collect();
    let report = json!({
        "reply_ms": reply,
        "hint_ms": hint,
        "stop_ms": stop,
        "review_ms": review,
        "review_plies": game.history().len(),
        "puzzle_ms": puzzles?.into_iter().fold(0.0, f64::max),
        "nodes_per_second": (SPEED_NODES as f64 / search * 1000.0).round(),
        "peak_mb": peak_megabytes(),
    });
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// The slower of a hint at a puzzle's start, and judging and answering that move.
fn millis_to_answer(&Puzzle { position, jumps, win_in, .. }: &Puzzle) -> Result<f64> {
    let mut key = Ok(None);
    let hint = millis(|| key = Solver::new(jumps.into(), &NEVER).winning_move(&position, win_in));
    let mut game = Game::from_position(position, Options::from(jumps));
    game.play(key?.context("a puzzle has no solution")?)?;
    Ok(hint.max(millis(|| {
        let mut solver = Solver::new(jumps.into(), &NEVER);
        (
            solver.is_lost(game.position(), win_in - 1),
            solver.best_defence(game.position(), win_in - 1),
        )
    })))
}
