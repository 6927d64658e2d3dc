//! The last few finished games, oldest first.

use serde::{Deserialize, Serialize};

use crate::protocol::GameId;

pub const RECENT_RESULTS: usize = 20;
pub const BEST_SCORES: usize = 5;

/// A game's result.
pub trait Finished: Clone {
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

    pub fn ended_at(&self, game: GameId) -> Option<u64> {
        self.iter().find(|result| result.game() == game).map(T::at)
    }

    /// Returns the result that this replaces, if the same game had ended before.
    pub fn add(&mut self, result: T) -> Option<T> {
        let earlier = self.remove(result.game());
        self.0.push(result);
        if self.0.len() > RECENT_RESULTS {
            self.0.remove(0);
        }
        earlier
    }

    pub fn remove(&mut self, game: GameId) -> Option<T> {
        let index = self.iter().position(|result| result.game() == game)?;
        Some(self.0.remove(index))
    }

    pub fn merge(&mut self, other: &Self) {
        // Ours go last within a second, so that what one merge drops the next drops again.
        let mut both = [other.0.as_slice(), &self.0].concat();
        both.sort_by_key(T::at);
        let merged = Self::from(both);
        // With nothing new, keep the order of play, even if the clock was once set back.
        if merged.iter().any(|result| self.ended_at(result.game()) != Some(result.at())) {
            *self = merged;
        }
    }
}
