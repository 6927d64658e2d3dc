//! Reading values that came from a file or a request.

use std::str::FromStr;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::protocol::{Cell, ErrorCode, Failure};

/// The largest whole number that survives JavaScript.
pub const MAX_EXACT_NUMBER: u64 = (1 << 53) - 1;

/// Deserializes with an error that names the field at fault.
pub fn read<T: DeserializeOwned>(json: &Value, name: &str) -> Result<T, String> {
    serde_path_to_error::deserialize(json).map_err(|error| match error.path().iter().len() {
        0 => format!("{name}: {}", error.inner()),
        _ => format!("{name}.{error}"),
    })
}

pub fn at_most<'de, const MAX: u64, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
    match u64::deserialize(input)? {
        number if number <= MAX => Ok(number),
        number => Err(D::Error::custom(format!("{number} is more than {MAX}"))),
    }
}

/// A cell's name as a game's own kind of square.
pub fn parse_cell<Square: FromStr>(cell: &Cell) -> Result<Square, Failure> {
    let name = cell.as_str();
    let off_board =
        |_| Failure::new(ErrorCode::OutOfRange, format!("{name:?} is not on the board"));
    name.parse().map_err(off_board)
}
