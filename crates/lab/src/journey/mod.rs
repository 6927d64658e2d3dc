//! `menagerie-lab journey`: tunes the levels by simulation, and checks that they are fair.

mod balance;
mod batch;
mod check;
mod expeditions;
mod little_one;
mod selection;
mod show;
mod trails;
mod tune;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Print each level's win rates as a JSON line, and fail if one is off target or unproven
    Check(check::Check),
    /// Set each level's moves, star scores and recorded win in its file
    Tune(tune::Tune),
    /// Draw each level as it is dealt
    Show(show::Show),
    /// Make expeditions, print their win rates on fresh seeds as JSON lines, and fail if unfair
    Expeditions(expeditions::Expeditions),
    /// Walk trails, print each stop's shown and measured chance as a JSON line, and fail if untrue
    Trails(trails::Trails),
    /// Print how much each power and a careful choice of ways help to finish a trail
    Balance(balance::Balance),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Check(check) => check.run(),
            Self::Tune(tune) => tune.run(),
            Self::Show(show) => show.run(),
            Self::Expeditions(expeditions) => expeditions.run(),
            Self::Trails(trails) => trails.run(),
            Self::Balance(balance) => balance.run(),
        }
    }
}
