//! Sets of cells as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::cell::{Cell, MAX_SIDE, Swap};

/// A set of cells.
// One bit a cell and one byte a column, so counting up through the bits is the order of a refill.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(u64);

const LEFT_COLUMN: u64 = 0xff;
const BOTTOM_ROW: u64 = 0x0101_0101_0101_0101;

/// The lowest `count` rows, for a count of at most 8.
const fn lowest_rows(count: u8) -> u64 {
    BOTTOM_ROW * ((1 << count) - 1)
}

impl Cells {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u64::MAX);

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.intersects(cell.into())
    }

    /// The cells, column by column from the left and upwards within a column.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.pop_first())
    }

    /// A rectangle with its corner on `a1` and sides of 1 to 8.
    pub(crate) const fn rectangle(width: u8, height: u8) -> Self {
        Self(lowest_rows(height) >> ((MAX_SIDE - width) * MAX_SIDE))
    }

    pub(crate) fn row_of(cell: Cell) -> Self {
        Self(BOTTOM_ROW << cell.row())
    }

    pub(crate) fn column_of(cell: Cell) -> Self {
        Self(LEFT_COLUMN << (cell.column() * MAX_SIDE))
    }

    pub(crate) fn of(cells: &[Cell]) -> Self {
        Self::union(cells.iter().copied().map(Self::from))
    }

    pub(crate) fn both(swap: Swap) -> Self {
        Self::from(swap.from) | swap.to.into()
    }

    pub(crate) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn pop_first(&mut self) -> Option<Cell> {
        if self.is_empty() {
            return None;
        }
        let first = Cell::from_index(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(first)
    }

    /// Every cell moved `steps` to the left. In all four directions, what passes an edge is lost.
    pub(crate) fn left(self, steps: u8) -> Self {
        Self(self.0 >> (steps * MAX_SIDE))
    }

    pub(crate) fn right(self, steps: u8) -> Self {
        Self(self.0 << (steps * MAX_SIDE))
    }

    pub(crate) fn up(self, steps: u8) -> Self {
        Self((self.0 & lowest_rows(MAX_SIDE - steps)) << steps)
    }

    pub(crate) fn down(self, steps: u8) -> Self {
        Self((self.0 >> steps) & lowest_rows(MAX_SIDE - steps))
    }

    /// The set once whatever is on the two cells of `swap` has changed places.
    pub(crate) fn exchanged(self, swap: Swap) -> Self {
        let (from, to) = (swap.from.index(), swap.to.index());
        let differ = ((self.0 >> from) ^ (self.0 >> to)) & 1;
        Self(self.0 ^ (differ << from) ^ (differ << to))
    }

    /// Every cell that has an odd number of these on it or under it.
    pub(crate) fn odd_from_below(self) -> Self {
        [1, 2, 4].into_iter().fold(self, |odd, steps| Self(odd.0 ^ odd.up(steps).0))
    }

    /// These cells and the eight around each.
    pub(crate) fn and_around(self) -> Self {
        let wide = self | self.left(1) | self.right(1);
        wide | wide.up(1) | wide.down(1)
    }

    /// These cells and the four that share an edge with each.
    pub(crate) fn and_beside(self) -> Self {
        self | self.left(1) | self.right(1) | self.up(1) | self.down(1)
    }

    /// These cells, and those above them for as long as they are among `path`.
    pub(crate) fn and_above(self, path: Self) -> Self {
        self.extended(path, Self::up)
    }

    /// These cells, and those below them for as long as they are among `path`.
    pub(crate) fn and_below(self, path: Self) -> Self {
        self.extended(path, Self::down)
    }

    fn extended(mut self, mut path: Self, forward: impl Fn(Self, u8) -> Self) -> Self {
        for steps in [1, 2, 4] {
            self |= path & forward(self, steps);
            path = path & forward(path, steps);
        }
        self
    }

    /// The highest of these in each column.
    pub(crate) fn highest(self) -> Self {
        self - self.down(1).and_below(Self::ALL)
    }

    /// The lowest of these in each column.
    pub(crate) fn lowest(self) -> Self {
        self - self.up(1).and_above(Self::ALL)
    }

    /// Those of these that are joined to `cell` edge to edge.
    pub(crate) fn joined_to(self, cell: Cell) -> Self {
        let mut joined = Self::from(cell);
        while joined != joined.and_beside() & self {
            joined = joined.and_beside() & self;
        }
        joined
    }

    pub(crate) fn first(mut self) -> Option<Cell> {
        self.pop_first()
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub(crate) fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Cells {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
