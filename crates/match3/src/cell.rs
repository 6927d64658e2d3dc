//! Places on a board.

/// The most columns, and the most rows, that a board can have.
pub(crate) const MAX_SIDE: u8 = 8;

/// A place on a board, written like a chess square: `a1` is the bottom left.
///
/// Cells are ordered column by column from the left, and upwards within a column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in a column and a row, both counted from 0, unless it is beyond `h8`.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < MAX_SIDE && row < MAX_SIDE).then(|| Self::at(column, row))
    }

    /// Its column, from 0 on the left.
    pub const fn column(self) -> u8 {
        self.0 / MAX_SIDE
    }

    /// Its row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.0 % MAX_SIDE
    }

    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self(column * MAX_SIDE + row)
    }

    pub(crate) const fn from_index(index: u32) -> Self {
        Self(index as u8)
    }

    /// Its bit in a set of [`Cells`](crate::Cells).
    pub(crate) const fn index(self) -> u32 {
        self.0 as u32
    }
}

/// A player's move, written as its two cells: `a4b4`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Swap {
    /// The cell touched first.
    pub from: Cell,
    /// The cell touched second.
    pub to: Cell,
}

impl Swap {
    /// The same two cells, touched in the other order.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    pub(crate) fn is_adjacent(self) -> bool {
        let Self { from, to } = self;
        from.column().abs_diff(to.column()) + from.row().abs_diff(to.row()) == 1
    }

    pub(crate) fn is_sideways(self) -> bool {
        self.from.row() == self.to.row()
    }
}
