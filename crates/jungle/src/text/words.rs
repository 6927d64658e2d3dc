//! Splits a game's text into the words that mean something.

use crate::{Animal, HouseRule, Jumps, Side, Square};

/// More than any game has: 15 captures, each after 100 quiet plies, make about 3,000 squares.
const MOST_WORDS: usize = 4_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    /// It is there only for the reader.
    Label,
    Jumps(Jumps),
    NoChasing,
    Rule(HouseRule),
    Side(Side),
    Animal(Animal),
    First,
    Resigns,
    Draw,
    Agreed,
    Square(Square),
}

pub(super) struct Words<'a> {
    /// Each with the run of letters and digits that it is part of.
    pub words: Vec<(Word, &'a str)>,
    /// The run at which reading had to stop.
    pub unreadable: Option<&'a str>,
}

impl<'a> Words<'a> {
    pub fn of(text: &'a str) -> Self {
        let (vocabulary, mut words) = (vocabulary(), Vec::new());
        for piece in text.split_inclusive(|symbol: char| !symbol.is_alphanumeric()) {
            let run = piece.trim_end_matches(|symbol: char| !symbol.is_alphanumeric());
            match read(run, piece.ends_with('.'), &vocabulary) {
                Some(found) if words.len() + found.len() <= MOST_WORDS => {
                    words.extend(found.into_iter().map(|word| (word, run)));
                }
                _ => return Self { words, unreadable: Some(run) },
            }
        }
        Self { words, unreadable: None }
    }
}

/// The words of a run of letters and digits, which may be several with no space between.
fn read(run: &str, before_full_stop: bool, vocabulary: &[(String, Word)]) -> Option<Vec<Word>> {
    let run = run.to_ascii_lowercase();
    let mut rest = run.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let mut words = Vec::new();
    while !rest.is_empty() && words.len() <= MOST_WORDS {
        if before_full_stop && rest.bytes().all(|byte| byte.is_ascii_digit()) {
            break;
        }
        // A capture may be written a3xa4.
        rest = rest.strip_prefix('x').unwrap_or(rest);
        if let Some(square) = rest.get(..2).and_then(|name| name.parse().ok()) {
            words.push(Word::Square(square));
            rest = &rest[2..];
        } else if !rest.is_empty() {
            let (name, word) = vocabulary.iter().find(|(name, _)| rest.starts_with(name))?;
            words.push(*word);
            rest = &rest[name.len()..];
        }
    }
    Some(words)
}

/// In lower case. A word comes before any shorter one that begins it.
fn vocabulary() -> Vec<(String, Word)> {
    let plain = [
        ("jungle", Word::Label),
        ("rules", Word::Label),
        ("start", Word::Label),
        ("jumps", Word::Label),
        ("sideways", Word::Jumps(Jumps::Sideways)),
        ("both", Word::Jumps(Jumps::Both)),
        ("nochasing", Word::NoChasing),
        ("first", Word::First),
        ("resigns", Word::Resigns),
        ("draw", Word::Draw),
        ("agreed", Word::Agreed),
    ];
    let rules = HouseRule::ALL.iter().map(|&rule| (rule.name().to_lowercase(), Word::Rule(rule)));
    rules
        .chain(plain.map(|(name, word)| (name.into(), word)))
        .chain(Side::BOTH.map(|side| (side.to_string(), Word::Side(side))))
        .chain(Animal::ALL.map(|animal| (animal.to_string(), Word::Animal(animal))))
        .collect()
}
