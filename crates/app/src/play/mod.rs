//! Requests that play a game. Each checks everything before it changes anything.

mod board;
pub mod journey;
pub mod jungle;
pub mod match3;
mod script;

use std::str::FromStr;

use crate::protocol::{Cell, ErrorCode, Failure};

/// A cell's name as a game's own kind of square.
fn locate<Square: FromStr>(cell: &Cell) -> Result<Square, Failure> {
    let name = cell.as_str();
    let off_board =
        |_| Failure::new(ErrorCode::OutOfRange, format!("{name:?} is not on the board"));
    name.parse().map_err(off_board)
}
