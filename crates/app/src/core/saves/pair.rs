//! Two files written in turn, so that the newest good one is never the one being overwritten.

use super::envelope::{self, Contents};
use crate::core::profile::Loaded;

const NAMES: [&str; 2] = ["save-a.json", "save-b.json"];

#[derive(Clone, Copy, Default, PartialEq)]
enum FileState {
    /// Not read yet, or reading failed, so the file may well hold the newest progress.
    #[default]
    Unread,
    Missing,
    /// A write that got nowhere left it. It has nothing in it to set aside.
    Empty,
    Good {
        generation: u64,
    },
    Damaged,
    Newer,
}

#[derive(Default)]
pub struct FilePair([FileState; 2]);

/// Where the next save goes.
pub struct Target {
    index: usize,
    pub generation: u64,
    pub damaged: Vec<&'static str>,
}

impl Target {
    pub fn name(&self) -> &'static str {
        NAMES[self.index]
    }
}

impl FilePair {
    pub fn unread(&self) -> Vec<&'static str> {
        self.names_of(FileState::Unread)
    }

    /// Returns the profile in these files, and the device that saved it, if it is the newest so far.
    pub fn load<'a>(
        &mut self,
        files: impl IntoIterator<Item = (&'a str, Option<Vec<u8>>)>,
    ) -> Option<(Loaded, Option<u32>)> {
        let mut newest = None;
        for (name, bytes) in files {
            let Some(index) = NAMES.iter().position(|known| *known == name) else { continue };
            self.0[index] = match bytes.as_deref() {
                None => FileState::Missing,
                Some([]) => FileState::Empty,
                Some(bytes) => match envelope::open(bytes) {
                    Contents::Damaged => FileState::Damaged,
                    Contents::Newer => FileState::Newer,
                    Contents::Good { generation, device, loaded } => {
                        if self.newest().is_none_or(|(newest, _)| generation > newest) {
                            newest = Some((*loaded, device));
                        }
                        FileState::Good { generation }
                    }
                },
            };
        }
        newest
    }

    /// Whether no later save can have been lost, or be out of reach.
    pub fn is_sound(&self) -> bool {
        self.0.iter().all(|state| matches!(state, FileState::Good { .. } | FileState::Missing))
    }

    pub fn has_newer(&self) -> bool {
        self.0.contains(&FileState::Newer)
    }

    pub fn has_unread(&self) -> bool {
        self.0.contains(&FileState::Unread)
    }

    /// Whether there were saves, and damage has left none to load.
    pub fn is_ruined(&self) -> bool {
        use FileState::{Damaged, Empty, Missing};
        match self.0 {
            // The second is a first save that got nowhere.
            [Missing, Missing] | [Empty, Missing] => false,
            states => states.iter().all(|state| matches!(state, Damaged | Empty | Missing)),
        }
    }

    /// `None` while a save that could not be loaded is in the way.
    pub fn next_target(&self) -> Option<Target> {
        if self.has_newer() || self.has_unread() {
            return None;
        }
        let (generation, index) = match self.newest() {
            Some((generation, index)) => (generation.saturating_add(1), 1 - index),
            None => (1, 0),
        };
        Some(Target { index, generation, damaged: self.names_of(FileState::Damaged) })
    }

    /// What a failed write leaves is worthless, and the next try aims at the same file.
    pub fn note_write(&mut self, &Target { index, generation, .. }: &Target, succeeded: bool) {
        for state in self.0.iter_mut().filter(|state| **state == FileState::Damaged) {
            *state = FileState::Missing;
        }
        self.0[index] = if succeeded { FileState::Good { generation } } else { FileState::Missing };
    }

    /// The generation and the index of the newest good file.
    fn newest(&self) -> Option<(u64, usize)> {
        let good = self.0.iter().enumerate().filter_map(|(index, state)| match state {
            FileState::Good { generation } => Some((*generation, index)),
            _ => None,
        });
        good.max()
    }

    fn names_of(&self, wanted: FileState) -> Vec<&'static str> {
        let files = NAMES.into_iter().zip(self.0);
        files.filter(|&(_, state)| state == wanted).map(|(name, _)| name).collect()
    }
}
