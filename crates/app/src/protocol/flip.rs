use std::collections::BTreeMap;

pub use menagerie_flip::engine::{Level as FlipLevel, Reason as FlipReason};
pub use menagerie_flip::{Ending as FlipEnding, Refusal as FlipRefusal, Seat as FlipSeat};
use serde::{Deserialize, Serialize};

use super::{Cell, FromTo, GameRef, GameState, Piece, Side, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum FlipSlot {
    Friend,
    Computer,
}

impl From<FlipSlot> for GameRef {
    fn from(slot: FlipSlot) -> Self {
        Self::Flip { slot }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FlipSetup {
    /// Null for a game with a friend.
    pub level: Option<FlipLevel>,
    /// The seat of the player at the foot of the screen, who is never the computer.
    pub near: FlipSeat,
    /// Only in a game with a friend.
    pub face_to_face: bool,
}

/// Nothing here depends on which animal lies under which tile.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FlipView {
    #[serde(flatten)]
    pub state: GameState,
    pub slot: FlipSlot,
    pub setup: FlipSetup,
    pub face_down: Vec<Cell>,
    #[cfg_attr(test, ts(type = "Record<Cell, Piece>"))]
    pub pieces: BTreeMap<Cell, Piece>,
    /// The animals that are still face down, by side and rank.
    pub hidden: Vec<Piece>,
    /// Animals of either side that the other side could take where they stand.
    pub attacked: Vec<Cell>,
    /// The captures and trades that the waiting side could make if it were to move.
    pub threats: Vec<FromTo>,
    pub mover: FlipSeat,
    /// The mover's colour. Nobody has one before the first flip.
    pub turn: Option<Side>,
    pub awaits_computer: bool,
    /// Every legal turn. Empty on the computer's turn, and once the game has ended.
    pub moves: Vec<FlipMove>,
    pub history: Vec<FlipPly>,
    pub can_undo: bool,
    /// Whether a flip is what stands in the way of an undo.
    pub undo_is_stopped: bool,
    pub result: Option<FlipResult>,
    /// So many plies with no flip or capture are a draw.
    pub quiet_limit: u32,
    /// The plies left before that draw. It is set only for the last ten.
    pub draw_in: Option<u32>,
    /// It counts as taught once the player plays a turn.
    pub tip: Option<FlipTip>,
    /// Set only in the result of a hint.
    pub advice: Option<FlipAdvice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FlipAdvice {
    /// A flip stays on its cell.
    #[serde(rename = "move")]
    pub best: FromTo,
    pub reason: FlipReason,
}

/// A flip stays on its cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FlipMove {
    pub from: Cell,
    pub to: Cell,
    pub capture: bool,
    /// The ranks are equal, so both animals would leave.
    pub trade: bool,
    /// The enemies that could take the animal straight after this move.
    pub hunters: Vec<Cell>,
    /// The draw in which this move would end the game.
    pub draws: Option<FlipEnding>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FlipPly {
    pub from: Cell,
    pub to: Cell,
    pub seat: FlipSeat,
    /// The animal that was turned up or moved.
    pub piece: Piece,
    pub captured: Option<Piece>,
    /// `piece` left the board too.
    pub traded: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FlipEvent {
    Play { ply: FlipPly },
    TakeBack { ply: FlipPly },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FlipResult {
    pub verdict: Verdict,
    pub winner: Option<Side>,
    pub ending: FlipEnding,
}

/// What the board teaches, each the first time that it matters. The earlier comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum FlipTopic {
    FirstFlip,
    Colours,
    RatTakesElephant,
    Trade,
    Take,
    Goal,
    Step,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FlipTip {
    pub topic: FlipTopic,
    /// A legal turn that shows it, and a safe one if any is. It need not be the best.
    pub example: Option<FromTo>,
}
