//! What the engine makes of the position on the analysis board.

pub use menagerie_jungle::coach::Deed as JungleDeed;
use serde::Serialize;

use super::{JunglePly, Side};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleLines {
    /// The game that they are about, as the `text` of its view.
    pub text: String,
    pub turn: Side,
    /// At most three, the best first. A finished game has none.
    pub best: Vec<JungleLine>,
    /// What the waiting side could take or enter, if it were to move.
    pub threats: Vec<JunglePly>,
    /// In plies. A position that is left and returned to is searched again from its first.
    pub depth: u32,
    /// Whether this was the last round.
    pub is_settled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JungleLine {
    pub ply: JunglePly,
    pub deed: JungleDeed,
    /// The mover's chances in percent, which add up to 100.
    pub win: u8,
    pub draw: u8,
    pub loss: u8,
    pub forced: Option<JungleForced>,
}

/// What is proved to come of a move with best play, within so many moves of the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "result", rename_all = "camelCase")]
pub enum JungleForced {
    Win { moves: u32 },
    Draw,
    Loss { moves: u32 },
}
