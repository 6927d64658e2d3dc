//! The games that can be resumed, one to a slot.

use std::collections::BTreeMap;

use super::game_type::{GameType, Session};
use super::saved_game::SavedGame;
use crate::protocol::{ErrorCode, Failure};

#[derive(Clone)]
pub struct Slots<G: GameType> {
    games: BTreeMap<G::Slot, SavedGame<G>>,
    /// The highest revision of any game removed, from which the next in an empty slot counts on.
    removed: Option<u32>,
}

impl<G: GameType> Default for Slots<G> {
    fn default() -> Self {
        Self { games: BTreeMap::new(), removed: None }
    }
}

impl<G: GameType> Slots<G> {
    pub fn get(&self, slot: G::Slot) -> Result<&SavedGame<G>, Failure> {
        self.games.get(&slot).ok_or_else(empty)
    }

    pub fn get_mut(&mut self, slot: G::Slot) -> Result<&mut SavedGame<G>, Failure> {
        self.games.get_mut(&slot).ok_or_else(empty)
    }

    pub fn iter(&self) -> impl Iterator<Item = &SavedGame<G>> {
        self.games.values()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut SavedGame<G>> {
        self.games.values_mut()
    }

    pub fn in_progress(&self) -> impl Iterator<Item = &SavedGame<G>> {
        self.iter().filter(|saved| saved.session.is_in_progress())
    }

    pub fn in_progress_at(&self, slot: G::Slot) -> Option<&SavedGame<G>> {
        self.games.get(&slot).filter(|saved| saved.session.is_in_progress())
    }

    /// The game in the slot, if it has a move and has not ended.
    pub fn half_played(&self, slot: G::Slot) -> Option<&G::Session> {
        let session = &self.in_progress_at(slot)?.session;
        (session.moves_played() > 0).then_some(session)
    }

    pub(super) fn put(&mut self, mut new: SavedGame<G>) {
        if let Some(last) = self.games.get(&new.slot).map(|old| old.revision).or(self.removed) {
            new.revision = last.wrapping_add(1);
        }
        self.games.insert(new.slot, new);
    }

    pub(super) fn remove(&mut self, slot: G::Slot) -> Result<SavedGame<G>, Failure> {
        let old = self.games.remove(&slot).ok_or_else(empty)?;
        self.removed = self.removed.max(Some(old.revision));
        Ok(old)
    }
}

fn empty() -> Failure {
    Failure::new(ErrorCode::NoGame, "no game has been started in this slot")
}
