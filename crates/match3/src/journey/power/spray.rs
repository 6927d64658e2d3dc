//! Clears a row. Its size is the number of rows, which go up from the one aimed at.

use super::ability::{Ability, Deed, Facts};
use super::aiming::aims_at;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Spray;

impl Ability for Spray {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["elephant", "whale", "mammoth", "camel", "llama", "dolphin"],
            colour: 3,
            strengths: [(8, 1), (10, 2), (11, 3)],
        }
    }

    fn deed(&self, field: &Field, aim: Aim, rows: u8) -> Deed {
        let lowest = aim.at.row().min(field.board.height().saturating_sub(rows));
        let cells =
            Cells::union((lowest..lowest + rows).map(|row| Cells::row_of(Cell::at(0, row))));
        Deed::Strike { cells: cells & field.board.area(), blows: 1 }
    }

    fn ideas(&self, field: &Field, _wanted: Cells) -> Vec<Aim> {
        let first_of = |row| (Cells::row_of(Cell::at(0, row)) & field.board.area()).first();
        aims_at(Cells::union((0..field.board.height()).filter_map(first_of).map(Cells::from)))
    }
}
