//! Ways of choosing cells that several powers share.

use crate::cell::Cell;
use crate::cells::Cells;
use crate::journey::moves::Aim;

pub(super) fn aims_at(cells: Cells) -> Vec<Aim> {
    cells.iter().map(|at| Aim { at, to: None }).collect()
}

/// The `count` of `cells` that are nearest to `from`. On a tie, the leftmost and then the lowest.
pub(super) fn nearest(cells: Cells, from: Cell, count: u8) -> Cells {
    if cells.count() <= count.into() {
        return cells;
    }
    let distance = |cell: &Cell| {
        cell.column().abs_diff(from.column()).pow(2) + cell.row().abs_diff(from.row()).pow(2)
    };
    let mut cells: Vec<_> = cells.iter().collect();
    cells.sort_by_key(distance);
    Cells::of(&cells[..count.into()])
}
