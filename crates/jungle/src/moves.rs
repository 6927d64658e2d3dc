//! A move as it is asked for, and as it was played.

use std::{fmt, str::FromStr};

use crate::board::{doorstep, home};
use crate::{Piece, Square};

/// A move from one square to another, legal or not. Written `a3a4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is two squares from a1 to g9, such as a3a4")]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (from, to) = text.split_at_checked(2).ok_or(ParseMoveError)?;
        match (from.parse(), to.parse()) {
            (Ok(from), Ok(to)) => Ok(Self { from, to }),
            _ => Err(ParseMoveError),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

/// A legal move with all that it did: enough to list it, animate it or animate taking it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub from: Square,
    pub to: Square,
    pub piece: Piece,
    pub captured: Option<Piece>,
    /// Whether it jumped the river.
    pub jump: bool,
}

impl Ply {
    /// Whether it comes within two steps of the enemy's den, from further off.
    pub(crate) fn nears_den(self) -> bool {
        let doorstep = doorstep(self.piece.side.opponent());
        self.to.is_in(doorstep) && !self.from.is_in(doorstep)
    }

    /// Whether it ends nearer to the enemy's den than it began.
    pub(crate) fn advances(self) -> bool {
        let enemy = self.piece.side.opponent();
        self.to.steps_to_den(enemy) < self.from.steps_to_den(enemy)
    }

    /// Whether it reaches the three rows on the enemy's side of the river, from outside them.
    pub(crate) fn crosses_river(self) -> bool {
        let home = home(self.piece.side.opponent());
        self.to.is_in(home) && !self.from.is_in(home)
    }
}

impl From<Ply> for Move {
    fn from(ply: Ply) -> Self {
        Self { from: ply.from, to: ply.to }
    }
}
