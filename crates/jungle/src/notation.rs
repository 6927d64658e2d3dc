//! A position as text: `l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w`.

use std::{fmt, str::FromStr};

use crate::board::{COLUMNS, ROWS};
use crate::{Animal, Piece, Position, PositionError, Side, Square};

fn letter(piece: Piece) -> char {
    let letter = ['r', 'c', 'd', 'w', 'p', 't', 'l', 'e'][piece.animal as usize];
    match piece.side {
        Side::Red => letter.to_ascii_uppercase(),
        Side::Blue => letter,
    }
}

pub(crate) fn parse_piece(symbol: char) -> Result<Piece, PositionError> {
    let side = if symbol.is_ascii_uppercase() { Side::Red } else { Side::Blue };
    let mut pieces = Animal::ALL.into_iter().map(|animal| Piece { side, animal });
    pieces.find(|&piece| letter(piece) == symbol).ok_or(PositionError::Symbol(symbol))
}

fn parse_row(text: &str, row: u8) -> Result<Vec<(Square, Piece)>, PositionError> {
    let wrong_width = Err(PositionError::RowWidth(row + 1));
    let mut pieces = Vec::new();
    let mut column = 0;
    for symbol in text.chars() {
        let (piece, width) = match symbol {
            '1'..='7' => (None, symbol as u8 - b'0'),
            _ => (Some(parse_piece(symbol)?), 1),
        };
        if column + width > COLUMNS {
            return wrong_width;
        }
        pieces.extend(piece.map(|piece| (Square::at(column, row), piece)));
        column += width;
    }
    if column == COLUMNS { Ok(pieces) } else { wrong_width }
}

/// The pieces and the side to move, whether or not they could stand so.
pub(crate) fn parse_layout(text: &str) -> Result<(Vec<(Square, Piece)>, Side), PositionError> {
    let mut fields = text.split_whitespace();
    let (Some(rows), Some(turn), None) = (fields.next(), fields.next(), fields.next()) else {
        return Err(PositionError::Fields);
    };
    let turn = match turn {
        "w" => Side::Red,
        "b" => Side::Blue,
        _ => return Err(PositionError::Turn),
    };
    let row_count = rows.split('/').count();
    if row_count != usize::from(ROWS) {
        return Err(PositionError::RowCount(row_count));
    }
    let mut pieces = Vec::new();
    for (text, row) in rows.split('/').zip((0..ROWS).rev()) {
        pieces.extend(parse_row(text, row)?);
    }
    Ok((pieces, turn))
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (pieces, turn) = parse_layout(text)?;
        Self::new(&pieces, turn)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..ROWS).rev() {
            let squares: Vec<_> =
                (0..COLUMNS).map(|column| self.piece_at(Square::at(column, row))).collect();
            for run in squares.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => write!(f, "{}", letter(piece))?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_str(if row > 0 { "/" } else { " " })?;
        }
        f.write_str(match self.turn() {
            Side::Red => "w",
            Side::Blue => "b",
        })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
