//! One attempt at a level, with its hints.

use menagerie_match3::journey::{Game, Terms};

use crate::games::tiles::TileSession;
use crate::protocol::BuiltGame;
use crate::store::Session;

pub type JourneySession = TileSession<Game>;

impl JourneySession {
    pub(super) fn level(&self) -> u32 {
        self.game.level().number()
    }

    pub(super) fn expedition(&self) -> Option<u32> {
        self.game.level().expedition().map(|expedition| expedition.number)
    }

    /// A trail's level comes here only as practice.
    pub(super) fn is_from_a_trail(&self) -> bool {
        self.game.level().terms() != Terms::default()
    }

    /// All that the game itself knows of a built level. The Workshop adds where it came from.
    pub(super) fn built(&self) -> Option<Box<BuiltGame>> {
        let title = self.game.level().title()?.to_owned();
        Some(Box::new(BuiltGame { title, id: None, sender: None }))
    }

    /// A little one's moves are not counted.
    pub(super) fn moves_left(&self) -> Option<u32> {
        (!self.game.is_little_ones()).then(|| self.game.moves_left())
    }

    /// Whether more moves can be made in it: it is unfinished, or lost with extra moves on offer.
    pub(super) fn takes_moves(&self) -> bool {
        !self.is_over() || self.game.can_extend()
    }

    /// Leaving a hopeless game is a loss, but a few quick restarts must not earn a skip. A game on
    /// its extra moves has been lost once already.
    pub(super) fn is_lost_if_left(&self) -> bool {
        if self.game.is_little_ones() {
            return false;
        }
        let is_half_played = self.game.moves_played() >= self.game.moves_left();
        self.is_in_progress() && (is_half_played || self.game.is_extended())
    }
}
