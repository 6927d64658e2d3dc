//! The bosses. One stands over the board, and the level's first goal is its health.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::obstacle::Obstacle;
use super::vocabulary::{Mechanic, Target};

/// A character that ends a region.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Boss {
    Boar,
    Seal,
    Crab,
    Python,
    Dodo,
    Crocodile,
    Dragon,
    Scorpion,
    Tortoise,
    Bear,
}

/// What a boss leaves on the cells that it strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Attack {
    Crate,
    Ice,
    Vine,
    Moss,
    Egg,
    Fuse,
}

/// The shape of a boss's marks. A cell of it that cannot be struck is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "cells", rename_all = "camelCase")]
pub enum Pattern {
    Scattered(u32),
    Row,
    Column,
    Square,
    Cross,
}

impl Boss {
    pub(super) fn style(self) -> (Attack, Pattern) {
        match self {
            Self::Boar => (Attack::Crate, Pattern::Scattered(2)),
            Self::Seal => (Attack::Ice, Pattern::Row),
            Self::Crab => (Attack::Crate, Pattern::Square),
            Self::Python => (Attack::Vine, Pattern::Column),
            Self::Dodo => (Attack::Egg, Pattern::Scattered(3)),
            Self::Crocodile => (Attack::Crate, Pattern::Scattered(3)),
            Self::Dragon => (Attack::Fuse, Pattern::Scattered(1)),
            Self::Scorpion => (Attack::Vine, Pattern::Cross),
            Self::Tortoise => (Attack::Moss, Pattern::Scattered(2)),
            Self::Bear => (Attack::Ice, Pattern::Column),
        }
    }

    pub fn attack(self) -> Attack {
        self.style().0
    }

    pub fn pattern(self) -> Pattern {
        self.style().1
    }

    /// The zoo's animal that it keeps in a cage, until it is beaten in Journey.
    pub const fn captive(self) -> &'static str {
        match self {
            Self::Boar => "fox",
            Self::Seal => "goose",
            Self::Crab => "cat",
            Self::Python => "frog",
            Self::Dodo => "koala",
            Self::Crocodile => "skunk",
            Self::Dragon => "bison",
            Self::Scorpion => "hamster",
            Self::Tortoise => "mouse",
            Self::Bear => "ram",
        }
    }
}

impl Attack {
    pub(super) fn target(self) -> Target {
        self.obstacle().map_or(Target::Fuse, |obstacle| obstacle.properties().target)
    }

    pub(super) fn mechanic(self) -> Mechanic {
        self.obstacle().map_or(Mechanic::Fuse, |obstacle| obstacle.properties().mechanic)
    }

    /// The obstacle that it leaves. `None` for a fuse.
    pub(super) fn obstacle(self) -> Option<Obstacle> {
        match self {
            Self::Crate => Some(Obstacle::Crate),
            Self::Ice => Some(Obstacle::Ice),
            Self::Vine => Some(Obstacle::Vine),
            Self::Moss => Some(Obstacle::Moss),
            Self::Egg => Some(Obstacle::Egg),
            Self::Fuse => None,
        }
    }
}

/// Its name in a level's file.
impl Display for Boss {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.into())
    }
}
