//! The device behind a lock, and the background thread that keeps the disk up to date with it.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use super::storage::Storage;
use crate::device::Device;
use crate::saves::{Files, Save, Saved};

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A disk that hangs must not keep the app from quitting.
const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

pub struct SharedDevice {
    /// Never held across I/O, so no reply waits for the disk.
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    device: Device,
    /// The writer has caught up when it has served as many flushes as were asked for.
    flushes_asked: u64,
    flushes_served: u64,
    is_closed: bool,
}

impl SharedDevice {
    /// Loads the saves, and starts the writer.
    pub fn open(device: Device, mut storage: impl Storage) -> Arc<Self> {
        let state = State { device, flushes_asked: 0, flushes_served: 0, is_closed: false };
        let shared = Arc::new(Self { state: Mutex::new(state), changed: Condvar::new() });
        shared.load(&storage);
        let writer = Arc::clone(&shared);
        thread::spawn(move || writer.keep_saving(&mut storage));
        shared
    }

    /// Whatever this changes is saved shortly.
    pub fn with<T>(&self, action: impl FnOnce(&mut Device) -> T) -> T {
        let device = &mut self.state.lock().device;
        let outcome = action(device);
        if device.needs_saving() {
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
            state.device.note_stalled_save();
            return false;
        }
        state.device.is_saved()
    }

    /// Ends the writer, without waiting for it.
    pub fn close(&self) {
        self.state.lock().is_closed = true;
        self.changed.notify_all();
    }

    fn keep_saving(&self, storage: &mut impl Storage) {
        while let Some(ticket) = self.wait_for_work() {
            self.load(storage);
            for save in self.with(Device::begin_saves) {
                let outcome = write(storage, &save);
                self.with(|device| device.end_save(save, outcome));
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
                && !state.device.needs_saving()
                && !state.is_closed
        };
        if state.device.should_retry() {
            self.changed.wait_while_for(&mut state, is_idle, RETRY_AFTER);
        } else {
            self.changed.wait_while(&mut state, is_idle);
        }
        (!state.is_closed).then_some(state.flushes_asked)
    }

    /// The roster says whose files to read next, so this takes more than one turn at a launch.
    fn load(&self, storage: &impl Storage) {
        let mut tried = Vec::new();
        let mut needs_names = self.with(|device| device.needs_names());
        loop {
            let mut unread = self.with(|device| device.unread());
            unread.retain(|name| !tried.contains(name));
            if unread.is_empty() && !needs_names {
                return;
            }
            let names = std::mem::take(&mut needs_names).then(|| storage.list().ok()).flatten();
            let read = |name: &String| Some((name.clone(), storage.read(name).ok()?));
            let files: Files = unread.iter().filter_map(read).collect();
            self.with(|device| device.load(names, &files));
            tried.extend(unread);
        }
    }
}

fn write(storage: &mut impl Storage, save: &Save) -> Saved {
    let Some(entries) = save.entries() else { return Saved::Written };
    if save.damaged().iter().any(|name| storage.set_aside(name).is_err())
        || save.erased().iter().any(|name| storage.erase(name).is_err())
    {
        return Saved::Untouched;
    }
    storage.write(save.name(), &entries).map_or(Saved::Failed, |()| Saved::Written)
}
