//! What a copy of a game knows of the copies that it may have on other devices.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::digest::{Digest, read_pairs, write_pairs};

/// A run that never ends forgets its oldest. A backup from then is kept as if it had parted.
const MOST_ANCESTORS: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Lineage {
    /// The marks of the shared states that this one has come from, each with its line's length.
    #[serde(serialize_with = "write_pairs", deserialize_with = "read_pairs")]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ancestors: Vec<(Digest, u32)>,
    /// Whether this very state may exist elsewhere, as it has been in a backup or a file at rest.
    #[serde(skip)]
    pub is_shared: bool,
    /// Another device has counted its result, so an undo here does not take that back.
    #[serde(skip_serializing_if = "Not::not")]
    pub ended_elsewhere: bool,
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
        Self { ancestors: Vec::new(), is_shared: false, ended_elsewhere: false, migrated_at: None }
    }

    pub fn is_empty(&self) -> bool {
        self.ancestors.is_empty() && !self.ended_elsewhere && self.migrated_at.is_none()
    }

    pub fn may_have_copies(&self) -> bool {
        self.is_shared || !self.is_empty()
    }

    pub fn ancestors(&self) -> impl Iterator<Item = Digest> {
        self.ancestors.iter().map(|&(mark, _)| mark)
    }

    pub fn comes_from(&self, mark: Digest) -> bool {
        self.ancestors().any(|ancestor| ancestor == mark)
    }

    pub fn add_ancestor(&mut self, mark: Digest, length: usize) {
        self.ancestors.push((mark, length as u32));
        self.ancestors.drain(..self.ancestors.len().saturating_sub(MOST_ANCESTORS));
    }

    /// The game has left its line after this many words, and so parts from every longer state.
    pub fn cut_to(&mut self, length: usize) {
        self.ancestors.retain(|&(_, reached)| reached as usize <= length);
    }
}
