//! The reader, on bodies that are wrong behind a right checksum, and on mangled text.
//!
//! `LINK_FUZZ_CASES` asks for a longer run.

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc};
use fastrand::Rng;
use menagerie_link::{Fault, Link};

use crate::games::*;

const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };

/// The envelope as `docs/dev/links.md` gives it.
pub fn sealed(version: u8, body: &[u8]) -> String {
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&[&[version], body].concat());
    let bytes = [&(body.len() as u16).to_be_bytes()[..], &checksum.to_be_bytes(), body].concat();
    format!("#link{version}{}", base32::encode(ALPHABET, &bytes))
}

pub fn body_of(link: &str) -> Vec<u8> {
    base32::decode(ALPHABET, &link.split_once("#link").unwrap().1[1..]).unwrap().split_off(6)
}

fn cases() -> usize {
    std::env::var("LINK_FUZZ_CASES").map_or(4_000, |cases| cases.parse().unwrap())
}

fn mutated(corpus: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = rng.choice(corpus).unwrap().clone();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..bytes.len());
        match rng.u8(..8) {
            0 => bytes.truncate(at + 1),
            1 => bytes.insert(at, rng.u8(..)),
            2 => bytes[at] = rng.u8(..),
            3 => {
                let other = rng.choice(corpus).unwrap();
                bytes.splice(at.., other[rng.usize(..other.len())..].iter().copied());
            }
            _ => bytes[at] ^= 1 << rng.u8(..8),
        }
    }
    bytes
}

#[test]
fn whatever_is_read_from_a_forged_body_can_be_sent_on() {
    let rng = &mut Rng::with_seed(1);
    let mut corpus: Vec<_> = (0..60).map(|_| body_of(&written(&any_link(rng)))).collect();
    let (mut accepted, mut illegal, mut bad_levels) = (0, 0, 0);
    for _ in 0..cases() {
        let body = mutated(&corpus, rng);
        match Link::find(&sealed(rng.u8(1..=2), &body)) {
            Ok(link) => {
                let again = written(&link);
                assert_eq!(Link::find(&again).map(|link| written(&link)), Ok(again));
                accepted += 1;
                // What passes is mutated further, which leads to levels that nobody would write.
                corpus.push(body);
            }
            Err(Fault::IllegalMove(_)) => illegal += 1,
            Err(Fault::BadLevel(_)) => bad_levels += 1,
            Err(_) => {}
        }
    }
    assert!(accepted > 0 && illegal > 0 && bad_levels > 0, "{accepted} {illegal} {bad_levels}");
}

#[test]
fn mangled_text_never_gives_another_game() {
    let rng = &mut Rng::with_seed(2);
    let links: Vec<_> = (0..20).map(|_| written(&any_link(rng))).collect();
    let corpus: Vec<_> = links.iter().map(|link| format!("看 {link} 好").into_bytes()).collect();
    for _ in 0..cases() {
        let text = String::from_utf8_lossy(&mutated(&corpus, rng)).into_owned();
        assert!(Link::find(&text).iter().all(|link| links.contains(&written(link))), "{text}");
    }
}
