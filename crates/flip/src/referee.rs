//! Why a turn is refused.

use serde::{Deserialize, Serialize};

use crate::pieces::PieceId;
use crate::{Animal, Position, Tile, Turn};

/// The first rule that a turn breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FlipRefusal"))]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("that square is empty")]
    NoAnimal,
    #[error("that animal is the other player's")]
    NotYours,
    #[error("a face-down tile cannot move")]
    FaceDown,
    #[error("a face-down tile blocks its square")]
    Blocked,
    #[error("that tile is already face up")]
    AlreadyUp,
    #[error("an animal moves one square up, down, left or right")]
    TooFar,
    #[error("an animal cannot take one of its own side")]
    OwnAnimal,
    #[error("an animal cannot take one of higher rank")]
    Outranked,
    #[error("the elephant never takes the rat")]
    ElephantAndRat,
}

impl Position {
    pub(crate) fn check(&self, turn: Turn) -> Result<(), Refusal> {
        let piece = match (self.tile(turn.from), turn.is_flip()) {
            (Tile::Empty, _) => return Err(Refusal::NoAnimal),
            (Tile::FaceDown, true) => return Ok(()),
            (Tile::FaceDown, false) => return Err(Refusal::FaceDown),
            (Tile::FaceUp(_), true) => return Err(Refusal::AlreadyUp),
            (Tile::FaceUp(piece), false) => piece,
        };
        match self.tile(turn.to) {
            _ if piece.side != self.mover => Err(Refusal::NotYours),
            _ if turn.from.neighbours() & turn.to.bit() == 0 => Err(Refusal::TooFar),
            Tile::Empty => Ok(()),
            Tile::FaceDown => Err(Refusal::Blocked),
            Tile::FaceUp(other) if other.side == piece.side => Err(Refusal::OwnAnimal),
            Tile::FaceUp(other)
                if PieceId::from(piece).targets() & PieceId::from(other).bit() != 0 =>
            {
                Ok(())
            }
            Tile::FaceUp(_) if piece.animal == Animal::Elephant => Err(Refusal::ElephantAndRat),
            Tile::FaceUp(_) => Err(Refusal::Outranked),
        }
    }
}
