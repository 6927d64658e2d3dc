//! All that sets one obstacle apart from another.
//!
//! The rest of the engine names no obstacle. Reading and drawing a level, falls, damage, goals,
//! bees and the simulated players all follow from [`Obstacle::properties`].

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, VariantArray};

use super::vocabulary::{Mechanic, Target};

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

/// An obstacle that takes the place of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ObstacleTile {
    Egg { layers: u8 },
    Moss,
    Crate { layers: u8 },
    Hive,
}

/// An obstacle's row in the table.
#[derive(Clone, Copy)]
pub(crate) struct Properties {
    /// The word for it after `teaches:`.
    pub mechanic: Mechanic,
    /// The word after `goals:` for what wearing it down earns.
    pub target: Target,
    /// How a level's board draws it, once for each layer.
    pub glyph: char,
    pub most_layers: u8,
    /// The layers of one that comes during play.
    pub new_layers: u8,
    pub placement: Placement,
    pub behaviour: Behaviour,
    /// What a simulated player sees in each hit on it, while a goal asks for that.
    pub hit_value: i32,
    /// What the same player sees in each tile cleared around it.
    pub nearby_value: i32,
}

/// Where an obstacle is, which decides what it blocks and what wears it down.
#[derive(Clone, Copy)]
pub(crate) enum Placement {
    /// Under the tiles, as this one of a field's floors. A match or a blast on its cell wears it,
    /// unless another obstacle lies over it.
    Floor(usize),
    /// Around a tile, which it holds in place. A match or a blast on its cell wears it.
    Pin,
    /// In place of a tile, as the one made here from its layers. It blocks falls. A match beside
    /// it or a blast on it wears it.
    Block(fn(u8) -> ObstacleTile),
    /// The same as a block, except that it falls and can be swapped.
    Loose(fn(u8) -> ObstacleTile),
    /// The same as a block, except that it never wears out, and every hit counts for its goal.
    Source(fn(u8) -> ObstacleTile),
}

/// What an obstacle does besides standing in the way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Behaviour {
    Inert,
    /// After a move that cut none of it, it takes a plain tile beside it. Its goal is all of it.
    Spreads,
    /// Another enters with the new tiles for each that has gone, while its goal needs more.
    Respawns,
    /// Animals lie under it, and its goal counts those that are laid bare.
    HidesAnimals,
}

/// How many obstacles are floors.
pub(super) const FLOORS: usize = 2;

impl Obstacle {
    #[inline(always)]
    pub(crate) fn properties(self) -> Properties {
        let row = |mechanic, target, glyph, most_layers, placement| Properties {
            mechanic,
            target,
            glyph,
            most_layers,
            new_layers: 1,
            placement,
            behaviour: Behaviour::Inert,
            hit_value: 25,
            nearby_value: 3,
        };
        match self {
            Self::Ice => row(Mechanic::Ice, Target::Ice, '~', 2, Placement::Floor(0)),
            Self::Crate => {
                let placement = Placement::Block(|layers| ObstacleTile::Crate { layers });
                Properties {
                    nearby_value: 0,
                    ..row(Mechanic::Crate, Target::Crate, 'x', 3, placement)
                }
            }
            Self::Vine => row(Mechanic::Vine, Target::Vine, 'v', 1, Placement::Pin),
            Self::Moss => Properties {
                behaviour: Behaviour::Spreads,
                ..row(
                    Mechanic::Moss,
                    Target::Moss,
                    'M',
                    1,
                    Placement::Block(|_| ObstacleTile::Moss),
                )
            },
            Self::Egg => {
                let placement = Placement::Loose(|layers| ObstacleTile::Egg { layers });
                let egg = row(Mechanic::Egg, Target::Egg, 'e', 3, placement);
                Properties { new_layers: 2, behaviour: Behaviour::Respawns, ..egg }
            }
            Self::Hive => row(
                Mechanic::Hive,
                Target::Honey,
                'H',
                1,
                Placement::Source(|_| ObstacleTile::Hive),
            ),
            Self::Grass => Properties {
                behaviour: Behaviour::HidesAnimals,
                // Most grass hides nothing, so a hit is worth less until an animal is seen there.
                hit_value: 12,
                ..row(Mechanic::Grass, Target::Animal, '^', 2, Placement::Floor(1))
            },
        }
    }

    /// Visits every obstacle in straight code, where each one's properties are constants. Simulated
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

    /// What `ask` says of the obstacle behind a goal, if there is one. As in [`Obstacle::each`],
    /// an inlined `ask` sees the obstacle as a constant.
    #[inline(always)]
    pub(super) fn for_target<T>(target: Target, ask: impl Fn(Self) -> T) -> Option<T> {
        let mut answer = None;
        Self::each(
            #[inline(always)]
            |obstacle| {
                if obstacle.properties().target == target {
                    answer = Some(ask(obstacle));
                }
            },
        );
        answer
    }

    /// The tile that it is with so many layers, if it takes the place of one.
    #[inline(always)]
    pub(crate) fn tile(self, layers: u8) -> Option<ObstacleTile> {
        match self.properties().placement {
            Placement::Block(tile) | Placement::Loose(tile) | Placement::Source(tile) => {
                Some(tile(layers))
            }
            Placement::Floor(_) | Placement::Pin => None,
        }
    }
}

impl Properties {
    pub fn is_floor(self) -> bool {
        matches!(self.placement, Placement::Floor(_))
    }

    pub fn is_source(self) -> bool {
        matches!(self.placement, Placement::Source(_))
    }

    pub fn hides_animals(self) -> bool {
        self.behaviour == Behaviour::HidesAnimals
    }
}

impl ObstacleTile {
    /// How many bitboards a board keeps for these tiles, and how many of those can move.
    pub(crate) const PLANES: usize = 4;
    pub(crate) const LOOSE_PLANES: usize = 1;

    /// Which of those bitboards it is on. The loose ones come first.
    pub(crate) fn plane(self) -> usize {
        match self {
            Self::Egg { .. } => 0,
            Self::Moss => 1,
            Self::Crate { .. } => 2,
            Self::Hive => 3,
        }
    }

    pub(crate) fn obstacle(self) -> Obstacle {
        match self {
            Self::Egg { .. } => Obstacle::Egg,
            Self::Moss => Obstacle::Moss,
            Self::Crate { .. } => Obstacle::Crate,
            Self::Hive => Obstacle::Hive,
        }
    }

    /// How many layers it has left, if it can have several.
    pub(crate) fn layers(self) -> Option<u8> {
        match self {
            Self::Egg { layers } | Self::Crate { layers } => Some(layers),
            Self::Moss | Self::Hive => None,
        }
    }
}
