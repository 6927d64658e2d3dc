//! The obstacles, as data. Reading and drawing a level, damage, goals, bees and the simulated
//! players all follow from [`Obstacle::traits`].

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, VariantArray};

use super::goal::Target;
use super::level::Mechanic;
use crate::tile::Tile;

/// Something in the way, which is worn down by matches and blasts.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    EnumCount,
    EnumIter,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Obstacle {
    /// It lies under tiles.
    Ice,
    /// It fills a cell.
    Crate,
    /// It pins a tile.
    Vine,
    /// It fills a cell, and spreads.
    Moss,
    /// It falls like a tile, and hatches.
    Egg,
    /// It fills a cell for good, and gives honey.
    Hive,
    /// It lies under tiles, and hides animals.
    Grass,
}

/// All that sets one obstacle apart.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    /// The word for it after `teaches:`.
    pub mechanic: Mechanic,
    /// The word for it after `goals:`, if a goal can count it.
    pub target: Option<Target>,
    /// How a level's board draws it, once for each layer.
    pub glyph: char,
    pub most_layers: u8,
    pub body: Body,
}

/// Where an obstacle is, which decides what it blocks and what wears it down.
#[derive(Clone, Copy)]
pub(crate) enum Body {
    /// Under the tiles, as this one of a field's floors. A match or a blast on its cell wears it,
    /// unless another obstacle lies over it.
    Floor(usize),
    /// Around a tile, which it holds in place. A match or a blast on its cell wears it.
    Pin,
    /// In place of a tile, as the one made here from its layers. It blocks falls. A match beside
    /// it or a blast on it wears it.
    Block(fn(u8) -> Tile),
    /// The same as a block, except that it falls and can be swapped.
    Loose(fn(u8) -> Tile),
    /// The same as a block, except that it never wears out, and every hit counts for its goal.
    Source(fn(u8) -> Tile),
}

/// How many obstacles are floors.
pub(super) const FLOORS: usize = 2;

/// The cracks that an egg takes if it comes during play.
pub(super) const NEW_EGG_LAYERS: u8 = 2;

impl Obstacle {
    #[inline(always)]
    pub(crate) fn traits(self) -> Traits {
        match self {
            Self::Ice => Traits {
                mechanic: Mechanic::Ice,
                target: Some(Target::Ice),
                glyph: '~',
                most_layers: 2,
                body: Body::Floor(0),
            },
            Self::Crate => Traits {
                mechanic: Mechanic::Crate,
                target: Some(Target::Crate),
                glyph: 'x',
                most_layers: 3,
                body: Body::Block(|layers| Tile::Crate { layers }),
            },
            Self::Vine => Traits {
                mechanic: Mechanic::Vine,
                target: Some(Target::Vine),
                glyph: 'v',
                most_layers: 1,
                body: Body::Pin,
            },
            Self::Moss => Traits {
                mechanic: Mechanic::Moss,
                target: Some(Target::Moss),
                glyph: 'M',
                most_layers: 1,
                body: Body::Block(|_| Tile::Moss),
            },
            Self::Egg => Traits {
                mechanic: Mechanic::Egg,
                target: Some(Target::Egg),
                glyph: 'e',
                most_layers: 3,
                body: Body::Loose(|layers| Tile::Egg { layers }),
            },
            Self::Hive => Traits {
                mechanic: Mechanic::Hive,
                target: Some(Target::Honey),
                glyph: 'H',
                most_layers: 1,
                body: Body::Source(|_| Tile::Hive),
            },
            Self::Grass => Traits {
                mechanic: Mechanic::Grass,
                target: None,
                glyph: '^',
                most_layers: 2,
                body: Body::Floor(1),
            },
        }
    }

    /// Visits every obstacle in straight code, where each one's traits are constants. Simulated
    /// play is a tenth slower with a loop, or with a `visit` that is not inlined.
    #[inline(always)]
    pub(super) fn each(mut visit: impl FnMut(Self)) {
        macro_rules! visit_places {
            ($($index:literal)*) => {
                const { assert!(Self::COUNT <= [$($index),*].len()) };
                $(if let Some(&obstacle) = Self::VARIANTS.get($index) {
                    visit(obstacle);
                })*
            };
        }
        visit_places!(0 1 2 3 4 5 6 7 8 9 10 11);
    }

    /// The obstacle that a goal counts, if it counts one.
    #[inline(always)]
    pub(super) fn counted_by(target: Target) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|obstacle| obstacle.traits().target == Some(target))
    }

    /// The tile that it is with so many layers, if it takes the place of one.
    #[inline(always)]
    pub(crate) fn tile(self, layers: u8) -> Option<Tile> {
        match self.traits().body {
            Body::Block(tile) | Body::Loose(tile) | Body::Source(tile) => Some(tile(layers)),
            Body::Floor(_) | Body::Pin => None,
        }
    }
}
