//! A link's fragment: `link`, a version, and then in base 32 a length, a checksum and the body.
//!
//! Every version keeps this envelope, so that any release can tell a newer link from a damaged one.

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::Fault;

/// A fragment of this length still fits a QR code, with its address.
pub const MOST_CHARACTERS: usize = 2_500;
/// A longer text is not searched for a link.
pub const MOST_TEXT_BYTES: usize = 100_000;
/// Only so many of a text's links are tried, since each has a game to replay.
const MOST_TRIED: usize = 8;

const MARKER: &str = "link";
const NEWEST_VERSION: u8 = 2;
/// It has no punctuation for a chat to take as markup or as a sentence's end, and it needs no case.
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
/// Two bytes of length, and four of checksum.
const HEADER_BYTES: usize = 6;
/// So many letters hold the length.
const LENGTH_LETTERS: usize = 4;

/// A link's version and its body.
type Opened = Result<(u8, Vec<u8>), Fault>;

pub fn seal(version: u8, body: &[u8]) -> Result<String, Fault> {
    if MARKER.len() + 1 + letters_for(body.len()) > MOST_CHARACTERS {
        return Err(Fault::TooLong);
    }
    Ok(format!("{MARKER}{version}{}", encode(version, body)))
}

/// Each link in a text, from the last to the first.
pub fn open_all(text: &str) -> Result<impl Iterator<Item = Opened>, Fault> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(Fault::TextTooLong);
    }
    let text = text.trim_start_matches(is_gap).to_ascii_lowercase();
    let bodies = text.rmatch_indices(MARKER).filter_map(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + MARKER.len()..]);
        // A chat's redirection escapes the #, and may do so twice.
        let is_fragment = at == 0 || ["#", "%23", "%2523"].iter().any(|it| before.ends_with(it));
        let version = after.chars().next()?.to_digit(10).filter(|_| is_fragment)?;
        Some(open(version as u8, &after[1..]))
    });
    Ok(bodies.take(MOST_TRIED).collect::<Vec<_>>().into_iter())
}

/// The length tells where the link ends, so it may be wrapped over lines and run into other words.
fn open(version: u8, text: &str) -> Opened {
    let letters = text.chars().filter(|&c| !is_gap(c)).take_while(char::is_ascii_alphanumeric);
    let letters: String = letters.take(MOST_CHARACTERS).collect();
    let unbroken = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let declared = letters.get(..LENGTH_LETTERS).and_then(|start| base32::decode(ALPHABET, start));
    let needed = declared.map(|bytes| letters_for(u16::from_be_bytes([bytes[0], bytes[1]]).into()));
    let body = needed.and_then(|needed| {
        let letters = letters.get(..needed)?;
        let body = base32::decode(ALPHABET, letters)?.get(HEADER_BYTES..)?.to_vec();
        (encode(version, &body) == letters).then_some(body)
    });
    let is_short = unbroken < needed.unwrap_or(LENGTH_LETTERS);
    match body {
        Some(body) if (1..=NEWEST_VERSION).contains(&version) => Ok((version, body)),
        Some(_) if version > NEWEST_VERSION => Err(Fault::Newer),
        _ if unbroken > MOST_CHARACTERS => Err(Fault::TooLong),
        None if is_short && !has_good_checksum(version, &text[..unbroken]) => Err(Fault::Cut),
        _ => Err(Fault::Altered),
    }
}

fn encode(version: u8, body: &[u8]) -> String {
    let length = (body.len() as u16).to_be_bytes();
    base32::encode(ALPHABET, &[&length[..], &checksum(version, body), body].concat())
}

/// A link that seems short, and passes this, is all there. It is its length that was changed,
/// whose last letter also holds part of the checksum's first byte.
fn has_good_checksum(version: u8, letters: &str) -> bool {
    let bytes = base32::decode(ALPHABET, letters).unwrap_or_default();
    let parts = bytes.split_at_checked(HEADER_BYTES);
    parts.is_some_and(|(header, body)| header.ends_with(&checksum(version, body)[1..]))
}

fn checksum(version: u8, body: &[u8]) -> [u8; 4] {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(&[&[version], body].concat()).to_be_bytes()
}

fn letters_for(body_bytes: usize) -> usize {
    ((HEADER_BYTES + body_bytes) * 8).div_ceil(5)
}

/// What a mail or a chat puts into a long word to wrap it or to quote it.
fn is_gap(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '>' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
