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

/// As [`read`], and `validate` then says what is wrong with a value that is well formed.
pub fn read_valid<T: DeserializeOwned>(
    json: &Value,
    name: &str,
    validate: impl FnOnce(&T) -> Result<(), &'static str>,
) -> Result<T, String> {
    let value = read(json, name)?;
    validate(&value).map_err(|cause| format!("{name}: {cause}"))?;
    Ok(value)
}

/// Hands `read_one` each item of a list with its name, so that a bad item costs only itself. Each
/// cause is added to `lost`. A list that is missing is empty.
pub fn read_each(
    list: &Value,
    name: &str,
    lost: &mut Vec<String>,
    mut read_one: impl FnMut(&Value, &str) -> Result<(), String>,
) {
    if !(list.is_array() || list.is_null()) {
        lost.push(format!("{name} is not a list"));
    }
    for (index, item) in list.as_array().into_iter().flatten().enumerate() {
        lost.extend(read_one(item, &format!("{name}[{index}]")).err());
    }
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
