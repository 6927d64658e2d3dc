//! When to save a document, what and where. The host does the writing, as `docs/dev/saves.md` tells.

mod document;
mod envelope;
mod notices;
mod pair;
mod save;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

pub use self::document::{Document, FORMAT_VERSION};
pub use self::envelope::Entries;
use self::notices::Notices;
use self::pair::FilePair;
pub use self::save::{Save, Saved};
use crate::host::{DeviceId, Host};
use crate::protocol::NoticeCode;

/// The files that could be read, by name, with `None` where there is no such file.
pub type Files = BTreeMap<String, Option<Vec<u8>>>;

/// How one document stands with its two files.
pub struct Saves {
    pub notices: Notices,
    /// Names this device's counts. It is saved beside the document, and so is in no backup.
    device: u32,
    folder_stamp: u32,
    files: FilePair,
    /// The document as last loaded or saved. Null after a failed write, which may have left anything.
    stored: Arc<Value>,
    /// Whether other files of the device are from a newer release, so that these must not change.
    is_held: bool,
    is_edited: bool,
    is_writing: bool,
    has_failed: bool,
}

impl Saves {
    /// The files are `STEM-a.json` and `STEM-b.json`.
    pub fn new<D: Document>(stem: &str, device: u32, folder_stamp: u32) -> Self {
        Self {
            notices: Notices::default(),
            device,
            folder_stamp,
            files: FilePair::new(stem),
            stored: Arc::new(D::default().to_json()),
            is_held: false,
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

    /// Saves the document even if it is unchanged.
    pub fn write_again(&mut self) {
        (self.stored, self.is_edited) = (Arc::default(), true);
    }

    pub fn note_stall(&mut self) {
        self.notices.raise_if(true, NoticeCode::CannotSave);
    }

    pub fn hold(&mut self) {
        self.is_held = true;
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

    pub fn has_newer(&self) -> bool {
        self.files.has_newer()
    }

    /// Whether all that the files hold has been loaded, and they can be written.
    pub fn is_open(&self) -> bool {
        !self.files.has_unread() && !self.is_frozen()
    }

    pub fn should_retry(&self) -> bool {
        (self.has_failed || self.files.has_unread()) && !self.is_frozen()
    }

    pub fn unread(&self) -> Vec<String> {
        self.files.unread()
    }

    /// Runs at launch, and again for as long as a file cannot be read.
    pub fn load<D: Document>(&mut self, files: &Files, document: &mut D) -> Option<D::Findings> {
        let findings = self.files.load::<D>(files).map(|opened| {
            // A lost save may have counted higher, and new games must not hide under its counts.
            self.device = opened.device.filter(|_| self.files.is_sound()).unwrap_or(self.device);
            let is_unchanged = document.to_json() == *self.stored;
            self.stored = Arc::new(opened.document.to_json());
            if is_unchanged {
                *document = opened.document;
            } else {
                document.merge_late_save(opened.document, self.device_id());
                self.is_edited = true;
            }
            opened.findings
        });
        self.notices.raise_if(self.files.has_newer(), NoticeCode::NewerSave);
        self.notices.raise_if(self.files.is_ruined(), NoticeCode::SavesDamaged);
        self.report_trouble();
        findings
    }

    /// `None` if there is nothing to save, or nowhere safe to save it. End one before the next.
    pub fn begin<D: Document>(&mut self, document: &D) -> Option<Save> {
        if !std::mem::take(&mut self.is_edited) && !self.has_failed {
            self.report_trouble();
            return None;
        }
        let Some(target) = self.files.next_target().filter(|_| !self.is_held) else {
            self.has_failed = document.to_json() != *self.stored;
            return None;
        };
        self.is_writing = true;
        Some(Save::new(target, self.device, document.clone(), Arc::clone(&self.stored)))
    }

    pub fn owns(&self, save: &Save) -> bool {
        self.files.has(save.name())
    }

    pub fn end(&mut self, save: Save, outcome: Saved, host: &mut dyn Host) {
        // What is counted from now on may reach a backup, and yet never reach the disk.
        if outcome != Saved::Written && !self.has_failed {
            self.device = host.new_device_id();
        }
        self.is_writing = false;
        self.has_failed = outcome != Saved::Written;
        if save.news().is_some() && outcome != Saved::Untouched {
            self.files.note_write(&save.target, !self.has_failed);
            let written = save.news.into_inner().flatten().filter(|_| !self.has_failed);
            self.stored = Arc::new(written.unwrap_or_default());
        }
        self.report_trouble();
    }

    fn is_frozen(&self) -> bool {
        self.is_held || self.files.has_newer()
    }

    fn report_trouble(&mut self) {
        if self.should_retry() {
            self.notices.raise_if(true, NoticeCode::CannotSave);
        } else {
            self.notices.cure(NoticeCode::CannotSave);
        }
    }
}
