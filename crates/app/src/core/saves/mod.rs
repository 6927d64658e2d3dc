//! When to save, what and where. The host does the writing. `docs/dev/saves.md` tells how.

mod envelope;
mod notices;
mod pair;

use std::cell::OnceCell;
use std::sync::Arc;

use serde_json::Value;

pub use self::envelope::Entries;
use self::notices::Notices;
use self::pair::{FilePair, Target};
use super::profile::Profile;
use crate::host::DeviceId;
use crate::protocol::NoticeCode;

/// One file to write. It has its own copy of the profile, so play can go on meanwhile.
pub struct Save {
    target: Target,
    device: u32,
    profile: Profile,
    stored: Arc<Value>,
    /// The profile as JSON, unless that is what is stored already. Only the host waits for it.
    news: OnceCell<Option<Value>>,
}

impl Save {
    pub fn name(&self) -> &'static str {
        self.target.name()
    }

    /// The files to move aside first, to names that are never read or written.
    pub fn damaged(&self) -> &[&'static str] {
        &self.target.damaged
    }

    /// The file's contents. `None` if the profile is stored already, and nothing need be done.
    pub fn entries(&self) -> Option<Entries> {
        Some(envelope::seal(self.target.generation, self.device, self.news()?.clone()))
    }

    fn news(&self) -> Option<&Value> {
        let news = || Some(self.profile.to_json()).filter(|json| *json != *self.stored);
        self.news.get_or_init(news).as_ref()
    }
}

/// What became of a [`Save`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    /// It would survive a power cut, or it had no entries.
    Written,
    /// The damaged files were moved aside, but the write failed and may have left anything.
    Failed,
    /// Nothing was written, and the damaged files may still be in place.
    Untouched,
}

pub struct Saves {
    pub notices: Notices,
    /// Names this device's counts. It is saved beside the profile, and so is in no backup.
    pub device: u32,
    pub folder_stamp: u32,
    files: FilePair,
    /// The profile as last loaded or saved. Null after a failed write, which may have left anything.
    stored: Arc<Value>,
    is_edited: bool,
    is_writing: bool,
    has_failed: bool,
}

impl Saves {
    pub fn new(device: u32) -> Self {
        Self {
            notices: Notices::default(),
            device,
            folder_stamp: 0,
            files: FilePair::default(),
            stored: Arc::new(Profile::default().to_json()),
            is_edited: false,
            is_writing: false,
            has_failed: false,
        }
    }

    pub fn device_id(&self) -> DeviceId {
        DeviceId(self.device ^ self.folder_stamp)
    }

    pub fn note_edit(&mut self) {
        self.is_edited = true;
    }

    pub fn note_stall(&mut self) {
        self.notices.raise_if(true, NoticeCode::CannotSave);
    }

    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    pub fn is_settled(&self) -> bool {
        !self.is_edited && !self.is_writing && !self.should_retry()
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn should_retry(&self) -> bool {
        (self.has_failed || self.files.has_unread()) && !self.files.has_newer()
    }

    pub fn unread(&self) -> Vec<&'static str> {
        self.files.unread()
    }

    /// Runs at launch, and again for as long as a file cannot be read.
    pub fn load<'a>(
        &mut self,
        files: impl IntoIterator<Item = (&'a str, Option<Vec<u8>>)>,
        profile: &mut Profile,
    ) {
        if let Some((loaded, device)) = self.files.load(files) {
            // A lost save may have counted higher, and new games must not hide under its counts.
            self.device = device.filter(|_| self.files.is_sound()).unwrap_or(self.device);
            let is_unplayed = profile.to_json() == *self.stored;
            self.stored = Arc::new(loaded.profile.to_json());
            if is_unplayed {
                *profile = loaded.profile;
            } else {
                // Play has gone on without this save, and there is nobody to ask.
                profile.merge(loaded.profile, self.device_id(), &|ours, theirs| {
                    theirs.moves > ours.moves
                });
                self.is_edited = true;
            }
            self.notices.raise_if(!loaded.lost_games.is_empty(), NoticeCode::GameLost);
        }
        self.notices.raise_if(self.files.has_newer(), NoticeCode::NewerSave);
        self.notices.raise_if(self.files.is_ruined(), NoticeCode::SavesDamaged);
        self.report_trouble();
    }

    pub fn begin(&mut self, profile: &Profile) -> Option<Save> {
        if !std::mem::take(&mut self.is_edited) && !self.has_failed {
            self.report_trouble();
            return None;
        }
        let Some(target) = self.files.next_target() else {
            self.has_failed = profile.to_json() != *self.stored;
            return None;
        };
        self.is_writing = true;
        let stored = Arc::clone(&self.stored);
        Some(Save {
            target,
            device: self.device,
            profile: profile.clone(),
            stored,
            news: OnceCell::new(),
        })
    }

    pub fn end(&mut self, save: Save, outcome: Saved) {
        self.is_writing = false;
        self.has_failed = outcome != Saved::Written;
        if save.news().is_some() && outcome != Saved::Untouched {
            self.files.note_write(&save.target, !self.has_failed);
            let written = save.news.into_inner().flatten().filter(|_| !self.has_failed);
            self.stored = Arc::new(written.unwrap_or_default());
        }
        self.report_trouble();
    }

    fn report_trouble(&mut self) {
        if self.should_retry() {
            self.notices.raise_if(true, NoticeCode::CannotSave);
        } else {
            self.notices.cure(NoticeCode::CannotSave);
        }
    }
}
