//! The games by link in a saved profile, and the merging of two profiles' games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{LinkGame, LinkGames};
use crate::host::PlayerId;
use crate::protocol::{GameId, Verdict};
use crate::store::{read, read_valid};

const KEY: &str = "jungleByLink";

/// Games are read one by one, so that a bad one costs only itself.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    games: Vec<Value>,
    removals: BTreeMap<GameId, u32>,
    results: BTreeMap<GameId, (PlayerId, Verdict)>,
}

impl LinkGames {
    pub fn write(&self, profile: &mut Value) {
        if !(self.games.is_empty() && self.removals.is_empty() && self.results.is_empty()) {
            let games = self.games.values().map(|game| json!(game)).collect();
            let (removals, results) = (self.removals.clone(), self.results.clone());
            profile[KEY] = json!(Saved { games, removals, results });
        }
    }

    /// Leaves out each game that fails validation, and adds the cause to `lost`.
    pub fn read(profile: &Value, lost: &mut Vec<String>) -> Result<Self, String> {
        let Some(saved) = profile.get(KEY) else { return Ok(Self::default()) };
        let Saved { games, removals, results } = read(saved, &format!("profile.{KEY}"))?;
        let mut store = Self { games: BTreeMap::new(), removals, results };
        for (index, game) in games.iter().enumerate() {
            let path = format!("profile.{KEY}.games[{index}]");
            let game = read_valid(game, &path, LinkGame::validate);
            lost.extend(game.map(|game| store.take_copy(game)).err());
        }
        Ok(store)
    }

    /// The order of merges does not matter, and doing one again changes nothing.
    pub fn merge(&mut self, other: Self) {
        for (id, times) in other.removals {
            self.removals.insert(id, times.max(self.times_removed(id)));
        }
        for (id, theirs) in other.results {
            // A game that ended in two ways counts once, as the worse for the player.
            let ours = self.results.entry(id).or_insert(theirs);
            *ours = theirs.max(*ours);
        }
        for copy in std::mem::take(&mut self.games).into_values().chain(other.games.into_values()) {
            self.take_copy(copy);
        }
    }

    fn take_copy(&mut self, copy: LinkGame) {
        if copy.removals < self.times_removed(copy.id) {
            return;
        }
        match self.games.get_mut(&copy.id) {
            Some(ours) => ours.merge(copy),
            None => _ = self.games.insert(copy.id, copy),
        }
    }
}
