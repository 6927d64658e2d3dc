//! Coconuts, which nothing clears. They fall like tiles, and leave by a field's exits.

use super::Field;
use super::matches::PossibleMatch;
use crate::cell::Cell;
use crate::cells::Cells;

/// The coconuts that have reached an exit.
pub(crate) fn arrived(field: &Field) -> Cells {
    field.coconuts() & field.exits()
}

/// The rows of all the coconuts, added up.
pub(crate) fn height(field: &Field) -> u32 {
    field.coconuts().iter().map(|cell| u32::from(cell.row())).sum()
}

/// The cells that the next `count` coconuts have yet to fall through, added up. One that is still
/// to enter has the longest way.
pub(crate) fn fall_to_come(field: &Field, count: u32) -> u32 {
    let area = field.board.area();
    let way = |from: Cell| (field.burrows.downstream(Cells::from(from)) & area).count();
    let mut ways: Vec<_> = field.coconuts().iter().map(way).collect();
    ways.sort_unstable();
    ways.resize(count as usize, area.iter().map(way).max().unwrap_or(1));
    ways.into_iter().sum()
}

/// How many tiles and layers lie between each coconut and its exit, added up.
pub(crate) fn distance(field: &Field) -> i32 {
    let in_the_way = field.board.occupied() - field.coconuts();
    let below = |coconut: Cell| {
        let cells = field.burrows.downstream(Cells::from(coconut)) & in_the_way;
        (cells - field.fixed()).count() as i32 + field.obstruction(cells & field.fixed())
    };
    field.coconuts().iter().map(below).sum()
}

/// An obstacle under a coconut, or else the lowest tile under one, that is not `taken`.
pub(crate) fn blocker(field: &Field, taken: Cells) -> Option<Cell> {
    let under = field.burrows.downstream(field.coconuts()) - field.coconuts();
    let in_the_way = (under & field.board.occupied()) - taken;
    let lowest = |cells: Cells| cells.iter().min_by_key(|cell| cell.row());
    lowest((in_the_way & field.fixed()).highest()).or_else(|| lowest(in_the_way))
}

/// The cells from which no swap could bring a coconut lower, even with every obstacle gone.
///
/// A coconut can be swapped to any cell, so all of them count. It is lowered by a match under it
/// that it is not in the way of, or by changing places with a tile that then matches across.
pub(crate) fn dead_ends(field: &Field) -> Cells {
    let area = field.board.area() - field.sources();
    let lowered = PossibleMatch::all(area, area).map(|PossibleMatch { matched, swap }| {
        let over_the_match = field.burrows.upstream(matched) - matched - Cells::both(swap);
        let swaps_down = swap.from.row() < swap.to.row() && Cells::row_of(swap.to).covers(matched);
        over_the_match | if swaps_down { swap.to.into() } else { Cells::NONE }
    });
    area - field.exits() - Cells::union(lowered)
}
