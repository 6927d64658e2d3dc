//! What the player should know about their saves.

use std::collections::BTreeSet;

use crate::protocol::NoticeCode;

#[derive(Default)]
pub struct Notices {
    raised: BTreeSet<NoticeCode>,
    dismissed: BTreeSet<NoticeCode>,
}

impl Notices {
    pub fn raise_if(&mut self, condition: bool, code: NoticeCode) {
        if condition {
            self.raised.insert(code);
        }
    }

    /// The notice stays away while the trouble lasts, and returns if it happens anew.
    pub fn dismiss(&mut self, code: NoticeCode) {
        if self.raised.contains(&code) {
            self.dismissed.insert(code);
        }
    }

    pub fn cure(&mut self, code: NoticeCode) {
        self.raised.remove(&code);
        self.dismissed.remove(&code);
    }

    pub fn standing(&self) -> impl Iterator<Item = NoticeCode> {
        self.raised.difference(&self.dismissed).copied()
    }
}
