//! How far a game by link has come, which is all of it that travels.

use menagerie_jungle::{Game, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub game: Game,
    /// Whether the side that made the last move has offered a draw since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub draw_offered: bool,
}

impl Progress {
    pub fn new(game: Game) -> Self {
        Self { game, draw_offered: false }
    }

    pub fn plies(&self) -> usize {
        self.game.history().len()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn last_mover(&self) -> Option<Side> {
        self.game.history().last().map(|ply| ply.piece.side)
    }

    /// The side whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Side> {
        self.last_mover().filter(|_| self.draw_offered && !self.is_over())
    }

    /// How many moves a side has made since the game had so many plies.
    pub fn moves_by(&self, side: Side, since: usize) -> usize {
        self.game.history().iter().skip(since).filter(|ply| ply.piece.side == side).count()
    }

    pub fn has_terms_of(&self, other: &Self) -> bool {
        self.game.start() == other.game.start() && self.game.options() == other.game.options()
    }

    /// Whether the two have the same moves, as far as both go.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let mut pairs = self.game.history().iter().zip(other.game.history());
        self.has_terms_of(other) && pairs.all(|(ours, theirs)| ours == theirs)
    }

    /// Whether `later` is this, or could have come of it.
    pub fn leads_to(&self, later: &Self) -> bool {
        let goes_on = match self.game.declared() {
            Some(_) => {
                self.game.declared() == later.game.declared() && self.plies() == later.plies()
            }
            None if self.plies() == later.plies() => {
                later.is_over() || self.draw_offer().is_none() || later.draw_offer().is_some()
            }
            None => self.plies() < later.plies(),
        };
        goes_on && self.agrees_with(later)
    }

    /// Puts copies in one order on every device, in which each comes before all that it leads to.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.is_over(), self.plies(), self.draw_offered, self.game.to_string())
    }
}
