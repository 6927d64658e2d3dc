//! Who gives odds in a game with the computer, which decides what its result counts for.

use menagerie_jungle::Odds;

use super::session::JungleSession;
use crate::protocol::JungleLevel;

/// As the player sees them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terms {
    Even,
    OddsGiven,
    /// A win on these terms does not beat an opponent, for the ladder, its crown or the zoo.
    OddsReceived,
}

impl Terms {
    /// What the results against a level are counted under. It is saved, so it never changes.
    pub fn key(self, level: JungleLevel) -> String {
        match self {
            Self::Even => level.to_string(),
            Self::OddsGiven => format!("{level}OddsGiven"),
            Self::OddsReceived => format!("{level}OddsReceived"),
        }
    }
}

impl JungleSession {
    pub(super) fn odds(&self) -> Option<Odds> {
        Odds::of(self.game.start())
    }

    pub(super) fn terms(&self) -> Terms {
        match self.odds() {
            None => Terms::Even,
            Some(odds) if self.is_computers(odds.giver) => Terms::OddsReceived,
            Some(_) => Terms::OddsGiven,
        }
    }
}
