//! How many games have ended in each way. Each device counts its own, and the total is the sum.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::old_formats::OldCount;
use super::recent::{Finished, Recent};
use crate::host::DeviceId;

/// So many results of games that may have copies are known by name.
const MOST_NAMED: usize = 30;

/// When, where and how a game ends.
#[derive(Clone, Copy)]
pub struct Finish {
    pub at: u64,
    /// Whether another device may have seen the result, which matters if it is taken back.
    pub(super) result_is_shared: bool,
    pub(super) device: DeviceId,
    /// Only a game that has undo needs to say.
    pub(super) counted_by: Option<DeviceId>,
    pub(super) ending: Digest,
    pub(super) may_have_copies: bool,
    /// A redo can come again to an ending that stands, since another device counted it.
    pub(super) is_counted_already: bool,
    /// Whether the game stands as format 1 or 2 left it.
    pub(super) is_from_old_format: bool,
}

/// A key, such as `rat win`, names what is counted. Keys are saved, so they never change.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Counts {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    added: ByDevice,
    /// It is kept apart so that no number ever goes down, and the higher of two is the later.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    taken_back: ByDevice,
    /// A game that two devices end in the very same way is found here, and counts once.
    #[serde(skip_serializing_if = "Recent::is_empty")]
    named: Recent<Named, MOST_NAMED>,
    /// The games of formats 1 and 2, which knew no device.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    old: BTreeMap<String, OldCount>,
}

type ByDevice = BTreeMap<DeviceId, BTreeMap<String, u32>>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Named {
    ending: Digest,
    key: String,
}

impl Finished for Named {
    fn compare(&self, other: &Self) -> Ordering {
        self.cmp(other)
    }
}

impl Counts {
    pub fn get(&self, key: &str) -> u32 {
        let sum = |counts: &ByDevice| -> u64 {
            counts.values().filter_map(|own| own.get(key)).map(|&count| u64::from(count)).sum()
        };
        let twice = self.named.repeats().filter(|named| named.key == key).count() as u64;
        let all = sum(&self.added) + self.old(key);
        all.saturating_sub(sum(&self.taken_back) + twice).try_into().unwrap_or(u32::MAX)
    }

    /// What formats 1 and 2 counted. No undo lowers it.
    pub fn old(&self, key: &str) -> u64 {
        self.old.get(key).map_or(0, OldCount::total)
    }

    /// Counts something that is no result, such as a move.
    pub fn add_one(&mut self, key: &str, device: DeviceId) {
        count(&mut self.added, key, device);
    }

    pub fn add(&mut self, key: &str, finish: Finish) {
        if finish.is_counted_already {
            return;
        }
        count(&mut self.added, key, finish.device);
        if finish.may_have_copies {
            self.named.add(Named::of(key, finish), finish.signed());
        }
    }

    pub fn take_back(&mut self, key: &str, finish: Finish) {
        count(&mut self.taken_back, key, finish.device);
        self.named.take_back(&Named::of(key, finish), finish.signed());
    }

    pub fn merge(&mut self, other: &Self) {
        raise(&mut self.added, &other.added);
        raise(&mut self.taken_back, &other.taken_back);
        self.named.merge(&other.named);
        for (key, theirs) in &other.old {
            self.old.entry(key.clone()).or_default().merge(theirs);
        }
    }
}

impl Finish {
    /// Every device that counts a result needs an entry of its own, even in a game with no undo.
    fn signed(self) -> Self {
        Self { counted_by: self.counted_by.or(Some(self.device)), ..self }
    }
}

impl Named {
    fn of(key: &str, finish: Finish) -> Self {
        Self { ending: finish.ending, key: key.to_owned() }
    }
}

fn count(counts: &mut ByDevice, key: &str, device: DeviceId) {
    let count = counts.entry(device).or_default().entry(key.to_owned()).or_default();
    *count = count.saturating_add(1);
}

fn raise(ours: &mut ByDevice, theirs: &ByDevice) {
    for (&device, counts) in theirs {
        for (key, &count) in counts {
            let own = ours.entry(device).or_default().entry(key.clone()).or_default();
            *own = count.max(*own);
        }
    }
}
