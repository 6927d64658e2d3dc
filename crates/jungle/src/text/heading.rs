//! What a text says before its first move, and the ways in which to fill in what it leaves unsaid.

use super::ParseGameError;
use super::vocabulary::{Token, Word, our_letter};
use crate::{Animal, Jumps, Options, Piece, Position, PositionError, Side, Square};

#[derive(Default)]
pub(super) struct Heading {
    options: Options,
    names_jumps: bool,
    start: Option<Position>,
}

/// One way in which a game's moves may be meant.
pub(super) struct Reading {
    pub start: Position,
    pub options: Options,
    /// The digit of Red's own row.
    pub first_row: u8,
}

impl Heading {
    /// The heading, and the tokens that follow it.
    pub fn read<'a>(
        text: &str,
        mut rest: &'a [Token],
    ) -> Result<(Self, &'a [Token]), ParseGameError> {
        let (mut heading, mut pieces, mut turn) = (Self::default(), Vec::new(), None);
        let mut is_after_position = false;
        while let Some(token) = rest.first() {
            let word = |index: usize| rest.get(index).map(|token| &token.word);
            let mut length = 1;
            match (&token.word, word(1), word(2)) {
                (Word::Label, Some(Word::Animal(Animal::Lion)), _) => {
                    heading.set_jumps(Jumps::Lion);
                    length = 2;
                }
                (Word::Title | Word::Label | Word::Filler | Word::Header | Word::Aside(_), ..) => {}
                (&Word::Jumps(jumps), ..) => heading.set_jumps(jumps),
                (Word::NoChasing, ..) => heading.options.no_chasing = true,
                (&Word::Rule(rule), ..) => {
                    heading.options = heading.options.with_house_rule(rule, true);
                }
                (&Word::Side(side), Some(Word::First), _) => (turn, length) = (Some(side), 2),
                (
                    &Word::Side(side),
                    Some(&Word::Animal(animal)),
                    Some(&Word::Square { column, row }),
                ) if row > 0 && (turn.is_some() || !pieces.is_empty() || !is_a_move(rest)) => {
                    let square = Square::at(column, row - 1);
                    if pieces.iter().any(|&(taken, _)| taken == square) {
                        return Err(ParseGameError::Crowded(square));
                    }
                    pieces.push((square, Piece { side, animal }));
                    length = 3;
                }
                (Word::Position, ..) if heading.start.is_some() => {
                    return Err(ParseGameError::SeveralGames);
                }
                (Word::Position, ..) => {
                    let position = read_position(&text[token.at.clone()]);
                    heading.start = Some(position.map_err(ParseGameError::Start)?);
                    is_after_position = true;
                }
                // A position is whole in itself, so words may stand between it and the moves.
                (Word::Prose, ..) if is_after_position => {}
                _ => break,
            }
            rest = &rest[length..];
        }
        if !pieces.is_empty() && heading.start.is_some() {
            return Err(ParseGameError::SeveralGames);
        }
        if pieces.is_empty() && turn.is_some() {
            pieces.extend(heading.start.unwrap_or_else(Position::start).pieces());
        }
        // A slip in the list would make it seem an impossible start, and is the fault to name.
        let mut before_a_square = rest.iter().take(3).take_while(|token| !token.is_square());
        if let Some(slip) = before_a_square.find(|token| token.word == Word::Prose) {
            return Err(ParseGameError::Unreadable { number: 1, word: slip.quote(text) });
        }
        if !pieces.is_empty() {
            let position = Position::new(&pieces, turn.unwrap_or(Side::Red));
            heading.start = Some(position.map_err(ParseGameError::Start)?);
        }
        Ok((heading, rest))
    }

    fn set_jumps(&mut self, jumps: Jumps) {
        (self.options.jumps, self.names_jumps) = (jumps, true);
    }

    /// Ours comes first. Other programs may mirror the start or count rows from 0, and nearly all
    /// of them let the lion and the tiger jump lengthwise.
    pub fn readings(&self, is_from_a_program: bool) -> Vec<Reading> {
        let usual = Position::start();
        let starts = self.start.map_or(vec![usual, usual.mirrored()], |start| vec![start]);
        let mut readings = Vec::new();
        for first_row in [1, 0] {
            for &start in &starts {
                let is_foreign = is_from_a_program || first_row == 0;
                let by_the_book = Options { jumps: Jumps::Both, ..self.options };
                let also = (is_foreign && !self.names_jumps).then_some(by_the_book);
                for options in [self.options].into_iter().chain(also) {
                    readings.push(Reading { start, options, first_row });
                }
            }
        }
        readings
    }
}

/// Whether `red rat a3` goes on to a second square, and so is a move and no part of a start.
fn is_a_move(tokens: &[Token]) -> bool {
    let mut after = tokens[3..].iter().filter(|token| token.word != Word::Filler);
    after.next().is_some_and(|token| token.is_square() || token.word == Word::Takes)
}

/// Takes other programs' letters, and passes over their counts of moves.
fn read_position(text: &str) -> Result<Position, PositionError> {
    let mut fields = text.split(|symbol: char| symbol.is_whitespace() || symbol == '_');
    let mut field = || fields.find(|field| !field.is_empty());
    let rows: String = field().unwrap_or_default().chars().map(our_letter).collect();
    match field().map(str::to_ascii_lowercase).as_deref() {
        Some("r") => format!("{rows} w").parse(),
        Some(turn) => format!("{rows} {turn}").parse(),
        None => {
            // Only at the start is it plain whose turn it is.
            let position: Position = format!("{rows} w").parse()?;
            position.is_a_start().then_some(position).ok_or(PositionError::Turn)
        }
    }
}
