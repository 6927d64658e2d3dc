//! A mistake's puzzle on the board.

use std::ops::Not;

use menagerie_jungle::Game;
use serde::{Deserialize, Serialize};

use super::Mistakes;
use super::schedule::Try;
use crate::games::jungle::Jungle;
use crate::games::jungle::goal::DEFENDER;
use crate::games::jungle::session::JungleSession;
use crate::host::Now;
use crate::protocol::{
    Date, ErrorCode, Failure, IfExists, JungleSlot, MistakeId, MistakeState, Opponent, PuzzleTask,
};
use crate::store::{Answer, GameStore};

const SLOT: JungleSlot = JungleSlot::Mistake;
/// The solver's work multiplies with each move.
const LONGEST_TASK: u32 = 4;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Attempt {
    id: MistakeId,
    /// The day that it counts for.
    day: Date,
    pub task: PuzzleTask,
    /// Whether the last move has been found to do the task, though the game is not over.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub done: bool,
}

impl Attempt {
    pub fn view(self, game: &Game) -> MistakeState {
        let Self { id, task, .. } = self;
        MistakeState { id, task, moves_left: task.turns_left(game), solved: self.is_solved(game) }
    }

    pub fn check(self, game: &Game, defender: Opponent) -> Result<(), &'static str> {
        check_task(self.task)?;
        let plies = game.history().len() + game.redoable().count();
        if defender.side == game.start().turn() || game.declared().is_some() {
            Err("the game is not played as a puzzle is")
        } else if plies as u32 >= 2 * self.task.turns() {
            Err("the puzzle has run past its last move")
        } else {
            Ok(())
        }
    }

    fn is_solved(self, game: &Game) -> bool {
        self.done || game.outcome().is_some_and(|end| end.winner == Some(game.start().turn()))
    }
}

pub(super) fn check_task(task: PuzzleTask) -> Result<(), &'static str> {
    let is_possible = (1..=LONGEST_TASK).contains(&task.moves());
    is_possible.then_some(()).ok_or("the puzzle's length is impossible")
}

impl Mistakes {
    /// It is over in a few moves, so one that was left on another day starts afresh.
    pub fn start(
        &self,
        store: &mut GameStore<Jungle>,
        (id, day): (MistakeId, Date),
        if_exists: IfExists,
        now: &mut Now,
    ) -> Answer {
        let missing = || Failure::new(ErrorCode::NoGame, "no such mistake is kept");
        let puzzle = self.puzzles.get(&id).ok_or_else(missing)?;
        let is_the_same =
            |old: &JungleSession| old.mistake.is_some_and(|old| (old.id, old.day) == (id, day));
        if store.resumes(SLOT, if_exists, is_the_same) {
            return store.open(SLOT);
        }
        let defender = Opponent { side: puzzle.played().piece.side.opponent(), ..DEFENDER };
        let session = JungleSession {
            mistake: Some(Attempt { id, day, task: puzzle.task, done: false }),
            ..JungleSession::new(puzzle.start(), Some(defender))
        };
        store.start(SLOT, session, if_exists, now)
    }

    /// Hears of each change to a game in a slot, and whether that was a hint or a wrong move.
    pub fn follow(&mut self, store: &GameStore<Jungle>, slot: JungleSlot, is_miss: bool) {
        if let Ok(saved) = store.slots.get(slot)
            && let Some(attempt) = saved.session.mistake
            && let Some(puzzle) = self.puzzles.get_mut(&attempt.id)
            && (is_miss || attempt.is_solved(&saved.session.game))
        {
            puzzle.tries.note(attempt.day, if is_miss { Try::Missed } else { Try::Solved });
        }
    }
}
