//! Tiles fall into gaps, and new ones fill what is left: the fast path for a plain rectangle.
//! `journey/field/flow.rs` is the general one.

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

/// Lowers each tile by the number of gaps under it, and returns the cells left open at the top.
///
/// That number is taken a binary digit at a time: first some tiles drop one row, then some drop
/// two, then four. Three fixed rounds spare the processor a loop whose end it cannot guess.
pub(crate) fn fall(board: &mut Board, mut gaps: Cells) -> Cells {
    let mut tiles = board.area() - gaps;
    for rows in [1, 2, 4] {
        let odd = gaps.odd_from_below();
        let falling = tiles & odd;
        let lowered = |cells: Cells| (cells - falling) | (cells & falling).down(rows);
        board.move_basic_tiles(lowered);
        tiles = lowered(tiles);
        // Forgetting every other gap halves each count, which brings up its next digit.
        gaps -= odd;
    }
    board.area() - tiles
}

/// Falling keeps every tile in its column and in order, so the cells pair up one by one.
fn slides(before: Cells, after: Cells) -> Vec<Slide> {
    let moved = |(from, to): (Cell, Cell)| (from != to).then_some(Slide { from, to });
    before.iter().zip(after.iter()).filter_map(moved).collect()
}
