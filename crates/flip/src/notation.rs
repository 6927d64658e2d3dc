//! A position as text: `XXXX/XeXX/X1RX/XXXX r C1D1W1P1T1L1E1r1c1d1w1p1t1 0 4`.
//!
//! The fields are the rows from the top, the side to move, the hidden animals with their counts,
//! the plies since a flip or capture, and the plies played.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::pieces::{PieceId, ids};
use crate::{Piece, Position, QUIET_LIMIT, Side, Square, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("a position has five fields: BOARD TURN POOL QUIET PLY")]
    Fields,
    #[error("a board is four rows of four squares, joined by /")]
    Shape,
    #[error("{0:?} is not an animal")]
    Letter(char),
    #[error("the {0} appears twice")]
    Twice(Piece),
    #[error("the turn is - before the first flip, and r or b after it")]
    Turn,
    #[error("the pool is - or letters with their counts, such as R1e1")]
    Pool,
    #[error("{tiles} tiles are face down, but the pool holds {animals}")]
    PoolSize { tiles: u32, animals: u32 },
    #[error("the quiet plies are a number from 0 to {QUIET_LIMIT}")]
    Quiet,
    #[error("the plies played are a whole number")]
    Ply,
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fields: Vec<_> = text.split_whitespace().take(6).collect();
        let [board, turn, pool, quiet, ply] = fields[..] else { return Err(PositionError::Fields) };
        let mut position = Self::EMPTY;
        position.read_board(board)?;
        position.read_pool(pool)?;
        position.mover = match (turn, position.to_move()) {
            ("-", None) | ("r", Some(_)) => Side::Red,
            ("b", Some(_)) => Side::Blue,
            _ => return Err(PositionError::Turn),
        };
        let quiet = quiet.parse().ok().filter(|&plies| u32::from(plies) <= QUIET_LIMIT);
        position.quiet = quiet.ok_or(PositionError::Quiet)?;
        position.ply = ply.parse().map_err(|_| PositionError::Ply)?;
        Ok(position)
    }
}

impl Position {
    fn read_board(&mut self, board: &str) -> Result<(), PositionError> {
        if board.split('/').count() != 4 {
            return Err(PositionError::Shape);
        }
        for (row, first) in board.split('/').zip([0, 4, 8, 12]) {
            let mut unread = Square::all().skip(first).take(4);
            for letter in row.chars() {
                let width = letter.to_digit(10).unwrap_or(1) as usize;
                let last = width.checked_sub(1).and_then(|skipped| unread.nth(skipped));
                let square = last.ok_or(PositionError::Shape)?;
                match letter {
                    '1'..='4' => {}
                    'X' => self.face_down |= square.bit(),
                    _ => self.put(square, self.newcomer(letter)?),
                }
            }
            if unread.next().is_some() {
                return Err(PositionError::Shape);
            }
        }
        Ok(())
    }

    fn read_pool(&mut self, pool: &str) -> Result<(), PositionError> {
        let mut letters = if pool == "-" { "" } else { pool }.chars();
        while let Some(letter) = letters.next() {
            match letters.next() {
                Some('0') if PieceId::from_letter(letter).is_some() => {}
                Some('1') => self.hidden |= self.newcomer(letter)?.bit(),
                _ => return Err(PositionError::Pool),
            }
        }
        let (tiles, animals) = (self.face_down.count_ones(), self.hidden.count_ones());
        if tiles == animals { Ok(()) } else { Err(PositionError::PoolSize { tiles, animals }) }
    }

    fn newcomer(&self, letter: char) -> Result<PieceId, PositionError> {
        let id = PieceId::from_letter(letter).ok_or(PositionError::Letter(letter))?;
        if self.alive() & id.bit() == 0 { Ok(id) } else { Err(PositionError::Twice(id.into())) }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles: Vec<_> = Square::all().map(|square| self.tile(square)).collect();
        for (row, end) in tiles.chunks(4).zip("/// ".chars()) {
            for run in row.chunk_by(|&a, &b| a == Tile::Empty && b == Tile::Empty) {
                match run[0] {
                    Tile::Empty => write!(f, "{}", run.len())?,
                    Tile::FaceDown => f.write_char('X')?,
                    Tile::FaceUp(piece) => f.write_char(PieceId::from(piece).letter())?,
                }
            }
            f.write_char(end)?;
        }
        f.write_str(self.to_move().map_or("- ", |side| ["r ", "b "][side as usize]))?;
        if self.hidden == 0 {
            f.write_char('-')?;
        }
        ids(self.hidden).try_for_each(|id| write!(f, "{}1", id.letter()))?;
        write!(f, " {} {}", self.quiet, self.ply)
    }
}
