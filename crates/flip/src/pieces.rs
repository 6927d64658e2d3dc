//! The sixteen pieces as small numbers and as sets, and who takes whom.

use crate::square::bits;
use crate::{Animal, Piece, Side};

/// A piece's number: red's rat to elephant are 0 to 7, and blue's are 8 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceId(u8);

/// A set of pieces, one bit for each.
pub(crate) type Pieces = u16;

const LETTERS: &[u8; 16] = b"RCDWPTLErcdwptle";

/// For each rank, the ranks that it takes and survives.
const PREY: [u8; 8] = [0x80, 0x01, 0x03, 0x07, 0x0f, 0x1f, 0x3f, 0x7e];

impl PieceId {
    /// Only the low four bits count.
    pub const fn new(number: u8) -> Self {
        Self(number & 15)
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        ids(Pieces::MAX).find(|id| id.letter() == letter)
    }

    pub const fn letter(self) -> char {
        LETTERS[self.slot()] as char
    }

    /// Its place in an array of sixteen.
    pub const fn slot(self) -> usize {
        (self.0 & 15) as usize
    }

    pub const fn bit(self) -> Pieces {
        1 << self.slot()
    }

    pub const fn side(self) -> Side {
        if self.0 < 8 { Side::Red } else { Side::Blue }
    }

    pub const fn animal(self) -> Animal {
        Animal::ALL[self.slot() % 8]
    }

    /// The enemy of equal rank.
    pub const fn twin(self) -> Self {
        Self(self.0 ^ 8)
    }

    /// The enemies that it takes and survives.
    pub const fn prey(self) -> Pieces {
        (PREY[self.slot() % 8] as Pieces) << (self.twin().0 & 8)
    }

    /// The enemies that take it and survive.
    pub const fn hunters(self) -> Pieces {
        army(self.twin().side()) & !self.targets()
    }

    /// The enemies that it may move onto.
    pub const fn targets(self) -> Pieces {
        self.prey() | self.twin().bit()
    }
}

impl From<Piece> for PieceId {
    fn from(piece: Piece) -> Self {
        Self(piece.side as u8 * 8 + piece.animal as u8)
    }
}

impl From<PieceId> for Piece {
    fn from(id: PieceId) -> Self {
        Self { side: id.side(), animal: id.animal() }
    }
}

pub(crate) const fn army(side: Side) -> Pieces {
    0xff << (8 * side as u8)
}

pub(crate) fn ids(set: Pieces) -> impl Iterator<Item = PieceId> + Clone {
    bits(set).map(PieceId)
}
