//! Puzzles: Jungle games that red must win within a number of moves.

use menagerie_jungle::puzzles::{self, Puzzle};
use menagerie_jungle::{self as rules, Game};
use serde::{Deserialize, Serialize};

use super::JungleSession;
use crate::app::Answer;
use crate::profile::{HIGHEST_PUZZLE, Profile, Session};
use crate::protocol::{
    Animal, ErrorCode, Failure, JungleSlot, Opponent, PuzzleEntry, PuzzleState, PuzzleSummary,
    Response, Side,
};

const SLOT: JungleSlot = JungleSlot::Puzzle;
/// The solver's work multiplies with each move.
const LONGEST_WIN: u32 = 8;

pub(super) const DEFENDER: Opponent = Opponent { level: Animal::Elephant, side: Side::Blue };

/// Saved beside the game's own start, so that changing a puzzle never breaks a save.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    pub number: u32,
    win_in: u32,
}

impl Goal {
    /// The player's.
    pub fn moves_left(self, game: &Game) -> u32 {
        self.win_in.saturating_sub(game.history().len().div_ceil(2) as u32)
    }

    pub fn view(self, game: &Game) -> PuzzleState {
        let Self { number, win_in } = self;
        let next = puzzles::numbered(number + 1).map(|next| next.number);
        PuzzleState { number, win_in, moves_left: self.moves_left(game), next }
    }

    pub fn check(self, session: &JungleSession) -> Result<(), &'static str> {
        let mut game = session.game.clone();
        while game.redo().is_some() {}
        if !(1..=HIGHEST_PUZZLE).contains(&self.number) || !(1..=LONGEST_WIN).contains(&self.win_in)
        {
            Err("the puzzle's number or length is impossible")
        } else if game.start().turn() != rules::Side::Red
            || game.options().no_chasing
            || session.has_resigned()
        {
            Err("the game is not played as a puzzle is")
        } else if game.history().len() as u32 >= 2 * self.win_in {
            Err("the puzzle has run past its last move")
        } else {
            Ok(())
        }
    }
}

pub fn list(profile: &Profile) -> Response {
    let book = &profile.records.jungle.puzzle;
    let entry = |&Puzzle { number, win_in, .. }| PuzzleEntry {
        number,
        win_in,
        solved: book.is_solved(number),
    };
    Response::Puzzles { puzzles: puzzles::all().iter().map(entry).collect() }
}

pub fn summary(profile: &Profile) -> PuzzleSummary {
    let solved = profile.records.jungle.puzzle.count_solved();
    PuzzleSummary { solved, total: puzzles::all().len() as u32 }
}

pub fn open(profile: &mut Profile, number: u32) -> Answer {
    let is_unfinished = profile.games.jungle.get(SLOT).is_ok_and(|slot| {
        slot.session.puzzle.is_some_and(|goal| goal.number == number) && !slot.session.is_over()
    });
    if is_unfinished { super::open(profile, SLOT) } else { start(profile, number) }
}

pub fn start(profile: &mut Profile, number: u32) -> Answer {
    let puzzle = puzzles::numbered(number).ok_or_else(|| {
        let detail = format!("the puzzles are 1 to {}, not {number}", puzzles::all().len());
        Failure::new(ErrorCode::OutOfRange, detail)
    })?;
    let session = JungleSession {
        game: puzzle.game(),
        face_to_face: false,
        opponent: Some(DEFENDER),
        puzzle: Some(Goal { number, win_in: puzzle.win_in }),
    };
    profile.games.jungle.start(SLOT, session);
    super::open(profile, SLOT)
}
