//! The transposition table: what the search has found out about positions that it may meet again.

use super::score::{Score, WIN, is_proven};
use crate::{Position, QUIET_LIMIT, Turn};

/// Four megabytes.
const ENTRIES: usize = 1 << 18;

/// Stands for a position, without its counts of plies.
pub(super) fn key(position: &Position) -> u64 {
    let Position { cells, sides: [red, blue], face_down, hidden, mover, .. } = *position;
    let sets =
        [red, blue, face_down, hidden].into_iter().fold(0, |all, set| all << 16 | u64::from(set));
    scramble(scramble(sets) ^ cells) ^ mover as u64
}

fn scramble(number: u64) -> u64 {
    let number = (number ^ number >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    number ^ number >> 32
}

/// How the true score lies from the stored one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    pub score: i16,
    /// The network's own opinion, which is slow to ask for.
    pub guess: i16,
    pub best: Turn,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    /// A proof that was found with fewer quiet plies played may no longer be in time.
    pub fn holds_in(&self, position: &Position) -> bool {
        let score = Score::from(self.score);
        let plies = (WIN - score.abs()) as u32;
        !is_proven(score) || position.quiet == 0 || position.quiet_plies() + plies <= QUIET_LIMIT
    }
}

/// Takes its memory only when it is first written to.
#[derive(Default)]
pub(super) struct TranspositionTable(Vec<Option<Entry>>);

impl TranspositionTable {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0.get(key as usize % ENTRIES)?.filter(|entry| entry.key == key)
    }

    /// A result for the same position is kept if it is far deeper, or the new one has no depth.
    pub fn put(&mut self, entry: Entry) {
        if self.0.is_empty() {
            self.0.resize(ENTRIES, None);
        }
        let slot = &mut self.0[entry.key as usize % ENTRIES];
        let outdates = entry.depth + u8::from(entry.depth > 0);
        if slot.is_none_or(|old| old.key != entry.key || old.depth <= outdates) {
            *slot = Some(entry);
        }
    }
}
