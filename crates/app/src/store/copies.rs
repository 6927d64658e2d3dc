//! What play on this device notes about a game's other copies, for a later merge to go by.

use super::game_store::GameStore;
use super::game_type::{GameType, Session};
use super::saved_game::SavedGame;
use super::tombstones::only_on;
use crate::host::Now;
use crate::protocol::{Failure, GameSummary};

impl<G: GameType> GameStore<G> {
    /// Notes that the games may now be copied as they stand.
    pub fn note_shared(&mut self) {
        let all = self.slots.iter_mut().chain(&mut self.aside);
        all.for_each(|saved| saved.lineage.is_shared = true);
    }

    /// Notes that a copy has ended or been thrown away, so that no backup brings it back.
    pub(super) fn bury(&mut self, saved: &SavedGame<G>, now: &Now) {
        let own = (saved.lineage.is_shared && saved.session.can_go_on()).then(|| saved.mark());
        // These have play that the ending lacks, so a device that still has one must keep it.
        let undone = saved.undone_ancestors().map(|mark| only_on(now.device, mark));
        self.tombstones.add(saved.ancestors().chain(own).chain(undone), now.time());
        if saved.lineage.migrated_at.is_some() {
            self.note_old_ending(saved);
        }
    }

    pub(super) fn note_old_ending(&mut self, saved: &SavedGame<G>) {
        let GameSummary { moves, score, .. } = G::summary(saved);
        self.old_endings.add(saved.id, Some(moves), score);
    }

    pub(super) fn bury_covered(&mut self, now: &Now) {
        for saved in std::mem::take(&mut self.covered) {
            self.tombstones.add(saved.ancestors().chain([saved.mark()]), now.time());
        }
    }

    /// Gives help that leaves the board as it is, to every copy of the game.
    pub fn help(
        &mut self,
        slot: G::Slot,
        now: &Now,
        help: impl FnOnce(&mut G::Session) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let saved = self.slots.get_mut(slot)?;
        help(&mut saved.session)?;
        let saved = saved.clone();
        self.note_help(&saved, now);
        Ok(())
    }

    /// Counts it as help in every game that can go on, and of which this is true. Says whether
    /// there was one.
    pub fn help_where(&mut self, now: &Now, is_helped: impl Fn(&G::Session) -> bool) -> bool {
        let all = self.slots.iter_mut().chain(&mut self.aside);
        let mut helped = Vec::new();
        for saved in all.filter(|saved| saved.session.can_go_on() && is_helped(&saved.session)) {
            saved.session.raise_help_to(1);
            helped.push(saved.clone());
        }
        helped.iter().for_each(|saved| self.note_help(saved, now));
        !helped.is_empty()
    }

    pub(super) fn note_help(&mut self, saved: &SavedGame<G>, now: &Now) {
        let help = saved.session.help();
        if saved.lineage.may_have_copies() {
            self.tombstones.add((1..=help).map(|help| saved.help_mark(help)), now.time());
        }
        for copy in self.aside.iter_mut().filter(|copy| copy.identity() == saved.identity()) {
            copy.session.raise_help_to(help);
        }
    }
}
