//! The Workshop: levels that the player paints, and levels that friends have sent.
//!
//! Both kinds stand on one shelf, under a [`BuiltId`], and are shown by a [`BuiltLevel`].
//! `docs/dev/protocol.md` lists the requests.

use std::collections::BTreeMap;

pub use menagerie_match3::journey::LevelCause;
use serde::{Deserialize, Serialize};

use super::{
    AnimalSize, BossChoice, Cell, Chance, Editor, Friend, FromTo, GameRef, Goal, NewFuses, Target,
    Tile,
};

/// A merge keeps any more than these, but no more can then be added.
pub const MOST_DRAFTS: usize = 50;
pub const MOST_RECEIVED_LEVELS: usize = 100;
/// As a reader would count them.
pub const MOST_TITLE_CHARACTERS: usize = 30;

/// Tells one draft or received level from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BuiltId(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Shelf {
    /// The one changed last comes first.
    pub drafts: Vec<BuiltLevel>,
    /// The newest comes first.
    pub received: Vec<BuiltLevel>,
    /// The Journey levels that a draft can start from.
    pub levels_won: Vec<u32>,
    pub limits: WorkshopLimits,
}

/// An edit beyond these is `outOfRange`. Each pair is the least and the most.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WorkshopLimits {
    pub drafts: usize,
    pub received: usize,
    pub title_characters: usize,
    /// There is no need to read more of a file, even in UTF-16, to know that it is too large.
    pub file_bytes: usize,
    pub goals: usize,
    pub animals: usize,
    pub animal_sizes: Vec<AnimalSize>,
    pub colours: [u32; 2],
    pub moves: [u32; 2],
    pub star_score: [u32; 2],
    pub fuse: [u32; 2],
    pub fuse_every: [u32; 2],
    pub boss_every: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum DraftSource {
    /// A plain board, which is already a level. A blank draft that was never changed is reused.
    Blank,
    /// A Journey level that has been won.
    Level { number: u32 },
    /// A remix of a received level, or a copy of a draft.
    Copy { id: BuiltId },
    /// A level's file. A board that is refused still opens, with its fault.
    File { text: String },
}

/// A draft or a received level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BuiltLevel {
    pub id: BuiltId,
    /// It may be empty.
    pub title: String,
    /// Who sent it. Null for a draft.
    pub sender: Option<Friend>,
    /// When a draft last changed, or when a level was received.
    pub changed_at: u64,
    pub board: PaintedBoard,
    pub colours: u8,
    pub moves: u32,
    /// The goals as a player will see them. In a refused level, a total may be 0.
    pub goals: Vec<Goal>,
    /// The scores for two and three stars. Null while they await a suggestion.
    pub stars: Option<[u64; 2]>,
    pub animals: Vec<AnimalSize>,
    pub boss: Option<BossChoice>,
    pub new_fuses: Option<NewFuses>,
    /// Why it cannot be played, measured or saved as a file.
    pub fault: Option<LevelFault>,
    /// Who has won it as it now stands. Null only means that no win has been found.
    pub proof: Option<Prover>,
    /// Null until the first round on the level as it now stands.
    pub measure: Option<Measure>,
    /// Whether the `measure` task has another round to do. If it has none and `proof` is null,
    /// the search has ended with no win found.
    pub needs_measuring: bool,
    pub can_send: bool,
    /// This player's best win of it as it now stands.
    pub best: Option<BuiltBest>,
    /// Whether a game of it is half played.
    pub in_progress: bool,
    /// Null for a received level, and in lists.
    pub editor: Option<Editor>,
}

/// The same names as in `JourneyView`. With an `editor` it is always 8 by 8, and otherwise it is
/// trimmed to its shape, as it is played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PaintedBoard {
    pub width: u8,
    pub height: u8,
    /// Every cell that is not a hole.
    pub cells: Vec<Cell>,
    /// A cell that is dealt any colour is absent, and so is an empty one. A fixed colour has no
    /// `fuse` here.
    #[cfg_attr(test, ts(type = "Record<Cell, Tile>"))]
    pub tiles: BTreeMap<Cell, Tile>,
    /// The cells that start with no tile.
    pub empty: Vec<Cell>,
    #[cfg_attr(test, ts(type = "Record<Cell, number>"))]
    pub ice: BTreeMap<Cell, u8>,
    #[cfg_attr(test, ts(type = "Record<Cell, number>"))]
    pub grass: BTreeMap<Cell, u8>,
    /// The count of each fuse, on a fixed colour or on any.
    #[cfg_attr(test, ts(type = "Record<Cell, number>"))]
    pub fuses: BTreeMap<Cell, u8>,
    pub vines: Vec<Cell>,
    pub exits: Vec<Cell>,
    pub burrows: Vec<FromTo>,
    /// One that is still being painted may have a single cell.
    pub streams: Vec<Vec<Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Prover {
    /// A simulated player or the coach.
    Computer,
    /// This player.
    Player,
    /// The win came with the level, and has been replayed here.
    Recorded,
}

/// How the simulated casual player fares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Measure {
    pub games: u32,
    pub wins: u32,
    pub chance: Chance,
    /// Where the marker stands on a meter, from 0 for always won to 100 for never.
    pub difficulty: u32,
    /// The moves with which it would win about 6 tries in 10, or come nearest. Null if it won no
    /// game of any length. It may equal `moves`.
    pub suggested_moves: Option<u32>,
    /// For the level's present moves. Null while no win is known.
    pub suggested_stars: Option<[u64; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BuiltBest {
    pub score: u64,
    pub stars: u8,
    /// The finished game, to review, or to send as a challenge.
    pub game: GameRef,
}

/// What marks a Journey game as one of a built level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BuiltGame {
    /// It may be empty.
    pub title: String,
    /// The draft or received level that it was started from. Null if that has been deleted, and
    /// outside the slot `built`.
    pub id: Option<BuiltId>,
    /// Who sent that level. Null for a draft.
    pub sender: Option<Friend>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LevelFault {
    pub cause: LevelCause,
    /// The cells to mark, if it is about any.
    pub cells: Vec<Cell>,
    /// The goal that it is about, if any.
    pub target: Option<Target>,
    /// The line of a file that cannot be read, from 1. Null for a draft.
    pub line: Option<u32>,
    /// The key whose line a file lacks.
    pub missing_key: Option<&'static str>,
}
