//! The core behind a lock, and the background thread that keeps the disk up to date with it.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use super::storage::Storage;
use crate::core::{Core, Save, Saved};

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A disk that hangs must not keep the app from quitting.
const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

pub struct SharedCore {
    /// Never held across I/O, so no reply waits for the disk.
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    core: Core,
    /// The writer has caught up when it has served as many flushes as were asked for.
    flushes_asked: u64,
    flushes_served: u64,
    is_closed: bool,
}

impl SharedCore {
    /// Loads the saves, and starts the writer.
    pub fn open(mut core: Core, mut storage: impl Storage) -> Arc<Self> {
        core.set_folder_stamp(storage.stamp());
        let state = State { core, flushes_asked: 0, flushes_served: 0, is_closed: false };
        let shared = Arc::new(Self { state: Mutex::new(state), changed: Condvar::new() });
        shared.load(&storage);
        let writer = Arc::clone(&shared);
        thread::spawn(move || writer.keep_saving(&mut storage));
        shared
    }

    /// Whatever this changes is saved shortly.
    pub fn with<T>(&self, action: impl FnOnce(&mut Core) -> T) -> T {
        let core = &mut self.state.lock().core;
        let outcome = action(core);
        if core.needs_saving() {
            self.changed.notify_all();
        }
        outcome
    }

    pub fn flush(&self) -> bool {
        let mut state = self.state.lock();
        state.flushes_asked += 1;
        let ticket = state.flushes_asked;
        self.changed.notify_all();
        let is_behind = |state: &mut State| state.flushes_served < ticket;
        if self.changed.wait_while_for(&mut state, is_behind, FLUSH_PATIENCE).timed_out() {
            state.core.note_stalled_save();
            return false;
        }
        state.core.is_saved()
    }

    /// Ends the writer, without waiting for it.
    pub fn close(&self) {
        self.state.lock().is_closed = true;
        self.changed.notify_all();
    }

    fn keep_saving(&self, storage: &mut impl Storage) {
        while let Some(ticket) = self.wait_for_work() {
            self.load(storage);
            if let Some(save) = self.with(Core::begin_save) {
                let outcome = write(storage, &save);
                self.with(|core| core.end_save(save, outcome));
            }
            self.state.lock().flushes_served = ticket;
            self.changed.notify_all();
        }
    }

    /// Returns the newest flush asked for, or `None` once the app has closed.
    fn wait_for_work(&self) -> Option<u64> {
        let mut state = self.state.lock();
        let is_idle = |state: &mut State| {
            state.flushes_served == state.flushes_asked
                && !state.core.needs_saving()
                && !state.is_closed
        };
        if state.core.should_retry() {
            self.changed.wait_while_for(&mut state, is_idle, RETRY_AFTER);
        } else {
            self.changed.wait_while(&mut state, is_idle);
        }
        (!state.is_closed).then_some(state.flushes_asked)
    }

    fn load(&self, storage: &impl Storage) {
        let unread = self.with(|core| core.unread());
        if !unread.is_empty() {
            let read = |name| Some((name, storage.read(name).ok()?));
            let files: Vec<_> = unread.into_iter().filter_map(read).collect();
            self.with(|core| core.load(files));
        }
    }
}

fn write(storage: &mut impl Storage, save: &Save) -> Saved {
    let Some(entries) = save.entries() else { return Saved::Written };
    if save.damaged().iter().any(|name| storage.set_aside(name).is_err()) {
        return Saved::Untouched;
    }
    storage.write(save.name(), &entries).map_or(Saved::Failed, |()| Saved::Written)
}
