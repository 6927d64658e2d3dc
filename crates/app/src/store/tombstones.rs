//! Marks that outlive their games, so that an old backup undoes neither an ending nor a hint.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::digest::{Digest, read_pairs, write_pairs};
use crate::host::{DeviceId, SECONDS_A_DAY};

/// Only shared states leave one, so they last for about as many visits that left a game half played.
const MOST_TOMBSTONES: usize = 500;

/// Each mark has the day on which it was made, and the newest come first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tombstones(
    #[serde(serialize_with = "write_pairs", deserialize_with = "read_pairs")] Vec<(Digest, u32)>,
);

/// A tombstone that only one device heeds.
pub fn only_on(device: DeviceId, mark: Digest) -> Digest {
    Digest::of(format_args!("{} on {}", mark.0, device.0))
}

impl Tombstones {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, mark: Digest) -> bool {
        self.0.iter().any(|&(known, _)| known == mark)
    }

    pub fn add(&mut self, marks: impl IntoIterator<Item = Digest>, time: u64) {
        let day = (time / SECONDS_A_DAY) as u32;
        let new: Vec<_> = marks.into_iter().filter(|&mark| !self.has(mark)).collect();
        if !new.is_empty() {
            self.merge(&Self(new.into_iter().map(|mark| (mark, day)).collect()));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
        self.0.sort_by_key(|&(mark, day)| (mark, Reverse(day)));
        self.0.dedup_by_key(|&mut (mark, _)| mark);
        self.0.sort_by_key(|&(mark, day)| (Reverse(day), mark));
        self.0.truncate(MOST_TOMBSTONES);
    }
}
