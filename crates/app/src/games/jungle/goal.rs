//! What makes a game a puzzle: red must win within a number of moves, or save its den.

use std::ops::Not;

use menagerie_jungle::Game;
use menagerie_jungle::puzzles::Aim;
use serde::{Deserialize, Serialize};

use super::stats::HIGHEST_PUZZLE;
use crate::protocol::{Animal, JungleLevel, Opponent, PuzzleState, PuzzleTask, Side};

/// The solver's work multiplies with each move.
const LONGEST_WIN: u32 = 8;

pub const DEFENDER: Opponent =
    Opponent { level: JungleLevel::Ladder(Animal::Elephant), side: Side::Blue };

/// Saved beside the game's own start, so that changing a puzzle never breaks a save.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    pub number: u32,
    pub win_in: u32,
    #[serde(default)]
    pub aim: Aim,
    /// Whether the move on the board has been found to save the den.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub den_saved: bool,
}

impl Goal {
    pub fn task(self) -> PuzzleTask {
        self.aim.task(self.win_in)
    }

    pub fn is_met(self, game: &Game) -> bool {
        self.den_saved || game.outcome().is_some_and(|outcome| outcome.winner == Some(Side::Red))
    }

    pub fn view(self, game: &Game) -> PuzzleState {
        let Self { number, win_in, aim, .. } = self;
        PuzzleState {
            number,
            aim,
            win_in,
            moves_left: self.task().turns_left(game),
            solved: self.is_met(game),
        }
    }

    pub fn check(self, game: &Game) -> Result<(), &'static str> {
        let is_declared = game.declared().is_some();
        let has_moved = !game.history().is_empty();
        let mut game = game.clone();
        while game.redo().is_some() {}
        if !(1..=HIGHEST_PUZZLE).contains(&self.number) || !(1..=LONGEST_WIN).contains(&self.win_in)
        {
            Err("the puzzle's number or length is impossible")
        } else if game.start().turn() != Side::Red || game.options().no_chasing || is_declared {
            Err("the game is not played as a puzzle is")
        } else if self.den_saved && (self.aim == Aim::Win || !has_moved) {
            Err("no move has saved the den")
        } else if game.history().len() as u32 >= 2 * self.task().turns() {
            Err("the puzzle has run past its last move")
        } else {
            Ok(())
        }
    }
}
