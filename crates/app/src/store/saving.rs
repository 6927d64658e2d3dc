//! A store's part of a saved profile. Games are read one by one, so a bad one costs only itself.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::game_store::GameStore;
use super::game_type::{GameType, Session};
use super::history::PastGame;
use super::reading::{read, read_each, read_valid};
use super::saved_game::SavedGame;
use crate::host::LATEST_TIME;

impl<G: GameType> GameStore<G> {
    pub fn write(&self, profile: &mut Value) {
        profile["records"][G::KEY] = json(&self.stats);
        profile["games"][G::KEY] = Value::Object(self.slots.iter().filter_map(by_slot).collect());
        profile["history"][G::KEY] = self.history.entries().map(json).collect();
        profile["aside"][G::KEY] = json(&self.aside);
        profile["covered"][G::KEY] = json(&self.covered);
        profile["tombstones"][G::KEY] = json(&self.tombstones);
        profile["oldEndings"][G::KEY] = json(&self.old_endings);
    }

    /// Leaves out each game that fails validation, and adds the cause to `lost`.
    pub fn read(profile: &Value, version: u64, lost: &mut Vec<String>) -> Result<Self, String> {
        let mut store = Self {
            stats: Self::read_part(profile, "records")?,
            tombstones: Self::read_part(profile, "tombstones")?,
            old_endings: Self::read_part(profile, "oldEndings")?,
            ..Self::default()
        };
        Self::read_list(profile, "history", lost, |game, path| store.read_past(game, path));
        for (part, list) in [("aside", &mut store.aside), ("covered", &mut store.covered)] {
            Self::read_list(profile, part, lost, |game, path| {
                let saved = read_game::<G>(game, path)?;
                let can_go_on = saved.session.can_go_on().then(|| list.push(saved));
                can_go_on.ok_or_else(|| format!("{path}: the game cannot go on"))
            });
        }
        store.read_slots(&profile["games"][G::KEY], lost);
        if version < 3 {
            store.note_migration();
        }
        Ok(store)
    }

    fn read_part<T: DeserializeOwned + Default>(profile: &Value, part: &str) -> Result<T, String> {
        let found = profile[part].get(G::KEY);
        found.map_or_else(|| Ok(T::default()), |it| read(it, &format!("profile.{part}.{}", G::KEY)))
    }

    fn read_list(
        profile: &Value,
        part: &str,
        lost: &mut Vec<String>,
        read_one: impl FnMut(&Value, &str) -> Result<(), String>,
    ) {
        read_each(&profile[part][G::KEY], &format!("profile.{part}.{}", G::KEY), lost, read_one);
    }

    fn read_slots(&mut self, games: &Value, lost: &mut Vec<String>) {
        if !(games.is_object() || games.is_null()) {
            lost.push(format!("profile.games.{} is not an object", G::KEY));
        }
        for (slot, game) in games.as_object().into_iter().flatten() {
            let mut game = game.clone();
            if let Value::Object(fields) = &mut game {
                fields.insert("slot".into(), slot.as_str().into());
            }
            let saved = read_game(&game, &format!("profile.games.{}.{slot}", G::KEY));
            // Format 1 had no history, and its migration dates the games that belong there.
            if let (Ok(saved), Some(at)) = (&saved, game["endedAt"].as_u64()) {
                self.history.add(saved, at.min(LATEST_TIME));
            }
            lost.extend(saved.map(|saved| self.slots.put(saved)).err());
        }
    }

    fn read_past(&mut self, game: &Value, path: &str) -> Result<(), String> {
        let past = read_valid(game, path, |past: &PastGame<G>| G::validate(&past.result))?;
        let is_kept = self.history.restore(past);
        is_kept.then_some(()).ok_or_else(|| format!("{path}: the game has no result to keep"))
    }

    fn note_migration(&mut self) {
        for saved in self.slots.iter_mut() {
            saved.lineage.migrated_at = Some(saved.changes);
        }
        let ended = self.slots.iter().chain(self.history.games());
        for saved in ended.filter(|saved| saved.session.is_over()).cloned().collect::<Vec<_>>() {
            // A level that was lost may be this very copy, with its offer still open.
            if !self.slots.iter().any(|own| own.id == saved.id && own.session.can_go_on()) {
                self.note_old_ending(&saved);
            }
        }
    }
}

fn read_game<G: GameType>(game: &Value, path: &str) -> Result<SavedGame<G>, String> {
    let mut saved = read_valid(game, path, G::validate)?;
    // Format 1 did not count changes, but each move was one.
    saved.changes = saved.changes.max(saved.session.moves_played());
    Ok(saved)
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
