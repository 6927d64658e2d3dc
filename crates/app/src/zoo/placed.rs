//! One thing or ornament as it is saved: what it cost, how it looks and where it stands.

use serde::{Deserialize, Serialize};

use crate::host::{LATEST_TIME, Now};
use crate::protocol::{ErrorCode, Failure, Plot, Spot};
use crate::store::at_most;

pub const PLOT: Plot =
    Plot { least: Spot { across: 8, depth: 8 }, most: Spot { across: 92, depth: 75 } };

/// The look and the spot are dated apart, so a move on one device and a change on another both stay.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Placed<Look> {
    paid: u32,
    look: Latest<Look>,
    spot: Latest<Spot>,
}

/// A value with the time of its last edit. Of two, the greater stands: the later, or else always
/// the same one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Latest<T>(#[serde(deserialize_with = "at_most::<LATEST_TIME, _>")] u64, T);

impl<T: PartialEq> Latest<T> {
    /// An edit is later than the one that it replaces, however the clock is set.
    fn set(&mut self, value: T, now: &Now) {
        if value != self.1 {
            *self = Self(now.time().max(self.0 + 1).min(LATEST_TIME), value);
        }
    }
}

impl<Look: Copy + Ord> Placed<Look> {
    pub fn new(look: Look, spot: Spot, paid: u32, now: &Now) -> Result<Self, Failure> {
        ensure_on_plot(spot)?;
        Ok(Self { paid, look: Latest(now.time(), look), spot: Latest(now.time(), spot) })
    }

    pub fn paid(&self) -> u64 {
        self.paid.into()
    }

    pub fn look(&self) -> Look {
        self.look.1
    }

    /// It is on the plot, whatever a backup said.
    pub fn spot(&self) -> Spot {
        nearest_on_plot(self.spot.1)
    }

    pub fn rearrange(&mut self, look: Look, spot: Spot, now: &Now) -> Result<(), Failure> {
        ensure_on_plot(spot)?;
        self.look.set(look, now);
        self.spot.set(spot, now);
        Ok(())
    }

    /// A thing that both devices built is paid for once.
    pub fn merge(&mut self, other: Self) {
        self.paid = self.paid.min(other.paid);
        self.look = self.look.max(other.look);
        self.spot = self.spot.max(other.spot);
    }
}

fn nearest_on_plot(spot: Spot) -> Spot {
    let Plot { least, most } = PLOT;
    Spot {
        across: spot.across.clamp(least.across, most.across),
        depth: spot.depth.clamp(least.depth, most.depth),
    }
}

fn ensure_on_plot(spot: Spot) -> Result<(), Failure> {
    if nearest_on_plot(spot) != spot {
        return Err(Failure::new(ErrorCode::OutOfRange, "that spot is outside the habitat"));
    }
    Ok(())
}
