//! Settings that know which of their fields the player has touched.

use std::collections::BTreeSet;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

/// Only touched fields are saved. So a backup can bring its settings to a new phone without
/// undoing a choice already made there, and a later release can add a field.
#[derive(Clone, Default)]
pub struct Preferences<T> {
    value: T,
    touched: BTreeSet<String>,
}

impl<T: Copy + Default + Serialize + DeserializeOwned> Preferences<T> {
    pub fn get(&self) -> T {
        self.value
    }

    pub fn set(&mut self, value: T) {
        let old = fields(self.value);
        let changed = fields(value).into_iter().filter(|(name, new)| old.get(name) != Some(new));
        self.touched.extend(changed.map(|(name, _)| name));
        self.value = value;
    }

    /// Takes the other's choice wherever none has been made here.
    pub fn fill_from(&mut self, other: Self) {
        let mut chosen = other.chosen();
        chosen.extend(self.chosen());
        if let Ok(merged) = Self::from_chosen(chosen) {
            *self = merged;
        }
    }

    pub fn chosen(&self) -> Map<String, Value> {
        fields(self.value).into_iter().filter(|(name, _)| self.touched.contains(name)).collect()
    }

    fn from_chosen(chosen: Map<String, Value>) -> serde_json::Result<Self> {
        let mut all = fields(T::default());
        let touched = chosen.keys().filter(|name| all.contains_key(*name)).cloned().collect();
        all.extend(chosen);
        Ok(Self { value: serde_json::from_value(all.into())?, touched })
    }
}

fn fields(value: impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

impl<T: Copy + Default + Serialize + DeserializeOwned> Serialize for Preferences<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.chosen().serialize(serializer)
    }
}

impl<'de, T: Copy + Default + Serialize + DeserializeOwned> Deserialize<'de> for Preferences<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_chosen(Map::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
