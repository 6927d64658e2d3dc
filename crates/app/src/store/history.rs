//! The last finished games, kept whole so that their results and reviews can be opened again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::game_type::{GameType, SavedGame, Session};
use super::reading::at_most;
use super::recent::{Finished, Recent};
use crate::host::LATEST_TIME;
use crate::protocol::{GameId, GameSummary};

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct PastGame<G: GameType> {
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    pub at: u64,
    #[serde(flatten)]
    pub saved: SavedGame<G>,
}

impl<G: GameType> Finished for PastGame<G> {
    fn game(&self) -> GameId {
        self.saved.id
    }

    fn at(&self) -> u64 {
        self.at
    }
}

/// Each list keeps its own last few games, so that much play of one sort hides no other.
#[derive(Clone)]
pub struct History<G: GameType>(BTreeMap<&'static str, Recent<PastGame<G>>>);

impl<G: GameType> Default for History<G> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<G: GameType> History<G> {
    pub fn iter(&self) -> impl Iterator<Item = &PastGame<G>> {
        self.0.values().flat_map(Recent::iter)
    }

    pub fn find(&self, id: GameId) -> Option<&SavedGame<G>> {
        self.iter().map(|past| &past.saved).find(|saved| saved.id == id)
    }

    pub fn summaries(&self) -> Vec<GameSummary> {
        let summary =
            |past: &PastGame<G>| GameSummary { ended_at: Some(past.at), ..G::summary(&past.saved) };
        self.iter().map(summary).collect()
    }

    /// Keeps a copy if the game is finished and has something to look back at, and says if it did.
    pub(super) fn add(&mut self, saved: &SavedGame<G>, at: u64) -> bool {
        let has_result = saved.session.is_over() && saved.session.moves_played() > 0;
        let Some(list) = G::history_list(saved.slot).filter(|_| has_result) else { return false };
        self.0.entry(list).or_default().add(PastGame { at, saved: saved.clone() });
        true
    }

    pub(super) fn remove(&mut self, id: GameId) {
        self.0.values_mut().for_each(|list| _ = list.remove(id));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (list, theirs) in &other.0 {
            self.0.entry(list).or_default().merge(theirs);
        }
    }
}
