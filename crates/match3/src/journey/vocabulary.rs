//! What a level's file can ask for after `goals:`, and introduce after `teaches:`, and the powers' names.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::tile::Colour;

/// What a goal counts. An obstacle counts when its last layer goes, a special when it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Target {
    Colour(Colour),
    Ice,
    Crate,
    Vine,
    /// Moss cut, until none is left.
    Moss,
    Fuse,
    /// Coconuts delivered.
    Coconut,
    Stripe,
    Bomb,
    Burst,
    Bee,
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
    Swap,
    Stripe,
    Burst,
    Bee,
    Bomb,
    /// Swapping two specials.
    Pairing,
    Ice,
    Crate,
    Vine,
    Coconut,
    Moss,
    Fuse,
    Egg,
    Hive,
    Grass,
    Burrow,
    Stream,
    Boss,
}

/// What an animal can do on a trail. Each has a file of the same name in `power/`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumIter, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Power {
    Spray,
    Dive,
    Hop,
    Stomp,
    Graze,
    Gnaw,
    Juggle,
    Sidle,
    Dazzle,
    Dig,
    Swarm,
    Roar,
    Doze,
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
