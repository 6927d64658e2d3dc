//! What happened during a move, in enough detail to animate it.

use serde::{Deserialize, Serialize};

use crate::blast::{Blast, BlastKind};
use crate::board::Board;
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::journey::{
    Burn, Charge, Collected, Deliver, Finale, Flow, Hit, PowerUse, Spread, Strike, Transform,
    Uncover,
};
use crate::runs::NewSpecials;
use crate::tile::Tile;

/// One thing that happened. Applied in order, a move's events turn the old board into the new.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Two tiles change places. A move that fires a special has no such event, except in
    /// Journey when the other tile is not a special.
    Swap(Swap),
    /// Tiles vanish and score. An [`Event::Fall`] follows, or in Journey an [`Event::Flow`] if
    /// any tile can move.
    Clear(Clear),
    Fall(Fall),
    /// The board had no legal swap, and was rearranged.
    Reshuffle(Reshuffle),
    /// The move reached this level. It comes once, however many levels were passed.
    LevelUp(u32),
    /// Journey's gaps fill, a cell at a time.
    Flow(Flow),
    /// A bomb turns tiles into the special it was swapped with. A clear that fires them follows.
    Transform(Transform),
    Deliver(Deliver),
    Spread(Spread),
    /// The fuses count down, or gain the extra moves.
    Burn(Burn),
    /// A level is won, and its spare moves become specials. A clear that fires them follows.
    Finale(Finale),
    /// The clear before this has shown hidden animals, or freed them.
    Uncover(Uncover),
    /// The streams carry their tiles on by one cell, all at once.
    Drift(Vec<Slide>),
    /// The boss marks the cells that it will strike after the next move.
    Aim(Cells),
    /// The boss strikes, and its marks go.
    Strike(Strike),
    /// The companion throws a little one a special, which replaces whatever is on its cell.
    Gift(Placed),
    Power(PowerUse),
    Charge(Charge),
    /// A power or a twist gives so many more moves.
    SpareMoves(u32),
}

/// The clearing half of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clear {
    /// Which step of the move this is, from 1.
    pub chain: u32,
    /// Every cell emptied and scored, those in `made`, broken crates, cut moss and hatched eggs too.
    pub cells: Cells,
    pub points: u64,
    /// Each run, from its left or top end, then in Journey each 2×2 square.
    pub runs: Vec<Vec<Cell>>,
    /// Each blast, in firing order.
    pub blasts: Vec<Blast>,
    pub made: Vec<Placed>,
    /// What to announce, each at most once.
    pub call_outs: Vec<CallOut>,
    /// The obstacles that lose a layer, in Journey.
    pub hits: Vec<Hit>,
    pub collected: Vec<Collected>,
}

/// The filling half of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall {
    /// The tiles that fall, all at once.
    pub slides: Vec<Slide>,
    /// The new tiles, where they land, in the order drawn.
    pub spawns: Vec<Placed>,
}

/// A dead board brought back to life.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reshuffle {
    /// The tiles that move, all at once. Empty if no order of them helped and new ones were dealt.
    pub slides: Vec<Slide>,
    pub board: Board,
}

/// A tile going from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
}

/// A new tile on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub cell: Cell,
    pub tile: Tile,
}

impl Placed {
    pub(crate) fn on(board: &Board, cells: Cells) -> Vec<Self> {
        cells.iter().filter_map(|cell| Some(Self { cell, tile: board.tile(cell)? })).collect()
    }
}

/// A feat that is announced over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum CallOut {
    StripeMade,
    BombMade,
    RowCleared,
    ColumnCleared,
    BombFired,
    /// Two bombs were swapped. It drowns out every other call-out.
    Boom,
}

impl CallOut {
    pub(crate) fn earned_by(blasts: &[Blast], made: NewSpecials, bomb_fired: bool) -> Vec<Self> {
        use BlastKind::{Board, Column, Cross, Row, WideCross};

        let fired = |kinds: &[BlastKind]| blasts.iter().any(|blast| kinds.contains(&blast.kind));
        if fired(&[Board]) {
            return vec![Self::Boom];
        }
        let feats = [
            (Self::StripeMade, !made.stripes.is_empty()),
            (Self::BombMade, !made.bombs.is_empty()),
            (Self::RowCleared, fired(&[Row, Cross, WideCross])),
            (Self::ColumnCleared, fired(&[Column, Cross, WideCross])),
            (Self::BombFired, bomb_fired),
        ];
        feats.into_iter().filter_map(|(call_out, earned)| earned.then_some(call_out)).collect()
    }
}

/// Where events go. They arrive unbuilt, so that simulation runs the code of play at no cost.
pub(crate) trait Recorder {
    /// Whether events are wanted, for one that must be gathered as it happens.
    const WATCHING: bool;

    fn record(&mut self, event: impl FnOnce() -> Event);
}

impl Recorder for Vec<Event> {
    const WATCHING: bool = true;

    fn record(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}

/// The recorder for when nobody is watching.
pub(crate) struct Unrecorded;

impl Recorder for Unrecorded {
    const WATCHING: bool = false;

    fn record(&mut self, _: impl FnOnce() -> Event) {}
}
