//! Holds the profile in memory, while a background thread keeps the disk up to date.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use serde_json::Value;

use super::Storage;
use super::notices::Notices;
use super::pair::FilePair;
use crate::profile::Profile;
use crate::protocol::{Notice, NoticeCode};

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A disk that hangs must not keep the app from quitting.
const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

pub struct Keeper {
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// Never held across I/O, so no reply waits for the disk.
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    profile: Profile,
    notices: Notices,
    /// Goes up with every edit and flush. The writer has caught up when `attempted` equals it.
    requested: u64,
    attempted: u64,
    failed: bool,
    closed: bool,
}

impl Keeper {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let shared = Arc::<Shared>::default();
        let mut writer = Writer {
            shared: Arc::clone(&shared),
            files: FilePair::new(storage),
            on_disk: Profile::default().to_json(),
        };
        writer.load();
        thread::spawn(move || writer.run());
        Self { shared }
    }

    pub fn read<T>(&self, look: impl FnOnce(&Profile) -> T) -> T {
        look(&self.shared.state.lock().profile)
    }

    /// Whatever this changes is saved shortly. If it changes nothing, nothing is written.
    pub fn edit<T>(&self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let mut state = self.shared.state.lock();
        let result = change(&mut state.profile);
        state.requested += 1;
        self.shared.changed.notify_all();
        result
    }

    pub fn flush(&self) -> bool {
        let mut state = self.shared.state.lock();
        state.requested += 1;
        let ticket = state.requested;
        self.shared.changed.notify_all();
        let is_behind = |state: &mut State| state.attempted < ticket;
        if self.shared.changed.wait_while_for(&mut state, is_behind, FLUSH_PATIENCE).timed_out() {
            state.notices.raise_if(true, NoticeCode::CannotSave);
            return false;
        }
        !state.failed
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.shared.state.lock().notices.standing()
    }

    pub fn dismiss(&self, code: NoticeCode) {
        self.shared.state.lock().notices.dismiss(code);
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.flush();
        self.shared.state.lock().closed = true;
        self.shared.changed.notify_all();
    }
}

struct Writer {
    shared: Arc<Shared>,
    files: FilePair,
    /// The profile as last loaded or saved. Null after a failed write, which may have left anything.
    on_disk: Value,
}

impl Writer {
    fn run(mut self) {
        while let Some(ticket) = self.wait_for_work() {
            if self.files.has_unreadable() {
                self.load();
            }
            let failed = !self.save();

            let mut state = self.shared.state.lock();
            state.attempted = ticket;
            state.failed = failed;
            if self.files.has_newer() || !(failed || self.files.has_unreadable()) {
                state.notices.cure(NoticeCode::CannotSave);
            } else {
                state.notices.raise_if(true, NoticeCode::CannotSave);
            }
            self.shared.changed.notify_all();
        }
    }

    /// Returns the newest request, or `None` once the app has closed.
    fn wait_for_work(&self) -> Option<u64> {
        let mut state = self.shared.state.lock();
        let is_idle = |state: &mut State| state.attempted == state.requested && !state.closed;
        if (state.failed || self.files.has_unreadable()) && !self.files.has_newer() {
            self.shared.changed.wait_while_for(&mut state, is_idle, RETRY_AFTER);
        } else {
            self.shared.changed.wait_while(&mut state, is_idle);
        }
        (!state.closed).then_some(state.requested)
    }

    /// Runs at launch, and again for as long as a file cannot be read.
    fn load(&mut self) {
        let loaded = self.files.load();
        let mut state = self.shared.state.lock();
        if let Some(loaded) = loaded {
            let previous = std::mem::replace(&mut self.on_disk, loaded.profile.to_json());
            if state.profile.to_json() == previous {
                state.profile = loaded.profile;
            } else {
                state.profile.reunite(loaded.profile);
            }
            state.notices.raise_if(!loaded.lost_games.is_empty(), NoticeCode::GameLost);
        }
        let is_newer = self.files.has_newer();
        state.notices.raise_if(is_newer, NoticeCode::NewerSave);
        state.notices.raise_if(self.files.has_unreadable() && !is_newer, NoticeCode::CannotSave);
        state.notices.raise_if(self.files.is_ruined(), NoticeCode::SavesDamaged);
    }

    /// Tells whether the disk now holds the profile.
    fn save(&mut self) -> bool {
        let profile = self.shared.state.lock().profile.clone();
        let profile = profile.to_json();
        if profile == self.on_disk {
            return true;
        }
        let is_saved = self.files.save(profile.clone()).is_ok();
        self.on_disk = if is_saved { profile } else { Value::Null };
        is_saved
    }
}
