//! A question about one game, with copies of all that is needed to think about it.

use serde::{Deserialize, Serialize};

use super::game_store::GameStore;
use super::game_type::GameType;
use super::saved_game::SavedGame;
use crate::protocol::{ErrorCode, Failure};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Hint { revision: u32 },
    Reply { revision: u32 },
    Review,
}

impl Question {
    /// In a game for two, a hint is for the player's turn and a reply is for the computer's.
    pub fn ensure_turn(self, is_over: bool, awaits_computer: bool) -> Result<(), Failure> {
        match (matches!(self, Self::Reply { .. }), awaits_computer) {
            _ if is_over => Err(Failure::new(ErrorCode::GameOver, "the game is over")),
            (true, false) => Err(Failure::not_allowed("it is not the computer's turn")),
            (false, true) => Err(Failure::not_allowed("it is the computer's turn")),
            (true, true) | (false, false) => Ok(()),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct GameTask<G: GameType> {
    question: Question,
    pub saved: SavedGame<G>,
    pub stats: G::Stats,
}

impl<G: GameType> GameTask<G> {
    pub fn is_review(&self) -> bool {
        self.question == Question::Review
    }
}

impl<G: GameType> GameStore<G> {
    /// `check` refuses a question that does not suit the game.
    pub fn task(
        &self,
        question: Question,
        saved: &SavedGame<G>,
        check: fn(Question, &SavedGame<G>) -> Result<(), Failure>,
    ) -> Result<Box<GameTask<G>>, Failure> {
        if let Question::Hint { revision } | Question::Reply { revision } = question {
            saved.ensure_revision(revision)?;
        }
        check(question, saved)?;
        Ok(Box::new(GameTask { question, saved: saved.clone(), stats: self.stats.clone() }))
    }
}
