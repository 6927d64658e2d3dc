//! The bosses. One stands beside the board, and the level's first goal is its health.
//!
//! It marks cells a move before it strikes them, and a match or a blast on a marked cell saves it.
//! It never touches the refill.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::event::Strike;
use super::field::Field;
use super::goal::Target;
use super::level::Mechanic;
use super::obstacle::{NEW_EGG_LAYERS, Obstacle};
use super::position::Position;
use crate::cells::Cells;
use crate::event::{Event, Placed, Recorder};
use crate::random::Generator;
use crate::tile::Tile;

/// How many moves the player has to put out a fuse that a boss lights.
const FUSE_COUNT: u8 = 8;

/// A character that ends a region.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Boss {
    /// It kicks two crates onto the board.
    Boar,
    /// It freezes a row.
    Seal,
    /// It stacks a square of crates.
    Crab,
    /// It winds vines down a column.
    Python,
    /// It lays three eggs.
    Dodo,
    /// It throws three crates.
    Crocodile,
    /// It lights a fuse.
    Dragon,
    /// It pins a cross of tiles with vines.
    Scorpion,
    /// It sheds two tufts of moss.
    Tortoise,
    /// It freezes a column.
    Bear,
}

/// What a boss leaves on the cells that it strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Attack {
    /// A crate in place of the tile.
    Crate,
    /// Ice under the tile.
    Ice,
    /// A vine on the tile.
    Vine,
    /// Moss in place of the tile.
    Moss,
    /// An egg in place of the tile.
    Egg,
    /// A fuse on the tile.
    Fuse,
}

/// The shape of a boss's marks.
#[derive(Clone, Copy)]
enum Pattern {
    Scattered(u32),
    Row,
    Column,
    Square,
    Cross,
}

impl Boss {
    fn habit(self) -> (Attack, Pattern) {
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

    /// How it strikes.
    pub fn attack(self) -> Attack {
        self.habit().0
    }
}

impl Attack {
    pub(super) fn target(self) -> Target {
        self.obstacle().and_then(|obstacle| obstacle.traits().target).unwrap_or(Target::Fuse)
    }

    pub(super) fn mechanic(self) -> Mechanic {
        self.obstacle().map_or(Mechanic::Fuse, |obstacle| obstacle.traits().mechanic)
    }

    fn obstacle(self) -> Option<Obstacle> {
        match self {
            Self::Crate => Some(Obstacle::Crate),
            Self::Ice => Some(Obstacle::Ice),
            Self::Vine => Some(Obstacle::Vine),
            Self::Moss => Some(Obstacle::Moss),
            Self::Egg => Some(Obstacle::Egg),
            Self::Fuse => None,
        }
    }

    /// The cells that it could land on.
    fn openings(self, field: &Field) -> Cells {
        if self == Self::Ice { field.plain() - field.floored() } else { field.plain() }
    }

    fn land(self, field: &mut Field, cells: Cells) {
        match self.obstacle() {
            Some(Obstacle::Egg) => field.lay(Obstacle::Egg, NEW_EGG_LAYERS, cells),
            Some(obstacle) => field.lay(obstacle, 1, cells),
            None => {
                for cell in cells.iter() {
                    let Some(Tile::Colour(colour)) = field.board.tile(cell) else { continue };
                    // It burns once before the player's next move, like the others.
                    field.board.put(Tile::Fuse { colour, count: FUSE_COUNT + 1 }, cell.into());
                }
            }
        }
    }
}

/// A level's boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fight {
    pub boss: Boss,
    /// It strikes after every so many moves, at least 2.
    pub every: u32,
    /// The cells that it may mark: those off the streams where a match can be made.
    pub range: Cells,
}

impl Fight {
    /// How many more moves are played before the next strike, unless the boss is beaten.
    pub fn strikes_in(self, position: &Position, moves_played: u32) -> Option<u32> {
        (position.goals.all()[0].left > 0).then(|| self.every - moves_played % self.every)
    }

    /// Marks the cells to be struck after the next move.
    pub fn aim(
        self,
        position: &mut Position,
        generator: &mut Generator,
        recorder: &mut impl Recorder,
    ) {
        let (attack, pattern) = self.boss.habit();
        let openings = attack.openings(&position.field) & self.range;
        let Some(cell) = generator.cell(openings) else { return };
        let first = Cells::from(cell);
        let marks = match pattern {
            Pattern::Scattered(count) => (1..count).fold(first, |marks, _| {
                generator.cell(openings - marks).map_or(marks, |next| marks | next.into())
            }),
            Pattern::Row => Cells::row_of(cell),
            Pattern::Column => Cells::column_of(cell),
            Pattern::Square => first | first.right(1) | first.up(1) | first.right(1).up(1),
            Pattern::Cross => first.and_beside(),
        };
        position.threat = marks & openings;
        recorder.record(|| Event::Aim(position.threat));
    }

    /// Strikes those of the `marked` cells that are still under threat. A beaten boss hits none.
    pub fn strike(self, marked: Cells, position: &mut Position, recorder: &mut impl Recorder) {
        let Position { field, goals, threat, .. } = position;
        let attack = self.boss.attack();
        let standing = std::mem::take(threat) & attack.openings(field);
        let cells = if goals.all()[0].left > 0 { standing } else { Cells::NONE };
        attack.land(field, cells);
        let goal = goals.raise(attack.target(), cells.count());
        recorder.record(|| {
            let made = Placed::on(&field.board, cells - field.plain() - field.vines);
            Event::Strike(Strike { attack, cells, foiled: marked - cells, made, goal })
        });
    }
}
