//! How a game ends.

use serde::{Deserialize, Serialize};

use crate::Side;

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JungleEnding"))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    /// The winner entered the loser's den.
    Den,
    /// The loser's last piece was taken.
    NoPieces,
    /// The loser was to move and could not.
    NoMoves,
    /// The loser gave up.
    Resigned,
    /// A draw: one position occurred three times.
    Repetition,
    /// A draw: 100 plies passed without a capture.
    NoCaptures,
    /// A draw: one side offered it, and the other accepted.
    Agreed,
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JungleResult"))]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

impl Outcome {
    pub(crate) const fn loss(loser: Side, ending: Ending) -> Self {
        Self { winner: Some(loser.opponent()), ending }
    }

    pub(crate) const fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }
}
