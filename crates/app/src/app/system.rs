//! The operating system's clocks and randomness.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use crate::host::Host;

pub struct System;

impl Host for System {
    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
    }

    /// Drawn from the standard library's hash keys, which the system seeds and which cannot fail.
    fn seed(&mut self) -> u64 {
        RandomState::new().hash_one(SystemTime::now())
    }
}

/// A clock that is never set back, for thinking against.
pub fn stopwatch() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
