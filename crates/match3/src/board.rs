//! Which tile is where. The rules that move tiles live in other modules.

use std::cmp::Reverse;
use std::ops::Range;

use strum::IntoEnumIterator;

use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::event::Slide;
use crate::journey::{Obstacle, ObstacleTile};
use crate::tile::{Colour, MAX_COLOURS, Tile};

// The planes of a board. The basic ones come first, since only they move in the score modes.
const COLOURS: Range<usize> = 0..MAX_COLOURS as usize;
const STRIPE: usize = COLOURS.end;
const BOMB: usize = STRIPE + 1;
const BASIC: Range<usize> = 0..BOMB + 1;
const BURST: usize = BASIC.end;
const BEE: usize = BURST + 1;
const COCONUT: usize = BEE + 1;
/// A fuse is on the plane of its colour as well.
const FUSE: usize = COCONUT + 1;
/// The binary digits of an obstacle's layers or a fuse's count, lowest first.
const DIGITS: Range<usize> = FUSE + 1..FUSE + 7;
const OBSTACLES: Range<usize> = DIGITS.end..DIGITS.end + ObstacleTile::PLANES;
/// These come last, since they never move.
const BLOCKS: Range<usize> = OBSTACLES.start + ObstacleTile::LOOSE_PLANES..OBSTACLES.end;

/// A grid of tiles, at most 8×8.
///
/// Its text form is its rows from the top, joined by `/`, with digits for colours, `S` for a
/// stripe and `B` for a bomb: `123/3S2/21B`. Journey's boards are drawn by
/// [`journey::Game::diagram`](crate::journey::Game::diagram).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// For each kind of tile, the cells that hold one.
    planes: [Cells; BLOCKS.end],
    area: Cells,
    width: u8,
    height: u8,
}

impl Board {
    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    /// The cells that can hold a tile: all but the holes.
    pub fn area(&self) -> Cells {
        self.area
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let holds = |tile: &Tile| self.holding(*tile).contains(cell);
        let obstacles = Obstacle::iter().filter_map(|obstacle| obstacle.tile(self.number(cell)));
        let obstacles = obstacles.map(Tile::Obstacle);
        let others = Tile::basic().chain([Tile::Burst, Tile::Bee, Tile::Coconut]);
        match others.chain(obstacles).find(holds)? {
            Tile::Colour(colour) if self.fuses().contains(cell) => {
                Some(Tile::Fuse { colour, count: self.number(cell) })
            }
            tile => Some(tile),
        }
    }

