//! When a search ends. The engine of any game can count its nodes and time with these.

use std::panic::AssertUnwindSafe;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A slow phone stops here, which leaves time to show the move within a second and a half.
const TIME_CAP: Duration = Duration::from_millis(1300);

/// The clock and the stop flag are read once in this many nodes: well under a millisecond.
const NODES_PER_CHECK: u64 = 512;

/// A search ends at the first of these that it reaches. By default there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// In plies.
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
}

impl Limits {
    pub fn depth(plies: u32) -> Self {
        Self { depth: Some(plies), ..Self::default() }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// These nodes, or as many as the device manages while a player will wait.
    pub fn capped(nodes: u64) -> Self {
        Self { time: Some(TIME_CAP), ..Self::nodes(nodes) }
    }

    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }
}

/// Tells the time since some fixed moment. It is only read, so a panic cannot leave it broken.
pub struct Clock(AssertUnwindSafe<Box<dyn Fn() -> Duration + Send + Sync>>);

impl Clock {
    pub fn new(now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self(AssertUnwindSafe(Box::new(now)))
    }

    /// Leaves [`Instant`] alone until it is first read, since WebAssembly has none.
    pub fn system() -> Self {
        let origin = OnceLock::new();
        Self::new(move || origin.get_or_init(Instant::now).elapsed())
    }

    pub(super) fn now(&self) -> Duration {
        (self.0.0)()
    }
}

/// Counts a search's nodes, and says when it must end.
pub struct Budget<'a> {
    nodes: u64,
    max_nodes: u64,
    clock: &'a Clock,
    deadline: Option<Duration>,
    stop: &'a AtomicBool,
    spent: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, clock: &'a Clock, stop: &'a AtomicBool) -> Self {
        let deadline = limits.time.and_then(|time| clock.now().checked_add(time));
        let max_nodes = limits.nodes.unwrap_or(u64::MAX);
        Self { nodes: 0, max_nodes, clock, deadline, stop, spent: false }
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        self.spent |= self.nodes >= self.max_nodes
            || self.nodes.is_multiple_of(NODES_PER_CHECK) && self.is_interrupted();
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Once this is true, the scores that the search returns mean nothing.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    fn is_interrupted(&self) -> bool {
        is_set(self.stop) || self.deadline.is_some_and(|deadline| self.clock.now() >= deadline)
    }
}

pub(super) fn is_set(stop: &AtomicBool) -> bool {
    stop.load(Ordering::Relaxed)
}
