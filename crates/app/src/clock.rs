//! The two things that differ from run to run: the time and fresh seeds.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

/// The last second of the year 9999. JavaScript can show any date up to it.
pub const LATEST_TIME: u64 = 253_402_300_799;

/// Unix seconds, kept within what a save may hold however the device's clock is set.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs().min(LATEST_TIME))
}

/// Drawn from the standard library's hash keys, which the system seeds and which cannot fail.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now())
}
