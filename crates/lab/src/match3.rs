//! `menagerie-lab match3`: replays rule cases, and measures the engine.

mod coach_times;

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand, ValueEnum, value_parser};
use menagerie_match3::{
    Colour, Mode, PlayError, StepError, simulate_coached_play, simulate_random_play, step,
};
use serde::Serialize;

use crate::input::each_line;

#[derive(Subcommand)]
pub enum Command {
    /// Answer each input line `MODE BOARD SWAP REFILL` with `BOARD TILES CHAIN` or `illegal`
    Step,
    /// Play many games on one thread, and print their averages as JSON
    Simulate(Simulation),
    /// Time the coach's slowest hint and its reviews, and print the milliseconds as JSON
    CoachTimes(coach_times::CoachTimes),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Step => step_lines(),
            Self::Simulate(simulation) => simulation.run(),
            Self::CoachTimes(times) => times.run(),
        }
    }
}

fn step_lines() -> Result<()> {
    let mut output = io::stdout().lock();
    each_line(io::stdin().lock(), |line| Ok(writeln!(output, "{}", step_line(line)?)?))
}

fn step_line(line: &str) -> Result<String> {
    let fields: Vec<_> = line.split_whitespace().collect();
    let [mode, board, swap, refill] = fields[..] else {
        bail!("expected 4 fields, MODE BOARD SWAP REFILL, found {}", fields.len());
    };
    match step(mode.parse()?, &board.parse()?, swap.parse()?, &parse_refill(refill)?) {
        Ok(after) => Ok(format!("{} {} {}", after.board, after.tiles, after.chain)),
        Err(StepError::Refused(PlayError::IllegalSwap | PlayError::NotAdjacent)) => {
            Ok("illegal".to_owned())
        }
        Err(error) => Err(error.into()),
    }
}

fn parse_refill(text: &str) -> Result<Vec<Colour>> {
    let digits = if text == "-" { "" } else { text };
    digits.chars().map(Colour::try_from).collect::<Result<_, _>>().context("in the refill")
}

#[derive(Args)]
pub struct Simulation {
    /// classic, arcade or endless
    #[arg(long)]
    mode: Mode,
    /// How many games to play
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The most moves in a game; Classic ends after 30 in any case
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    moves: u32,
    /// Decides every board, refill and choice
    #[arg(long)]
    seed: u64,
    /// Who chooses the swaps
    #[arg(long, value_enum, default_value_t = Player::Random)]
    player: Player,
}

#[derive(Clone, Copy, ValueEnum)]
enum Player {
    /// Any legal swap, all equally likely
    Random,
    /// The swap that Hint would show
    Coach,
}

#[derive(Serialize)]
struct Report {
    fresh_legal_moves: f64,
    tiles_per_move: f64,
    chain_per_move: f64,
    mean_score: f64,
    moves_per_second: f64,
}

impl Simulation {
    fn run(self) -> Result<()> {
        let simulate = match self.player {
            Player::Random => simulate_random_play,
            Player::Coach => simulate_coached_play,
        };
        let started = Instant::now();
        let averages = simulate(self.mode, self.games, self.moves, self.seed);
        // A coarse clock may see no time pass, and JSON has no infinity.
        let seconds = started.elapsed().as_secs_f64().max(1e-9);
        let report = Report {
            fresh_legal_moves: averages.fresh_legal_moves,
            tiles_per_move: averages.tiles_per_move,
            chain_per_move: averages.chain_per_move,
            mean_score: averages.mean_score,
            moves_per_second: (averages.moves as f64 / seconds).round(),
        };
        writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
        Ok(())
    }
}
