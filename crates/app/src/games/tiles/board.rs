//! Tiles, swaps and refusals as the protocol gives them.

use std::collections::BTreeMap;

use menagerie_match3::journey::{self, Move};
use menagerie_match3::{self as rules, PlayError};

use crate::protocol::{
    Advice, BlastPreview, Cell, ErrorCode, Failure, FromTo, Patch, Reason, Tile,
};

/// The player is warned of a fuse with no more moves to burn than this.
pub const SHORT_FUSE: u8 = 3;

pub fn tiles(board: &rules::Board) -> BTreeMap<Cell, Tile> {
    board.tiles().map(|(cell, piece)| (Cell::named(cell), piece.into())).collect()
}

pub fn cells(cells: rules::Cells) -> Vec<Cell> {
    cells.iter().map(Cell::named).collect()
}

/// Layers or fuse counts, by cell.
pub fn counts(counts: impl IntoIterator<Item = (rules::Cell, u8)>) -> BTreeMap<Cell, u8> {
    counts.into_iter().map(|(cell, count)| (Cell::named(cell), count)).collect()
}

pub fn swap(swap: rules::Swap) -> FromTo {
    FromTo { from: Cell::named(swap.from), to: Cell::named(swap.to) }
}

pub fn advice(chosen: impl Into<Move>) -> Advice {
    let chosen = chosen.into();
    let ((from, to), teammate) = (chosen.cells(), chosen.teammate());
    Advice { from: Cell::named(from), to: to.map(Cell::named), teammate, reason: None }
}

pub fn explained(chosen: impl Into<Move>, why: Option<rules::coach::Reason>) -> Advice {
    Advice { reason: why.map(reason).map(Box::new), ..advice(chosen) }
}

pub fn reason(reason: rules::coach::Reason) -> Reason {
    Reason { gain: reason.gain, cells: cells(reason.cells) }
}

pub fn slide(slide: rules::Slide) -> FromTo {
    FromTo { from: Cell::named(slide.from), to: Cell::named(slide.to) }
}

pub fn patch(patch: journey::Patch) -> Patch {
    Patch { corner: Cell::named(patch.corner), width: patch.width, height: patch.height }
}

pub fn preview(preview: rules::Preview) -> BlastPreview {
    let FromTo { from, to } = swap(preview.swap);
    BlastPreview { from, to, cells: cells(preview.cells) }
}

pub fn failure(error: PlayError) -> Failure {
    let code = match error {
        PlayError::GameOver => ErrorCode::GameOver,
        PlayError::OutOfRange => ErrorCode::OutOfRange,
        PlayError::NotAdjacent => ErrorCode::NotAdjacent,
        PlayError::IllegalSwap => ErrorCode::IllegalSwap,
        _ => ErrorCode::NotAllowed,
    };
    Failure::new(code, error)
}
