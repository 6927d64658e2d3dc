//! `menagerie-lab jungle …`

mod calibrate;
mod contestant;
mod counter;
mod duel;
mod endings;
mod fit;
mod ladder;
mod mine;
mod mistakes;
mod openings;
mod parrot;
mod players;
mod prove;
mod puzzle_ratings;
mod ratings;
mod reasons;
mod record;
mod selfplay;
mod times;
mod trainer;
mod uci;

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::{Args, Subcommand, value_parser};
use menagerie_jungle::{
    Game, HouseRule, Jumps, MOST_GAME_TEXT_BYTES, Options, Position, Side, perft,
};

use crate::arena::{NEVER, Random, progress};
use crate::input::read_message;

#[derive(Subcommand)]
pub enum Command {
    /// Count the move sequences of exactly DEPTH plies
    Perft {
        #[command(flatten)]
        rules: Rules,
        /// The number of plies, from 0 to 12
        #[arg(long, allow_negative_numbers = true, value_parser = value_parser!(u32).range(0..=12))]
        depth: u32,
        /// Rows 9 to 1 and the side to move
        #[arg(long, default_value_t = Position::start())]
        position: Position,
    },
    /// Find a game or a position in any text on standard input, and print the game's own text
    Read,
    /// Run the engine, speaking UCI on standard input and output
    Engine(uci::Command),
    /// Play two engines against each other, and print each game and the score
    Duel(duel::Command),
    /// Play each level against the one below, and print the scores
    Ladder(ladder::Command),
    /// Fit ratings to the scores that `ladder` has printed, and print them with their errors
    Ratings(ratings::Command),
    /// Measure the Parrot, which plays at the player's own strength
    #[command(subcommand)]
    Parrot(parrot::Command),
    /// Print games of the engine against itself, one a line, for `fit` and `mine`
    Selfplay(selfplay::Command),
    /// Fit the evaluation's weights to self-play games
    Fit(fit::Command),
    /// Fit the analysis board's chances to whole self-play games, and print their error
    Calibrate(calibrate::Command),
    /// Print new puzzles found in self-play games, easiest first
    Mine(mine::Command),
    /// Prove that each puzzle has exactly one first move that solves it, and print it
    Prove,
    /// Work out each puzzle's themes from its solution, and print them
    Themes,
    /// Rate each puzzle by how often the levels solve it, and print the ratings
    RatePuzzles(puzzle_ratings::Command),
    /// Review games that a weak level loses, and print the coach's reason for each mistake
    Reasons(reasons::Command),
    /// Look through the same games, and print each proved mistake with the puzzle that it makes
    Mistakes(mistakes::Command),
    /// Count, check, play and time the solved endings
    #[command(subcommand)]
    Endings(endings::Command),
    /// Print how long the engine takes to answer and to stop, and its memory
    EngineTimes,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Perft { rules, depth, position } => {
                let count = perft(&position, rules.options(), depth)?;
                writeln!(io::stdout(), "{count}").context("cannot print the count")
            }
            Self::Read => {
                let game: Game = read_message(MOST_GAME_TEXT_BYTES)?.parse()?;
                writeln!(io::stdout(), "{game}").context("cannot print the game")
            }
            Self::Engine(command) => command.run(),
            Self::Duel(command) => command.run(),
            Self::Ladder(command) => command.run(),
            Self::Ratings(command) => command.run(),
            Self::Parrot(command) => command.run(),
            Self::Selfplay(command) => command.run(),
            Self::Fit(command) => command.run(),
            Self::Calibrate(command) => command.run(),
            Self::Mine(command) => command.run(),
            Self::Prove => prove::run(),
            Self::Themes => prove::themes(),
            Self::RatePuzzles(command) => command.run(),
            Self::Reasons(command) => command.run(),
            Self::Mistakes(command) => command.run(),
            Self::Endings(command) => command.run(),
            Self::EngineTimes => times::run(),
        }
    }
}

#[derive(Args)]
pub struct Rules {
    /// Which river jumps exist: sideways, lion or both
    #[arg(long, default_value = "sideways")]
    jumps: Jumps,
    /// Any of ElephantTakesRat, RatsCrossBank and DogBeatsWolf
    #[arg(long, value_delimiter = ',')]
    house_rules: Vec<HouseRule>,
}

impl Rules {
    fn options(&self) -> Options {
        let add = |options: Options, &rule| options.with_house_rule(rule, true);
        self.house_rules.iter().fold(self.jumps.into(), add)
    }
}

/// What `side` earned from a finished game: 0 for a loss, 1 for a draw and 2 for a win.
fn half_points(game: &Game, side: Side) -> usize {
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    winner.map_or(1, |winner| 2 * usize::from(winner == side))
}
