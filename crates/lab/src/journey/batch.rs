//! Many games of a level, played on every core.

use std::io::{self, Write};
use std::iter;
use std::ops::RangeInclusive;

use anyhow::Result;
use clap::builder::RangedI64ValueParser;
use clap::value_parser;
use menagerie_match3::journey::{Game, Level, Player};
use rayon::prelude::*;

use crate::arena::progress;

const MOST_GAMES: i64 = 1_000_000;
/// How many are made side by side before their lines are printed.
const AT_A_TIME: usize = 16;

/// Reads the value of `--games`.
pub fn game_count() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=MOST_GAMES)
}

#[derive(Clone, Copy)]
pub struct Batch {
    pub games: u32,
    pub seed: u64,
}

impl Batch {
    /// The games that `player` wins, in an order that does not depend on the number of cores.
    pub fn wins(self, player: Player, level: &Level) -> impl ParallelIterator<Item = Game> {
        self.seeds(level).map(move |seed| player.play(level, seed)).filter(Game::is_won)
    }

    /// The seed of each game.
    pub fn seeds(self, level: &Level) -> impl ParallelIterator<Item = u64> {
        // Neighbouring seeds and levels get stretches of game seeds that lie far apart.
        let first =
            self.seed.wrapping_mul(0xd134_2543_de82_ef95) ^ (u64::from(level.number()) << 32);
        (0..self.games).into_par_iter().map(move |index| first.wrapping_add(index.into()))
    }

    pub fn win_rate(self, player: Player, level: &Level) -> f64 {
        self.rate(self.wins(player, level).count())
    }

    pub fn rate(self, wins: usize) -> f64 {
        wins as f64 / f64::from(self.games)
    }
}

/// What `make` gives for each number, in order. It works on a few at a time, so that a long range
/// prints as it goes.
pub fn side_by_side<T: Send>(
    mut numbers: RangeInclusive<u32>,
    make: impl Fn(u32) -> T + Sync,
) -> impl Iterator<Item = T> {
    let next_few = move || {
        let few: Vec<_> = numbers.by_ref().take(AT_A_TIME).collect();
        (!few.is_empty()).then(|| few.into_par_iter().map(&make).collect::<Vec<_>>())
    };
    iter::from_fn(next_few).flatten()
}

/// How far a win rate is from a level's target, in percentage points.
pub fn points_off(level: &Level, win_rate: f64) -> f64 {
    let points = (100.0 * win_rate - f64::from(level.target_percent())).abs();
    // Without this, 0.57 would be a hair more than 7 points from 50%.
    (points * 1e6).round() / 1e6
}

/// Prints a line for each level, under a progress bar if standard error is a terminal.
pub fn print_each(levels: &[Level], mut line: impl FnMut(&Level) -> Result<String>) -> Result<()> {
    let bar = progress(levels.len() as u32, "levels")?;
    for level in levels {
        let line = line(level)?;
        bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
        bar.inc(1);
    }
    Ok(())
}
