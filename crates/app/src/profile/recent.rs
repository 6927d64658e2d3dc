//! The last few finished games, oldest first.

use serde::{Deserialize, Serialize};

use super::GameId;

pub const RECENT_RESULTS: usize = 20;

/// A game's result.
pub trait Finished: Copy + PartialEq {
    fn game(&self) -> GameId;
    fn at(&self) -> u64;
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<T>", bound(deserialize = "T: Finished + Deserialize<'de>"))]
pub struct Recent<T>(Vec<T>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Finished> From<Vec<T>> for Recent<T> {
    fn from(results: Vec<T>) -> Self {
        let mut recent = Self::default();
        for result in results {
            recent.add(result);
        }
        recent
    }
}

impl<T: Finished> Recent<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    pub fn count(&self, is_counted: impl Fn(&T) -> bool) -> u32 {
        self.iter().map(|result| u32::from(is_counted(result))).sum()
    }

    pub fn contains(&self, game: GameId) -> bool {
        self.iter().any(|result| result.game() == game)
    }

    /// Returns the result that this replaces, if the same game had ended before.
    pub fn add(&mut self, result: T) -> Option<T> {
        let earlier = self.iter().position(|earlier| earlier.game() == result.game());
        let earlier = earlier.map(|index| self.0.remove(index));
        self.0.push(result);
        if self.0.len() > RECENT_RESULTS {
            self.0.remove(0);
        }
        earlier
    }

    pub fn merge(&mut self, other: &Self) {
        // Ours go last within a second, so that what one merge drops the next drops again.
        let mut both = [other.0.as_slice(), &self.0].concat();
        both.sort_by_key(T::at);
        let merged = Self::from(both);
        // With nothing new, keep the order of play, even if the clock was once set back.
        if merged.iter().any(|result| !self.0.contains(result)) {
            *self = merged;
        }
    }
}
