//! Turns self-play games into lessons, and lessons into weights.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use menagerie_jungle::Square;
use menagerie_jungle::engine::network::expected_result;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::json;

use super::record::Record;
use super::trainer::{Lesson, Trainer, novice};
use super::{Random, progress};

/// One game in this many is kept out of training, to show whether the weights only memorise.
const HELD_OUT: usize = 32;
const BATCH: usize = 2048;
const FIRST_RATE: f32 = 0.003;

#[derive(Args)]
pub struct Command {
    /// Files from `selfplay`. With none, the weights only count material and advance
    games: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Passes over the games
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(1..=1000))]
    epochs: u32,
    /// The percentage of a position's target that comes from the next position's, not its own score
    #[arg(long, default_value_t = 85, value_parser = value_parser!(u8).range(0..=100))]
    hindsight: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let weights = if self.games.is_empty() { novice() } else { self.train()? };
        fs::write(&self.out, weights)
            .with_context(|| format!("cannot write {}", self.out.display()))
    }

    fn train(&self) -> Result<Vec<u8>> {
        let (mut training, mut held_out, mut games) = (Vec::new(), Vec::new(), 0_usize);
        Record::read_all(&self.games, |record| {
            games += 1;
            let set = if games.is_multiple_of(HELD_OUT) { &mut held_out } else { &mut training };
            set.extend(lessons(&record, f32::from(self.hindsight) / 100.0));
        })?;
        ensure!(!training.is_empty(), "the games hold no quiet position to learn from");

        let mut random = Random::seed_from_u64(self.seed);
        let mut trainer = Trainer::new(&mut random);
        let batches = training.len().div_ceil(BATCH) * self.epochs as usize;
        let mut batches_left = batches;
        for _ in progress(self.epochs, "epochs")?.wrap_iter(0..self.epochs) {
            training.shuffle(&mut random);
            for batch in training.chunks(BATCH) {
                trainer.learn(batch, FIRST_RATE * batches_left as f32 / batches as f32);
                batches_left -= 1;
            }
        }
        let report = json!({
            "games": games,
            "positions": training.len(),
            "error": trainer.error(&training[..training.len().div_ceil(HELD_OUT)]),
            "held_out_error": trainer.error(&held_out),
        });
        writeln!(io::stdout(), "{report}")?;
        Ok(trainer.to_bytes())
    }
}

/// The quiet positions of a game. Each one's target blends its own score with the later ones and,
/// in the end, the result: the method of temporal differences.
fn lessons(record: &Record, hindsight: f32) -> impl Iterator<Item = Lesson> {
    let is_won = record.game.outcome().is_some_and(|outcome| outcome.winner.is_some());
    // The last to move is the winner, if anyone is.
    let mut sequel = if is_won { 1.0 } else { 0.5 };
    record.rewind().filter_map(move |(index, position, captures)| {
        let target = (1.0 - hindsight) * expected_result(record.scores[index]) + hindsight * sequel;
        sequel = 1.0 - target;
        let is_quiet = !captures && !Square::all().any(|square| position.is_trapped(square));
        is_quiet.then(|| Lesson::new(&position, record.game.options().jumps, target))
    })
}
