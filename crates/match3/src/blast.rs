//! What specials clear when they are swapped, or caught by another.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::tile::{Colour, Tile};

/// The shape of a blast. Journey has its own pairings: see `docs/journey.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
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
    /// The cells within two steps: a burst.
    Area,
    /// That area and the cells around it: two bursts.
    WideArea,
    /// One cell anywhere: a bee.
    Bee,
    /// Whatever a teammate's power strikes.
    Power,
}

impl BlastKind {
    /// The cells that it reaches from `origin`, leaving out any chosen for what they hold.
    pub(crate) fn shape(self, origin: Cell) -> Cells {
        match self {
            Self::Row => Cells::row_of(origin),
            Self::Column => Cells::column_of(origin),
            Self::Cross => Cells::row_of(origin) | Cells::column_of(origin),
            Self::WideCross => Self::Cross.shape(origin).and_around(),
            Self::Area => Cells::from(origin).and_beside().and_beside(),
            Self::WideArea => Self::Area.shape(origin).and_around(),
            Self::Board => Cells::ALL,
            Self::Colour | Self::Bee | Self::Power => origin.into(),
        }
    }

    /// The line that a stripe clears when it is swapped.
    pub(crate) fn along(swap: Swap) -> Self {
        if swap.is_sideways() { Self::Row } else { Self::Column }
    }
}

/// One special, or one swapped pair of them, going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub kind: BlastKind,
    pub origin: Cell,
    /// All that it reaches, its own specials included. The blasts of one step may overlap.
    pub cells: Cells,
    /// Where a bee lands.
    pub target: Option<Cell>,
    /// The special that a bee carries. Its blast comes next, and spreads from the target.
    pub carries: Option<Tile>,
    /// In Journey, one more than the wave of the blast that caught or carried it. Otherwise 0.
    pub wave: u8,
}

/// What a swap of a special would clear, before it sets off any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The swap. Its direction matters to a pair of stripes.
    pub swap: Swap,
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
        let shaped = |kind, origin| Self::shaped(board, kind, origin);
        Some(match (board.tile(from)?, board.tile(to)?) {
            (Stripe, Colour(_)) => shaped(BlastKind::along(swap), from),
            (Colour(_), Stripe) => shaped(BlastKind::along(swap), to),
            (Bomb, Colour(colour)) => Self::of_colour(board, colour, from),
            (Colour(colour), Bomb) => Self::of_colour(board, colour, to),
            (Stripe, Stripe) => shaped(BlastKind::Cross, to),
            (Stripe, Bomb) => shaped(BlastKind::WideCross, from),
            (Bomb, Stripe) => shaped(BlastKind::WideCross, to),
            (Bomb, Bomb) => shaped(BlastKind::Board, to),
            _ => return None,
        })
    }

    /// The blast of the special on `origin` when another reaches it.
    fn of_caught(board: &Board, origin: Cell) -> Self {
        if board.holding(Tile::Bomb).contains(origin) {
            Self::of_colour(board, board.commonest_colour(board.area()), origin)
        } else {
            Self::shaped(board, BlastKind::Cross, origin)
        }
    }

    pub(crate) fn shaped(board: &Board, kind: BlastKind, origin: Cell) -> Self {
        let cells = kind.shape(origin) & board.area();
        Self { kind, origin, cells, target: None, carries: None, wave: 0 }
    }

    pub(crate) fn of_colour(board: &Board, colour: Colour, origin: Cell) -> Self {
        let cells = board.holding(Tile::Colour(colour)) | origin.into();
        Self { cells, ..Self::shaped(board, BlastKind::Colour, origin) }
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
