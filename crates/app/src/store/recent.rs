//! The last few results of finished games, oldest first.

use std::cmp::Ordering;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::reading::{MAX_EXACT_NUMBER, at_most};
use crate::host::LATEST_TIME;

pub const RECENT_RESULTS: usize = 20;
pub const BEST_SCORES: usize = 5;

/// A game's result.
pub trait Finished: Clone {
    /// Any fixed order, in which only two copies of one ending of one game are equal.
    fn compare(&self, other: &Self) -> Ordering;
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry<T> {
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    pub at: u64,
    /// The time in milliseconds, raised if need be to come after the entry before. So games keep
    /// their order within a second, and after the clock is set back. Formats 1 and 2 had none.
    #[serde(default, deserialize_with = "at_most::<MAX_EXACT_NUMBER, _>")]
    order: u64,
    /// A result that was undone keeps its place unseen, or another device would bring it back.
    #[serde(default, skip_serializing_if = "Not::not")]
    taken_back: bool,
    #[serde(flatten)]
    pub result: T,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<Entry<T>>", bound(deserialize = "T: Finished + Deserialize<'de>"))]
pub struct Recent<T, const MOST: usize = RECENT_RESULTS>(Vec<Entry<T>>);

impl<T, const MOST: usize> Default for Recent<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Finished, const MOST: usize> From<Vec<Entry<T>>> for Recent<T, MOST> {
    fn from(entries: Vec<Entry<T>>) -> Self {
        let mut recent = Self::default();
        for entry in entries {
            recent.insert(entry);
        }
        recent
    }
}

impl<T: Finished, const MOST: usize> Recent<T, MOST> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Entry<T>> {
        self.0.iter().filter(|entry| !entry.taken_back)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().filter(|entry| !entry.taken_back).map(|entry| &mut entry.result)
    }

    /// Those that were taken back too.
    pub fn entries(&self) -> &[Entry<T>] {
        &self.0
    }

    pub fn add(&mut self, result: T, at: u64) {
        self.insert(Entry { at, order: 0, taken_back: false, result });
    }

    /// A result that no other device can have seen goes without a trace.
    pub fn take_back(&mut self, result: &T, is_shared: bool) {
        match self.position(result) {
            Some(index) if is_shared => self.0[index].taken_back = true,
            Some(index) => _ = self.0.remove(index),
            None => {}
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for entry in &other.0 {
            self.insert(entry.clone());
        }
    }

    /// Of two entries for one result, the later stays. An entry with no order yet goes last.
    pub fn insert(&mut self, mut new: Entry<T>) {
        if new.order == 0 {
            let next = self.0.last().map_or(1, |last| last.order + 1);
            new.order = next.max(new.at * 1000).min(MAX_EXACT_NUMBER);
        }
        if let Some(index) = self.position(&new.result) {
            let lateness = |entry: &Entry<T>| (entry.order, entry.taken_back, entry.at);
            if lateness(&self.0[index]) >= lateness(&new) {
                return;
            }
            self.0.remove(index);
        }
        let place = self.0.partition_point(|old| {
            old.order.cmp(&new.order).then_with(|| old.result.compare(&new.result)).is_lt()
        });
        self.0.insert(place, new);
        if self.0.len() > MOST {
            self.0.remove(0);
        }
    }

    fn position(&self, result: &T) -> Option<usize> {
        self.0.iter().position(|entry| entry.result.compare(result).is_eq())
    }
}
