//! What specials clear when they are swapped, or caught by another.

use std::iter;

use crate::board::Board;
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::tile::Tile;

/// The shape of a blast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlastKind {
    /// A stripe swapped sideways with a colour.
    Row,
    /// A stripe swapped up or down with a colour.
    Column,
    /// A row and a column: two stripes, or one caught in another blast.
    Cross,
    /// Every tile of a colour: a bomb swapped with it, or caught in another blast.
    Colour,
    /// Three rows and three columns: a stripe with a bomb.
    WideCross,
    /// Everything: two bombs.
    Board,
}

/// One special, or one swapped pair of them, going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blast {
    /// Its shape.
    pub kind: BlastKind,
    /// The cell that it spreads from.
    pub origin: Cell,
    /// All that it reaches, its own specials included. The blasts of one step may overlap.
    pub cells: Cells,
}

/// What a swap of a special would clear, before it sets off any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The swap. Its direction matters to a pair of stripes.
    pub swap: Swap,
    /// The cells of its own blast.
    pub cells: Cells,
}

impl Blast {
    /// The blast of a swap between neighbours, unless neither is a special.
    pub(crate) fn of_swap(board: &Board, swap: Swap) -> Option<Self> {
        let fires = board.specials().intersects(Cells::both(swap));
        if fires { Self::of_pairing(board, swap) } else { None }
    }

    fn of_pairing(board: &Board, swap: Swap) -> Option<Self> {
        use Tile::{Bomb, Colour, Stripe};

        let Swap { from, to } = swap;
        let line = |origin| {
            if swap.is_sideways() {
                (BlastKind::Row, origin, Cells::row_of(origin))
            } else {
                (BlastKind::Column, origin, Cells::column_of(origin))
            }
        };
        let colour = |origin, tile| (BlastKind::Colour, origin, board.holding(tile));
        let wide_cross = |origin| (BlastKind::WideCross, origin, cross(origin).and_around());
        let (kind, origin, reach) = match (board.tile(from)?, board.tile(to)?) {
            (Colour(_), Colour(_)) => return None,
            (Stripe, Colour(_)) => line(from),
            (Colour(_), Stripe) => line(to),
            (Bomb, tile @ Colour(_)) => colour(from, tile),
            (tile @ Colour(_), Bomb) => colour(to, tile),
            (Stripe, Stripe) => (BlastKind::Cross, to, cross(to)),
            (Stripe, Bomb) => wide_cross(from),
            (Bomb, Stripe) => wide_cross(to),
            (Bomb, Bomb) => (BlastKind::Board, to, board.area()),
        };
        Some(Self::within(board, kind, origin, reach))
    }

    /// The blast of the special on `origin` when another reaches it.
    fn of_caught(board: &Board, origin: Cell) -> Self {
        if board.holding(Tile::Bomb).contains(origin) {
            let commonest = Tile::Colour(board.commonest_colour());
            Self::within(board, BlastKind::Colour, origin, board.holding(commonest))
        } else {
            Self::within(board, BlastKind::Cross, origin, cross(origin))
        }
    }

    fn within(board: &Board, kind: BlastKind, origin: Cell, reach: Cells) -> Self {
        Self { kind, origin, cells: (reach | origin.into()) & board.area() }
    }

    /// This blast of `swap` and all that it sets off, each after one that reached it.
    pub(crate) fn chain_reaction(self, board: &Board, swap: Swap) -> impl Iterator<Item = Self> {
        let mut unfired = board.specials() - Cells::both(swap);
        let mut reached = self.cells;
        iter::once(self).chain(iter::from_fn(move || {
            let caught = (unfired & reached).pop_first()?;
            let blast = Self::of_caught(board, caught);
            unfired -= caught.into();
            reached |= blast.cells;
            Some(blast)
        }))
    }
}

fn cross(centre: Cell) -> Cells {
    Cells::row_of(centre) | Cells::column_of(centre)
}
