//! Merging two devices' games of one type.
//!
//! The records, the history and the set of games that go on come out the same in any order of
//! merges. Only which of those games has a slot, and which are set aside, is each device's own.

mod account;
mod placing;
mod pool;

use self::pool::{Place, Pool};
use super::game_store::GameStore;
use super::game_type::{GameType, Session, Stats};
use crate::host::DeviceId;
use crate::protocol::{GameSummary, MergedGame};

/// Given our game and theirs, where two games want one slot, says whether theirs gets it.
pub type PrefersTheirs<'a> = &'a dyn Fn(&GameSummary, &GameSummary) -> bool;

impl<G: GameType> GameStore<G> {
    /// Tells of each of their games that can go on, and of each of ours that changes.
    pub fn merge(
        &mut self,
        theirs: Self,
        here: DeviceId,
        prefers_theirs: PrefersTheirs,
    ) -> Vec<MergedGame> {
        let mut pool = Pool::of(self, &theirs, here);
        self.stats.merge(&theirs.stats);
        self.history.merge(&theirs.history);
        self.tombstones.merge(&theirs.tombstones);
        self.old_endings.merge(&theirs.old_endings);
        pool.judge(self);

        let placings = placing::decide(&pool, &self.stats, prefers_theirs);
        let account = account::of(&pool, &placings);
        self.aside.clear();
        self.covered = pool.covered().map(|copy| copy.saved.clone()).collect();
        self.covered.sort_by_cached_key(|saved| saved.mark());
        for copy in pool.iter().filter(|copy| copy.here == Some(Place::Slot)) {
            if !placings.is_taken(copy.saved.slot) {
                self.vacate(copy.saved.slot, &theirs);
            }
        }
        for copy in pool.alive() {
            let (saved, slot) = (copy.saved.clone(), copy.saved.slot);
            match self.slots.get_mut(slot) {
                _ if !placings.has_slot(copy) => self.aside.push(saved),
                Ok(own) if copy.here == Some(Place::Slot) => *own = saved,
                _ => self.slots.put(saved),
            }
        }
        self.sort_aside();
        self.drop_untouched_games_now_passed();
        account
    }

    fn drop_untouched_games_now_passed(&mut self) {
        let is_untouched = |session: &G::Session| !session.can_go_on() && !session.is_over();
        let untouched = self.slots.iter().filter(|saved| is_untouched(&saved.session));
        let passed = untouched.filter(|saved| G::is_passed(saved, &self.stats));
        for slot in passed.map(|saved| saved.slot).collect::<Vec<_>>() {
            _ = self.slots.remove(slot);
        }
    }

    /// The slot shows the result of a game that has ended there, if they have it in theirs.
    fn vacate(&mut self, slot: G::Slot, theirs: &Self) {
        let Ok(ours) = self.slots.remove(slot) else { return };
        let is_kept =
            |ended| G::history_list(slot).is_none() || self.history.entry_of(ended).is_some();
        if let Ok(ended) = theirs.slots.get(slot)
            && ended.id == ours.id
            && ended.session.is_over()
            && !ended.session.can_go_on()
            && is_kept(ended)
        {
            self.slots.put(ended.clone());
        }
    }
}
