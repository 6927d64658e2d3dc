//! Reads JSON into a tree of bounded size, however a formatter has respelled its numbers.
//!
//! In memory an object takes about a hundred times the room of its text, so the size of a file
//! does not bound its cost.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::store::MAX_EXACT_NUMBER;

/// The memory that the tree may take. It has room for the most daily boards that can be unfinished.
const BUDGET_BYTES: usize = 64_000_000;
const BYTES_A_VALUE: usize = 100;
const BYTES_AN_OBJECT: usize = 700;
/// A game's moves are one string, and each costs memory to replay.
const MAX_STRING_BYTES: usize = 100_000;

/// Fails with a data error when a limit is passed.
pub fn parse(text: &str) -> serde_json::Result<Value> {
    Budget(&Cell::new(BUDGET_BYTES)).deserialize(&mut serde_json::Deserializer::from_str(text))
}

/// The bytes that are left.
#[derive(Clone, Copy)]
struct Budget<'a>(&'a Cell<usize>);

impl Budget<'_> {
    fn spend<E: Error>(self, bytes: usize) -> Result<(), E> {
        let left = self.0.get().checked_sub(bytes).ok_or_else(|| E::custom("too many values"))?;
        self.0.set(left);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Budget<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        self.spend(BYTES_A_VALUE)?;
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Budget<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    /// Turns `1000.0` and `1.0e3` back into `1000`.
    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        let is_whole = number.fract() == 0.0 && number.abs() <= MAX_EXACT_NUMBER as f64;
        Ok(if is_whole { (number as i64).into() } else { number.into() })
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        if text.len() > MAX_STRING_BYTES {
            Err(E::custom("too long a string"))
        } else {
            Ok(text.into())
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        self.spend(BYTES_AN_OBJECT)?;
        let mut object = Map::new();
        while let Some(key) = fields.next_key()? {
            object.insert(key, fields.next_value_seed(self)?);
        }
        Ok(object.into())
    }
}
