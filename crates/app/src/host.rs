//! All that differs from run to run. The core and the games get it from their host.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::protocol::Seed;

/// The last second of the year 9999. JavaScript can show any date up to it.
pub const LATEST_TIME: u64 = 253_402_300_799;
pub const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// The device's clock and its randomness.
pub trait Host: Send {
    /// The time in Unix seconds.
    fn now(&self) -> u64;
    /// A number that nobody could foresee, for a new game.
    fn seed(&mut self) -> u64;

    /// A number that no other device or player has. A host whose seeds repeat must find another source.
    fn new_device_id(&mut self) -> u32 {
        self.seed() as u32
    }
}

/// Tells one device's counts from another's. It is random, and says nothing about the device.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DeviceId(pub u32);

/// Tells one player from every other, on any device. It says nothing about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

/// The host and who is playing, for the length of one request.
pub struct Now<'a> {
    pub host: &'a mut dyn Host,
    pub device: DeviceId,
    /// Whether the player is a little one, whose Journey cannot be lost.
    pub little_one: bool,
}

impl Now<'_> {
    /// Unix seconds, kept within what a save may hold however the device's clock is set.
    pub fn time(&self) -> u64 {
        self.host.now().min(LATEST_TIME)
    }

    /// The seed that was asked for, or else a fresh one.
    pub fn seed(&mut self, chosen: Option<Seed>) -> u64 {
        chosen.map_or_else(|| self.host.seed(), |Seed(seed)| seed)
    }
}

/// What the host gives to work while it runs.
pub struct Control<'a> {
    /// Once this is set, the work gives up within a few milliseconds.
    pub stop: &'a AtomicBool,
    /// The time since any fixed moment.
    pub clock: fn() -> Duration,
    /// Hears how many steps are done, and their total.
    pub progress: &'a dyn Fn(u32, u32),
}
