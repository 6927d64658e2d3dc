//! A game as it is saved: the deal and the turns, so that loading must replay the rest.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::pieces::PieceId;
use crate::{BadDeal, Game, ParseTurnError, Piece, Refusal, Turn};

#[derive(Serialize, Deserialize)]
struct Snapshot {
    deal: String,
    turns: String,
}

#[derive(Debug, thiserror::Error)]
enum ReplayError {
    #[error(transparent)]
    Deal(#[from] BadDeal),
    #[error("turn {0}: {1}")]
    Unreadable(usize, ParseTurnError),
    #[error("turn {0} ({1}): {2}")]
    Unplayable(usize, Turn, Refusal),
}

impl Snapshot {
    fn of(game: &Game) -> Self {
        let turns: Vec<_> = game.record().plies().iter().map(|ply| ply.turn.to_string()).collect();
        let deal = game.deal().into_iter().map(|piece| PieceId::from(piece).letter()).collect();
        Self { deal, turns: turns.join(" ") }
    }

    /// The rules end every game within 1,300 plies, so a huge list of turns fails early.
    fn replay(&self) -> Result<Game, ReplayError> {
        let letters = self.deal.chars().take(17);
        let deal: Option<Vec<_>> =
            letters.map(|c| PieceId::from_letter(c).map(Piece::from)).collect();
        let mut game = Game::with_deal(deal.and_then(|deal| deal.try_into().ok()).ok_or(BadDeal)?)?;
        for (text, number) in self.turns.split_whitespace().zip(1..) {
            let turn = text.parse().map_err(|error| ReplayError::Unreadable(number, error))?;
            game.play(turn).map_err(|refusal| ReplayError::Unplayable(number, turn, refusal))?;
        }
        Ok(game)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Snapshot::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Snapshot::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}
