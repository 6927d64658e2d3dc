//! What a level's file can ask for after `goals:`, and introduce after `teaches:`.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::tile::Colour;

/// What a goal counts. An obstacle counts when its last layer goes, a special when it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Target {
    /// Tiles of a colour cleared.
    Colour(Colour),
    /// Cells freed of ice.
    Ice,
    /// Crates broken.
    Crate,
    /// Vines cut.
    Vine,
    /// Moss cut, until none is left.
    Moss,
    /// Fuses cleared.
    Fuse,
    /// Coconuts delivered.
    Coconut,
    /// Stripes fired.
    Stripe,
    /// Bombs fired.
    Bomb,
    /// Bursts fired.
    Burst,
    /// Bees fired.
    Bee,
    /// Eggs hatched.
    Egg,
    /// Honey taken from hives.
    Honey,
    /// Hidden animals freed from the grass.
    Animal,
}

/// Something that a level can teach.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumIter,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Mechanic {
    /// Swapping to make a run.
    Swap,
    /// The special from a run of four.
    Stripe,
    /// The special from an L or a T.
    Burst,
    /// The special from a square.
    Bee,
    /// The special from a run of five.
    Bomb,
    /// Swapping two specials.
    Pairing,
    /// Ice under tiles.
    Ice,
    /// Crates.
    Crate,
    /// Vines on tiles.
    Vine,
    /// Coconuts to bring down.
    Coconut,
    /// Moss that spreads.
    Moss,
    /// Fuses that count down.
    Fuse,
    /// Eggs that fall, crack and hatch.
    Egg,
    /// Hives that give honey.
    Hive,
    /// Animals hidden under grass.
    Grass,
    /// Burrows that carry falling tiles to another column.
    Burrow,
    /// Streams that carry tiles along after each move.
    Stream,
    /// A boss that strikes back.
    Boss,
}

/// Its name in a level's file.
impl Display for Target {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(colour) => write!(f, "colour{}", colour.number()),
            _ => f.write_str(self.into()),
        }
    }
}

/// Its name in a level's file.
impl Display for Mechanic {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.into())
    }
}
