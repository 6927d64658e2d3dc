//! Eats the nearest tiles of one colour, which can charge a teammate. Its size is their number.

use super::ability::{Ability, Deed, Facts};
use super::aiming::nearest;
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Graze;

impl Ability for Graze {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["sheep", "cow", "giraffe", "panda", "donkey", "ram"],
            colour: 2,
            strengths: [(11, 7), (10, 10), (9, 14)],
        }
    }

    fn targets(&self, field: &Field) -> Cells {
        field.board.coloured()
    }

    fn deed(&self, field: &Field, aim: Aim, tiles: u8) -> Deed {
        Deed::Strike { cells: nearest(field.board.coloured_like(aim.at), aim.at, tiles), blows: 1 }
    }
}
