//! Everything that is saved. It grows by a few bytes for each daily board, and is otherwise bounded.

mod choices;
mod daily;
mod games;
mod journey;
mod jungle;
mod recent;
mod records;

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::choices::Choices;
pub use self::daily::{DAYS_WITH_A_BOARD, DailyBook, Today};
pub use self::games::{GameId, Games, Rivalry, Session, Slot, Stamp};
pub use self::journey::{JourneyBook, LOSSES_BEFORE_A_SKIP, LevelBook};
pub use self::jungle::HIGHEST_PUZZLE;
pub use self::records::{RecordBook, at_most};
use crate::play::daily::Shelf;
use crate::protocol::{JungleOptions, Lesson, Opponent, Settings};

/// Of saves and backups alike. A release that adds to the profile gives the new fields defaults
/// and raises this, so that older releases leave its files alone and cannot drop anything.
pub const FORMAT_VERSION: u64 = 1;

/// The largest whole number that survives JavaScript.
pub const MAX_EXACT_NUMBER: u64 = (1 << 53) - 1;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub settings: Choices<Settings>,
    pub jungle_options: Choices<JungleOptions>,
    #[serde(default)]
    pub jungle_opponent: Choices<Opponent>,
    pub lessons_done: BTreeSet<Lesson>,
    pub records: RecordBook,
    /// Read apart, one game at a time.
    #[serde(skip_deserializing)]
    pub games: Games,
}

pub struct Loaded {
    pub profile: Profile,
    /// Why each game that failed validation did so.
    pub lost_games: Vec<String>,
}

impl Profile {
    pub fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("every map in a profile has text keys")
    }

    pub fn from_json(json: Value) -> Result<Loaded, String> {
        let mut profile: Self = read(&json, "profile")?;
        profile.records.tidy();
        let mut lost_games = Vec::new();
        profile.games = Games::from_json(&json["games"], &mut lost_games);
        Ok(Loaded { profile, lost_games })
    }

    /// Merges in a backup. Nothing goes down, and doing it again changes nothing.
    pub fn import(&mut self, backup: Self) {
        self.merge(backup, Rivalry::KeepOurs);
    }

    /// Merges in a save that could not be read at launch, after play has gone on without it.
    pub fn reunite(&mut self, late: Self) {
        self.merge(late, Rivalry::KeepLonger);
    }

    fn merge(&mut self, mut other: Self, rivalry: Rivalry) {
        self.settings.fill_from(other.settings);
        self.jungle_options.fill_from(other.jungle_options);
        self.jungle_opponent.fill_from(other.jungle_opponent);
        self.lessons_done.extend(other.lessons_done);
        Shelf::merge(&mut self.games, &mut other.games, rivalry, &self.records.daily);
        self.records.merge(other.records);
        self.games.merge(other.games, rivalry, |id| self.records.has_finished(id));
        Shelf::settle(&mut self.games, &self.records.daily);
    }
}

/// Deserializes with an error that names the field at fault.
pub fn read<T: DeserializeOwned>(json: &Value, name: &str) -> Result<T, String> {
    serde_path_to_error::deserialize(json).map_err(|error| match error.path().iter().len() {
        0 => format!("{name}: {}", error.inner()),
        _ => format!("{name}.{error}"),
    })
}
