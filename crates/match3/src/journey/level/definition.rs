//! What a level's text says, once it has been read and checked.

use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::event::Slide;
use crate::journey::field::Field;
use crate::journey::goal::Goals;
use crate::journey::moves::History;
use crate::journey::position::fight::Fight;
use crate::journey::position::hiding::Hidden;
use crate::journey::vocabulary::Mechanic;

/// The most moves that a level can allow.
pub const MAX_MOVES: u32 = 99;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Definition {
    pub number: u32,
    pub text: String,
    pub idea: String,
    pub title: Option<String>,
    pub colours: u8,
    /// A playable opening. Each game deals the `open` cells anew.
    pub sample: Field,
    pub open: Cells,
    pub goals: Goals,
    pub new_fuses: Option<FuseSchedule>,
    /// One way to hide its animals. Each game hides them anew.
    pub hidden: Hidden,
    pub streams: Vec<Vec<Cell>>,
    pub stream_cells: Cells,
    /// What the streams do after each move.
    pub drift: Vec<Slide>,
    pub fight: Option<Fight>,
    pub lesson: Option<(Mechanic, Swap)>,
    pub target: u32,
    pub tuning: Tuning,
    pub expedition: Option<Expedition>,
}

/// A fuse of `count` moves enters during every so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FuseSchedule {
    pub count: u8,
    pub every: u32,
}

/// The lines of a level that are set by simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub moves: u32,
    /// The scores for two and for three stars.
    pub stars: [u64; 2],
    pub win: Option<History>,
}

impl Tuning {
    /// A number of moves, with no star scores and no recorded win yet.
    pub fn with_moves(moves: u32) -> Self {
        Self { moves, stars: [0; 2], win: None }
    }
}

/// What marks a level as an expedition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expedition {
    /// Its place among the expeditions, from 1.
    pub number: u32,
    /// How many games in a hundred the casual player won while it was tuned.
    pub win_percent: u32,
}
