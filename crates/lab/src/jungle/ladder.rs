//! Plays each level against one below it, and the lowest against a beginner.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use serde_json::json;

use super::players::{Player, Table};
use super::{Rules, progress};
use crate::arena::tally::Tally;

#[derive(Args)]
pub struct Command {
    /// Pairs of games for each level, from the usual start
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=100_000))]
    pairs: u32,
    /// Only these levels, from 1 (rat) to 8 (elephant)
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7,8", value_parser = value_parser!(u8).range(1..=8))]
    levels: Vec<u8>,
    /// How many rungs lower each opponent stands. The beginner is one below the rat
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=8))]
    gap: u8,
    #[command(flatten)]
    rules: Rules,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    /// Prints a JSON line for each level that has an opponent so far below it.
    pub fn run(mut self) -> Result<()> {
        self.levels.retain(|&rung| rung >= self.gap);
        ensure!(!self.levels.is_empty(), "nobody stands {} rungs below those levels", self.gap);
        for &rung in &self.levels {
            let [level, below] = [rung, rung - self.gap].map(|rung| Player::on_rung(rung.into()));
            let mut table = Table::new(self.rules.options(), self.seed);
            let mut tally = Tally::default();
            for _ in progress(self.pairs, "pairs")?.wrap_iter(0..self.pairs) {
                tally.add_pair(table.play_pair(level, below)?);
            }
            let mut line = tally.summary();
            line["level"] = json!(level.to_string());
            line["against"] = json!(below.to_string());
            line["seed"] = json!(self.seed);
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(())
    }
}
