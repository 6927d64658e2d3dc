//! Why a level is refused: in words for the lab, and as a cause with its cells for the Workshop.

use serde::Serialize;

use crate::cells::Cells;
use crate::journey::vocabulary::Target;
use crate::text::ParseError;

/// The kind of thing that is wrong with a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum LevelCause {
    /// A file is longer than any level.
    TooLarge,
    /// A file is empty, is not text, or has no board.
    NotALevel,
    /// A file is in an encoding other than Unicode's.
    NotUnicode,
    /// A file's lines end in CR alone.
    LoneCr,
    /// A line of a file begins with none of a level's keys.
    UnknownKey,
    RepeatedKey,
    MissingKey,
    /// What follows a key cannot be read, or is out of range.
    BadValue,
    /// A row of a file's board is longer or shorter than the top one.
    UnevenRow,
    /// A word of a file's board names no cell, or a colour that the level lacks.
    BadCell,
    /// The fixed colours already make a match.
    ReadyMatch,
    /// These cells would make a match in any colour.
    ForcedMatch,
    /// No choice of colours gives a legal swap and no match.
    NoOpening,
    /// A tile would fall or slide into an empty cell.
    UnshelteredGap,
    CoconutOnExit,
    /// A coconut could be stranded on a hive that is not on the floor.
    CoconutOnHive,
    /// A coconut could be stranded here, with no match to lower it.
    CoconutStranded,
    /// No tile can reach a cell past the hives.
    NeverFilled,
    GrassOutOfReach,
    HiveOutOfReach,
    /// An egg could land where no match reaches it.
    EggStranded,
    /// No match can reach an obstacle, and it may be in the way.
    ObstacleOutOfReach,
    /// The grass has no room for the animals.
    NoRoomForAnimals,
    /// Burrows share an end, form a ring, or have an end in a column of holes.
    BadBurrows,
    /// A stream has under three cells.
    ShortStream,
    /// A stream crosses a hole, something fixed or another stream.
    BlockedStream,
    /// The board has none of what a goal asks for.
    GoalNotOnBoard,
    /// The board has fewer than a goal asks for.
    GoalTooLarge,
    /// The goals must ask for every coconut on the board.
    CoconutsNeedGoal,
    /// The first goal is the boss's health, so it cannot be what the boss makes.
    BossMakesGoal,
}

/// What is wrong, before its line is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::journey) struct Problem {
    pub cause: LevelCause,
    pub cells: Cells,
    pub target: Option<Target>,
    /// The key whose line is missing.
    pub key: Option<&'static str>,
    pub words: String,
}

impl Problem {
    pub fn new(cause: LevelCause, words: impl Into<String>) -> Self {
        Self { cause, cells: Cells::NONE, target: None, key: None, words: words.into() }
    }

    pub fn at(self, cells: Cells) -> Self {
        Self { cells, ..self }
    }

    pub fn about(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }
}

impl From<String> for Problem {
    fn from(words: String) -> Self {
        Self::new(LevelCause::BadValue, words)
    }
}

impl From<&str> for Problem {
    fn from(words: &str) -> Self {
        Self::new(LevelCause::BadValue, words)
    }
}

impl From<ParseError> for Problem {
    fn from(error: ParseError) -> Self {
        error.to_string().into()
    }
}

/// What is wrong with a line, before its file is known.
pub(in crate::journey) struct LineError {
    pub line: usize,
    pub problem: Problem,
}

impl LineError {
    pub fn on(line: usize, problem: impl Into<Problem>) -> Self {
        Self { line, problem: problem.into() }
    }
}
