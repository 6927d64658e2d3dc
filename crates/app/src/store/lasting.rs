//! Results that stay even if they are undone, since the zoo's coins rest on them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::counts::Finish;
use crate::protocol::GameId;

/// Each game is known by its id, so it counts once however often it ends, and on however many
/// devices. Those of formats 1 and 2 are not here, but in [`Counts::old`](super::Counts::old).
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Lasting {
    /// A key names what is counted. Keys are saved, so they never change.
    games: BTreeMap<String, BTreeSet<GameId>>,
    /// The games that one of those formats counted, and that have since been undone.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    old_undone: BTreeSet<GameId>,
}

impl Lasting {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.old_undone.is_empty()
    }

    pub fn count(&self, key: &str) -> u64 {
        self.games.get(key).map_or(0, |games| games.len() as u64)
    }

    pub fn has(&self, key: &str, game: GameId) -> bool {
        self.games.get(key).is_some_and(|games| games.contains(&game))
    }

    pub fn add(&mut self, key: &str, game: GameId) {
        if !self.old_undone.contains(&game) {
            self.games.entry(key.to_owned()).or_default().insert(game);
        }
    }

    /// Keeps a result of format 1 or 2 from counting again when its game ends anew.
    pub fn note_undone(&mut self, game: GameId, finish: Finish) {
        if finish.is_from_old_format {
            self.old_undone.insert(game);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, games) in &other.games {
            self.games.entry(key.clone()).or_default().extend(games);
        }
        self.old_undone.extend(&other.old_undone);
    }
}
