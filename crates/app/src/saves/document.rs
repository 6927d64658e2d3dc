//! Anything that is kept in a pair of save files.

use serde_json::Value;

use crate::host::DeviceId;

/// Of saves and backups alike. A release that adds to them gives the new fields defaults and
/// raises this, so that older releases leave its files alone and cannot drop anything.
pub const FORMAT_VERSION: u64 = 3;

pub trait Document: Clone + Default + Send + 'static {
    /// Its key in the file.
    const KEY: &str;

    /// What reading finds besides the document.
    type Findings;

    fn to_json(&self) -> Value;

    fn from_json(json: Value, version: u64) -> Result<(Self, Self::Findings), String>;

    /// Takes in a save that could not be read until this had been changed without it.
    fn merge_late_save(&mut self, saved: Self, here: DeviceId);
}
