//! The analysis board. A study is shown as a Jungle game that stands at its current node.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cell, GameId, GameRef, JungleOptions, JunglePly, Piece, Side};

/// A merge keeps any beyond these.
pub const MOST_STUDIES: usize = 100;
/// In all the lines of one study. No single game is this long.
pub const MOST_STUDY_PLIES: usize = 2000;

/// What a study begins with. The same game, text or position gives the same study again.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum StudySource {
    /// The usual start, in a new study.
    Empty { options: JungleOptions },
    /// A finished Jungle game, a solved puzzle, or a game that is practised or pasted.
    Game {
        game: GameRef,
        /// Where it opens. Without them, that is where its study was left, or else at its end.
        #[cfg_attr(test, ts(optional))]
        plies: Option<u32>,
    },
    /// Its study is kept as it is, with its variations.
    Text { text: String },
    /// One that the player has set up, so its study is kept even with no move.
    Position { options: JungleOptions, position: String },
}

/// Where a study came from, by which it goes until it is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum StudyOrigin {
    Empty,
    Position,
    Pasted,
    Link,
    Friend,
    Computer,
    Practice,
    Puzzle,
}

/// A node of a study, as seen from the current one. Where there is none, the study stays put.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum StudyPlace {
    Start,
    Back,
    Forward,
    /// Of the current line.
    End,
    /// Another move in place of the last one.
    PreviousBranch,
    NextBranch,
    /// By its index in the view's `nodes`.
    Node(usize),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum StudyEdit {
    /// Makes the line through the current node the main line.
    Promote,
    /// Deletes the move to the current node and all that follows it. `undo` brings them back.
    DeleteBranch,
    /// A blank name takes the name away.
    Name { name: String },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StudyState {
    /// It may be empty.
    pub name: String,
    pub origin: StudyOrigin,
    /// The side at the foot of the board.
    pub near_side: Side,
    /// The first is the start.
    pub nodes: Vec<StudyNode>,
    pub current: usize,
    /// With every variation. The view's own `text` has only the line to the current node.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StudyNode {
    /// Null at the start, as is the `ply` that leads here.
    pub parent: Option<usize>,
    pub ply: Option<JunglePly>,
    /// The first carries the line on, and the others are its variations.
    pub children: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StudyRow {
    pub id: GameId,
    pub name: String,
    pub origin: StudyOrigin,
    pub near_side: Side,
    pub changed_at: u64,
    /// Of its main line.
    pub plies: usize,
    pub branches: usize,
    /// Where it was left.
    #[cfg_attr(test, ts(type = "Record<Cell, Piece>"))]
    pub pieces: BTreeMap<Cell, Piece>,
}
