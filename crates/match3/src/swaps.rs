//! Which swaps are legal, found for the whole board at once.

use crate::board::Board;
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::game::PlayError;
use crate::random::Generator;

/// The legal swaps on a settled board, each held as its left or lower cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LegalSwaps {
    with_right: Cells,
    with_above: Cells,
}

impl LegalSwaps {
    /// In the modes where every tile can move and only runs match.
    pub fn on(board: &Board) -> Self {
        Self::find::<false>(board, board.area())
    }

    /// In Journey, where only the `loose` tiles can move and a 2×2 square matches too.
    pub fn with_squares(board: &Board, loose: Cells) -> Self {
        Self::find::<true>(board, loose)
    }

    fn find<const SQUARES: bool>(board: &Board, loose: Cells) -> Self {
        // Each of these is the set of tiles that have the colour of the tile in that direction.
        let east = board.alike(|cells| cells.left(1));
        let north = board.alike(|cells| cells.down(1));
        let two_east = board.alike(|cells| cells.left(2));
        let two_north = board.alike(|cells| cells.down(2));
        let north_east = board.alike(|cells| cells.down(1).left(1));
        let south_east = board.alike(|cells| cells.up(1).left(1));
        // Likeness is mutual, so the opposite directions come for free.
        let (west, south) = (east.right(1), north.up(1));
        let (two_west, two_south) = (two_east.right(2), two_north.up(2));
        let (south_west, north_west) = (north_east.up(1).right(1), south_east.down(1).right(1));

        // A tile makes a run if it lands with a pair ahead, one on each side, or a pair on a side.
        let mut moving_east = (two_east & east.left(2))
            | (north_east & south_east)
            | (north_east & north.down(1).left(1))
            | (south_east & south.up(1).left(1));
        let mut moving_west = (two_west & west.right(2))
            | (north_west & south_west)
            | (north_west & north.down(1).right(1))
            | (south_west & south.up(1).right(1));
        let mut moving_north = (two_north & north.down(2))
            | (north_east & north_west)
            | (north_east & east.down(1).left(1))
            | (north_west & west.down(1).right(1));
        let mut moving_south = (two_south & south.up(2))
            | (south_east & south_west)
            | (south_east & east.up(1).left(1))
            | (south_west & west.up(1).right(1));

        // It makes a square if it lands with one ahead and, on a side, a pair pointing its way.
        if SQUARES {
            let ne = |pairs: Cells| north_east & pairs.down(1).left(1);
            let se = |pairs: Cells| south_east & pairs.up(1).left(1);
            let nw = |pairs: Cells| north_west & pairs.down(1).right(1);
            let sw = |pairs: Cells| south_west & pairs.up(1).right(1);
            moving_east |= two_east & (ne(east) | se(east));
            moving_west |= two_west & (nw(west) | sw(west));
            moving_north |= two_north & (ne(north) | nw(north));
            moving_south |= two_south & (se(south) | sw(south));
        }

        let specials = board.specials();
        let with_right = (moving_east | specials) | (moving_west | specials).left(1);
        let with_above = (moving_north | specials) | (moving_south | specials).down(1);
        Self {
            with_right: with_right & loose & loose.left(1),
            with_above: with_above & loose & loose.down(1),
        }
    }

    pub fn is_empty(self) -> bool {
        (self.with_right | self.with_above).is_empty()
    }

    pub fn count(self) -> u32 {
        self.with_right.count() + self.with_above.count()
    }

    /// Each pair once, from its left or lower cell.
    pub fn iter(self) -> impl Iterator<Item = Swap> {
        self.with_right.iter().map(with_right).chain(self.with_above.iter().map(with_above))
    }

    /// One of them, all equally likely.
    pub fn choose(self, generator: &mut Generator) -> Option<Swap> {
        if self.is_empty() {
            return None;
        }
        self.iter().nth(generator.below(self.count()) as usize)
    }

    /// Accepts a legal swap in either direction, or says what is wrong with it.
    pub fn check(self, board: &Board, swap: Swap) -> Result<(), PlayError> {
        if !board.area().covers(Cells::both(swap)) {
            return Err(PlayError::OutOfRange);
        }
        if !swap.is_adjacent() {
            return Err(PlayError::NotAdjacent);
        }
        let legal = if swap.is_sideways() { self.with_right } else { self.with_above };
        if legal.contains(swap.from.min(swap.to)) { Ok(()) } else { Err(PlayError::IllegalSwap) }
    }
}

fn with_right(from: Cell) -> Swap {
    Swap { from, to: Cell::at(from.column() + 1, from.row()) }
}

fn with_above(from: Cell) -> Swap {
    Swap { from, to: Cell::at(from.column(), from.row() + 1) }
}
