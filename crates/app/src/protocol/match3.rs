use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Mode {
    Classic,
    Arcade,
    Endless,
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Arcade, Self::Endless];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Tile {
    Colour {
        colour: u8,
        /// In Journey, how many moves remain to clear this tile.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        fuse: Option<u8>,
    },
    Stripe,
    Bomb,
    Burst,
    Bee,
    Coconut,
    Crate {
        layers: u8,
    },
    Moss,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Swap {
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Match3View {
    pub mode: Mode,
    pub revision: u32,
    pub width: u8,
    pub height: u8,
    #[cfg_attr(test, ts(type = "Record<Cell, Tile>"))]
    pub tiles: BTreeMap<Cell, Tile>,
    pub score: u64,
    pub best: u64,
    pub moves_played: u32,
    pub moves_left: Option<u32>,
    pub longest_chain: u32,
    /// The mode's best when this game began.
    pub best_before: u64,
    pub level: Option<Level>,
    pub milestone: Option<Milestone>,
    /// Every legal swap, each pair once. Empty once the game has ended.
    pub swaps: Vec<Swap>,
    /// One for each direction of each swap that fires a special.
    pub previews: Vec<BlastPreview>,
    /// Some legal swap for the idle wiggle, not the best one.
    pub hint: Option<Swap>,
    pub result: Option<Match3Result>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Level {
    pub number: u32,
    pub starts_at: u64,
    pub next_at: u64,
    pub points_per_tile: u64,
}

/// Arcade cannot be lost, so runs are also compared at a fixed move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct BlastPreview {
    pub from: Cell,
    pub to: Cell,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Match3Result {
    pub ending: Match3Ending,
    pub new_best: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Match3Ending {
    OutOfMoves,
    NoSwaps,
    Stopped,
}
