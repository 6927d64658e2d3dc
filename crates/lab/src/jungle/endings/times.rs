//! What a player waits for in the slowest endings, each solved afresh as the app does.

use std::io::{self, Write};
use std::iter;

use anyhow::{Context, Result};
use menagerie_jungle::coach::Coach;
use menagerie_jungle::endings::Verdict;
use menagerie_jungle::engine::Engine;
use menagerie_jungle::{Animal, Game, Options, Ply};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use serde_json::json;

use super::super::{NEVER, Random};
use super::play::scatter;
use crate::arena::timing::{millis, millis_to_stop, peak_megabytes};

/// Two rats make the largest table, and the other has the longest win.
const ENDINGS: [&str; 2] = ["REre", "CDcd"];

/// Answers are timed in every so many positions of a game.
const STRIDE: usize = 11;

pub fn run() -> Result<()> {
    let mut random = Random::seed_from_u64(1);
    let [mut solve, mut reply, mut hint, mut stop, mut review] = [0_f64; 5];
    let mut starts = Vec::new();
    for letters in ENDINGS {
        for is_wanted in [|it| it == Verdict::Draw, |it| matches!(it, Verdict::Win(20..))] {
            let game = dawdle(letters, is_wanted, &mut random)?;
            for then in (0..game.history().len()).step_by(STRIDE).filter_map(|at| game.after(at)) {
                solve = solve.max(millis(|| Engine::new().solve_ending(&then, &NEVER)));
                reply =
                    reply.max(millis(|| Engine::new().reply(&then, Animal::Elephant, 1, &NEVER)));
                hint = hint.max(millis(|| {
                    let mut engine = Engine::new();
                    let best = engine.hint(&then, &NEVER)?;
                    Coach::new(&mut engine, &NEVER).praise(&then, best)
                }));
                stop = stop.max(millis_to_stop(|flag| Engine::new().solve_ending(&then, flag)));
            }
            review = review.max(millis(|| Engine::new().review(&game, &NEVER, |_, _| {})));
            starts.push(game.start().to_string());
        }
    }
    let report = json!({
        "solve_ms": solve,
        "reply_ms": reply,
        "hint_ms": hint,
        "stop_ms": stop,
        "review_ms": review,
        "peak_mb": peak_megabytes(),
        "starts": starts,
    });
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// A game in which neither side gives anything away or hurries, so that the draw rules matter.
fn dawdle(letters: &str, is_wanted: fn(Verdict) -> bool, random: &mut Random) -> Result<Game> {
    let mut judge = Engine::new();
    let mut game = iter::repeat_with(|| scatter(letters, random))
        .flatten()
        .map(|start| Game::from_position(start, Options::default()))
        .find(|game| judge.solve_ending(game, &NEVER).is_some_and(|it| is_wanted(it.verdict())))
        .context("no such ending")?;
    while let Some(solution) = judge.solve_ending(&game, &NEVER) {
        let is_idle = |&&(ply, verdict): &&(Ply, Verdict)| {
            verdict.cmp(&Verdict::Draw) == solution.verdict().cmp(&Verdict::Draw)
                && !matches!(verdict, Verdict::Win(..10) | Verdict::Loss(_))
                && ply.captured.is_none()
        };
        let (ply, _) =
            solution.moves.iter().filter(is_idle).choose(random).unwrap_or(&solution.moves[0]);
        game.play((*ply).into())?;
    }
    Ok(game)
}
