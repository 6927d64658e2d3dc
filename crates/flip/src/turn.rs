//! Who plays, what they choose, and what comes of it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Piece, Square};

/// A player, who has no colour until the first flip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FlipSeat"))]
#[serde(rename_all = "camelCase")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A move, written `a1a2`, or a flip, which stays on its square and is written `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    pub from: Square,
    pub to: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a turn is a square to flip, such as a1, or a move, such as a1a2")]
pub struct ParseTurnError;

impl Turn {
    pub const fn flip(square: Square) -> Self {
        Self { from: square, to: square }
    }

    pub const fn is_flip(self) -> bool {
        self.from.index() == self.to.index()
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_flip() { self.from.fmt(f) } else { write!(f, "{}{}", self.from, self.to) }
    }
}

impl FromStr for Turn {
    type Err = ParseTurnError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let square = |name: &str| name.parse().map_err(|_| ParseTurnError);
        match text.split_at_checked(2).ok_or(ParseTurnError)? {
            (only, "") => Ok(Self::flip(square(only)?)),
            (from, to) => Ok(Self { from: square(from)?, to: square(to)? }),
        }
    }
}

/// A turn that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub turn: Turn,
    pub seat: Seat,
    /// The animal that was turned up or moved.
    pub piece: Piece,
    /// The enemy that left the board, in a trade too.
    pub taken: Option<Piece>,
    /// The ranks were equal, so `piece` left the board as well.
    pub traded: bool,
}
