//! `journey check --little-one`: does a child who moves at random get through every level?

use anyhow::{Result, ensure};
use menagerie_match3::Event;
use menagerie_match3::journey::{Game, Level, Player};
use rayon::prelude::*;
use serde::Serialize;

use super::batch::{Batch, print_each};

const MOST_MOVES: u32 = 60;
const LEAST_WIN_RATE: f64 = 0.9;
/// With fewer games than this, chance alone could fail a fair level.
const GAMES_TO_JUDGE: u32 = 100;

#[derive(Serialize)]
struct Report {
    level: u32,
    /// The share of games that are won within [`MOST_MOVES`].
    random_win_rate: f64,
    /// The mean of a game's moves, and of the specials that the companion throws in it.
    moves: f64,
    gifts: f64,
}

pub fn check(levels: &[Level], batch: Batch) -> Result<()> {
    let mut faults = Vec::new();
    print_each(levels, |level| {
        let report = report(level, batch);
        if batch.games >= GAMES_TO_JUDGE && report.random_win_rate < LEAST_WIN_RATE {
            faults.push(format!("level {} takes a little one too long", report.level));
        }
        Ok(serde_json::to_string(&report)?)
    })?;
    ensure!(faults.is_empty(), faults.join("; "));
    Ok(())
}

fn report(level: &Level, batch: Batch) -> Report {
    let play = |seed| {
        let game = Player::Random.play_as_little_one(level, seed, MOST_MOVES);
        [game.is_won().into(), game.moves_played() as usize, gifts_in(&game)]
    };
    let add = |one: [usize; 3], other: [usize; 3]| std::array::from_fn(|at| one[at] + other[at]);
    let totals = batch.seeds(level).map(play).reduce(|| [0; 3], add);
    let [random_win_rate, moves, gifts] = totals.map(|total| batch.rate(total));
    Report { level: level.number(), random_win_rate, moves, gifts }
}

fn gifts_in(game: &Game) -> usize {
    let mut again = game.after(0).expect("every game has a start");
    let events = game.history().moves.iter().flat_map(|&played| again.play(played)).flatten();
    events.filter(|event| matches!(event, Event::Gift(_))).count()
}
