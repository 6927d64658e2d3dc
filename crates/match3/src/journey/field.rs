//! A board together with what is fixed to its cells.

use super::goal::Target;
use crate::board::Board;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::swaps::LegalSwaps;
use crate::tile::Tile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field {
    pub board: Board,
    /// The cells with any ice.
    pub ice: Cells,
    /// Those of them with two layers.
    pub thick_ice: Cells,
    pub vines: Cells,
}

impl Field {
    pub fn bare(board: Board) -> Self {
        Self { board, ice: Cells::NONE, thick_ice: Cells::NONE, vines: Cells::NONE }
    }

    pub fn ice_on(&self, cell: Cell) -> u8 {
        u8::from(self.ice.contains(cell)) + u8::from(self.thick_ice.contains(cell))
    }

    pub fn moss(&self) -> Cells {
        self.board.holding(Tile::Moss)
    }

    pub fn coconuts(&self) -> Cells {
        self.board.holding(Tile::Coconut)
    }

    /// The cells that nothing falls from, into or through.
    pub fn fixed(&self) -> Cells {
        self.board.crates() | self.moss() | self.vines
    }

    /// The tiles that can fall and be swapped.
    pub fn loose(&self) -> Cells {
        self.board.occupied() - self.fixed()
    }

    /// The coloured tiles with neither vine nor fuse.
    pub fn plain(&self) -> Cells {
        self.board.coloured() - self.vines - self.board.fuses()
    }

    /// The specials that can fire.
    pub fn armed(&self) -> Cells {
        self.board.specials() - self.vines
    }

    pub fn empty(&self) -> Cells {
        self.board.area() - self.board.occupied()
    }

    /// Where new tiles enter.
    pub fn inlets(&self) -> Cells {
        self.board.area().highest()
    }

    /// Where coconuts leave. Every column has one, so no swap or slide can take a coconut astray.
    pub fn exits(&self) -> Cells {
        self.board.area().lowest()
    }

    /// The cells that lie between a coconut and its exit.
    pub fn under_coconuts(&self) -> Cells {
        (self.coconuts().and_below(Cells::ALL) & self.board.area()) - self.coconuts()
    }

    pub fn swaps(&self) -> LegalSwaps {
        LegalSwaps::with_squares(&self.board, self.loose())
    }

    pub fn has_move(&self) -> bool {
        !(self.armed().is_empty() && self.swaps().is_empty())
    }

    pub fn holding(&self, target: Target) -> Cells {
        match target {
            Target::Colour(colour) => self.board.holding(Tile::Colour(colour)),
            Target::Ice => self.ice,
            Target::Crate => self.board.crates(),
            Target::Vine => self.vines,
            Target::Moss => self.moss(),
            Target::Fuse => self.board.fuses(),
            Target::Coconut => self.coconuts(),
            Target::Stripe => self.board.holding(Tile::Stripe),
            Target::Bomb => self.board.holding(Tile::Bomb),
            Target::Burst => self.board.holding(Tile::Burst),
            Target::Bee => self.board.holding(Tile::Bee),
        }
    }
}
