//! A level's text as lines: `key: value` entries, the rows of the board, and comments.

use std::collections::BTreeMap;

use super::fault::{LevelCause, LineError, Problem};
use crate::text::ParseError;

const KEYS: [&str; 16] = [
    "idea",
    "title",
    "colours",
    "goals",
    "target",
    "teaches",
    "new fuses",
    "hidden",
    "burrows",
    "streams",
    "boss",
    "board",
    "moves",
    "stars",
    "win",
    "expedition",
];
pub(super) const MOST_BYTES: usize = 8192;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Some text, and the number of the line that it is on.
#[derive(Clone, Copy)]
pub(in crate::journey) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn read<T, E: Into<Problem>>(
        self,
        parse: impl FnOnce(&'a str) -> Result<T, E>,
    ) -> Result<T, LineError> {
        parse(self.text).map_err(|problem| LineError::on(self.number, problem))
    }
}

pub(in crate::journey) struct Entries<'a> {
    values: BTreeMap<&'a str, Line<'a>>,
    /// The lines after `board:`, up to the next entry.
    pub rows: Vec<Line<'a>>,
    last_line: usize,
}

impl<'a> Entries<'a> {
    pub fn of(text: &'a str) -> Result<Self, LineError> {
        if text.len() > MOST_BYTES {
            let words = format!("a level has at most {MOST_BYTES} bytes");
            return Err(LineError::on(1, Problem::new(LevelCause::TooLarge, words)));
        }
        if let Some(index) = text.lines().position(|line| line.trim_end().contains('\r')) {
            let words = "a line must end in LF or CRLF, not in CR alone";
            return Err(LineError::on(index + 1, Problem::new(LevelCause::LoneCr, words)));
        }
        let last_line = text.lines().count().max(1);
        let mut entries = Self { values: BTreeMap::new(), rows: Vec::new(), last_line };
        let mut in_board = false;
        let lines = text.trim_start_matches(BYTE_ORDER_MARK).lines().map(str::trim).zip(1..);
        for (text, number) in lines.filter(|(text, _)| !text.is_empty() && !text.starts_with('#')) {
            match entry(text) {
                Some((key, text)) => {
                    entries.add(key, Line { number, text })?;
                    in_board = key == "board";
                }
                None if in_board => entries.rows.push(Line { number, text }),
                None => return Err(unknown_key(number, "`key: value`", text)),
            }
        }
        Ok(entries)
    }

    fn add(&mut self, key: &'a str, value: Line<'a>) -> Result<(), LineError> {
        if !KEYS.contains(&key) {
            let known = format!("a key ({})", KEYS.join(", "));
            return Err(unknown_key(value.number, &known, key));
        }
        match self.values.insert(key, value) {
            Some(first) => {
                let words = format!("`{key}` is already on line {}", first.number);
                Err(LineError::on(value.number, Problem::new(LevelCause::RepeatedKey, words)))
            }
            None => Ok(()),
        }
    }

    pub fn value(&self, key: &str) -> Option<&'a str> {
        self.values.get(key).map(|line| line.text)
    }

    pub fn required(&self, key: &'static str) -> Result<Line<'a>, LineError> {
        self.values.get(key).copied().ok_or_else(|| {
            let missing =
                Problem::new(LevelCause::MissingKey, format!("the level has no `{key}:` line"));
            LineError::on(self.last_line, Problem { key: Some(key), ..missing })
        })
    }

    pub fn optional<T, E: Into<Problem>>(
        &self,
        key: &str,
        parse: impl FnOnce(&'a str) -> Result<T, E>,
    ) -> Result<Option<T>, LineError> {
        self.values.get(key).map(|line| line.read(parse)).transpose()
    }
}

fn unknown_key(line: usize, expected: &str, found: &str) -> LineError {
    let words = ParseError::expected(expected, found).to_string();
    LineError::on(line, Problem::new(LevelCause::UnknownKey, words))
}

fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    Some((key.trim(), value.trim()))
}

/// The text with some entries set where they stand, added at the end, or taken out for `None`.
pub(super) fn rewritten(text: &str, changes: &[(&str, Option<String>)]) -> String {
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let mark = &text[..text.len() - body.len()];
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<_> = body.lines().map(str::to_owned).collect();
    for (key, value) in changes {
        let found = lines.iter().position(|line| entry(line).is_some_and(|(name, _)| name == *key));
        let place = found.map_or(lines.len()..lines.len(), |index| index..index + 1);
        lines.splice(place, value.iter().map(|value| format!("{key}: {value}")));
    }
    format!("{mark}{}{newline}", lines.join(newline))
}
