//! Plays the moves of a text, in any of the forms in which people and programs write them.

use super::ParseGameError;
use super::heading::Reading;
use super::vocabulary::{Token, Word, joining_length};
use crate::tree::{ROOT, Tree};
use crate::{Animal, Game, GameOver, Move, Piece, PlayError, Square};

/// A few mistyped moves could be legal by chance if their rows were counted from 0.
const FEWEST_PLIES_FROM_ROW_0: usize = 4;

/// A fault, and the plies that were played before it. It is `None` if the reading is too doubtful
/// to blame the text for.
type Failed = Option<(usize, ParseGameError)>;

/// All that a text holds.
pub(super) struct Pasted {
    /// The main line, with any resignation or agreed draw.
    pub game: Game,
    pub tree: Tree,
}

pub(super) fn play(text: &str, tokens: &[Token], reading: Reading) -> Result<Pasted, Failed> {
    let Reading { start, options, first_row } = reading;
    let mut player = Player { text, tree: Tree::new(start, options), first_row, declared: None };
    let played = player.play_line(tokens);
    let Player { mut tree, declared, .. } = player;
    let plies = tree.game().history().len();
    if first_row == 0 && plies < FEWEST_PLIES_FROM_ROW_0 {
        return Err(None);
    }
    played.map_err(|fault| Some((plies, fault)))?;
    tree.promote(tree.current());
    Ok(Pasted { game: declared.unwrap_or_else(|| tree.game().clone()), tree })
}

struct Player<'a> {
    text: &'a str,
    tree: Tree,
    first_row: u8,
    /// The game, once the text has said that it was resigned or agreed drawn.
    declared: Option<Game>,
}

impl Player<'_> {
    fn play_line(&mut self, mut rest: &[Token]) -> Result<(), ParseGameError> {
        let start = self.tree.current();
        while let Some(token) = rest.first() {
            let length = match (&token.word, rest.get(1).map(|next| &next.word)) {
                (Word::Aside(inside), _) => {
                    if self.tree.current() != start {
                        self.play_variation(inside);
                    }
                    1
                }
                (&Word::Side(side), Some(Word::Resigns)) => {
                    self.declare(|game| game.resign(side), &rest[1])?;
                    2
                }
                (Word::Draw, Some(Word::Agreed)) => {
                    self.declare(Game::agree_draw, &rest[1])?;
                    2
                }
                // Programs differ on the colours, so a side's name says nothing.
                (Word::Side(_) | Word::Filler, _) => 1,
                (Word::Header | Word::Title | Word::Position, _) => {
                    return Err(ParseGameError::SeveralGames);
                }
                (&Word::Unclosed(bracket), _) => return Err(ParseGameError::Unclosed(bracket)),
                _ => {
                    let (attempt, length) = self.read_move(rest)?;
                    self.make(attempt, token.quote_to(&rest[length - 1], self.text))?;
                    length + prey_length(&rest[length..])
                }
            };
            rest = &rest[length..];
        }
        Ok(())
    }

    /// Plays moves in place of the last one, and comes back.
    fn play_variation(&mut self, tokens: &[Token]) {
        let (replaced, declared) = (self.tree.current(), self.declared.take());
        self.tree.go_to(self.tree.parent(replaced).unwrap_or(ROOT));
        // Brackets may hold any remark, so a fault in them only ends the variation.
        let _ = self.play_line(tokens);
        self.tree.go_to(replaced);
        self.declared = declared;
    }

    fn declare(
        &mut self,
        end: impl FnOnce(&mut Game) -> Result<(), GameOver>,
        last: &Token,
    ) -> Result<(), ParseGameError> {
        let game = self.declared.get_or_insert_with(|| self.tree.game().clone());
        end(game).map_err(|_| self.too_late(last.quote(self.text)))
    }

    /// The move that the tokens begin with, and how many of them it takes.
    fn read_move(&self, tokens: &[Token]) -> Result<(Move, usize), ParseGameError> {
        let (Word::Animal(animal) | Word::Initial(animal)) = tokens[0].word else {
            return self.read_squares(tokens, 0);
        };
        let (square, at) = self.next_square(tokens, 1)?;
        let home = self.home_of(animal);
        let has_second_square = self.next_square(tokens, at + 1).is_ok_and(|(_, second)| {
            !tokens[at..second].iter().any(|t| matches!(t.word, Word::Animal(_) | Word::Initial(_)))
        });
        match home {
            Some(from) if from == square => self.read_squares(tokens, at),
            Some(from) if !has_second_square => Ok((Move { from, to: square }, at + 1)),
            _ => {
                let last = &tokens[at + usize::from(has_second_square)];
                let word = tokens[0].quote_to(last, self.text);
                Err(ParseGameError::WrongAnimal { number: self.number(), word })
            }
        }
    }

    fn read_squares(&self, tokens: &[Token], at: usize) -> Result<(Move, usize), ParseGameError> {
        let from = self.square(&tokens[at])?;
        let (to, last) = self.next_square(tokens, at + 1)?;
        Ok((Move { from, to }, last + 1))
    }

    /// The square at or soon after an index, and its own index.
    fn next_square(
        &self,
        tokens: &[Token],
        from: usize,
    ) -> Result<(Square, usize), ParseGameError> {
        let at = from + joining_length(&tokens[from..]);
        let token = tokens.get(at).ok_or_else(|| self.unreadable(&tokens[from - 1]))?;
        Ok((self.square(token)?, at))
    }

    fn square(&self, token: &Token) -> Result<Square, ParseGameError> {
        match token.word {
            Word::Square { column, row } if (self.first_row..self.first_row + 9).contains(&row) => {
                Ok(Square::at(column, row - self.first_row))
            }
            _ => Err(self.unreadable(token)),
        }
    }

    fn home_of(&self, animal: Animal) -> Option<Square> {
        let position = self.tree.game().position();
        position.find(Piece { side: position.turn(), animal })
    }

    fn make(&mut self, attempt: Move, word: String) -> Result<(), ParseGameError> {
        let number = self.number();
        if self.declared.is_some() {
            return Err(self.too_late(word));
        }
        self.tree.play(attempt).map(drop).map_err(|error| match error {
            PlayError::Refused(refusal) => ParseGameError::Refused { number, word, refusal },
            PlayError::GameOver => ParseGameError::AfterEnd { number, word },
        })
    }

    fn number(&self) -> usize {
        self.tree.game().history().len() + 1
    }

    fn too_late(&self, word: String) -> ParseGameError {
        ParseGameError::AfterEnd { number: self.number(), word }
    }

    fn unreadable(&self, token: &Token) -> ParseGameError {
        ParseGameError::Unreadable { number: self.number(), word: token.quote(self.text) }
    }
}

/// The length of such words as `captures blue cat`, which only repeat what a move has done.
fn prey_length(after: &[Token]) -> usize {
    let word = |index: usize| after.get(index).map(|token| &token.word);
    match (word(0), word(1), word(2)) {
        (Some(Word::Takes), Some(Word::Side(_)), Some(Word::Animal(_))) => 3,
        (Some(Word::Takes), Some(Word::Animal(_)), _) => 2,
        (Some(Word::Takes), ..) => 1,
        _ => 0,
    }
}
