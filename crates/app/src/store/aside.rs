//! The games that a merge has set aside, as their slots were taken. Only the player ends one.

use super::game_store::GameStore;
use super::game_type::{GameType, Session};
use super::saved_game::SavedGame;
use crate::host::Now;
use crate::protocol::{GameId, GameSummary};

impl<G: GameType> GameStore<G> {
    pub fn list_aside(&self) -> Vec<GameSummary> {
        let summary = |saved| GameSummary { id: aside_id(saved), ..G::summary(saved) };
        self.aside.iter().map(summary).collect()
    }

    /// Puts a game back in its slot, and sets aside any that was going on there.
    /// Says whether this store had the game.
    pub fn bring_back(&mut self, id: GameId, now: &Now) -> bool {
        let Some(saved) = self.take_from_aside(id, now) else { return false };
        let in_the_way = self.slots.get(saved.slot).ok().filter(|old| old.session.can_go_on());
        self.aside.extend(in_the_way.cloned());
        self.sort_aside();
        self.slots.put(saved);
        true
    }

    /// Says whether this store had the game.
    pub fn discard_aside(&mut self, id: GameId, now: &Now) -> bool {
        self.take_from_aside(id, now).map(|saved| self.bury(&saved, now)).is_some()
    }

    /// Every device then lists them alike.
    pub(super) fn sort_aside(&mut self) {
        self.aside.sort_by_cached_key(|saved| (saved.slot, saved.mark()));
    }

    fn take_from_aside(&mut self, id: GameId, now: &Now) -> Option<SavedGame<G>> {
        let index = self.aside.iter().position(|saved| aside_id(saved) == id)?;
        self.bury_covered(now);
        Some(self.aside.remove(index))
    }
}

/// Copies that have parted share their game's id, so each is listed by its mark.
fn aside_id<G: GameType>(saved: &SavedGame<G>) -> GameId {
    GameId(saved.mark().0)
}
