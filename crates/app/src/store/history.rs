//! The last finished games, kept whole so that their results and reviews can be opened again.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::counts::Finish;
use super::game_type::{GameType, Session};
use super::lineage::Lineage;
use super::recent::{Entry, Finished, Recent};
use super::saved_game::SavedGame;
use crate::protocol::GameId;

pub type PastGame<G> = Entry<SavedGame<G>>;

impl<G: GameType> Finished for SavedGame<G> {
    fn compare(&self, other: &Self) -> Ordering {
        let by_line = || self.session.line().cmp(&other.session.line());
        self.identity().cmp(&other.identity()).then_with(by_line)
    }
}

/// Each list keeps its own last few games, so that much play of one sort hides no other.
#[derive(Clone)]
pub struct History<G: GameType>(BTreeMap<&'static str, Recent<SavedGame<G>>>);

impl<G: GameType> Default for History<G> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<G: GameType> History<G> {
    pub fn iter(&self) -> impl Iterator<Item = &PastGame<G>> {
        self.0.values().flat_map(Recent::iter)
    }

    pub fn games(&self) -> impl Iterator<Item = &SavedGame<G>> {
        self.iter().map(|past| &past.result)
    }

    pub fn find(&self, id: GameId) -> Option<&SavedGame<G>> {
        self.games().find(|saved| saved.listed_id() == id)
    }

    /// Every ending that is kept of one game.
    pub fn endings_of(&self, game: &SavedGame<G>) -> impl Iterator<Item = &SavedGame<G>> {
        let identity = game.identity();
        self.games().filter(move |saved| saved.identity() == identity)
    }

    /// The entry in which this very ending stands.
    pub(super) fn entry_of(&self, ended: &SavedGame<G>) -> Option<&PastGame<G>> {
        self.iter().find(|past| past.result.compare(ended).is_eq())
    }

    /// Those that were taken back too.
    pub(super) fn entries(&self) -> impl Iterator<Item = &PastGame<G>> {
        self.0.values().flat_map(Recent::entries)
    }

    /// Keeps a copy if the game is finished and has something to look back at.
    pub(super) fn add(&mut self, saved: &SavedGame<G>, at: u64) {
        if let Some(list) = self.list_for(saved) {
            let past = SavedGame { lineage: Lineage::default(), ..saved.clone() };
            list.insert(Entry::new(past, at, saved.lineage.counted_by));
            self.name_endings();
        }
    }

    /// Says whether the history has a place for a game that was read from a file.
    pub(super) fn restore(&mut self, past: PastGame<G>) -> bool {
        let is_kept = self.list_for(&past.result).map(|list| list.insert(past)).is_some();
        self.name_endings();
        is_kept
    }

    pub(super) fn take_back(&mut self, saved: &SavedGame<G>, finish: Finish) {
        if let Some(list) = self.list_for(saved) {
            list.take_back(saved, finish);
            self.name_endings();
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (list, theirs) in &other.0 {
            self.0.entry(list).or_default().merge(theirs);
        }
        self.name_endings();
    }

    fn list_for(&mut self, saved: &SavedGame<G>) -> Option<&mut Recent<SavedGame<G>>> {
        let has_result = saved.session.is_over() && saved.session.moves_played() > 0;
        Some(self.0.entry(G::history_list(saved.slot).filter(|_| has_result)?).or_default())
    }

    /// A game's first ending goes by its id, and any other needs an id of its own.
    fn name_endings(&mut self) {
        let mut seen = BTreeSet::new();
        for saved in self.0.values_mut().flat_map(Recent::iter_mut) {
            saved.alias = (!seen.insert(saved.id)).then(|| GameId(saved.line_digest().0));
        }
    }
}