    /// Every tile with its cell, column by column from the left and upwards within a column.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.area.iter().filter_map(|cell| Some((cell, self.tile(cell)?)))
    }

    pub(crate) fn empty(width: u8, height: u8) -> Self {
        let area = Cells::rectangle(width, height);
        Self { planes: [Cells::NONE; BLOCKS.end], area, width, height }
    }

    /// Makes a hole of an empty cell.
    pub(crate) fn cut_out(&mut self, cell: Cell) {
        self.area -= cell.into();
    }

    /// The tiles of the same kind, whatever their layers or count. A colour includes its fuses.
    pub(crate) fn holding(&self, tile: Tile) -> Cells {
        self.planes[plane_of(tile)]
    }

    pub(crate) fn occupied(&self) -> Cells {
        Cells::union(self.planes[..FUSE].iter().copied())
            | Cells::union(self.planes[OBSTACLES].iter().copied())
    }

    /// The tiles that never move.
    pub(crate) fn blocks(&self) -> Cells {
        Cells::union(self.planes[BLOCKS].iter().copied())
    }

    pub(crate) fn coloured(&self) -> Cells {
        Cells::union(self.planes[COLOURS].iter().copied())
    }

    /// Every tile with the colour of the one on `cell`.
    pub(crate) fn coloured_like(&self, cell: Cell) -> Cells {
        Cells::union(self.planes[COLOURS].iter().copied().filter(|colour| colour.contains(cell)))
    }

    pub(crate) fn specials(&self) -> Cells {
        Cells::union(Tile::SPECIALS.map(|special| self.holding(special)))
    }

    pub(crate) fn fuses(&self) -> Cells {
        self.planes[FUSE]
    }

    /// The tiles that a tile of their own colour would land on, were the board moved by `shift`.
    pub(crate) fn alike(&self, shift: impl Fn(Cells) -> Cells) -> Cells {
        Cells::union(self.planes[COLOURS].iter().map(|&colour| colour & shift(colour)))
    }

    /// The colour with the most tiles on `cells`, and the lowest such on a tie.
    pub(crate) fn commonest_colour(&self, cells: Cells) -> Colour {
        let rarity = |&colour: &Colour| Reverse((self.planes[colour.index()] & cells).count());
        Colour::all().min_by_key(rarity).unwrap_or(Colour::FIRST)
    }

    /// The layers of the obstacle on a cell, or the count of the fuse.
    pub(crate) fn number(&self, cell: Cell) -> u8 {
        let digits = self.planes[DIGITS].iter().rev();
        digits.fold(0, |number, digit| 2 * number + u8::from(digit.contains(cell)))
    }

    /// The numbers on `cells` added up.
    pub(crate) fn sum(&self, cells: Cells) -> u32 {
        let digits = self.planes[DIGITS].iter().enumerate();
        let set = digits.filter(|(_, digit)| digit.intersects(cells));
        set.map(|(place, &digit)| (digit & cells).count() << place).sum()
    }

    /// Takes one off the number on each of `cells`, and returns those that reach 0.
    pub(crate) fn count_down(&mut self, cells: Cells) -> Cells {
        let mut borrow = cells;
        for digit in &mut self.planes[DIGITS] {
            (*digit, borrow) = ((*digit - borrow) | (borrow - *digit), borrow - *digit);
        }
        cells - Cells::union(self.planes[DIGITS].iter().copied())
    }

    /// Puts `tile` on each of `cells`, which must be empty.
    // Nearly every caller knows the kind of tile, and then this is one instruction.
    #[inline(always)]
    pub(crate) fn put(&mut self, tile: Tile, cells: Cells) {
        self.planes[plane_of(tile)] |= cells;
        if let Tile::Fuse { colour, count } = tile {
            self.planes[colour.index()] |= cells;
            self.put_number(count, cells);
        } else if let Some(layers) = tile.layers() {
            self.put_number(layers, cells);
        }
    }

    fn put_number(&mut self, number: u8, cells: Cells) {
        for (place, digit) in self.planes[DIGITS].iter_mut().enumerate() {
            if (number >> place) & 1 == 1 {
                *digit |= cells;
            }
        }
    }

    pub(crate) fn remove(&mut self, cells: Cells) {
        for plane in &mut self.planes {
            *plane -= cells;
        }
    }

    /// Leaves `cells` waiting for a colour. A fuse keeps its count.
    pub(crate) fn remove_colours(&mut self, cells: Cells) {
        for plane in &mut self.planes[COLOURS] {
            *plane -= cells;
        }
    }

    /// Moves each slide's tile, if it has one, all at once. Their ends must be free by then.
    pub(crate) fn carry(&mut self, slides: &[Slide]) {
        let starts = Cells::union(slides.iter().map(|slide| slide.from.into()));
        self.move_tiles(|plane| {
            let carried = slides.iter().filter(|slide| plane.contains(slide.from));
            (plane - starts) | Cells::union(carried.map(|slide| slide.to.into()))
        });
    }

    pub(crate) fn exchange(&mut self, swap: Swap) {
        // Most swaps are of two plain tiles, which are on no other plane.
        if (self.coloured() - self.fuses()).covers(Cells::both(swap)) {
            self.planes[COLOURS].iter_mut().for_each(|plane| *plane = plane.exchanged(swap));
        } else {
            self.move_tiles(|plane| plane.exchanged(swap));
        }
    }

    /// Moves tiles as `movement` moves a set of cells. It must leave the blocks where they are.
    pub(crate) fn move_tiles(&mut self, movement: impl Fn(Cells) -> Cells) {
        for plane in &mut self.planes[..BLOCKS.start] {
            *plane = movement(*plane);
        }
    }

    /// The same as [`Board::move_tiles`] on a board of basic tiles, for less than half the work.
    pub(crate) fn move_basic_tiles(&mut self, movement: impl Fn(Cells) -> Cells) {
        for plane in &mut self.planes[BASIC] {
            *plane = movement(*plane);
        }
    }
}

#[inline]
fn plane_of(tile: Tile) -> usize {
    match tile {
        Tile::Colour(colour) => colour.index(),
        Tile::Stripe => STRIPE,
        Tile::Bomb => BOMB,
        Tile::Burst => BURST,
        Tile::Bee => BEE,
        Tile::Coconut => COCONUT,
        Tile::Obstacle(tile) => OBSTACLES.start + tile.plane(),
        Tile::Fuse { .. } => FUSE,
    }
}
