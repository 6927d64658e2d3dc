//! Turns the lessons of self-play into weights.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::json;

use super::trainer::{Lesson, Trainer};
use crate::arena::{Random, progress};
use crate::input::each_line_of_file;

/// The last of this many parts is kept out of training, to show whether the weights only memorise.
const PARTS: usize = 32;
const BATCH: usize = 512;
const FIRST_RATE: f32 = 0.004;

#[derive(Args)]
pub struct Command {
    /// Files from `selfplay`, oldest first. With none, the weights are random
    lessons: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Passes over the lessons
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(1..=1000))]
    epochs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let mut random = Random::seed_from_u64(self.seed);
        let mut trainer = Trainer::new(&mut random);
        let mut lessons = Vec::new();
        for path in &self.lessons {
            each_line_of_file(path, |line| parse_lesson(line).map(|lesson| lessons.push(lesson)))?;
        }
        if !self.lessons.is_empty() {
            self.train(&mut trainer, &mut lessons, &mut random)?;
        }
        let written = fs::write(&self.out, trainer.network.to_bytes());
        written.with_context(|| format!("cannot write {}", self.out.display()))
    }

    fn train(
        &self,
        trainer: &mut Trainer,
        lessons: &mut [Lesson],
        random: &mut Random,
    ) -> Result<()> {
        ensure!(lessons.len() >= PARTS, "there are too few lessons to learn from");
        let (training, held_out) = lessons.split_at_mut(lessons.len() - lessons.len() / PARTS);
        let batches = training.len().div_ceil(BATCH) * self.epochs as usize;
        let mut batches_left = batches;
        for _ in progress(self.epochs, "epochs")?.wrap_iter(0..self.epochs) {
            training.shuffle(random);
            for batch in training.chunks(BATCH) {
                trainer.learn(batch, FIRST_RATE * batches_left as f32 / batches as f32);
                batches_left -= 1;
            }
        }
        let report = json!({
            "positions": training.len(),
            "error": trainer.error(&training[..held_out.len()]),
            "held_out_error": trainer.error(held_out),
        });
        Ok(writeln!(io::stdout(), "{report}")?)
    }
}

fn parse_lesson(line: &str) -> Result<Lesson> {
    let (position, worth) = line.split_once('\t').context("a tab is missing")?;
    let position = position.parse()?;
    // Taking the luck out can leave a worth somewhat beyond a sure win.
    let worth = worth.trim().parse().ok().filter(|worth: &f32| worth.abs() < 10.0);
    let worth = worth.context("a worth is a number near the range from -1 to 1")?;
    Ok(Lesson { position, worth })
}
