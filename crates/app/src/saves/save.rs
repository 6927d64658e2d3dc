//! One write, on its way to the host and back.

use std::cell::OnceCell;
use std::sync::Arc;

use serde_json::Value;

use super::document::Document;
use super::envelope::{self, Entries};
use super::pair::Target;

/// One file to write. It has its own copy of the document, so play can go on meanwhile.
pub struct Save {
    pub(super) target: Target,
    pub(crate) erased: Vec<String>,
    device: u32,
    key: &'static str,
    /// The document as JSON, unless that is what is stored already. Only the host waits for it.
    find_news: Box<dyn Fn() -> Option<Value> + Send>,
    pub(super) news: OnceCell<Option<Value>>,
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

impl Save {
    pub(super) fn new<D: Document>(
        target: Target,
        device: u32,
        document: D,
        stored: Arc<Value>,
    ) -> Self {
        let find_news = Box::new(move || Some(document.to_json()).filter(|json| *json != *stored));
        Self { target, erased: Vec::new(), device, key: D::KEY, find_news, news: OnceCell::new() }
    }

    pub fn name(&self) -> &str {
        &self.target.name
    }

    /// The files to move aside first, to names that are never read or written.
    pub fn damaged(&self) -> &[String] {
        &self.target.damaged
    }

    /// The files to delete first, which are those of players whose removal can no longer be undone.
    pub fn erased(&self) -> &[String] {
        &self.erased
    }

    /// The file's contents. `None` if the document is stored already, and nothing need be done.
    pub fn entries(&self) -> Option<Entries> {
        Some(envelope::seal(self.target.generation, self.device, self.key, self.news()?.clone()))
    }

    pub(crate) fn news(&self) -> Option<&Value> {
        self.news.get_or_init(&self.find_news).as_ref()
    }
}
