//! A level as its maker has it, which may not be playable.

use crate::cell::{Cell, MAX_SIDE};
use crate::cells::Cells;
use crate::event::Slide;
use crate::journey::boss::Boss;
use crate::journey::field::burrows::Burrows;
use crate::journey::level::FuseSchedule;
use crate::journey::level::goals::GoalChoice;
use crate::journey::level::square::{Content, Square};
use crate::journey::obstacle::Obstacle;
use crate::journey::vocabulary::Target;
use crate::tile::{Colour, Tile};

pub(super) const CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// Any level on a canvas of 8 by 8. It is played without the holes around its shape.
///
/// Its public fields are checked when its text is read: see [`Painting::read`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Painting {
    pub(super) squares: [Square; CELLS],
    /// The columns that each leads from and to.
    pub(super) burrows: Vec<(u8, u8)>,
    /// The newest is last.
    pub(super) streams: Vec<Vec<Cell>>,
    pub(super) colours: u8,
    pub title: String,
    pub moves: u32,
    /// The scores for two and three stars, if the maker has set them.
    pub stars: Option<[u64; 2]>,
    /// `None` while they follow the painting.
    pub goals: Option<Vec<GoalChoice>>,
    /// Their sizes, or `None` while they follow the grass.
    pub animals: Option<Vec<(u8, u8)>>,
    /// It strikes after every so many moves.
    pub boss: Option<(Boss, u32)>,
    pub new_fuses: Option<FuseSchedule>,
}

/// A plain board, which is already a level.
impl Default for Painting {
    fn default() -> Self {
        Self {
            squares: [Square::PLAIN; CELLS],
            burrows: Vec::new(),
            streams: Vec::new(),
            colours: 5,
            title: String::new(),
            moves: 20,
            stars: None,
            goals: None,
            animals: None,
            boss: None,
            new_fuses: None,
        }
    }
}

/// A rectangle of the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Its bottom left cell.
    pub corner: Cell,
    pub width: u8,
    pub height: u8,
}

impl Frame {
    pub const CANVAS: Self = Self { corner: Cell::at(0, 0), width: MAX_SIDE, height: MAX_SIDE };

    /// The smallest that holds these cells, or the canvas if there are none.
    fn around(cells: Cells) -> Self {
        let span = |place: fn(Cell) -> u8| {
            let places = || cells.iter().map(place);
            places().min().zip(places().max()).unwrap_or((0, MAX_SIDE - 1))
        };
        let ((left, right), (bottom, top)) = (span(Cell::column), span(Cell::row));
        Self { corner: Cell::at(left, bottom), width: right - left + 1, height: top - bottom + 1 }
    }

    /// What a cell of the canvas within the frame is called on a board that is only the frame.
    pub fn inner(self, cell: Cell) -> Cell {
        Cell::at(cell.column() - self.corner.column(), cell.row() - self.corner.row())
    }

    /// The other way round, unless that is off the canvas.
    pub(super) fn outer(self, cell: Cell) -> Option<Cell> {
        Cell::new(cell.column() + self.corner.column(), cell.row() + self.corner.row())
    }

    /// The cell across the frame's middle, unless that is off the canvas.
    pub(super) fn mirrored(self, cell: Cell) -> Option<Cell> {
        let both_edges = 2 * self.corner.column() + self.width - 1;
        Cell::new(both_edges.checked_sub(cell.column())?, cell.row())
    }
}

impl Painting {
    pub fn square(&self, cell: Cell) -> Square {
        self.squares[cell.index() as usize]
    }

    pub(super) fn square_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index() as usize]
    }

    pub(super) fn cells_where(&self, is_wanted: impl Fn(Square) -> bool) -> Cells {
        Cells::union(
            Cells::ALL.iter().filter(|&cell| is_wanted(self.square(cell))).map(Cells::from),
        )
    }

    /// Every cell that is not a hole.
    pub fn area(&self) -> Cells {
        self.cells_where(|square| square.content != Content::Hole)
    }

    /// The part of the canvas that is played. A file's stream may have strayed off its board.
    pub fn frame(&self) -> Frame {
        Frame::around(self.area() | Cells::union(self.streams.iter().map(|cells| Cells::of(cells))))
    }

    pub fn colours(&self) -> u8 {
        self.colours
    }

    /// Cells of a colour that goes become any colour, and its goal is dropped.
    pub fn set_colours(&mut self, colours: u8) {
        self.colours = colours;
        let is_gone = |colour: Colour| colour.number() > colours;
        for square in &mut self.squares {
            if matches!(square.content, Content::Tile(Tile::Colour(colour)) if is_gone(colour)) {
                square.content = Content::AnyColour;
            }
        }
        if let Some(goals) = &mut self.goals {
            goals.retain(|goal| !matches!(goal.target, Target::Colour(colour) if is_gone(colour)));
        }
        self.goals.take_if(|goals| goals.is_empty());
    }

    /// Each burrow, from the lowest cell of one column to the highest of another.
    pub fn burrows(&self) -> impl Iterator<Item = Slide> {
        let area = self.area();
        self.burrows.iter().filter_map(move |&link| Burrows::ends_of(link, area))
    }

    /// Each stream's cells in the order of its flow.
    pub fn streams(&self) -> &[Vec<Cell>] {
        &self.streams
    }

    /// Where coconuts leave. None in a painting without them.
    pub fn exits(&self) -> Cells {
        if self.cells_where(|square| square.content == Content::Tile(Tile::Coconut)).is_empty() {
            return Cells::NONE;
        }
        let ground = self.area() - self.cells_where(|square| square.layers(Obstacle::Hive) > 0);
        ground.lowest() - Cells::union(self.burrows().map(|burrow| Cells::column_of(burrow.from)))
    }
}
