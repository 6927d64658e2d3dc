//! The engine on a thread of its own, so that the input is read even while it thinks.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use menagerie_jungle::Game;
use menagerie_jungle::engine::{Analysis, Engine, Limits};

use super::say;

/// With this many tasks waiting, the input waits too, so that a long script cannot fill the memory.
const MOST_WAITING: usize = 1000;

type Task = Box<dyn FnOnce(&mut Engine) + Send>;

/// Carries out tasks in turn. A search with a limit finishes before the next task begins, so that
/// a script can be piped in. A search without one is stopped by the next task.
pub struct SearchThread {
    tasks: SyncSender<Task>,
    thread: JoinHandle<()>,
    /// The stop flags of the searches that have not ended, oldest first.
    stops: Vec<Arc<AtomicBool>>,
    endless: Option<Arc<AtomicBool>>,
}

impl SearchThread {
    pub fn new(mut engine: Engine) -> Self {
        let (tasks, queue) = mpsc::sync_channel::<Task>(MOST_WAITING);
        let thread = thread::spawn(move || queue.into_iter().for_each(|task| task(&mut engine)));
        Self { tasks, thread, stops: Vec::new(), endless: None }
    }

    pub fn forget(&mut self) {
        self.task(Box::new(Engine::forget));
    }

    /// Every search answers with one `bestmove`, even if it is stopped before it begins.
    pub fn search(&mut self, game: Game, limits: Limits) {
        let stop = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stop);
        self.task(Box::new(move |engine| {
            let began = Instant::now();
            let report = |found: &Analysis| say(&info(found, began.elapsed()));
            let found = engine.search_with_reports(&game, limits, &flag, report);
            found.inspect(report);
            say(&found.map_or("bestmove (none)".into(), |found| format!("bestmove {}", found.best)));
        }));
        self.endless = (limits == Limits::default()).then(|| Arc::clone(&stop));
        // A search that has ended has dropped its half of the flag.
        self.stops.retain(|stop| Arc::strong_count(stop) > 1);
        self.stops.push(stop);
    }

    /// Stops the search that is running, and any that wait behind it.
    pub fn stop(&mut self) {
        self.stops.drain(..).for_each(|stop| stop.store(true, Ordering::Relaxed));
    }

    /// Waits until every task has been carried out.
    pub fn finish(mut self) {
        self.stop_endless();
        drop(self.tasks);
        self.thread.join().unwrap_or_else(|panic| resume_unwind(panic));
    }

    fn task(&mut self, task: Task) {
        self.stop_endless();
        self.tasks.send(task).expect("the engine's thread is running");
    }

    fn stop_endless(&mut self) {
        self.endless.take().inspect(|stop| stop.store(true, Ordering::Relaxed));
    }
}

fn info(found: &Analysis, time: Duration) -> String {
    let Analysis { best, depth, nodes, score, .. } = *found;
    let score = found.win_in().map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
    format!("info depth {depth} score {score} nodes {nodes} time {} pv {best}", time.as_millis())
}
