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
//! Only words carry meaning, so neither case, spacing nor line ends can change a game.

mod words;

use std::{fmt, str::FromStr};

use self::words::{Word, Words};
use crate::{
    Animal, Game, Jumps, Move, Options, Piece, PlayError, Position, PositionError, Refusal, Side,
    Square,
};

/// Why a text is not a game. A move's `number` counts plies from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseGameError {
    #[error("the text has no game in it")]
    Empty,
    #[error("`{word}` cannot be read, where move {number} should be")]
    Unreadable { number: usize, word: String },
    #[error("move {number} ({attempt}): {refusal}")]
    Refused { number: usize, attempt: Move, refusal: Refusal },
    #[error("move {number} ({word}) comes after the end of the game")]
    AfterEnd { number: usize, word: String },
    #[error("the start is impossible: {0}")]
    Start(#[from] PositionError),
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

    /// Bare moves will do: the rules and the start are then the usual ones.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Words { words, unreadable } = Words::of(text);
        let (mut game, mut rest) = read_heading(&words)?;
        while let Some(after) = play_next(&mut game, rest)? {
            rest = after;
        }
        // Half a move is a fault of the unreadable word that follows it, if one does.
        let word = match *rest {
            [] => unreadable,
            [(_, half)] => unreadable.or(Some(half)),
            [(_, stray), ..] => Some(stray),
        };
        match word.map(quote) {
            Some(word) => {
                Err(ParseGameError::Unreadable { number: game.history().len() + 1, word })
            }
            None if words.iter().all(|(word, _)| *word == Word::Label) => {
                Err(ParseGameError::Empty)
            }
            None => Ok(game),
        }
    }
}

type Sentence<'a> = &'a [(Word, &'a str)];

/// The game before its first move, and the words that follow.
fn read_heading(mut words: Sentence<'_>) -> Result<(Game, Sentence<'_>), ParseGameError> {
    let (mut options, mut pieces, mut turn) = (Options::default(), Vec::new(), Side::Red);
    loop {
        let length = match *words {
            [(Word::Label, _), (Word::Animal(Animal::Lion), _), ..] => {
                options.jumps = Jumps::Lion;
                2
            }
            [(Word::Label, _), ..] => 1,
            [(Word::Jumps(jumps), _), ..] => {
                options.jumps = jumps;
                1
            }
            [(Word::NoChasing, _), ..] => {
                options.no_chasing = true;
                1
            }
            [(Word::Rule(rule), _), ..] => {
                options = options.with_house_rule(rule, true);
                1
            }
            [(Word::Side(side), _), (Word::First, _), ..] => {
                turn = side;
                2
            }
            [(Word::Side(side), _), (Word::Animal(animal), _), (Word::Square(square), _), ..] => {
                if pieces.iter().any(|&(taken, _)| taken == square) {
                    return Err(ParseGameError::Crowded(square));
                }
                pieces.push((square, Piece { side, animal }));
                3
            }
            _ => break,
        };
        words = &words[length..];
    }
    if pieces.is_empty() {
        pieces.extend(Position::start().pieces());
    }
    Ok((Game::from_position(Position::new(&pieces, turn)?, options), words))
}

/// Plays the move or the ending that the words begin with, if any, and returns those after it.
fn play_next<'a>(
    game: &mut Game,
    words: Sentence<'a>,
) -> Result<Option<Sentence<'a>>, ParseGameError> {
    let number = game.history().len() + 1;
    let too_late = |word| ParseGameError::AfterEnd { number, word };
    match *words {
        [(Word::Square(from), _), (Word::Square(to), _), ..] => {
            let attempt = Move { from, to };
            game.play(attempt).map_err(|error| match error {
                PlayError::Refused(refusal) => ParseGameError::Refused { number, attempt, refusal },
                PlayError::GameOver => too_late(attempt.to_string()),
            })?;
        }
        [(Word::Side(side), _), (Word::Resigns, word), ..] => {
            game.resign(side).map_err(|_| too_late(quote(word)))?;
        }
        [(Word::Draw, _), (Word::Agreed, word), ..] => {
            game.agree_draw().map_err(|_| too_late(quote(word)))?;
        }
        _ => return Ok(None),
    }
    Ok(Some(&words[2..]))
}

/// Enough of a word to find it by.
fn quote(word: &str) -> String {
    word.chars().take(24).collect()
}
