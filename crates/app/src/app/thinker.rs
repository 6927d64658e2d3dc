//! The thread that thinks. It runs one piece of work at a time, and sleeps when there is none.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::games::Work;

/// After so long without work, what was kept for the next is freed.
const PATIENCE: Duration = Duration::from_secs(30);

type Order = Box<dyn FnOnce() + Send>;

/// The thread starts with the first work. Dropping the thinker stops the work and waits for it.
#[derive(Default)]
pub struct Thinker {
    thread: Option<(Sender<Order>, JoinHandle<()>)>,
    /// The id of the latest job, and its stop flag.
    latest: Option<(u32, Arc<AtomicBool>)>,
}

impl Thinker {
    /// Stops any work before. `deliver` gets `None` if this work is stopped or panics.
    pub fn start<T>(
        &mut self,
        id: u32,
        work: impl FnOnce(&AtomicBool) -> Option<T> + Send + 'static,
        deliver: impl FnOnce(Option<T>) + Send + 'static,
    ) {
        self.stop_unless(None);
        let stop = Arc::<AtomicBool>::default();
        self.latest = Some((id, Arc::clone(&stop)));
        let order = move || {
            if !stop.load(Ordering::Relaxed) {
                // Work owns a copy of its game, so a panic leaves nothing half changed.
                deliver(panic::catch_unwind(AssertUnwindSafe(|| work(&stop))).unwrap_or(None));
            }
        };
        let (orders, _) = self.thread.get_or_insert_with(|| {
            let (sender, orders) = mpsc::channel::<Order>();
            (sender, thread::spawn(move || obey(&orders)))
        });
        _ = orders.send(Box::new(order));
    }

    /// Stops the work, unless it is that of the job still wanted.
    pub fn stop_unless(&mut self, wanted: Option<u32>) {
        if let Some((_, stop)) = self.latest.take_if(|(id, _)| Some(*id) != wanted) {
            stop.store(true, Ordering::Relaxed);
        }
    }
}

fn obey(orders: &Receiver<Order>) {
    let rest = |_| {
        Work::forget();
        orders.recv()
    };
    while let Ok(order) = orders.recv_timeout(PATIENCE).or_else(rest) {
        order();
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop_unless(None);
        if let Some((orders, thread)) = self.thread.take() {
            drop(orders);
            _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start(
        thinker: &mut Thinker,
        id: u32,
        work: impl FnOnce(&AtomicBool) -> Option<u32> + Send + 'static,
    ) -> Receiver<Option<u32>> {
        let (sender, result) = mpsc::channel();
        thinker.start(id, work, move |found| _ = sender.send(found));
        result
    }

    #[test]
    fn every_way_of_ending_a_job_stops_its_work() {
        let ways: [fn(&mut Thinker); 4] = [
            |thinker| thinker.stop_unless(None),
            |thinker| thinker.stop_unless(Some(2)),
            |thinker| _ = start(thinker, 2, |_| None),
            |thinker| *thinker = Thinker::default(),
        ];
        for end in ways {
            let mut thinker = Thinker::default();
            let (sender, has_begun) = mpsc::channel();
            let result = start(&mut thinker, 1, move |stop| {
                sender.send(()).unwrap();
                while !stop.load(Ordering::Relaxed) {
                    thread::yield_now();
                }
                None
            });
            has_begun.recv().unwrap();
            thinker.stop_unless(Some(1));
            assert!(thinker.latest.is_some());
            end(&mut thinker);
            assert_eq!(result.recv(), Ok(None));
        }
    }

    #[test]
    fn a_panic_fails_its_work_and_the_next_one_runs() {
        let mut thinker = Thinker::default();
        assert_eq!(start(&mut thinker, 1, |_| panic!("as planned")).recv(), Ok(None));
        assert_eq!(start(&mut thinker, 2, |_| Some(7)).recv(), Ok(Some(7)));
    }
}
