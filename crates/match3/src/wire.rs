//! Tiles and targets as JSON has them, with colours as plain numbers.
//!
//! The conversions live beside the enums that they convert, so a forgotten variant does not
//! compile. The engine's other enums go over the wire as they are.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::journey::{self, ObstacleTile};

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Tile {
    Colour {
        colour: u8,
        /// In Journey, how many moves remain to clear this tile.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        fuse: Option<u8>,
    },
    Stripe,
    Bomb,
    Burst,
    Bee,
    Coconut,
    Crate {
        layers: u8,
    },
    Moss,
    Egg {
        layers: u8,
    },
    Hive,
}

impl From<crate::Tile> for Tile {
    fn from(tile: crate::Tile) -> Self {
        use crate::Tile::*;

        match tile {
            Colour(colour) => Self::Colour { colour: colour.number(), fuse: None },
            Fuse { colour, count } => Self::Colour { colour: colour.number(), fuse: Some(count) },
            Stripe => Self::Stripe,
            Bomb => Self::Bomb,
            Burst => Self::Burst,
            Bee => Self::Bee,
            Coconut => Self::Coconut,
            Obstacle(ObstacleTile::Crate { layers }) => Self::Crate { layers },
            Obstacle(ObstacleTile::Moss) => Self::Moss,
            Obstacle(ObstacleTile::Egg { layers }) => Self::Egg { layers },
            Obstacle(ObstacleTile::Hive) => Self::Hive,
        }
    }
}

/// What a goal counts. A special counts when it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Target {
    Colour { colour: u8 },
    Ice,
    Crate,
    Vine,
    Moss,
    Fuse,
    Coconut,
    Stripe,
    Bomb,
    Burst,
    Bee,
    Egg,
    Honey,
    Animal,
}

impl Target {
    /// `None` for a colour that does not exist.
    pub fn to_engine(self) -> Option<journey::Target> {
        match self {
            Self::Colour { colour } => crate::Colour::new(colour).map(journey::Target::Colour),
            _ => journey::Target::iter().find(|&target| Self::from(target) == self),
        }
    }
}

impl From<journey::Target> for Target {
    fn from(target: journey::Target) -> Self {
        use journey::Target::*;

        match target {
            Colour(colour) => Self::Colour { colour: colour.number() },
            Ice => Self::Ice,
            Crate => Self::Crate,
            Vine => Self::Vine,
            Moss => Self::Moss,
            Fuse => Self::Fuse,
            Coconut => Self::Coconut,
            Stripe => Self::Stripe,
            Bomb => Self::Bomb,
            Burst => Self::Burst,
            Bee => Self::Bee,
            Egg => Self::Egg,
            Honey => Self::Honey,
            Animal => Self::Animal,
        }
    }
}
