//! `menagerie-lab flip …`

mod duel;
mod fit;
mod ladder;
mod protocol;
mod selfplay;
mod times;
mod trainer;

use anyhow::Result;
use clap::Subcommand;
use menagerie_flip::{Record, Seat};

#[derive(Subcommand)]
pub enum Command {
    /// Run the engine, speaking a UCI-like protocol on standard input and output
    Engine(protocol::Command),
    /// Play two engines against each other, and print each game and the score
    Duel(duel::Command),
    /// Play each level against the one below, and the two lowest against a model of a child
    Ladder(ladder::Command),
    /// Print positions of the engine's games against itself, with what they were worth, for `fit`
    Selfplay(selfplay::Command),
    /// Fit the evaluation's weights to self-play positions
    Fit(fit::Command),
    /// Print how long the engine takes to answer and to stop, and its memory
    EngineTimes,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Engine(command) => command.run(),
            Self::Duel(command) => command.run(),
            Self::Ladder(command) => command.run(),
            Self::Selfplay(command) => command.run(),
            Self::Fit(command) => command.run(),
            Self::EngineTimes => times::run(),
        }
    }
}

/// What `seat` earned from a finished game: 0 for a loss, 1 for a draw and 2 for a win.
fn half_points(record: &Record, seat: Seat) -> usize {
    let winner = record.outcome().and_then(|outcome| outcome.winner);
    winner.map_or(1, |winner| 2 * usize::from(Some(winner) == record.side_of(seat)))
}
