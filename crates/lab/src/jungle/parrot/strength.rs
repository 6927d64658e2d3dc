//! Whether the Parrot is as strong as the rating that it is given.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, value_parser};
use menagerie_jungle::engine::rating_of;
use serde_json::json;

use super::levels_near;
use crate::arena::progress;
use crate::arena::tally::{Tally, expected_score};
use crate::jungle::Rules;
use crate::jungle::players::{Player, Table};

#[derive(Args)]
pub struct Command {
    #[arg(long, value_delimiter = ',', default_value = "400,600,800,1000,1200,1400,1600")]
    ratings: Vec<u16>,
    /// Pairs of games against each of the two nearest levels
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=100_000))]
    pairs: u32,
    #[command(flatten)]
    rules: Rules,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    /// Prints a JSON line for each rating. Its `performance` is the rating that expects its scores.
    pub fn run(self) -> Result<()> {
        for &rating in &self.ratings {
            let mut table = Table::new(self.rules.options(), self.seed);
            let (mut scores, mut total) = (json!({}), 0.0);
            let levels = &levels_near(rating)[..2];
            for &level in levels {
                let mut tally = Tally::default();
                for _ in progress(self.pairs, "pairs")?.wrap_iter(0..self.pairs) {
                    tally.add_pair(table.play_pair(Player::Parrot(rating), Player::Level(level))?);
                }
                scores[level.to_string()] = json!(tally.score());
                total += tally.score();
            }
            let expected = |own: u16| -> f64 {
                let lead = |&level| f64::from(own) - f64::from(rating_of(level));
                levels.iter().map(lead).map(expected_score).sum()
            };
            let performance = (0..4000).find(|&own| expected(own) >= total);
            let line = json!({"rating": rating, "performance": performance, "scores": scores});
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(())
    }
}
