//! Wrong moves in puzzles, and the puzzles that are made from the player's own games.

pub use menagerie_jungle::mistakes::Kind as MistakeKind;
pub use menagerie_jungle::puzzles::{Flaw as PuzzleFlaw, Task as PuzzleTask};
use serde::{Deserialize, Serialize};

use super::{Date, Friend, JungleLesson, JunglePly, Opponent, PuzzleTheme};

/// It follows from the position and the rules, so it is the same on any device and from any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MistakeId(pub(crate) u32);

/// The player has the side that moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MistakeState {
    pub id: MistakeId,
    pub task: PuzzleTask,
    /// The player's.
    pub moves_left: u32,
    pub solved: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MistakeList {
    /// Those that are due come first, and those that are retired last.
    pub puzzles: Vec<MistakeEntry>,
    /// The commonest first.
    pub kinds: Vec<MistakeTally>,
    /// How many games the tallies are of.
    pub games: u32,
    /// Whether a finished game waits for the `findMistakes` task.
    pub needs_finding: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MistakeEntry {
    pub id: MistakeId,
    pub kind: MistakeKind,
    pub task: PuzzleTask,
    pub rival: MistakeRival,
    /// When its game ended.
    #[cfg_attr(test, ts(type = "number"))]
    pub at: u64,
    pub played: JunglePly,
    pub stage: MistakeStage,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MistakeRival {
    Computer { opponent: Opponent },
    Link { friend: Option<Friend> },
    Table,
}

/// Only a try at a puzzle that is due changes its stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MistakeStage {
    Due,
    /// It is due `on` a day that is so many `days` away. `clean` is whether the last try was.
    Waiting {
        on: Date,
        days: u32,
        clean: bool,
    },
    Retired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MistakeTally {
    pub kind: MistakeKind,
    pub count: u32,
    pub lesson: Option<JungleLesson>,
    pub theme: Option<PuzzleTheme>,
}
