//! Text to JSON, however a formatter has respelled it.

use serde_json::Value;

use crate::profile::MAX_EXACT_NUMBER;
use crate::protocol::{ErrorCode, Failure};

/// A real backup nests about eight deep.
const MAX_DEPTH: usize = 32;

pub fn parse(text: &str) -> Result<Value, Failure> {
    if is_too_deep(text) {
        let detail = format!("the file is nested more than {MAX_DEPTH} deep");
        return Err(Failure::new(ErrorCode::BackupTooDeep, detail));
    }
    let mut value = serde_json::from_str(text).map_err(|error| {
        let problem = if error.is_eof() { "is cut short" } else { "is not JSON" };
        Failure::new(ErrorCode::BackupNotJson, format!("the file {problem}: {error}"))
    })?;
    restore_integers(&mut value);
    Ok(value)
}

fn is_too_deep(text: &str) -> bool {
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) if depth == MAX_DEPTH => return true,
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    false
}

/// Turns `1000.0` and `1.0e3` back into `1000`.
fn restore_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(restore_integers),
        Value::Object(fields) => fields.values_mut().for_each(restore_integers),
        _ => {
            let is_whole =
                |n: &f64| n.fract() == 0.0 && (0.0..=MAX_EXACT_NUMBER as f64).contains(n);
            if let Some(whole) = value.as_f64().filter(is_whole) {
                *value = (whole as u64).into();
            }
        }
    }
}
