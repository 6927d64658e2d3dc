use std::collections::BTreeMap;

pub use menagerie_match3::journey::{Attack, Obstacle};
pub use menagerie_match3::{BlastKind, CallOut};
use serde::Serialize;

use super::{Cell, FromTo, Power, Tile};

/// One beat of a move. The old view plus every event is the new view.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Match3Event {
    /// Two tiles change places. Absent when a special is fired, except in Journey when the other
    /// tile is not a special.
    Swap {
        from: Cell,
        to: Cell,
    },
    /// Any `hits` land, `cells` are emptied, and then `made` appear. `chain` counts from 1.
    Clear {
        chain: u32,
        cells: Vec<Cell>,
        points: u64,
        runs: Vec<Vec<Cell>>,
        blasts: Vec<Blast>,
        made: Vec<PlacedTile>,
        call_outs: Vec<CallOut>,
        /// Broken crates, cut moss and hatched eggs are in `cells` too.
        hits: Vec<Hit>,
        collected: Vec<Collected>,
    },
    /// The moves are simultaneous, and the spawns are in the order drawn.
    Fall {
        moves: Vec<FromTo>,
        spawns: Vec<PlacedTile>,
    },
    /// The moves are simultaneous, and `tiles` is the board afterwards. There are no moves if the
    /// tiles got new colours instead.
    Reshuffle {
        moves: Vec<FromTo>,
        #[cfg_attr(test, ts(type = "Record<Cell, Tile>"))]
        tiles: BTreeMap<Cell, Tile>,
    },
    LevelUp {
        level: u32,
    },
    /// Journey's fall, a cell at a time.
    Flow {
        ticks: Vec<Tick>,
    },
    /// A bomb turns tiles into the special that it was swapped with. A clear that fires them follows.
    Transform {
        origin: Cell,
        made: Vec<PlacedTile>,
        collected: Vec<Collected>,
    },
    /// Coconuts leave.
    Deliver {
        cells: Vec<Cell>,
        points: u64,
        collected: Vec<Collected>,
    },
    /// Moss replaces the tile on `to`, and `goal` has one more left.
    Spread {
        from: Cell,
        to: Cell,
        goal: Option<usize>,
    },
    /// Every fuse's new count, after a move or with the extra moves.
    Burn {
        #[cfg_attr(test, ts(type = "Record<Cell, number>"))]
        fuses: BTreeMap<Cell, u8>,
        /// The fuses that are about to burn out, or have.
        short: Vec<Cell>,
    },
    /// A won level's spare moves score, and turn tiles into specials. A few clears follow.
    Finale {
        made: Vec<PlacedTile>,
        moves_spent: u32,
        points: u64,
    },
    /// The clear before this has shown hidden animals, or freed them. `glimpsed` join the view's
    /// `animals` and then `freed` leave them, so one can be in both lists.
    Uncover {
        glimpsed: Vec<Patch>,
        freed: Vec<Patch>,
        points: u64,
        collected: Vec<Collected>,
    },
    /// The streams carry their tiles on by one cell, all at once.
    Drift {
        moves: Vec<FromTo>,
    },
    /// The boss marks the cells that it will strike after the next move.
    Aim {
        cells: Vec<Cell>,
    },
    /// The boss's marks go. Each of `cells` gets ice, a vine or its tile in `made`, and `goal` has
    /// one more left for each. The `foiled` cells stay as they are.
    Strike {
        attack: Attack,
        cells: Vec<Cell>,
        foiled: Vec<Cell>,
        made: Vec<PlacedTile>,
        goal: Option<usize>,
    },
    /// The companion throws a little one a special, which replaces any tile on its cell.
    Gift {
        cell: Cell,
        tile: Tile,
    },
    /// A teammate uses its power, and its charge goes to 0. It reaches `cells`, the `moves` are
    /// simultaneous, and `made` replace other tiles. Any clears follow. A boss's marks that they
    /// reach go with no `strike`.
    Power {
        teammate: u8,
        power: Power,
        at: Cell,
        to: Option<Cell>,
        cells: Vec<Cell>,
        moves: Vec<FromTo>,
        made: Vec<PlacedTile>,
    },
    /// The tiles that the last clear took from `cells` bring a teammate's charge up to `charge`.
    Charge {
        teammate: u8,
        charge: u8,
        cells: Vec<Cell>,
    },
    /// A power or a twist gives so many more moves.
    SpareMoves {
        moves: u32,
    },
}

/// The cells of a hidden animal. `corner` is the bottom left one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Patch {
    pub corner: Cell,
    pub width: u8,
    pub height: u8,
}

/// All at once, tiles move to the next cell down (passing over holes), one diagonally down or
/// through a burrow. Then the spawns enter their cells from above.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tick {
    pub moves: Vec<FromTo>,
    pub spawns: Vec<PlacedTile>,
}

/// An obstacle loses a layer, and has `left` more.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Hit {
    pub cell: Cell,
    pub obstacle: Obstacle,
    pub left: u8,
}

/// The goal at this index has one fewer left. A goal that is met collects no more.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Collected {
    pub goal: usize,
    pub cell: Cell,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlacedTile {
    pub cell: Cell,
    pub tile: Tile,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Blast {
    pub kind: BlastKind,
    pub origin: Cell,
    pub cells: Vec<Cell>,
    /// Where a bee lands.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub target: Option<Cell>,
    /// The special that a bee carries. Its blast comes next, from the bee's target.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub carries: Option<Tile>,
}
