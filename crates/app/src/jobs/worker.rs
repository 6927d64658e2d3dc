//! The thread that thinks. It runs one piece of work at a time, and sleeps when there is none.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

use parking_lot::Mutex;

type Order = Box<dyn FnOnce() + Send>;

/// The thread starts with the first work. Dropping the worker waits for it to end.
#[derive(Default)]
pub struct Worker(Option<(Sender<Order>, JoinHandle<()>)>);

/// How work hears that it should stop, and tells how far it has come.
#[derive(Default)]
pub struct Control {
    pub stop: AtomicBool,
    progress: Mutex<(u32, u32)>,
}

impl Control {
    pub fn report(&self, done: u32, total: u32) {
        *self.progress.lock() = (done, total);
    }
}

/// Work that has been handed over. Dropping this stops it.
pub struct Pending<T> {
    control: Arc<Control>,
    answer: Receiver<T>,
}

/// The work panicked, or gave up though nobody had stopped it.
#[derive(Debug, PartialEq)]
pub struct Failed;

impl Worker {
    /// `work` answers `None` once it has been stopped.
    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Control) -> Option<T> + Send + 'static,
    ) -> Pending<T> {
        let (sender, answer) = mpsc::channel();
        let pending = Pending { control: Arc::default(), answer };
        let control = Arc::clone(&pending.control);
        let order = move || {
            if !control.stop.load(Ordering::Relaxed)
                && let Some(found) = work(&control)
            {
                _ = sender.send(found);
            }
        };
        let (orders, _) = self.0.get_or_insert_with(spawn);
        _ = orders.send(Box::new(order));
        pending
    }
}

fn spawn() -> (Sender<Order>, JoinHandle<()>) {
    let (sender, orders) = mpsc::channel::<Order>();
    // Work owns a copy of its game, so a panic leaves nothing half changed.
    let run = |order| _ = panic::catch_unwind(AssertUnwindSafe(order));
    (sender, thread::spawn(move || orders.into_iter().for_each(run)))
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.0.take() {
            drop(orders);
            _ = thread.join();
        }
    }
}

impl<T> Pending<T> {
    /// The steps done, and their total.
    pub fn progress(&self) -> (u32, u32) {
        *self.control.progress.lock()
    }

    /// Never waits.
    pub fn take_answer(&self) -> Result<Option<T>, Failed> {
        match self.answer.try_recv() {
            Ok(answer) => Ok(Some(answer)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Failed),
        }
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.control.stop.store(true, Ordering::Relaxed);
    }
}
