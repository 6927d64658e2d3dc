//! What a trail adds to a level: a team, and perhaps a change of rule.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::team::Team;

/// Under [`Twist::Encore`], a move with at least this many steps is given back.
pub const ENCORE_CHAIN: u32 = 3;

/// The default is that of every level outside a trail.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(default, rename_all = "camelCase")]
pub struct Terms {
    pub team: Team,
    pub twist: Option<Twist>,
    /// Whether every power is ready from the first move.
    pub starts_charged: bool,
}

/// A rule that is changed for one level.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumIter, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Twist {
    /// The level is designed with four colours.
    FourColours,
    /// A move that taps a special is given back.
    FreeFire,
    /// A move with a chain of [`ENCORE_CHAIN`] or more is given back.
    Encore,
    /// Powers charge twice as fast.
    Eager,
    /// The team sleeps, and no power charges.
    Nap,
}

impl Terms {
    /// The charge that one tile gives.
    pub(super) fn charge_rate(self) -> u8 {
        match self.twist {
            Some(Twist::Nap) => 0,
            Some(Twist::Eager) => 2,
            _ => 1,
        }
    }
}
