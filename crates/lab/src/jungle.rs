//! `menagerie-lab jungle …`

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::{Subcommand, value_parser};
use menagerie_jungle::{Jumps, Position, perft};

#[derive(Subcommand)]
pub enum Command {
    /// Count the move sequences of exactly DEPTH plies
    Perft {
        /// Which river jumps exist: sideways, lion or both
        #[arg(long, default_value = "sideways")]
        jumps: Jumps,
        /// The number of plies, from 0 to 12
        #[arg(long, allow_negative_numbers = true, value_parser = value_parser!(u32).range(0..=12))]
        depth: u32,
        /// Rows 9 to 1 and the side to move
        #[arg(long, default_value_t = Position::start())]
        position: Position,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Perft { jumps, depth, position } => {
                let count = perft(&position, jumps, depth)?;
                writeln!(io::stdout(), "{count}").context("cannot print the count")
            }
        }
    }
}
