//! A game: the only thing that knows what lies face down.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::pieces::PieceId;
use crate::square::squares;
use crate::{Piece, Ply, Record, Refusal, Turn};

/// A deal, and the record of what has been played on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: [Piece; 16],
    record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a deal holds each of the sixteen animals once")]
pub struct BadDeal;

impl Game {
    /// A seed gives the same deal on every platform.
    pub fn new(seed: u64) -> Self {
        let deal = std::array::from_fn(|number| PieceId::new(number as u8).into());
        Self { deal, record: Record::default() }.redealt(seed)
    }

    /// A game with these animals face down, in the order of the squares.
    pub fn with_deal(deal: [Piece; 16]) -> Result<Self, BadDeal> {
        let dealt = deal.iter().fold(0, |set, &piece| set | PieceId::from(piece).bit());
        if dealt == u16::MAX { Ok(Self { deal, record: Record::default() }) } else { Err(BadDeal) }
    }

    /// Where each animal lay at the start. No player may see this while the game goes on.
    pub fn deal(&self) -> [Piece; 16] {
        self.deal
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn play(&mut self, turn: Turn) -> Result<Ply, Refusal> {
        self.record.play(turn, || self.deal[turn.from.slot()])
    }

    /// Whether the last ply was a move. What a flip has shown cannot be unseen.
    pub fn can_undo(&self) -> bool {
        self.record.plies().last().is_some_and(|ply| !ply.turn.is_flip())
    }

    /// Takes back the last ply, unless it was a flip.
    pub fn undo(&mut self) -> Option<Ply> {
        if self.can_undo() { self.record.take_back() } else { None }
    }

    /// A game with the same record, and the face-down tiles shuffled anew.
    #[must_use]
    pub fn redealt(&self, seed: u64) -> Self {
        let position = self.record.position();
        let mut hidden: Vec<_> = position.hidden().collect();
        hidden.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut game = self.clone();
        for (square, piece) in squares(position.face_down).zip(hidden) {
            game.deal[square.slot()] = piece;
        }
        game
    }
}
