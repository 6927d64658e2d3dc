//! The pieces on the board and the side to move.

use crate::board::{Bitboard, RIVER, den, squares, traps};
use crate::{Animal, Move, Odds, Piece, Side, Square};

/// Where the pieces stand and whose turn it is. Always valid: it comes from [`Position::start`],
/// from a legal move, or from text that passed every check of [`PositionError`].
///
/// ```
/// use menagerie_jungle::Position;
///
/// let start = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w";
/// assert_eq!(start.parse(), Ok(Position::start()));
///
/// let error = "l6/7/7/7/1L5/7/7/7/7 w".parse::<Position>().unwrap_err();
/// assert_eq!(error.to_string(), "the red lion on b5 is in the river, and only rats swim");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    by_side: [Bitboard; 2],
    by_animal: [Bitboard; 8],
    turn: Side,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("a position is its rows, a space, and w or b for the side to move")]
    Fields,
    #[error("the side to move must be w or b")]
    Turn,
    #[error("a position has 9 rows, not {0}")]
    RowCount(usize),
    #[error("row {0} does not have 7 squares")]
    RowWidth(u8),
    #[error("{0:?} is neither an animal nor a count of 1 to 7 empty squares")]
    Symbol(char),
    #[error("there is more than one {0}")]
    Duplicate(Piece),
    #[error("the {0} on {1} is in the river, and only rats swim")]
    InRiver(Piece, Square),
    #[error("the {0} is in its own den")]
    InOwnDen(Piece),
    #[error("both dens have been entered, but the game ends at the first")]
    BothDensEntered,
    #[error("the board is empty")]
    Empty,
    #[error("{0} has already won, so it cannot be {0}'s turn")]
    WinnerToMove(Side),
}

impl Position {
    pub fn start() -> Self {
        let text = "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w";
        text.parse().expect("the start position is valid")
    }

    /// The same position with left and right the other way round.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let pieces: Vec<_> = self.pieces().map(|(at, piece)| (at.mirrored(), piece)).collect();
        Self::new(&pieces, self.turn).expect("the board is the same on the left and the right")
    }

    /// Whether it is the usual start or the mirrored one, which some other programs use.
    pub fn is_a_start(&self) -> bool {
        [*self, self.mirrored()].contains(&Self::start())
    }

    /// Whether it is the mirrored start, with or without odds.
    pub fn is_mirrored_start(&self) -> bool {
        let mirrored = self.mirrored();
        mirrored == Self::start() || Odds::of_usual(&mirrored).is_some()
    }

    pub const fn turn(&self) -> Side {
        self.turn
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| square.is_in(self.side(side)))?;
        let animal = Animal::ALL.into_iter().find(|&animal| square.is_in(self.animals(animal)))?;
        Some(Piece { side, animal })
    }

    /// The square of a piece, unless it has been taken.
    pub fn find(&self, piece: Piece) -> Option<Square> {
        squares(self.side(piece.side) & self.animals(piece.animal)).next()
    }

    /// Every piece and its square, row by row from `a1`.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Whether a piece stands here on one of its enemy's traps, where any animal can take it.
    pub fn is_trapped(&self, square: Square) -> bool {
        self.piece_at(square).is_some_and(|piece| square.is_in(traps(piece.side.opponent())))
    }

    /// Checks a layout of pieces, which must be on distinct squares.
    pub(crate) fn new(pieces: &[(Square, Piece)], turn: Side) -> Result<Self, PositionError> {
        let mut position = Self { by_side: [0; 2], by_animal: [0; 8], turn };
        for &(square, piece) in pieces {
            position.put(square, piece)?;
        }
        let waiting = turn.opponent();
        if pieces.is_empty() {
            Err(PositionError::Empty)
        } else if position.den_is_entered(turn) && position.den_is_entered(waiting) {
            Err(PositionError::BothDensEntered)
        } else if position.den_is_entered(waiting) || position.side(waiting) == 0 {
            Err(PositionError::WinnerToMove(turn))
        } else {
            Ok(position)
        }
    }

    fn put(&mut self, square: Square, piece: Piece) -> Result<(), PositionError> {
        if self.side(piece.side) & self.animals(piece.animal) != 0 {
            return Err(PositionError::Duplicate(piece));
        }
        if square.is_in(RIVER) && !piece.animal.can_swim() {
            return Err(PositionError::InRiver(piece, square));
        }
        if square.is_in(den(piece.side)) {
            return Err(PositionError::InOwnDen(piece));
        }
        self.by_side[piece.side as usize] |= square.bit();
        self.by_animal[piece.animal as usize] |= square.bit();
        Ok(())
    }

    pub(crate) const fn side(&self, side: Side) -> Bitboard {
        self.by_side[side as usize]
    }

    /// The squares of both sides' animals of one kind.
    pub(crate) const fn animals(&self, animal: Animal) -> Bitboard {
        self.by_animal[animal as usize]
    }

    pub(crate) const fn den_is_entered(&self, owner: Side) -> bool {
        self.side(owner.opponent()) & den(owner) != 0
    }

    /// The whole position in one number: the side to move, and seven bits for where each piece is.
    pub(crate) fn key(&self) -> u128 {
        let mut key = self.turn as u128;
        for side in Side::BOTH {
            for animal in Animal::ALL {
                let square = (self.side(side) & self.animals(animal)).trailing_zeros();
                key = key << 7 | u128::from(square);
            }
        }
        key
    }

    /// The position after `animal` makes a move that is known to be legal.
    pub(crate) fn after(&self, animal: Animal, Move { from, to }: Move) -> Self {
        let mut next = self.after_passing();
        if to.is_in(self.side(next.turn)) {
            next.by_side[next.turn as usize] ^= to.bit();
            next.by_animal = next.by_animal.map(|set| set & !to.bit());
        }
        next.by_side[self.turn as usize] ^= from.bit() | to.bit();
        next.by_animal[animal as usize] ^= from.bit() | to.bit();
        next
    }

    /// The same pieces with the other side to move. No player may pass: this is for seeing threats.
    pub(crate) const fn after_passing(&self) -> Self {
        Self { turn: self.turn.opponent(), ..*self }
    }
}
