//! All that the players have seen.

use std::iter::repeat_n;

use crate::pieces::PieceId;
use crate::{Ending, Outcome, Piece, Ply, Position, Refusal, Seat, Side, Tile, Turn};

/// The positions and plies of a game so far, with nothing about what lies face down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    position: Position,
    /// The position before each ply.
    earlier: Vec<Position>,
    plies: Vec<Ply>,
}

impl From<Position> for Record {
    /// A record that starts here, with no past.
    fn from(position: Position) -> Self {
        Self::resumed(position, &[])
    }
}

impl Record {
    /// A record that starts at `position`, and knows of the past only which positions have
    /// already occurred twice.
    pub fn resumed(position: Position, repeated: &[Position]) -> Self {
        let earlier_times = |seen: &Position| if seen.repeats(&position) { 1 } else { 2 };
        let earlier = repeated.iter().flat_map(|seen| repeat_n(*seen, earlier_times(seen)));
        Self { position, earlier: earlier.collect(), plies: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub fn seat_to_move(&self) -> Seat {
        self.position.seat_to_move()
    }

    /// `None` before the first flip.
    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        let mover = self.position.to_move()?;
        Some(if seat == self.seat_to_move() { mover } else { mover.opponent() })
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let repeated = Outcome { winner: None, ending: Ending::Repetition };
        self.position.outcome().or_else(|| (self.repetitions() >= 3).then_some(repeated))
    }

    /// How often the present position has occurred, this time included. The third is a draw.
    pub fn repetitions(&self) -> u32 {
        1 + self.recent().iter().filter(|earlier| earlier.repeats(&self.position)).count() as u32
    }

    /// Whether the player to move may play this turn.
    pub fn check(&self, turn: Turn) -> Result<(), Refusal> {
        match self.outcome() {
            Some(_) => Err(Refusal::GameOver),
            None => self.position.check(turn),
        }
    }

    /// Adds a turn. If it is a legal flip, `turned_up` is asked what it shows.
    ///
    /// # Panics
    ///
    /// If `turned_up` names an animal that is not hidden.
    pub fn play(&mut self, turn: Turn, turned_up: impl FnOnce() -> Piece) -> Result<Ply, Refusal> {
        self.check(turn)?;
        let before = self.position;
        let (piece, taken) = match (before.tile(turn.from), before.tile(turn.to)) {
            (Tile::FaceUp(piece), Tile::FaceUp(taken)) => (piece, Some(taken)),
            (Tile::FaceUp(piece), _) => (piece, None),
            _ => (turned_up(), None),
        };
        self.position = if turn.is_flip() {
            assert!(before.hidden & PieceId::from(piece).bit() != 0, "the {piece} is not hidden");
            before.after_flip(turn.from, piece.into())
        } else {
            before.after_move(turn)
        };
        let traded = taken.is_some_and(|taken| taken.animal == piece.animal);
        let ply = Ply { turn, seat: before.seat_to_move(), piece, taken, traded };
        self.earlier.push(before);
        self.plies.push(ply);
        Ok(ply)
    }

    /// The positions that have occurred twice, and would draw the game if they occurred again.
    pub fn repeated(&self) -> impl Iterator<Item = &Position> {
        let recent = self.recent();
        let seen = recent.iter().chain([&self.position]).enumerate();
        seen.filter(|&(at, later)| recent[..at].iter().any(|earlier| earlier.repeats(later)))
            .map(|(_, position)| position)
    }

    /// The earlier positions that could still occur again, oldest first.
    fn recent(&self) -> &[Position] {
        &self.earlier[self.earlier.len().saturating_sub(self.position.quiet.into())..]
    }

    pub(crate) fn take_back(&mut self) -> Option<Ply> {
        self.position = self.earlier.pop()?;
        self.plies.pop()
    }
}
