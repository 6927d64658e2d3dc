//! Which tile is where. The rules that move tiles live in other modules.

use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::tile::{Colour, MAX_COLOURS, Tile};

/// A grid of tiles, at most 8×8.
///
/// Its text form is its rows from the top, joined by `/`, with digits for colours, `S` for a
/// stripe and `B` for a bomb: `123/3S2/21B`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// For each kind of tile, the cells that hold one.
    planes: [Cells; Tile::KINDS],
    area: Cells,
    width: u8,
    height: u8,
}

impl Board {
    /// How many columns it has.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// How many rows it has.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// The tile on a cell, if there is one.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        Tile::all().find(|&tile| self.holding(tile).contains(cell))
    }

    /// Every tile with its cell, column by column from the left and upwards within a column.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.area.iter().filter_map(|cell| Some((cell, self.tile(cell)?)))
    }

    pub(crate) fn empty(width: u8, height: u8) -> Self {
        let area = Cells::rectangle(width, height);
        Self { planes: [Cells::NONE; Tile::KINDS], area, width, height }
    }

    /// The cells that can hold a tile.
    pub(crate) fn area(&self) -> Cells {
        self.area
    }

    pub(crate) fn holding(&self, tile: Tile) -> Cells {
        self.planes[tile.index()]
    }

    /// The tiles that a tile of their own colour would land on, were the board moved by `shift`.
    pub(crate) fn alike(&self, shift: impl Fn(Cells) -> Cells) -> Cells {
        let colours = &self.planes[..usize::from(MAX_COLOURS)];
        colours.iter().fold(Cells::NONE, |alike, &colour| alike | (colour & shift(colour)))
    }

    pub(crate) fn specials(&self) -> Cells {
        self.holding(Tile::Stripe) | self.holding(Tile::Bomb)
    }

    /// The colour with the most tiles, and the lowest such on a tie.
    pub(crate) fn commonest_colour(&self) -> Colour {
        let rarity =
            |&colour: &Colour| std::cmp::Reverse(self.holding(Tile::Colour(colour)).count());
        Colour::all().min_by_key(rarity).unwrap_or(Colour::FIRST)
    }

    /// Puts `tile` on each of `cells`, which must be empty.
    pub(crate) fn put(&mut self, tile: Tile, cells: Cells) {
        self.planes[tile.index()] |= cells;
    }

    pub(crate) fn remove(&mut self, cells: Cells) {
        for plane in &mut self.planes {
            *plane -= cells;
        }
    }

    /// Makes the two tiles change places.
    pub(crate) fn exchange(&mut self, swap: Swap) {
        for plane in &mut self.planes {
            *plane = plane.exchanged(swap);
        }
    }

    /// Moves the tiles on `cells` down by `rows`, where there must be room for them.
    pub(crate) fn lower(&mut self, cells: Cells, rows: u8) {
        for plane in &mut self.planes {
            *plane = (*plane - cells) | (*plane & cells).down(rows);
        }
    }
}
