use std::collections::BTreeMap;

pub use menagerie_match3::wire::Tile;
pub use menagerie_match3::{Ending as Match3Ending, Mode};
use serde::{Deserialize, Serialize};

use super::{Advice, Cell, DailyAttempt, FromTo, GameRef, GameState, OnRestart, RaceBoard};

/// Each kind of match-3 game is kept apart, so that starting one never replaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Match3Slot {
    Classic,
    Arcade,
    Endless,
    /// A game tried again from a review. It never counts for the records.
    Practice,
}

impl From<Match3Slot> for GameRef {
    fn from(slot: Match3Slot) -> Self {
        Self::Match3 { slot }
    }
}

impl From<Mode> for Match3Slot {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Arcade => Self::Arcade,
            Mode::Endless => Self::Endless,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Match3View {
    #[serde(flatten)]
    pub state: GameState,
    /// Whether it is tried again from a review, and counts for nothing.
    pub is_practice: bool,
    /// The rules in force.
    pub mode: Mode,
    pub rules: ModeRules,
    pub width: u8,
    pub height: u8,
    #[cfg_attr(test, ts(type = "Record<Cell, Tile>"))]
    pub tiles: BTreeMap<Cell, Tile>,
    pub score: u64,
    /// The mode's best score, or on a daily board the day's counted score.
    pub best: u64,
    pub moves_played: u32,
    pub moves_left: Option<u32>,
    /// What `moves_left` will be once the next move is made.
    pub moves_left_after_move: Option<u32>,
    pub longest_chain: u32,
    /// The mode's best when this game began. 0 on a daily board and in practice.
    pub best_before: u64,
    /// Whether the score so far has passed an earlier best. A mode's first game has none.
    pub beats_best: bool,
    pub level: Option<ArcadeLevel>,
    pub milestone: Option<Milestone>,
    /// Every legal swap, each pair once. Empty once the game has ended.
    pub swaps: Vec<FromTo>,
    /// One for each direction of each swap that fires a special.
    pub previews: Vec<BlastPreview>,
    /// Some legal swap for the idle wiggle, not the best one.
    pub wiggle: Option<FromTo>,
    pub hints_left: u8,
    pub hints_used: u8,
    /// The coach's hint, if one has been paid for on this board.
    pub advice: Option<Advice>,
    pub can_review: bool,
    /// Set if the game can be sent as a challenge.
    pub challenge: Option<RaceBoard>,
    /// Whether the player may end the run here.
    pub can_end: bool,
    pub on_restart: OnRestart,
    pub daily: Option<DailyAttempt>,
    pub result: Option<Match3Result>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ArcadeLevel {
    pub number: u32,
    pub starts_at: u64,
    pub next_at: u64,
}

/// The numbers that a mode's rules card quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ModeRules {
    pub moves: Option<u32>,
    /// At the start.
    pub points_per_tile: u64,
    /// What each Arcade level adds to a tile's points. 0 in the other modes.
    pub points_per_level: u64,
    pub specials: bool,
    pub milestone_move: Option<u32>,
}

/// Arcade cannot be lost, so runs are also compared at a fixed move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Milestone {
    #[serde(rename = "move")]
    pub at_move: u32,
    pub best: u64,
    /// This run's, once it gets there.
    pub score: Option<u64>,
}

/// What a swap's own blast would clear, before it sets off other specials.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BlastPreview {
    pub from: Cell,
    pub to: Cell,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Match3Result {
    pub ending: Match3Ending,
    pub new_best: bool,
}
