//! `journey check`: is each level as hard as it says, and can it be won?

use anyhow::{Result, ensure};
use clap::Args;
use menagerie_match3::journey::{Level, Player};
use serde::Serialize;

use super::batch::{Batch, game_count, points_off, print_each};
use super::little_one;
use super::selection::Selection;

pub const MOST_POINTS_OFF: f64 = 7.0;
/// With fewer games than this, chance alone could put a fair level off target.
const GAMES_TO_JUDGE: u32 = 1000;

/// Following the wiggle must win each of the first levels this often.
const FIRST_LEVELS: u32 = 10;
const LEAST_WIGGLE_WIN_RATE: f64 = 0.9;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    selection: Selection,
    /// How many games each player plays of each level
    #[arg(long, default_value_t = GAMES_TO_JUDGE, value_parser = game_count())]
    games: u32,
    /// Decides every board, refill and choice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Follow the wiggle in every level, and not only in the first ten
    #[arg(long)]
    wiggle: bool,
    /// Play as a little one, and fail unless random moves finish 9 games in 10 within 60 moves
    #[arg(long, conflicts_with = "wiggle")]
    little_one: bool,
}

#[derive(Serialize)]
struct Report {
    level: u32,
    target: f64,
    win_rate: f64,
    random_win_rate: f64,
    wiggle_win_rate: Option<f64>,
    proof: bool,
    teaching: bool,
}

impl Check {
    pub fn run(self) -> Result<()> {
        let batch = Batch { games: self.games, seed: self.seed };
        if self.little_one {
            return little_one::check(&self.selection.load()?, batch);
        }
        let mut faults = Vec::new();
        print_each(&self.selection.load()?, |level| {
            let report = report(level, batch, self.wiggle || level.number() <= FIRST_LEVELS);
            let off = points_off(level, report.win_rate);
            if self.games >= GAMES_TO_JUDGE && off > MOST_POINTS_OFF {
                faults.push(format!("level {} is {off:.1} points off its target", report.level));
            }
            let built_in = self.selection.folder.is_none();
            let promised = built_in && report.level <= FIRST_LEVELS && self.games >= GAMES_TO_JUDGE;
            if promised && report.wiggle_win_rate < Some(LEAST_WIGGLE_WIN_RATE) {
                faults.push(format!("level {} is too often lost by the wiggle", report.level));
            }
            if !report.proof {
                faults.push(format!("level {} has no recorded win that replays", report.level));
            }
            Ok(serde_json::to_string(&report)?)
        })?;
        ensure!(faults.is_empty(), faults.join("; "));
        Ok(())
    }
}

fn report(level: &Level, batch: Batch, wiggles: bool) -> Report {
    Report {
        level: level.number(),
        target: f64::from(level.target_percent()) / 100.0,
        win_rate: batch.win_rate(Player::Casual, level),
        random_win_rate: batch.win_rate(Player::Random, level),
        wiggle_win_rate: wiggles.then(|| batch.win_rate(Player::Wiggle, level)),
        proof: level.is_proven(),
        teaching: level.teaches().is_some(),
    }
}
