//! A game as text that people can send to each other.
//!
//! ```text
//! Jungle
//! Rules: jumps both, DogBeatsWolf
//! Start: red lion a1, blue rat a7, blue first
//! 1. a7a6 a1a2
//! 2. a6a5
//! Red resigns
//! ```
//!
//! A pasted text is read in steps. `scan` splits it into the words of `vocabulary`, `span` finds
//! the game among them, `heading` reads its rules and start, and `moves` plays the rest.

mod heading;
mod moves;
mod scan;
mod span;
mod vocabulary;

use std::{fmt, str::FromStr};

use self::heading::Heading;
use self::moves::Pasted;
use self::scan::Brackets;
use self::vocabulary::{Token, Word};
use crate::tree::Tree;
use crate::{Game, Move, Position, PositionError, Refusal, Side, Square};

/// The longest game takes a fifth of this.
pub const MOST_GAME_TEXT_BYTES: usize = 100_000;

/// Why a text is not a game. A move's `number` counts plies from 1, and a `word` is as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseGameError {
    #[error("the text has no game in it")]
    Empty,
    #[error("the text is longer than {MOST_GAME_TEXT_BYTES} bytes")]
    TooLong,
    #[error("the text has more than one game in it")]
    SeveralGames,
    #[error("a `{0}` among the moves is never closed")]
    Unclosed(char),
    #[error("`{word}` cannot be read, where move {number} should be")]
    Unreadable { number: usize, word: String },
    #[error("move {number} ({word}) names an animal that is not there")]
    WrongAnimal { number: usize, word: String },
    #[error("move {number} ({word}): {refusal}")]
    Refused { number: usize, word: String, refusal: Refusal },
    #[error("move {number} ({word}) comes after the end of the game")]
    AfterEnd { number: usize, word: String },
    #[error("the start is impossible: {0}")]
    Start(PositionError),
    #[error("the start has two animals on {0}")]
    Crowded(Square),
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = self.options();
        write!(f, "Jungle\nRules: jumps {}", options.jumps)?;
        let switches = options.no_chasing.then_some("NoChasing").into_iter();
        for name in switches.chain(options.house_rules().map(|rule| rule.name())) {
            write!(f, ", {name}")?;
        }
        if *self.start() != Position::start() {
            f.write_str("\nStart: ")?;
            for (square, piece) in self.start().pieces() {
                write!(f, "{piece} {square}, ")?;
            }
            write!(f, "{} first", self.start().turn())?;
        }
        for (turn, number) in self.history().chunks(2).zip(1..) {
            write!(f, "\n{number}.")?;
            turn.iter().try_for_each(|&ply| write!(f, " {}", Move::from(ply)))?;
        }
        match self.resigned() {
            Some(Side::Red) => f.write_str("\nRed resigns"),
            Some(Side::Blue) => f.write_str("\nBlue resigns"),
            None if self.is_draw_agreed() => f.write_str("\nDraw agreed"),
            None => Ok(()),
        }
    }
}

impl FromStr for Game {
    type Err = ParseGameError;

    /// Bare moves will do, and so will a bare position.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(read(text)?.game)
    }
}

impl FromStr for Tree {
    type Err = ParseGameError;

    /// As for a [`Game`]. Each variation is read as far as its moves are legal, since brackets may
    /// hold any remark.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(read(text)?.tree)
    }
}

fn read(text: &str) -> Result<Pasted, ParseGameError> {
    if text.len() > MOST_GAME_TEXT_BYTES {
        return Err(ParseGameError::TooLong);
    }
    let text = scan::fold(text);
    // A game that lies wholly in brackets is no comment.
    let find = |brackets| find_game(&text, &scan::tokens(&text, brackets));
    find(Brackets::SetAside).or_else(|| find(Brackets::Ignored)).ok_or(ParseGameError::Empty)?
}

/// `None` if there is no game. Of the ways in which it could be meant, the first that is legal
/// wins. Failing all, the fault is that of the one that went furthest.
fn find_game(text: &str, tokens: &[Token]) -> Option<Result<Pasted, ParseGameError>> {
    let is_from_a_program =
        tokens.iter().any(|token| matches!(token.word, Word::Header | Word::Initial(_)));
    let (heading, rest) = match Heading::read(text, span::of_game(text, tokens)?) {
        Ok(read) => read,
        Err(fault) => return Some(Err(fault)),
    };
    let mut faults = Vec::new();
    for reading in heading.readings(is_from_a_program) {
        match moves::play(text, rest, reading) {
            Ok(pasted) => return Some(Ok(pasted)),
            Err(fault) => faults.extend(fault),
        }
    }
    let (_, fault) = faults.into_iter().min_by_key(|(plies, _)| std::cmp::Reverse(*plies))?;
    Some(Err(fault))
}
