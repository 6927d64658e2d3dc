//! Clears both diagonals through a cell. Its size is how many cells they go each way.

use super::ability::{Ability, Deed, Facts};
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Hop;

impl Ability for Hop {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["rabbit", "kangaroo", "goat", "horse", "zebra", "frog"],
            colour: 1,
            strengths: [(9, 2), (8, 3), (6, 7)],
        }
    }

    fn deed(&self, field: &Field, aim: Aim, reach: u8) -> Deed {
        let centre = Cells::from(aim.at);
        let corners = |step| {
            let sides = centre.left(step) | centre.right(step);
            sides.up(step) | sides.down(step)
        };
        let cells = centre | Cells::union((1..=reach).map(corners));
        Deed::Strike { cells: cells & field.board.area(), blows: 1 }
    }
}
