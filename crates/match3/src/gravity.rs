//! Tiles fall into gaps, and new ones fill what is left.

use crate::board::Board;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::{Event, Fall, Placed, Recorder, Slide};
use crate::tile::{Colour, Tile};

/// Fills `gaps`, the board's empty cells, drawing each new tile from `refill`.
pub(crate) fn fill(
    board: &mut Board,
    gaps: Cells,
    refill: &mut impl FnMut() -> Colour,
    recorder: &mut impl Recorder,
) {
    let resting_before = board.area() - gaps;
    let open = fall(board, gaps);
    for cell in open.iter() {
        board.put(Tile::Colour(refill()), cell.into());
    }
    recorder.record(|| {
        let slides = slides(resting_before, board.area() - open);
        Event::Fall(Fall { slides, spawns: Placed::on(board, open) })
    });
}

/// Lowers every tile over a gap, a row at a time, and returns where the gaps end up.
fn fall(board: &mut Board, mut gaps: Cells) -> Cells {
    loop {
        let falling = (gaps.and_above() & board.area()) - gaps;
        if falling.is_empty() {
            return gaps;
        }
        board.lower(falling);
        gaps = (gaps | falling) - falling.down(1);
    }
}

/// Falling keeps every tile in its column and in order, so the cells pair up one by one.
fn slides(before: Cells, after: Cells) -> Vec<Slide> {
    let moved = |(from, to): (Cell, Cell)| (from != to).then_some(Slide { from, to });
    before.iter().zip(after.iter()).filter_map(moved).collect()
}
