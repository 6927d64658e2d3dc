//! The mistakes in a saved profile.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::puzzle::OwnPuzzle;
use super::{Mistakes, Searched};
use crate::protocol::GameId;
use crate::store::{read, read_valid};

const KEY: &str = "mistakes";

/// Puzzles are read one by one, so that a bad one costs only itself.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    games: BTreeMap<GameId, Searched>,
    puzzles: Vec<Value>,
}

impl Mistakes {
    pub fn write(&self, profile: &mut Value) {
        if !(self.games.is_empty() && self.puzzles.is_empty()) {
            let puzzles = self.puzzles.values().map(|puzzle| json!(puzzle)).collect();
            profile[KEY] = json!(Saved { games: self.games.clone(), puzzles });
        }
    }

    /// Leaves out each puzzle that fails validation, and adds the cause to `lost`.
    pub fn read(profile: &Value, lost: &mut Vec<String>) -> Result<Self, String> {
        let Some(saved) = profile.get(KEY) else { return Ok(Self::default()) };
        let Saved { games, puzzles } = read(saved, &format!("profile.{KEY}"))?;
        let mut mistakes = Self { games, puzzles: BTreeMap::new() };
        for (index, puzzle) in puzzles.iter().enumerate() {
            let path = format!("profile.{KEY}.puzzles[{index}]");
            let puzzle = read_valid(puzzle, &path, OwnPuzzle::check);
            lost.extend(puzzle.map(|puzzle| mistakes.add(puzzle)).err());
        }
        Ok(mistakes)
    }
}
