//! Requests that play a game. Each checks everything before it changes anything.

mod board;
pub mod daily;
mod hints;
pub mod journey;
pub mod jungle;
pub mod match3;
mod review;
mod script;

use std::str::FromStr;

use crate::app::Answer;
use crate::jobs::Work;
use crate::profile::Profile;
use crate::protocol::{Cell, CoachedGame, ErrorCode, Failure, Task};

/// Checks a task against its game, and makes the work that answers it.
pub fn plan(profile: &Profile, task: Task) -> Result<Work, Failure> {
    use CoachedGame::{Journey, Match3};
    match task {
        Task::JungleReply { slot, revision } => jungle::plan_reply(profile, slot, revision),
        Task::JungleHint { slot, revision } => jungle::plan_hint(profile, slot, revision),
        Task::JungleReview { slot } => jungle::plan_review(profile, slot),
        Task::Hint { game: Match3 { mode }, revision } => {
            match3::plan_hint(profile, mode, revision)
        }
        Task::Hint { game: Journey { slot }, revision } => {
            journey::plan_hint(profile, slot, revision)
        }
        Task::Review { game: Match3 { mode } } => match3::plan_review(profile, mode),
        Task::Review { game: Journey { slot } } => journey::plan_review(profile, slot),
    }
}

pub fn try_from(profile: &mut Profile, game: CoachedGame, moves: u32) -> Answer {
    match game {
        CoachedGame::Match3 { mode } => match3::try_from(profile, mode, moves),
        CoachedGame::Journey { slot } => journey::try_from(profile, slot, moves),
    }
}

pub fn reopen(profile: &Profile, game: CoachedGame) -> Answer {
    match game {
        CoachedGame::Match3 { mode } => match3::reopen(profile, mode),
        CoachedGame::Journey { slot } => journey::reopen(profile, slot),
    }
}

/// A cell's name as a game's own kind of square.
fn locate<Square: FromStr>(cell: &Cell) -> Result<Square, Failure> {
    let name = cell.as_str();
    let off_board =
        |_| Failure::new(ErrorCode::OutOfRange, format!("{name:?} is not on the board"));
    name.parse().map_err(off_board)
}
