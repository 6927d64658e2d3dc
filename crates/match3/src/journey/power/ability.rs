//! What every power's file must say.

use super::aiming::aims_at;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::Slide;
use crate::journey::field::Field;
use crate::journey::moves::Aim;
use crate::tile::Tile;

/// How strong a power can become. It starts at 1.
pub const MOST_STRENGTH: u8 = 3;

pub(crate) struct Facts {
    /// The zoo's animals that have it. Their names are saved, so they never change.
    pub animals: &'static [&'static str],
    /// The colour that charges it: one of the four that every level has.
    pub colour: u8,
    /// At each strength, the tiles that it takes to charge, and its size.
    pub strengths: [(u8, u8); MOST_STRENGTH as usize],
}

/// What an aimed power does to the board. No deed uses chance.
pub(crate) enum Deed {
    /// Strikes the cells as a blast would, so many times over.
    Strike { cells: Cells, blows: u8 },
    /// Moves tiles, all at once.
    Slide(Vec<Slide>),
    /// Puts this tile in the place of others.
    Change { cells: Cells, tile: Tile },
    /// Lets so many bees out of the aimed cell.
    Bees(u8),
    /// Fires the aimed special as a pair of them.
    FireDoubled,
    /// Strikes the aimed cell, and gives so many more moves.
    Rest(u8),
}

pub(crate) trait Ability {
    fn facts(&self) -> Facts;

    /// The cells that it can be aimed at.
    fn targets(&self, field: &Field) -> Cells {
        field.board.area()
    }

    /// Where the tile `at` can be sent, if the power is aimed at two cells.
    fn destinations(&self, _field: &Field, _at: Cell) -> Option<Cells> {
        None
    }

    fn deed(&self, field: &Field, aim: Aim, size: u8) -> Deed;

    /// The aims that a simulated player or the coach thinks of, given the cells that the goals
    /// want. There is at least one if there is any target.
    fn ideas(&self, field: &Field, _wanted: Cells) -> Vec<Aim> {
        aims_at(self.targets(field))
    }
}

impl Deed {
    /// The cells that it touches, before it sets off anything else.
    pub fn reach(&self, aim: Aim) -> Cells {
        match self {
            Self::Strike { cells, .. } | Self::Change { cells, .. } => *cells,
            Self::Slide(slides) => Cells::union(slides.iter().map(|slide| slide.from.into())),
            Self::Bees(_) | Self::FireDoubled | Self::Rest(_) => aim.at.into(),
        }
    }
}
