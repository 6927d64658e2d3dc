//! The text form of cells, swaps, colours, boards and modes.

use std::fmt::{self, Debug, Display, Formatter, Write};
use std::str::FromStr;

use crate::board::Board;
use crate::cell::{Cell, MAX_SIDE, Swap};
use crate::mode::Mode;
use crate::tile::{Colour, Tile};

/// Why some text could not be read. The message is one short line, whatever the text was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

impl ParseError {
    pub(crate) fn expected(what: &str, found: &str) -> Self {
        const MOST_QUOTED: usize = 24;
        let quoted: String = found.chars().take(MOST_QUOTED).collect();
        let more = if quoted.len() < found.len() { "…" } else { "" };
        Self(format!("expected {what}, found {quoted:?}{more}"))
    }
}

fn cell_from_ascii(letter: u8, digit: u8) -> Option<Cell> {
    Cell::new(letter.checked_sub(b'a')?, digit.checked_sub(b'1')?)
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cell = match *text.as_bytes() {
            [letter, digit] => cell_from_ascii(letter, digit),
            _ => None,
        };
        cell.ok_or_else(|| ParseError::expected("a cell from a1 to h8", text))
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl FromStr for Swap {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split_at_checked(2)
            .and_then(|(from, to)| Some(Self { from: from.parse().ok()?, to: to.parse().ok()? }))
            .ok_or_else(|| {
                ParseError::expected("a swap of two cells from a1 to h8, like a4b4", text)
            })
    }
}

impl Display for Swap {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl TryFrom<char> for Colour {
    type Error = ParseError;

    fn try_from(symbol: char) -> Result<Self, ParseError> {
        symbol
            .to_digit(10)
            .and_then(|number| Self::new(number as u8))
            .ok_or_else(|| ParseError::expected("a colour from 1 to 6", &symbol.to_string()))
    }
}

pub(crate) fn symbol_of(tile: Tile) -> char {
    match tile {
        Tile::Colour(colour) | Tile::Fuse { colour, .. } => char::from(b'0' + colour.number()),
        Tile::Stripe => 'S',
        Tile::Bomb => 'B',
        Tile::Burst => 'U',
        Tile::Bee => 'E',
        Tile::Coconut => 'O',
        Tile::Obstacle(tile) => tile.obstacle().properties().glyph,
    }
}

fn parse_tile(symbol: char, cell: Cell) -> Result<Tile, ParseError> {
    Tile::basic().find(|&tile| symbol_of(tile) == symbol).ok_or_else(|| {
        ParseError::expected(&format!("a tile (1 to 6, S or B) on {cell}"), &symbol.to_string())
    })
}

fn board_side(length: usize, unit: &str) -> Result<u8, ParseError> {
    u8::try_from(length)
        .ok()
        .filter(|side| (1..=MAX_SIDE).contains(side))
        .ok_or_else(|| ParseError(format!("a board has 1 to {MAX_SIDE} {unit}, not {length}")))
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let height = board_side(text.split('/').count(), "rows")?;
        let width =
            board_side(text.chars().take_while(|&symbol| symbol != '/').count(), "columns")?;
        let mut board = Self::empty(width, height);
        for (row, symbols) in (0..height).rev().zip(text.split('/')) {
            if symbols.chars().count() != usize::from(width) {
                let what = format!("{width} tiles in row {}, as in the top row", row + 1);
                return Err(ParseError::expected(&what, symbols));
            }
            for (column, symbol) in (0..width).zip(symbols.chars()) {
                let cell = Cell::at(column, row);
                board.put(parse_tile(symbol, cell)?, cell.into());
            }
        }
        Ok(board)
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for row in (0..self.height()).rev() {
            for column in 0..self.width() {
                f.write_char(self.tile(Cell::at(column, row)).map_or('.', symbol_of))?;
            }
            if row > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl FromStr for Mode {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::ALL.iter().copied().find(|mode| mode.rules().name == text).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|mode| mode.rules().name).collect();
            ParseError::expected(&format!("a mode ({})", names.join(", ")), text)
        })
    }
}

impl Display for Mode {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.rules().name)
    }
}

/// A failed test is easier to read in the text form than in bits.
macro_rules! debug_as_text {
    ($($name:ty),*) => {$(
        impl Debug for $name {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_text!(Cell, Swap, Board);
