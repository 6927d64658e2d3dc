//! What a copy of a game knows of the copies that it may have on other devices.

use serde::{Deserialize, Serialize};

use super::digest::{Digest, read_pairs, write_pairs};
use crate::host::DeviceId;

/// A run that never ends forgets its oldest. A backup from then is kept as if it had parted.
const MOST_ANCESTORS: usize = 200;
/// Stands for the moves of an ancestor that no redo can reach again.
const OUT_OF_REACH: u32 = u32::MAX;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Lineage {
    /// The marks of the shared states that this one has come from, each with its moves played.
    #[serde(serialize_with = "write_pairs", deserialize_with = "read_pairs")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ancestors: Vec<(Digest, u32)>,
    /// Whether this very state may exist elsewhere, as it has been in a backup or a file at rest.
    #[serde(skip)]
    pub is_shared: bool,
    /// In a finished game that has undo, the one device that can take the result back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted_by: Option<DeviceId>,
    /// The game's `changes` when it was read from format 1 or 2, which kept no ancestors.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub migrated_at: Option<u32>,
}

/// The default is for a game that is read from a file.
impl Default for Lineage {
    fn default() -> Self {
        Self { is_shared: true, ..Self::unshared() }
    }
}

impl Lineage {
    pub fn unshared() -> Self {
        Self { ancestors: Vec::new(), is_shared: false, counted_by: None, migrated_at: None }
    }

    pub fn is_empty(&self) -> bool {
        self.ancestors.is_empty() && self.counted_by.is_none() && self.migrated_at.is_none()
    }

    pub fn may_have_copies(&self) -> bool {
        self.is_shared || !self.ancestors.is_empty() || self.migrated_at.is_some()
    }

    /// Each mark, with whether a copy that has played so many moves has all of that state's play.
    pub fn ancestors(&self, moves: u32) -> impl Iterator<Item = (Digest, bool)> {
        self.ancestors.iter().map(move |&(mark, played)| (mark, played <= moves))
    }

    pub fn add_ancestor(&mut self, mark: Digest, moves: u32) {
        self.ancestors.push((mark, moves));
        self.ancestors.drain(..self.ancestors.len().saturating_sub(MOST_ANCESTORS));
    }

    /// The game has left its line after this many moves, and so parts from every state with more.
    pub fn part_after(&mut self, moves: u32) {
        let beyond = self.ancestors.iter_mut().filter(|(_, played)| *played > moves);
        beyond.for_each(|(_, played)| *played = OUT_OF_REACH);
    }
}
