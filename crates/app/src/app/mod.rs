//! The host with threads and a disk: one thread writes the saves, and another thinks.

mod lock;
mod storage;
mod system;
mod text_file;
mod thinker;
mod writer;

use std::sync::Arc;

use parking_lot::Mutex;

pub use self::lock::{FolderInUse, LockedFolder, ReadOnlyFolder};
pub use self::storage::{Folder, Storage};
use self::system::{System, stopwatch};
pub use self::text_file::text_of_file;
use self::thinker::Thinker;
use self::writer::SharedDevice;
use crate::device::Device;
use crate::games::Work;
use crate::host::{Control, Host};
use crate::protocol::{ErrorCode, Failure, PlayerNumber, Reply, Request, Response};

/// A device's players, with their games, records and settings. Threads may share it. Dropping it suspends it.
pub struct App {
    device: Arc<SharedDevice>,
    /// Locked inside the device's lock, never around it.
    thinker: Mutex<Thinker>,
}

impl App {
    /// Loads the newest good save and writes nothing. Any trouble becomes a notice.
    pub fn open(storage: impl Storage) -> Self {
        Self::open_with(storage, System)
    }

    /// As [`open`](Self::open), with another source of the time and of seeds.
    pub fn open_with(storage: impl Storage, host: impl Host + 'static) -> Self {
        let device = Device::new(host, storage.stamp());
        Self { device: SharedDevice::open(device, storage), thinker: Mutex::default() }
    }

    /// Never waits for a job, nor for the disk unless it is `Flush` or concerns other players.
    pub fn handle(&self, request: Request) -> Reply {
        if self.device.with(|device| device.prepare(&request)) {
            self.flush();
        }
        self.with_jobs(|device| device.handle(request))
    }

    pub fn handle_json(&self, request: &str) -> Reply {
        match serde_json::from_str(request) {
            Ok(request) => self.handle(request),
            Err(error) => self.fail(ErrorCode::BadRequest, error),
        }
    }

    /// A reply for something that went wrong outside the app, with the notices that stand.
    pub fn fail(&self, code: ErrorCode, detail: impl std::fmt::Display) -> Reply {
        self.device.with(|device| device.fail(code, detail))
    }

    /// Checks a backup file and holds it for [`Request::Import`]. There is no need to read
    /// more than one byte past [`MAX_BACKUP_BYTES`](crate::MAX_BACKUP_BYTES).
    pub fn preview_backup(&self, file: &[u8]) -> Reply {
        if self.device.with(Device::prepare_for_backup) {
            self.flush();
        }
        self.device.with(|device| device.preview_backup(file))
    }

    /// The text of a backup of these players, or else of the one who is playing.
    pub fn export_backup(&self, players: Vec<PlayerNumber>) -> Result<String, Failure> {
        match self.handle(Request::Export { players }).into_result()? {
            Response::Backup { text } => Ok(text),
            other => unreachable!("an export gave {other:?}"),
        }
    }

    /// Waits for the writer, and tells whether every change is now on disk.
    pub fn flush(&self) -> bool {
        self.device.flush()
    }

    /// Cancels any job, and then does as [`flush`](Self::flush).
    pub fn suspend(&self) -> bool {
        self.with_jobs(Device::stop_job);
        self.flush()
    }

    /// Does something that may start or end a job, and brings the thinker into line.
    fn with_jobs<T>(&self, action: impl FnOnce(&mut Device) -> T) -> T {
        self.device.with(|device| {
            let outcome = action(device);
            self.thinker.lock().stop_unless(device.running_job());
            if let Some((id, work)) = device.take_work() {
                self.think(id, work);
            }
            outcome
        })
    }

    fn think(&self, id: u32, work: Work) {
        let (during, after) = (Arc::clone(&self.device), Arc::clone(&self.device));
        self.thinker.lock().start(
            id,
            move |stop| {
                let progress =
                    &|done, total| during.with(|device| device.note_progress(id, done, total));
                work.run(&Control { stop, clock: stopwatch, progress })
            },
            move |result| after.with(|device| device.note_result(id, result)),
        );
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.suspend();
        self.device.close();
    }
}
