//! Which of the book's puzzles have been solved.

use std::collections::BTreeSet;

use menagerie_jungle::puzzles;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

pub const HIGHEST_PUZZLE: u32 = 999;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PuzzleStats {
    /// Puzzles that only a later release has are kept, but not counted.
    #[serde(deserialize_with = "puzzle_numbers")]
    solved: BTreeSet<u32>,
}

impl PuzzleStats {
    pub fn is_solved(&self, number: u32) -> bool {
        self.solved.contains(&number)
    }

    pub fn count_solved(&self) -> u32 {
        self.solved.range(..=puzzles::book().len() as u32).count() as u32
    }

    pub fn note_solved(&mut self, number: u32) {
        self.solved.insert(number);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.solved.extend(&other.solved);
    }
}

fn puzzle_numbers<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeSet<u32>, D::Error> {
    let numbers = BTreeSet::deserialize(input)?;
    match numbers.iter().find(|number| !(1..=HIGHEST_PUZZLE).contains(*number)) {
        Some(number) => Err(D::Error::custom(format!("{number} is not a puzzle's number"))),
        None => Ok(numbers),
    }
}
