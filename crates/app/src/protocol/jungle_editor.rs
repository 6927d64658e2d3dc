//! Setting up a position of Jungle, and sending it.

use std::collections::BTreeMap;

pub use menagerie_jungle::DraftFlaw as JungleFlawCause;
use serde::Serialize;

use super::{Cell, JungleOptions, JungleResult, Piece, Side, Terrain};

/// A whole board, for a picture of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JungleDiagram {
    /// Plain land is absent.
    #[cfg_attr(test, ts(type = "Record<Cell, Terrain>"))]
    pub terrain: BTreeMap<Cell, Terrain>,
    #[cfg_attr(test, ts(type = "Record<Cell, Piece>"))]
    pub pieces: BTreeMap<Cell, Piece>,
    pub turn: Side,
}

/// A position that is being set up, which may be impossible.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JungleDraft {
    #[serde(flatten)]
    pub board: JungleDiagram,
    /// All sixteen, on the board or off it, from the lowest rank up.
    pub animals: Vec<Piece>,
    /// A game can start from it only if there are none.
    pub flaws: Vec<JungleFlaw>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JungleFlaw {
    pub cause: JungleFlawCause,
    /// Where the animals that are at fault stand.
    pub cells: Vec<Cell>,
}

/// What a link to a study's position holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StudyOffer {
    pub board: JungleDiagram,
    /// The side at the foot of the sender's board.
    pub foot: Side,
    pub options: JungleOptions,
    /// How many lead to the position.
    pub plies: usize,
    pub result: Option<JungleResult>,
    /// Whether it leads to a study that is here already.
    pub is_kept: bool,
}
