//! Gives every placing of an ending's animals one bit in an array of words.
//!
//! Each animal is an axis. The first one's square is the bit, so a word is a bitboard. The squares
//! of the others choose a slab of the array, a row of that slab, and a column of that row. Every
//! axis has one more spot for when its animal has been taken, so the array also holds the smaller
//! endings that captures lead to.

use crate::board::{Bitboard, RIVER, den};
use crate::{Piece, Position, Side};

/// The most animals that an ending can have.
pub const MOST_ANIMALS: usize = 4;

pub(super) const BIT: usize = 0;
pub(super) const SLAB: usize = 1;
pub(super) const ROW: usize = 2;
pub(super) const COLUMN: usize = 3;

/// The spot of an animal that has been taken: the one bit that the board leaves over.
pub(super) const TAKEN: Bitboard = 1 << 63;

/// A set of placings, all with the same side to move.
pub(super) type Placings = Vec<Bitboard>;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Axis {
    /// `None` if the ending has too few animals to need this axis.
    pub piece: Option<Piece>,
    /// Where it can be while the game goes on.
    pub spots: Bitboard,
}

impl Axis {
    fn new(piece: Option<Piece>) -> Self {
        let land = !(RIVER | den(Side::Red) | den(Side::Blue));
        let spots = |piece: Piece| if piece.animal.can_swim() { land | RIVER } else { land };
        Self { piece, spots: piece.map_or(TAKEN, spots) }
    }

    pub fn len(self) -> usize {
        self.spots.count_ones() as usize
    }

    /// How far along the axis a spot is.
    pub fn place(self, spot: Bitboard) -> usize {
        (self.spots & (spot - 1)).count_ones() as usize
    }

    pub fn belongs_to(self, side: Side) -> bool {
        self.piece.is_some_and(|piece| piece.side == side)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    /// The weakest animal first. So a rat, which can block a jump, is only ever on the first two.
    pub axes: [Axis; MOST_ANIMALS],
}

impl Layout {
    /// `None` if there are too many animals.
    pub fn new(pieces: impl IntoIterator<Item = Piece>) -> Option<Self> {
        let mut pieces: Vec<_> = pieces.into_iter().collect();
        pieces.sort_by_key(|piece| (piece.animal, piece.side));
        let axes = std::array::from_fn(|axis| Axis::new(pieces.get(axis).copied()));
        (pieces.len() <= MOST_ANIMALS).then_some(Self { axes })
    }

    pub fn animals(&self) -> usize {
        self.axes.iter().filter(|axis| axis.piece.is_some()).count()
    }

    pub fn slab_len(&self) -> usize {
        self.axes[ROW].len() * self.axes[COLUMN].len()
    }

    /// The word and the bit of a position in which no den has been entered.
    pub fn locate(&self, position: &Position) -> (usize, Bitboard) {
        let spot = |axis: Axis| {
            let square = axis.piece.and_then(|piece| position.find(piece));
            square.map_or(TAKEN, |square| square.bit())
        };
        let nest = |word, &axis: &Axis| word * axis.len() + axis.place(spot(axis));
        (self.axes[SLAB..].iter().fold(0, nest), spot(self.axes[BIT]))
    }

    /// The placings in which each animal is on a square of its own, or taken, as `allowed` says.
    pub fn placings(&self, allowed: impl Fn(Axis) -> Bitboard) -> Placings {
        let allowed = self.axes.map(|axis| axis.spots & allowed(axis));
        let mut words = Vec::with_capacity(self.axes[SLAB].len() * self.slab_len());
        for slab in spots(self.axes[SLAB].spots) {
            for row in spots(self.axes[ROW].spots) {
                words.extend(spots(self.axes[COLUMN].spots).map(|column| {
                    let shared = (slab & row | slab & column | row & column) & !TAKEN;
                    let barred =
                        slab & !allowed[SLAB] | row & !allowed[ROW] | column & !allowed[COLUMN];
                    let free = TAKEN | !(slab | row | column);
                    if shared | barred == 0 { allowed[BIT] & free } else { 0 }
                }));
            }
        }
        words
    }

    /// The placings in which no animal has been taken.
    pub fn whole_placings(&self) -> Placings {
        self.placings(|axis| if axis.piece.is_some() { !TAKEN } else { TAKEN })
    }
}

/// The bits of a set one by one, from the lowest.
pub(super) fn spots(mut set: Bitboard) -> impl Iterator<Item = Bitboard> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
