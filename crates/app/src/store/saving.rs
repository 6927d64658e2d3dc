//! A store's part of a saved profile. Games are read one by one, so a bad one costs only itself.

use serde::Serialize;
use serde_json::Value;

use super::game_store::GameStore;
use super::game_type::{GameType, SavedGame, Session};
use super::history::PastGame;
use super::reading::read;

impl<G: GameType> GameStore<G> {
    pub fn write(&self, profile: &mut Value) {
        profile["records"][G::KEY] = json(&self.stats);
        profile["games"][G::KEY] = Value::Object(self.slots.iter().filter_map(by_slot).collect());
        profile["history"][G::KEY] = self.history.iter().map(json).collect();
    }

    /// Leaves out each game that fails validation, and adds the cause to `lost`.
    pub fn read(profile: &Value, version: u64, lost: &mut Vec<String>) -> Result<Self, String> {
        let mut store = Self::default();
        if let Some(stats) = profile["records"].get(G::KEY) {
            store.stats = read(stats, &format!("profile.records.{}", G::KEY))?;
        }
        store.read_history(&profile["history"][G::KEY], lost);
        store.read_slots(&profile["games"][G::KEY], lost);
        if version == 1 {
            store.complete_format_1();
        }
        Ok(store)
    }

    fn read_slots(&mut self, games: &Value, lost: &mut Vec<String>) {
        if !(games.is_object() || games.is_null()) {
            lost.push(format!("profile.games.{} is not an object", G::KEY));
        }
        for (slot, game) in games.as_object().into_iter().flatten() {
            let path = format!("profile.games.{}.{slot}", G::KEY);
            lost.extend(self.read_slot(slot, game.clone(), &path).err());
        }
    }

    fn read_slot(&mut self, slot: &str, mut game: Value, path: &str) -> Result<(), String> {
        if let Value::Object(fields) = &mut game {
            fields.insert("slot".into(), slot.into());
        }
        let mut saved: SavedGame<G> = read(&game, path)?;
        G::validate(&saved).map_err(|cause| format!("{path}: {cause}"))?;
        // Format 1 did not count changes, but each move was one.
        saved.changes = saved.changes.max(saved.session.moves_played());
        self.slots.put(saved);
        Ok(())
    }

    fn read_history(&mut self, games: &Value, lost: &mut Vec<String>) {
        if !(games.is_array() || games.is_null()) {
            lost.push(format!("profile.history.{} is not a list", G::KEY));
        }
        for (index, game) in games.as_array().into_iter().flatten().enumerate() {
            let path = format!("profile.history.{}[{index}]", G::KEY);
            lost.extend(self.read_past(game, &path).err());
        }
    }

    fn read_past(&mut self, game: &Value, path: &str) -> Result<(), String> {
        let PastGame::<G> { at, saved } = read(game, path)?;
        G::validate(&saved).map_err(|cause| format!("{path}: {cause}"))?;
        let is_kept = self.history.add(&saved, at);
        is_kept.then_some(()).ok_or_else(|| format!("{path}: the game has no result to keep"))
    }

    /// Format 1 had no history, and kept the result of a game that had been taken back.
    fn complete_format_1(&mut self) {
        for saved in self.slots.clone().iter() {
            if !saved.session.is_over() {
                self.take_back(saved.id);
            } else if let Some(at) = G::ended_at(self, saved.slot, saved.id) {
                self.history.add(saved, at);
            }
        }
    }
}

/// A game in a slot is saved under the slot's name, and not with it.
fn by_slot<G: GameType>(saved: &SavedGame<G>) -> Option<(String, Value)> {
    let mut game = json(saved);
    let slot = game.as_object_mut()?.remove("slot")?;
    Some((slot.as_str()?.to_owned(), game))
}

fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("every map in a profile has text keys")
}
