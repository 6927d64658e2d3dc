//! Making a playable field of any shape: one with no match and a legal move.

use super::Field;
use super::matches::{Matches, PossibleMatch};
use crate::board::Board;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::deal::{RESHUFFLE_ATTEMPTS, rearrange};
use crate::event::Reshuffle;
use crate::random::Generator;
use crate::tile::{Colour, Tile};

const BLIND_ATTEMPTS: u32 = 20;

/// Gives the `open` cells new colours, unless no colours allow a swap.
pub(crate) fn deal(
    field: &Field,
    open: Cells,
    colours: u8,
    generator: &mut Generator,
) -> Option<Field> {
    let mut blank = field.clone();
    blank.board.remove_colours(open);
    let blind = (0..BLIND_ATTEMPTS)
        .filter_map(|_| fill(blank.clone(), open, colours, generator))
        .find(|dealt| !dealt.swaps().is_empty());
    blind.or_else(|| deal_around_a_match(&blank, open, colours, generator))
}

/// On a cramped field chance may miss the few swaps that there can be, so each is tried in turn.
fn deal_around_a_match(
    blank: &Field,
    open: Cells,
    colours: u8,
    generator: &mut Generator,
) -> Option<Field> {
    let loose = (blank.loose() | open) - blank.pinned;
    for possible in PossibleMatch::all(blank.board.occupied() | open, loose) {
        for tile in Colour::all().take(colours.into()).map(Tile::Colour) {
            let missing = possible.alike() - blank.board.holding(tile);
            if !open.covers(missing)
                || !Matches::among(blank.board.holding(tile) | missing).is_empty()
            {
                continue;
            }
            let mut planted = blank.clone();
            planted.board.put(tile, missing);
            if let Some(dealt) = fill(planted, open - missing, colours, generator) {
                return Some(dealt);
            }
        }
    }
    None
}

/// Each tile is uniform among the colours that complete no match.
fn fill(mut field: Field, open: Cells, colours: u8, generator: &mut Generator) -> Option<Field> {
    for cell in open.iter() {
        let fits = |tile: &Tile| !completes_match(&field.board, cell, *tile);
        let mut tiles = Colour::all().take(colours.into()).map(Tile::Colour);
        if !tiles.any(|tile| fits(&tile)) {
            return None;
        }
        let tile = std::iter::repeat_with(|| Tile::Colour(generator.colour(colours))).find(fits)?;
        field.board.put(tile, cell.into());
    }
    Some(field)
}

/// Rearranges the loose coloured tiles or, failing that, gives them new colours.
pub(crate) fn reshuffle(
    field: &Field,
    colours: u8,
    generator: &mut Generator,
) -> Option<Reshuffle> {
    let cells = field.board.coloured() - field.pinned;
    let has_move = |board: &Board| field.with_board(board.clone()).has_move();
    let rearranged = (0..RESHUFFLE_ATTEMPTS)
        .filter_map(|_| rearrange(&field.board, cells, completes_match, generator))
        .find(|reshuffle| has_move(&reshuffle.board));
    rearranged.or_else(|| {
        Some(Reshuffle { slides: Vec::new(), board: deal(field, cells, colours, generator)?.board })
    })
}

pub(crate) fn completes_match(board: &Board, cell: Cell, tile: Tile) -> bool {
    let with_it = |colour| board.holding(Tile::Colour(colour)) | cell.into();
    tile.colour().is_some_and(|colour| !Matches::among(with_it(colour)).is_empty())
}
