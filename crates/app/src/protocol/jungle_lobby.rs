pub use menagerie_jungle::lessons::Lesson as JungleLesson;
pub use menagerie_jungle::puzzles::{Aim as PuzzleAim, Theme as PuzzleTheme};
use serde::Serialize;

use super::{Animal, CurrentRatings, PlayerRating};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleLobby {
    /// From the Rat to the Elephant.
    pub ladder: Vec<Rung>,
    pub next: Animal,
    /// The rating at which the Parrot would play a new game.
    pub parrot_rating: u16,
    pub lessons: Vec<JungleLessonEntry>,
    pub daily_puzzle: PuzzleEntry,
    pub ratings: CurrentRatings,
    /// Whether throwing away the unfinished game with the computer would count as losing it.
    pub leaving_loses: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rung {
    pub level: Animal,
    pub rating: u16,
    pub beaten: bool,
    pub crowned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleLessonEntry {
    pub id: JungleLesson,
    pub done: bool,
}

/// The player is red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleLessonState {
    pub id: JungleLesson,
    /// The player's moves that have been made and answered.
    pub turn: u32,
    pub turns: u32,
    pub done: bool,
    pub next: Option<JungleLesson>,
    /// Whether every lesson has been finished.
    pub all_done: bool,
}

/// The player is red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleState {
    pub number: u32,
    pub aim: PuzzleAim,
    /// Where the den is to be saved, the most moves that blue needs after a wrong one.
    pub win_in: u32,
    /// The player's.
    pub moves_left: u32,
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleEntry {
    pub number: u32,
    pub aim: PuzzleAim,
    pub win_in: u32,
    /// The most striking first.
    pub themes: &'static [PuzzleTheme],
    pub solved: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleList {
    pub puzzles: Vec<PuzzleEntry>,
    /// The number of the puzzle of the day.
    pub daily: u32,
    /// The puzzle that opening any other would throw away.
    pub half_solved: Option<u32>,
    /// The player's for puzzles, once they have one.
    pub rating: Option<PlayerRating>,
}
