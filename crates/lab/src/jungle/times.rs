//! What a player waits for: the slowest of each kind of thinking, as the app asks for it.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::puzzles::{self, Puzzle, Solver};
use menagerie_jungle::{Animal, Game, Options};
use serde_json::json;

use super::NEVER;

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
            stop = stop.max(millis_to_stop(&game));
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

fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    work();
    millis_since(&began)
}

fn millis_since(began: &Instant) -> f64 {
    began.elapsed().as_micros() as f64 / 1000.0
}

/// From another thread setting the flag in the middle of a top-level search, until the search ends.
fn millis_to_stop(game: &Game) -> f64 {
    let (stop, stopped_at) = (AtomicBool::new(false), OnceLock::new());
    thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(Duration::from_millis(50));
            stopped_at.get_or_init(Instant::now);
            stop.store(true, Ordering::Relaxed);
        });
        Engine::new().reply(game, Animal::Elephant, 1, &stop);
        stopped_at.get().map_or(0.0, millis_since)
    })
}

/// The slower of a hint at a puzzle's start, and judging and answering that move.
fn millis_to_answer(&Puzzle { position, jumps, win_in, .. }: &Puzzle) -> Result<f64> {
    let mut key = Ok(None);
    let hint = millis(|| key = Solver::new(jumps, &NEVER).winning_move(&position, win_in));
    let mut game = Game::from_position(position, Options::default().with_jumps(jumps));
    game.play(key?.context("a puzzle has no solution")?)?;
    Ok(hint.max(millis(|| {
        let mut solver = Solver::new(jumps, &NEVER);
        (
            solver.is_lost(game.position(), win_in - 1),
            solver.best_defence(game.position(), win_in - 1),
        )
    })))
}

/// The most that this whole process has held. Only Linux says.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some((kibibytes * 1024.0 / 1e5).round() / 10.0)
}
