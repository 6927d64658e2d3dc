//! What both players can see, and how a turn changes it.

use crate::pieces::{PieceId, Pieces, army, ids};
use crate::square::{Squares, squares};
use crate::{Piece, Seat, Side, Square, Turn};

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Empty,
    FaceDown,
    FaceUp(Piece),
}

/// The board, the animals still hidden and the player to move. It does not know which hidden
/// animal lies where. The default is the position before the first flip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Four bits a square for the piece that is face up there, and zero elsewhere.
    pub(crate) cells: u64,
    /// Where each side's face-up animals stand.
    pub(crate) sides: [Squares; 2],
    pub(crate) face_down: Squares,
    pub(crate) shown: Pieces,
    pub(crate) hidden: Pieces,
    /// Red before the first flip, when it means nothing.
    pub(crate) mover: Side,
    pub(crate) quiet: u8,
    pub(crate) ply: u32,
}

impl Default for Position {
    fn default() -> Self {
        Self { face_down: Squares::MAX, hidden: Pieces::MAX, ..Self::EMPTY }
    }
}

impl Position {
    pub(crate) const EMPTY: Self = Self {
        cells: 0,
        sides: [0; 2],
        face_down: 0,
        shown: 0,
        hidden: 0,
        mover: Side::Red,
        quiet: 0,
        ply: 0,
    };

    pub fn tile(&self, square: Square) -> Tile {
        if self.face_down & square.bit() != 0 {
            Tile::FaceDown
        } else if self.face_up() & square.bit() != 0 {
            Tile::FaceUp(self.at(square).into())
        } else {
            Tile::Empty
        }
    }

    /// The animals that lie face down: red's from rat to elephant, then blue's.
    pub fn hidden(&self) -> impl Iterator<Item = Piece> + use<> {
        ids(self.hidden).map(Piece::from)
    }

    /// `None` before the first flip.
    pub fn to_move(&self) -> Option<Side> {
        (self.face_down != Squares::MAX).then_some(self.mover)
    }

    pub fn seat_to_move(&self) -> Seat {
        if self.ply.is_multiple_of(2) { Seat::First } else { Seat::Second }
    }

    /// The plies since the last flip or capture.
    pub fn quiet_plies(&self) -> u32 {
        self.quiet.into()
    }

    /// The moves and then the flips that the player to move has, even if the game is over.
    pub fn turns(&self) -> impl Iterator<Item = Turn> + use<> {
        let position = *self;
        let moves = squares(self.own()).flat_map(move |from| {
            let reach = from.neighbours() & position.empty() | position.captures_from(from);
            squares(reach).map(move |to| Turn { from, to })
        });
        moves.chain(squares(self.face_down).map(Turn::flip))
    }

    /// Whether a legal turn takes or trades.
    pub fn is_capture(&self, turn: Turn) -> bool {
        self.enemies() & turn.to.bit() != 0
    }

    /// The piece on a square that is face up.
    pub(crate) fn at(&self, square: Square) -> PieceId {
        PieceId::new((self.cells >> (4 * square.slot())) as u8)
    }

    /// For each piece, its square if it is face up.
    #[inline]
    pub(crate) fn places(&self) -> [Option<Square>; 16] {
        let mut places = [None; 16];
        squares(self.face_up()).for_each(|square| places[self.at(square).slot()] = Some(square));
        places
    }

    pub(crate) fn own(&self) -> Squares {
        self.sides[self.mover as usize]
    }

    pub(crate) fn enemies(&self) -> Squares {
        self.sides[self.mover.opponent() as usize]
    }

    pub(crate) fn face_up(&self) -> Squares {
        self.sides[0] | self.sides[1]
    }

    pub(crate) fn empty(&self) -> Squares {
        !(self.face_up() | self.face_down)
    }

    pub(crate) fn alive(&self) -> Pieces {
        self.shown | self.hidden
    }

    pub(crate) fn has_animals(&self, side: Side) -> bool {
        self.alive() & army(side) != 0
    }

    /// Where the animal on `from`, of either side, can take or trade.
    pub(crate) fn captures_from(&self, from: Square) -> Squares {
        let id = self.at(from);
        let near = from.neighbours() & self.sides[id.twin().side() as usize];
        let open = squares(near).filter(|&to| id.targets() & self.at(to).bit() != 0);
        open.fold(0, |set, to| set | to.bit())
    }

    /// Whether the two count as one position for the repetition rule.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        *self == Self { quiet: self.quiet, ply: self.ply, ..*other }
    }

    /// After a legal flip that turns up `id`.
    pub(crate) fn after_flip(mut self, square: Square, id: PieceId) -> Self {
        self.mover = self.to_move().unwrap_or(id.side());
        self.face_down ^= square.bit();
        self.hidden ^= id.bit();
        self.put(square, id);
        self.passed(0)
    }

    /// After a legal move.
    pub(crate) fn after_move(mut self, turn: Turn) -> Self {
        let id = self.lift(turn.from);
        let taken = self.is_capture(turn).then(|| self.lift(turn.to));
        if taken != Some(id.twin()) {
            self.put(turn.to, id);
        }
        self.passed(if taken.is_some() { 0 } else { self.quiet.saturating_add(1) })
    }

    pub(crate) fn put(&mut self, square: Square, id: PieceId) {
        self.cells |= (id.slot() as u64) << (4 * square.slot());
        self.sides[id.side() as usize] |= square.bit();
        self.shown |= id.bit();
    }

    fn lift(&mut self, square: Square) -> PieceId {
        let id = self.at(square);
        self.cells &= !(15 << (4 * square.slot()));
        self.sides[id.side() as usize] ^= square.bit();
        self.shown ^= id.bit();
        id
    }

    fn passed(self, quiet: u8) -> Self {
        Self { mover: self.mover.opponent(), quiet, ply: self.ply.wrapping_add(1), ..self }
    }
}
