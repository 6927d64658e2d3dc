//! Fuses. Each counts down after every move, and loses the level if it runs out.

use crate::board::Board;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::{Event, Recorder};
use crate::journey::event::Burn;
use crate::tile::{Colour, Tile};

/// A board keeps six binary digits of a count.
pub(crate) const MAX_FUSE: u8 = 60;
/// How many moves the player has to put out a fuse that a boss lights.
const BOSS_FUSE: u8 = 8;

/// A fuse that comes during a move, and leaves the player so many more.
pub(crate) fn tile(colour: Colour, moves: u8) -> Tile {
    // It burns once before the player's next move, like the others.
    Tile::Fuse { colour, count: moves + 1 }
}

/// Puts a boss's fuse on each plain tile of `cells`.
pub(crate) fn light(board: &mut Board, cells: Cells) {
    for cell in cells.iter() {
        let Some(Tile::Colour(colour)) = board.tile(cell) else { continue };
        board.put(tile(colour, BOSS_FUSE), cell.into());
    }
}

/// Counts the fuses down, and tells whether one has run out.
pub(crate) fn burn(board: &mut Board, recorder: &mut impl Recorder) -> bool {
    if board.fuses().is_empty() {
        return false;
    }
    let burnt_out = board.count_down(board.fuses());
    recorder.record(|| counts(board));
    !burnt_out.is_empty()
}

/// Gives every fuse so many more moves.
pub(crate) fn lengthen(board: &mut Board, moves: u8, recorder: &mut impl Recorder) {
    for cell in board.fuses().iter() {
        let Some(Tile::Fuse { colour, count }) = board.tile(cell) else { continue };
        board.remove(cell.into());
        board.put(Tile::Fuse { colour, count: (count + moves).min(MAX_FUSE) }, cell.into());
    }
    if !board.fuses().is_empty() {
        recorder.record(|| counts(board));
    }
}

fn counts(board: &Board) -> Event {
    let with_count = |cell: Cell| (cell, board.number(cell));
    Event::Burn(Burn { fuses: board.fuses().iter().map(with_count).collect() })
}
