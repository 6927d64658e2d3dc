//! Clears a column. Its size is the number of columns, which go right from the one aimed at.

use super::ability::{Ability, Deed, Facts};
use super::aiming::aims_at;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Dive;

impl Ability for Dive {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["duck", "penguin", "eagle", "owl", "seal", "swan", "goose"],
            colour: 3,
            strengths: [(7, 1), (9, 2), (10, 3)],
        }
    }

    fn deed(&self, field: &Field, aim: Aim, columns: u8) -> Deed {
        let first = aim.at.column().min(field.board.width().saturating_sub(columns));
        let column = |column| Cells::column_of(Cell::at(column, 0));
        let cells = Cells::union((first..first + columns).map(column));
        Deed::Strike { cells: cells & field.board.area(), blows: 1 }
    }

    fn ideas(&self, field: &Field, _wanted: Cells) -> Vec<Aim> {
        aims_at(field.board.area().highest())
    }
}
