//! Turns the nearest tiles to the colour of the one aimed at. Its size is their number.

use super::ability::{Ability, Deed, Facts};
use super::aiming::nearest;
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::moves::Aim;
use crate::tile::Tile;

pub(super) struct Dazzle;

impl Ability for Dazzle {
    fn facts(&self) -> Facts {
        Facts {
            animals: &[
                "peacock",
                "parrot",
                "flamingo",
                "butterfly",
                "lizard",
                "pufferfish",
                "skunk",
            ],
            colour: 1,
            strengths: [(14, 2), (14, 3), (14, 5)],
        }
    }

    fn targets(&self, field: &Field) -> Cells {
        field.board.coloured()
    }

    fn deed(&self, field: &Field, aim: Aim, tiles: u8) -> Deed {
        let others = field.plain() - field.board.coloured_like(aim.at);
        let tile = Tile::Colour(field.board.commonest_colour(aim.at.into()));
        Deed::Change { cells: nearest(others, aim.at, tiles), tile }
    }
}
