//! Every line and file that the lab is given is read here, within a limit.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The longest real line, a whole game of Jungle with its scores, is under 20 KB.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// Why a line was refused. The lines after it can still be read.
#[derive(Debug, PartialEq, Eq)]
pub enum BadLine {
    TooLong { limit: usize },
    NotUtf8,
    LoneCr,
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong { limit } => write!(f, "the line is longer than {limit} bytes"),
            Self::NotUtf8 => write!(f, "the line is not UTF-8 text"),
            Self::LoneCr => write!(f, "a line must end in LF or CRLF, not in CR alone"),
        }
    }
}

impl std::error::Error for BadLine {}

/// Lines without their LF or CRLF, and without a byte-order mark, which may begin any line of
/// files that were joined.
pub struct Lines<R> {
    input: R,
    limit: usize,
    is_mid_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self::with_limit(input, MAX_LINE_BYTES)
    }

    pub fn with_limit(input: R, limit: usize) -> Self {
        Self { input, limit, is_mid_line: false }
    }

    /// `None` at the end of the input. A long line is refused at the limit, as it may never end,
    /// and the next call skips the rest of it.
    pub fn read(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        if std::mem::take(&mut self.is_mid_line) {
            self.input.skip_until(b'\n')?;
        }
        let (mut bytes, room) = (Vec::new(), self.limit + "\r\n".len());
        if self.input.by_ref().take(room as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let has_ended = bytes.pop_if(|last| *last == b'\n').is_some();
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > self.limit {
            self.is_mid_line = !has_ended;
            return Ok(Some(Err(BadLine::TooLong { limit: self.limit })));
        }
        Ok(Some(match text_of(&bytes) {
            None => Err(BadLine::NotUtf8),
            Some(line) if line.trim().contains('\r') => Err(BadLine::LoneCr),
            Some(line) => Ok(line.trim_start_matches('\u{feff}').to_owned()),
        }))
    }
}

/// UTF-16 can pass for UTF-8 but for its zero bytes.
fn text_of(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'))
}

/// Calls `visit` with each line that is not blank, trimmed. Stops at the first fault, and gives
/// its line's number.
pub fn each_line(input: impl BufRead, mut visit: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let (mut lines, mut number) = (Lines::new(input), 0_u64);
    while let Some(line) = lines.read()? {
        number += 1;
        let use_line = || match line?.trim() {
            "" => Ok(()),
            line => visit(line),
        };
        use_line().with_context(|| format!("line {number}"))?;
    }
    Ok(())
}

/// As [`each_line`], and names the file in a fault.
pub fn each_line_of_file(path: &Path, visit: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let read = || each_line(BufReader::new(File::open(path)?), visit);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The whole of a file, unless it has more than `limit` bytes.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    read_all(File::open(path)?, "the file", limit)
}

/// The whole of standard input, as a person may have saved it. Bytes that are not text stay as �.
pub fn read_message(limit: usize) -> Result<String> {
    let bytes = read_all(io::stdin().lock(), "the input", limit)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn read_all(input: impl Read, name: &str, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit, "{name} is larger than {limit} bytes");
    Ok(bytes)
}

/// As [`read_bytes`], for text. Line endings and a byte-order mark stay as they are.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    Ok(text_of(&read_bytes(path, limit)?).context("the file is not UTF-8 text")?.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOO_LONG: Result<String, BadLine> = Err(BadLine::TooLong { limit: 4 });

    /// The buffer is so small that lines and their endings are split between reads.
    fn lines_of(input: &[u8]) -> Vec<Result<String, BadLine>> {
        let mut lines = Lines::with_limit(BufReader::with_capacity(3, input), 4);
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn a_line_past_the_limit_costs_only_itself_whatever_its_ending() {
        for length in 1..12 {
            let line = "x".repeat(length);
            let read = || if length <= 4 { Ok(line.clone()) } else { TOO_LONG };
            for ending in ["\n", "\r\n"] {
                let input = [&line, "next", "", &line].join(ending);
                let expected = [read(), Ok("next".into()), Ok(String::new()), read()];
                assert_eq!(lines_of(input.as_bytes()), expected, "{input:?}");
            }
        }
        assert_eq!(lines_of(b"xxxx\rx\nnext"), [TOO_LONG, Ok("next".into())]);
    }

    #[test]
    fn a_line_that_never_ends_is_refused() {
        let mut lines = Lines::with_limit(BufReader::new(io::repeat(b'x')), 4);
        assert_eq!(lines.read().unwrap(), Some(TOO_LONG));
    }

    #[test]
    fn a_byte_order_mark_is_dropped_and_other_encodings_are_refused() {
        let lines = lines_of(b"\xef\xbb\xbfa\n\xe9\na\0\n\xef\xbb\xbfb");
        let expected = [Ok("a"), Err(BadLine::NotUtf8), Err(BadLine::NotUtf8), Ok("b")];
        assert_eq!(lines, expected.map(|line| line.map(String::from)));
    }

    #[test]
    fn blank_lines_are_passed_over_but_counted() {
        let mut seen = Vec::new();
        let fault = each_line(&b" a \r\n\t\r\n\nb\nc\rd\ne"[..], |line| {
            seen.push(line.to_owned());
            Ok(())
        });
        assert_eq!(seen, ["a", "b"]);
        assert!(format!("{:#}", fault.unwrap_err()).starts_with("line 5: a line must end in LF"));
    }
}
