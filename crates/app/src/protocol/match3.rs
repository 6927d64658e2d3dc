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
    Colour { colour: u8 },
    Stripe,
    Bomb,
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

/// One beat of a move. The old view plus every event is the new view.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Match3Event {
    /// Two tiles change places. Absent when a special is fired.
    Swap {
        from: Cell,
        to: Cell,
    },
    /// All of `cells` are emptied, then those in `made` get a special. `chain` counts from 1.
    Clear {
        chain: u32,
        cells: Vec<Cell>,
        points: u64,
        runs: Vec<Vec<Cell>>,
        blasts: Vec<Blast>,
        made: Vec<PlacedTile>,
        call_outs: Vec<CallOut>,
    },
    /// The moves are simultaneous, and the spawns are in the order drawn.
    Fall {
        moves: Vec<Swap>,
        spawns: Vec<PlacedTile>,
    },
    /// The moves are simultaneous, and `tiles` is the board afterwards.
    Reshuffle {
        moves: Vec<Swap>,
        #[cfg_attr(test, ts(type = "Record<Cell, Tile>"))]
        tiles: BTreeMap<Cell, Tile>,
    },
    LevelUp {
        level: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlacedTile {
    pub cell: Cell,
    pub tile: Tile,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Blast {
    pub kind: BlastKind,
    pub origin: Cell,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum BlastKind {
    Row,
    Column,
    /// Stripe with stripe, or a stripe caught in a blast.
    Cross,
    /// Bomb with a colour, or a bomb caught in a blast.
    Colour,
    /// Stripe with bomb.
    WideCross,
    /// Bomb with bomb.
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum CallOut {
    StripeMade,
    BombMade,
    RowCleared,
    ColumnCleared,
    BombFired,
    Boom,
}
