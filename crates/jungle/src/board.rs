//! The empty board: its squares, its terrain, and the ways from one square to another.

use std::{fmt, iter, str::FromStr};

use crate::Side;

pub(crate) const COLUMNS: u8 = 7;
pub(crate) const ROWS: u8 = 9;
pub(crate) const SQUARES: usize = (COLUMNS * ROWS) as usize;

/// A set of squares, one bit each: a1 is bit 0, g1 bit 6, a2 bit 7 and g9 bit 62.
pub(crate) type Bitboard = u64;

const BOARD: Bitboard = (1 << (COLUMNS * ROWS)) - 1;
const LEFT_EDGE: Bitboard = named("a1 a2 a3 a4 a5 a6 a7 a8 a9");
const RIGHT_EDGE: Bitboard = named("g1 g2 g3 g4 g5 g6 g7 g8 g9");
pub(crate) const RIVER: Bitboard = named("b4 c4 b5 c5 b6 c6 e4 f4 e5 f5 e6 f6");

/// The den that `owner` defends.
pub(crate) const fn den(owner: Side) -> Bitboard {
    (const { [named("d1"), named("d9")] })[owner as usize]
}

/// The traps around `owner`'s den.
pub(crate) const fn traps(owner: Side) -> Bitboard {
    (const { [named("c1 d2 e1"), named("c9 d8 e9")] })[owner as usize]
}

/// The squares within two steps of `owner`'s den.
pub(crate) const fn doorstep(owner: Side) -> Bitboard {
    traps(owner) | steps(traps(owner))
}

/// The three rows on `owner`'s side of the river.
pub(crate) const fn home(owner: Side) -> Bitboard {
    let rows = (1 << (3 * COLUMNS)) - 1;
    [rows, rows << (6 * COLUMNS)][owner as usize]
}

/// The squares one step up, down, left or right of `from`.
pub(crate) const fn steps(from: Bitboard) -> Bitboard {
    let sideways = (from & !LEFT_EDGE) >> 1 | (from & !RIGHT_EDGE) << 1;
    sideways | (from << COLUMNS & BOARD) | from >> COLUMNS
}

/// Where a jump from `from` lands after crossing the river's width over nothing but `water`.
pub(crate) const fn sideways_jumps(from: Bitboard, water: Bitboard) -> Bitboard {
    jumps(from, water, 1, 2)
}

/// Where a jump from `from` lands after crossing the river's length over nothing but `water`.
pub(crate) const fn lengthwise_jumps(from: Bitboard, water: Bitboard) -> Bitboard {
    jumps(from, water, COLUMNS, 3)
}

/// Slides `from` both ways, `stride` bits at a time, over `span` squares of water and onto the bank.
const fn jumps(from: Bitboard, water: Bitboard, stride: u8, span: u8) -> Bitboard {
    let (mut forward, mut backward) = (from, from);
    let mut crossed = 0;
    while crossed < span {
        forward = forward << stride & water;
        backward = backward >> stride & water;
        crossed += 1;
    }
    forward << stride | backward >> stride
}

/// The squares of a set, from a1 to g9.
pub(crate) fn squares(mut set: Bitboard) -> impl Iterator<Item = Square> {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| Square::first_of(set))?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The set written as `"a1 b2"`, for constants.
const fn named(names: &str) -> Bitboard {
    let mut set = 0;
    let mut rest = names.as_bytes();
    while let [column, row, tail @ ..] = rest {
        set |= Square::at(*column - b'a', *row - b'1').bit();
        rest = if let [b' ', more @ ..] = tail { more } else { tail };
    }
    set
}

/// What sets a square apart from plain land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    River,
    /// A trap and its owner, whose enemies it weakens.
    Trap(Side),
    /// A den and its owner, who loses when an enemy enters.
    Den(Side),
}

/// One of the 63 squares, written `a1` (bottom left) to `g9` (top right).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Every square, row by row from `a1`.
    pub fn all() -> impl Iterator<Item = Self> {
        squares(BOARD)
    }

    /// The square's terrain, or `None` for plain land.
    pub fn terrain(self) -> Option<Terrain> {
        let owner = |area: fn(Side) -> Bitboard| {
            Side::BOTH.into_iter().find(|&side| self.is_in(area(side)))
        };
        (self.is_in(RIVER).then_some(Terrain::River))
            .or_else(|| owner(traps).map(Terrain::Trap))
            .or_else(|| owner(den).map(Terrain::Den))
    }

    /// Both count from 0.
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        assert!(column < COLUMNS && row < ROWS);
        Self(row * COLUMNS + column)
    }

    /// The lowest square of a set that is not empty.
    pub(crate) const fn first_of(set: Bitboard) -> Self {
        Self(set.trailing_zeros() as u8)
    }

    /// From 0 for `a1` to 62 for `g9`, row by row.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its column, from 0 for `a`.
    pub const fn column(self) -> u8 {
        self.0 % COLUMNS
    }

    /// Its row, from 0 at red's end.
    pub const fn row(self) -> u8 {
        self.0 / COLUMNS
    }

    /// The square in the same row that is as far from the other edge.
    pub(crate) const fn mirrored(self) -> Self {
        Self::at(COLUMNS - 1 - self.column(), self.row())
    }

    /// The distance to the den that `owner` defends, were nothing in the way.
    pub(crate) const fn steps_to_den(self, owner: Side) -> u8 {
        self.steps_to(Self::first_of(den(owner)))
    }

    pub(crate) const fn steps_to(self, Self(other): Self) -> u8 {
        (self.0 / COLUMNS).abs_diff(other / COLUMNS) + (self.0 % COLUMNS).abs_diff(other % COLUMNS)
    }

    pub(crate) const fn bit(self) -> Bitboard {
        1 << self.0
    }

    pub(crate) const fn is_in(self, set: Bitboard) -> bool {
        self.bit() & set != 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a column from a to g and a row from 1 to 9, such as a3")]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [column @ b'a'..=b'g', row @ b'1'..=b'9'] => Ok(Self::at(column - b'a', row - b'1')),
            _ => Err(ParseSquareError),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % COLUMNS), self.0 / COLUMNS + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
