//! A match-3 game with its hints, and how a move is made in it.

use serde::{Deserialize, Serialize};

use super::board::failure;
use super::engine::Engine;
use super::hints::Hints;
use super::script::script;
use crate::protocol::{Action, Advice, Failure, Match3Event};
use crate::store::{Line, MAX_EXACT_NUMBER, Session, at_most};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TileSession<E> {
    pub game: E,
    /// The score to beat when this game began.
    #[serde(deserialize_with = "at_most::<MAX_EXACT_NUMBER, _>")]
    pub best_before: u64,
    #[serde(default)]
    pub hints: Hints,
}

impl<E: Engine> TileSession<E> {
    pub fn new(game: E, best_before: u64) -> Self {
        Self { game, best_before, hints: Hints::default() }
    }

    /// Whether a `score` beats an earlier best. A first score beats nothing, and an import may have
    /// raised the `best` since this game began.
    pub fn is_new_best(&self, score: u64, best: u64) -> bool {
        self.best_before > 0 && score > self.best_before && score >= best
    }

    pub fn check_hints(&self) -> Result<(), &'static str> {
        self.hints.check(|advice| {
            E::read_move(advice).is_ok_and(|played| self.game.clone().make(played).is_ok())
        })
    }
}

impl<E: Engine> Session for TileSession<E> {
    type Event = Match3Event;

    const HAS_UNDO: bool = false;

    fn act(&mut self, action: &Action) -> Result<Vec<Match3Event>, Failure> {
        let mut play = |cells| self.game.make(E::read_move(&cells)?).map_err(failure);
        let events = match action {
            Action::Swap { from, to } => play(Advice::swap(from, to))?,
            Action::Fire { cell } => play(Advice::fire(cell))?,
            Action::Power { teammate, at, to } => play(Advice::power(*teammate, at, to.as_ref()))?,
            Action::End => self.game.end_early().map(|()| Vec::new())?,
            Action::TakeExtraMoves => self.game.take_extra_moves()?,
            _ => return Err(Failure::no_such_action()),
        };
        self.hints.note_move();
        Ok(script(events))
    }

    fn moves_played(&self) -> u32 {
        self.game.moves_made()
    }

    fn is_over(&self) -> bool {
        self.game.has_ended()
    }

    fn line(&self) -> Line {
        self.game.line()
    }

    fn is_in_progress(&self) -> bool {
        (self.moves_played() > 0 || self.hints.used > 0) && !self.is_over()
    }

    fn can_go_on(&self) -> bool {
        self.is_in_progress() || self.game.offers_extra_moves()
    }

    fn help(&self) -> u8 {
        self.hints.used
    }

    fn raise_help_to(&mut self, help: u8) {
        self.hints.raise_to(help);
    }
}
