//! The host's side of a job, which is always that of the player who is playing.

use super::Device;
use crate::games::{Work, WorkResult};

impl Device {
    /// The work of a job that has just been started, with the job's id.
    pub fn take_work(&mut self) -> Option<(u32, Work)> {
        self.cores.get_mut(&self.current?)?.jobs.take_work()
    }

    /// The id of the job whose work is still wanted.
    pub fn running_job(&self) -> Option<u32> {
        self.cores.get(&self.current?)?.jobs.running()
    }

    pub fn note_progress(&mut self, id: u32, done: u32, total: u32) {
        self.core().jobs.note_progress(id, done, total);
    }

    /// `None` if the work panicked, or gave up. The result takes effect when a poll collects it.
    pub fn note_result(&mut self, id: u32, result: Option<WorkResult>) {
        self.core().jobs.note_result(id, result);
    }

    /// Cancels any job, as when the app goes into the background.
    pub fn stop_job(&mut self) {
        self.core().jobs.stop();
    }
}
