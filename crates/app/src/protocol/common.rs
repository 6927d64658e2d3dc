pub use menagerie_match3::coach::Gain;
use serde::{Deserialize, Serialize};

/// A square of either kind of board, named as in chess: `a4`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell(String);

impl Cell {
    pub(crate) fn named(name: impl ToString) -> Self {
        Self(name.to_string())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Two cells: those that a swap exchanges, or the ends of a fall or of a piece's move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FromTo {
    pub from: Cell,
    pub to: Cell,
}

/// A match-3 move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    pub from: Cell,
    /// Null to fire the special on `from`, or for a power that takes one cell.
    pub to: Option<Cell>,
    /// Set if it is the power of the teammate with this index, which the cells then aim.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub teammate: Option<u8>,
    /// Why the coach suggests it, where something certain can be said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub reason: Option<Box<Reason>>,
}

/// Something that a match-3 move does whichever new tiles come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reason {
    pub gain: Gain,
    /// Where to look, on the board before the move.
    pub cells: Vec<Cell>,
}

impl Advice {
    pub(crate) fn swap(from: &Cell, to: &Cell) -> Self {
        Self { to: Some(to.clone()), ..Self::fire(from) }
    }

    pub(crate) fn fire(cell: &Cell) -> Self {
        Self { from: cell.clone(), to: None, teammate: None, reason: None }
    }

    pub(crate) fn power(teammate: u8, at: &Cell, to: Option<&Cell>) -> Self {
        Self { to: to.cloned(), teammate: Some(teammate), ..Self::fire(at) }
    }
}

/// Tells one game from every other, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameId(pub(crate) u32);

/// What starting again would do to the game that is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum OnRestart {
    /// There is nothing to lose.
    Nothing,
    /// It goes without a trace.
    Discards,
    /// It is not counted as played, but its score so far stays among the best.
    KeepsScore,
    /// It counts as a finished run, or in Journey as a loss.
    Records,
    /// The day's counted attempt ends at its score so far.
    EndsAttempt,
}
