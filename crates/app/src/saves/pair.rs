//! Two files written in turn, so that the newest good one is never the one being overwritten.

use std::io;

use serde_json::Value;

use super::Storage;
use super::envelope::{self, Contents};
use crate::profile::Loaded;

const NAMES: [&str; 2] = ["save-a.json", "save-b.json"];

#[derive(Clone, Copy, PartialEq)]
enum FileState {
    Missing,
    Good {
        generation: u64,
    },
    Damaged,
    Newer,
    /// Reading failed, so the file may well hold the newest progress.
    Unreadable,
}

pub struct FilePair {
    storage: Box<dyn Storage>,
    states: [FileState; 2],
}

impl FilePair {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, states: [FileState::Unreadable; 2] }
    }

    /// Reads each file not yet read. Returns its profile if it is the newest so far.
    pub fn load(&mut self) -> Option<Loaded> {
        let mut newest = None;
        for (index, name) in NAMES.into_iter().enumerate() {
            if self.states[index] != FileState::Unreadable {
                continue;
            }
            let Ok(bytes) = self.storage.read(name) else { continue };
            self.states[index] = match bytes.as_deref().map(envelope::open) {
                None => FileState::Missing,
                Some(Contents::Damaged) => FileState::Damaged,
                Some(Contents::Newer) => FileState::Newer,
                Some(Contents::Good { generation, loaded }) => {
                    if self.newest().is_none_or(|(newest, _)| generation > newest) {
                        newest = Some(*loaded);
                    }
                    FileState::Good { generation }
                }
            };
        }
        newest
    }

    pub fn has_newer(&self) -> bool {
        self.states.contains(&FileState::Newer)
    }

    pub fn has_unreadable(&self) -> bool {
        self.states.contains(&FileState::Unreadable)
    }

    /// Whether there were saves, and damage has left none to load.
    pub fn is_ruined(&self) -> bool {
        let is_useless = |state| matches!(state, FileState::Damaged | FileState::Missing);
        self.states.contains(&FileState::Damaged) && self.states.into_iter().all(is_useless)
    }

    pub fn save(&mut self, profile: Value) -> io::Result<()> {
        if self.has_newer() || self.has_unreadable() {
            return Err(io::Error::other("a save that could not be loaded is in the way"));
        }
        self.set_aside_damaged()?;
        let (generation, target) = match self.newest() {
            Some((generation, index)) => (generation.saturating_add(1), 1 - index),
            None => (1, 0),
        };
        // If the write fails, what it leaves is worthless, and the next try aims here again.
        self.states[target] = FileState::Missing;
        self.storage.write(NAMES[target], &envelope::seal(generation, profile))?;
        self.states[target] = FileState::Good { generation };
        Ok(())
    }

    /// The generation and the index of the newest good file.
    fn newest(&self) -> Option<(u64, usize)> {
        let good = self.states.iter().enumerate().filter_map(|(index, state)| match state {
            FileState::Good { generation } => Some((*generation, index)),
            _ => None,
        });
        good.max()
    }

    fn set_aside_damaged(&mut self) -> io::Result<()> {
        for (state, name) in self.states.iter_mut().zip(NAMES) {
            if *state == FileState::Damaged {
                self.storage.set_aside(name)?;
                *state = FileState::Missing;
            }
        }
        Ok(())
    }
}
