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
    pub fn on(board: &Board) -> Self {
        let specials = board.specials();
        let mut with_right = specials | specials.left(1);
        let mut with_above = specials | specials.down(1);
        for &colour in board.colours() {
            let matching = Self::matching(colour);
            with_right |= matching.with_right;
            with_above |= matching.with_above;
        }
        let area = board.area();
        Self {
            with_right: with_right & area & area.left(1),
            with_above: with_above & area & area.down(1),
        }
    }

    /// The swaps that bring a tile of one colour into line with two more.
    fn matching(colour: Cells) -> Self {
        // Each of these is the set of cells with that pair of the colour beside them.
        let pair_left = colour.right(1) & colour.right(2);
        let pair_right = colour.left(1) & colour.left(2);
        let pair_below = colour.up(1) & colour.up(2);
        let pair_above = colour.down(1) & colour.down(2);
        let completes_row = pair_left | pair_right | (colour.left(1) & colour.right(1));
        let completes_column = pair_below | pair_above | (colour.up(1) & colour.down(1));

        // A tile that moves cannot count on the cell that it has just left.
        let moving_right = colour & (completes_column | pair_right).left(1);
        let moving_left = colour.left(1) & (completes_column | pair_left);
        let moving_up = colour & (completes_row | pair_above).down(1);
        let moving_down = colour.down(1) & (completes_row | pair_below);
        Self { with_right: moving_right | moving_left, with_above: moving_up | moving_down }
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
        if !(Cells::both(swap) - board.area()).is_empty() {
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
