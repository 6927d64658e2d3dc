//! The transposition table: what earlier searches found out about positions.

use super::line::Action;
use super::score::{Score, seen_later};
use super::tuning::transposition::REPLACEMENT_SLACK;

/// Eight bytes each.
const ENTRIES: usize = 1 << 20;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// Hash bits that the index does not use. They can coincide, so `best` may be illegal.
    check: u16,
    score: i16,
    pub best: Option<Action>,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    pub fn score(&self, ply: usize) -> Score {
        seen_later(self.score.into(), -(ply as Score))
    }

    /// Whether the true score lies on the same side of `threshold` as the stored one.
    pub fn settles(&self, ply: usize, threshold: Score) -> bool {
        let needed = if self.score(ply) >= threshold { Bound::AtLeast } else { Bound::AtMost };
        self.bound == needed || self.bound == Bound::Exact
    }
}

pub(super) struct TranspositionTable(Vec<Entry>);

impl TranspositionTable {
    pub fn new() -> Self {
        Self(vec![Entry::default(); ENTRIES])
    }

    pub fn clear(&mut self) {
        self.0.fill(Entry::default());
    }

    /// The entry where `hash` belongs, whoever's it is. Reading it early, and asking whether it
    /// [`matches`] later, lets other work hide the wait for memory.
    pub fn slot(&self, hash: u64) -> Entry {
        self.0[hash as usize % ENTRIES]
    }

    pub fn store(
        &mut self,
        hash: u64,
        (ply, depth): (usize, i32),
        (score, bound): (Score, Bound),
        best: Option<Action>,
    ) {
        let slot = &mut self.0[hash as usize % ENTRIES];
        let old = Some(*slot).filter(|old| matches(old, hash));
        if bound != Bound::Exact
            && old.is_some_and(|old| i32::from(old.depth) > depth + REPLACEMENT_SLACK)
        {
            return;
        }
        *slot = Entry {
            check: check(hash),
            score: seen_later(score, ply as Score) as i16,
            best: best.or(old.and_then(|old| old.best)),
            depth: depth as u8,
            bound,
        };
    }
}

pub(super) fn matches(entry: &Entry, hash: u64) -> bool {
    entry.check == check(hash) && entry.bound != Bound::Unknown
}

fn check(hash: u64) -> u16 {
    (hash >> 48) as u16
}
