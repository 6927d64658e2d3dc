//! `menagerie-lab jungle parrot …`

mod mistakes;
mod settle;
mod strength;

use anyhow::Result;
use clap::Subcommand;
use menagerie_jungle::Animal;
use menagerie_jungle::engine::rating_of;

#[derive(Subcommand)]
pub enum Command {
    /// Play it at fixed ratings against the nearest levels, and print how strong it proves
    Strength(strength::Command),
    /// Give simulated players a new rating and let them play it, and print their scores
    Settle(settle::Command),
    /// Sort its mistakes by their cause, and print the counts
    Mistakes(mistakes::Command),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Strength(command) => command.run(),
            Self::Settle(command) => command.run(),
            Self::Mistakes(command) => command.run(),
        }
    }
}

/// The levels, the nearest to this rating first.
fn levels_near(rating: u16) -> [Animal; 8] {
    let mut levels = Animal::ALL;
    levels.sort_by_key(|&level| rating_of(level).abs_diff(rating));
    levels
}
