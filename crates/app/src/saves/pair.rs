//! Two files written in turn, so that the newest good one is never the one being overwritten.

use super::Files;
use super::document::Document;
use super::envelope::{self, Opened, Unusable};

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

pub struct FilePair {
    names: [String; 2],
    states: [FileState; 2],
}

/// Where the next save goes.
pub struct Target {
    index: usize,
    pub name: String,
    pub generation: u64,
    pub damaged: Vec<String>,
}

impl FilePair {
    pub fn new(stem: &str) -> Self {
        let names = ["a", "b"].map(|letter| format!("{stem}-{letter}.json"));
        Self { names, states: Default::default() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    pub fn unread(&self) -> Vec<String> {
        self.names_of(FileState::Unread)
    }

    /// Returns what its unread files hold, if that is the newest so far.
    pub fn load<D: Document>(&mut self, files: &Files) -> Option<Opened<D>> {
        let mut newest = None;
        for index in 0..2 {
            let is_unread = self.states[index] == FileState::Unread;
            let Some(bytes) = files.get(&self.names[index]).filter(|_| is_unread) else { continue };
            self.states[index] = match bytes.as_deref() {
                None => FileState::Missing,
                Some([]) => FileState::Empty,
                Some(bytes) => match envelope::open(bytes) {
                    Err(Unusable::Damaged) => FileState::Damaged,
                    Err(Unusable::Newer) => FileState::Newer,
                    Ok(opened @ Opened { generation, .. }) => {
                        if self.newest().is_none_or(|(newest, _)| generation > newest) {
                            newest = Some(opened);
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
        self.states.iter().all(|state| matches!(state, FileState::Good { .. } | FileState::Missing))
    }

    pub fn has_newer(&self) -> bool {
        self.states.contains(&FileState::Newer)
    }

    pub fn has_unread(&self) -> bool {
        self.states.contains(&FileState::Unread)
    }

    /// Whether there were saves, and damage has left none to load.
    pub fn is_ruined(&self) -> bool {
        use FileState::{Damaged, Empty, Missing};
        match self.states {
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
        Some(Target {
            index,
            name: self.names[index].clone(),
            generation,
            damaged: self.names_of(FileState::Damaged),
        })
    }

    /// What a failed write leaves is worthless, and the next try aims at the same file.
    pub fn note_write(&mut self, &Target { index, generation, .. }: &Target, succeeded: bool) {
        for state in self.states.iter_mut().filter(|state| **state == FileState::Damaged) {
            *state = FileState::Missing;
        }
        self.states[index] =
            if succeeded { FileState::Good { generation } } else { FileState::Missing };
    }

    /// The generation and the index of the newest good file.
    fn newest(&self) -> Option<(u64, usize)> {
        let good = self.states.iter().enumerate().filter_map(|(index, state)| match state {
            FileState::Good { generation } => Some((*generation, index)),
            _ => None,
        });
        good.max()
    }

    fn names_of(&self, wanted: FileState) -> Vec<String> {
        let files = self.names.iter().zip(self.states);
        files.filter(|&(_, state)| state == wanted).map(|(name, _)| name.clone()).collect()
    }
}
