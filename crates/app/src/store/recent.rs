//! The last few results of finished games, oldest first.

use std::cmp::Ordering;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::counts::Finish;
use super::reading::{MAX_EXACT_NUMBER, at_most};
use crate::host::{DeviceId, LATEST_TIME};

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
    /// Devices that end a game alike have an entry each, and the result stands while any does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) by: Option<DeviceId>,
    #[serde(flatten)]
    pub result: T,
}

impl<T> Entry<T> {
    pub(super) fn new(result: T, at: u64, by: Option<DeviceId>) -> Self {
        Self { at, order: 0, taken_back: false, by, result }
    }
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

    /// Each result that stands, once.
    pub fn iter(&self) -> impl Iterator<Item = &Entry<T>> {
        self.standing().filter(|entry| !self.is_repeat(entry))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        let is_shown: Vec<_> =
            self.0.iter().map(|it| !it.taken_back && !self.is_repeat(it)).collect();
        let entries = self.0.iter_mut().zip(is_shown);
        entries.filter_map(|(entry, is_shown)| is_shown.then_some(&mut entry.result))
    }

    /// The results that stand more than once, but for the first time.
    pub fn repeats(&self) -> impl Iterator<Item = &T> {
        self.standing().filter(|entry| self.is_repeat(entry)).map(|entry| &entry.result)
    }

    /// Those that were taken back too.
    pub fn entries(&self) -> &[Entry<T>] {
        &self.0
    }

    pub fn add(&mut self, result: T, finish: Finish) {
        if !finish.is_counted_already {
            self.insert(Entry::new(result, finish.at, finish.counted_by));
        }
    }

    /// A result that no other device can have seen goes without a trace.
    pub fn take_back(&mut self, result: &T, finish: Finish) {
        match self.position(result, finish.counted_by) {
            Some(index) if finish.result_is_shared => self.0[index].taken_back = true,
            Some(index) => _ = self.0.remove(index),
            None => {}
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for entry in &other.0 {
            self.insert(entry.clone());
        }
    }

    /// Of two copies of one entry, the later stays. An entry with no order yet goes last.
    pub fn insert(&mut self, mut new: Entry<T>) {
        if new.order == 0 {
            let next = self.0.last().map_or(1, |last| last.order + 1);
            new.order = next.max(new.at * 1000).min(MAX_EXACT_NUMBER);
        }
        if let Some(index) = self.position(&new.result, new.by) {
            let lateness = |entry: &Entry<T>| (entry.order, entry.taken_back, entry.at);
            if lateness(&self.0[index]) >= lateness(&new) {
                return;
            }
            self.0.remove(index);
        }
        let place = self.0.partition_point(|old| {
            let by_result = || old.result.compare(&new.result).then(old.by.cmp(&new.by));
            old.order.cmp(&new.order).then_with(by_result).is_lt()
        });
        self.0.insert(place, new);
        if self.0.len() > MOST {
            self.0.remove(0);
        }
    }

    fn standing(&self) -> impl Iterator<Item = &Entry<T>> {
        self.0.iter().filter(|entry| !entry.taken_back)
    }

    fn is_repeat(&self, entry: &Entry<T>) -> bool {
        let mut earlier = self.standing().take_while(|other| !std::ptr::eq(*other, entry));
        earlier.any(|other| other.result.compare(&entry.result).is_eq())
    }

    fn position(&self, result: &T, by: Option<DeviceId>) -> Option<usize> {
        self.0.iter().position(|entry| entry.by == by && entry.result.compare(result).is_eq())
    }
}
