//! Everything that is saved. It grows by a few bytes for each daily board, and by what imports bring.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::games::Games;
use crate::host::DeviceId;
use crate::protocol::{Lesson, Mechanic, MergedGame, Settings};
use crate::store::{Preferences, PrefersTheirs, read};
use crate::zoo::ZooState;

/// Of saves and backups alike. A release that adds to the profile gives the new fields defaults
/// and raises this, so that older releases leave its files alone and cannot drop anything.
pub const FORMAT_VERSION: u64 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub settings: Preferences<Settings>,
    pub lessons_done: BTreeSet<Lesson>,
    #[serde(default)]
    pub level_lessons_done: BTreeSet<Mechanic>,
    #[serde(default)]
    pub zoo: ZooState,
    /// Each type of game reads and writes its own part.
    #[serde(skip)]
    pub games: Games,
}

pub struct Loaded {
    pub profile: Profile,
    /// Why each game that failed validation did so.
    pub lost_games: Vec<String>,
}

impl Profile {
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::to_value(self).expect("every map in a profile has text keys");
        self.games.write(&mut json);
        json
    }

    /// Whether the two differ in no more than the copies of games that wait unseen.
    pub fn is_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|profile| {
            let mut json = profile.to_json();
            json["covered"].take();
            json
        });
        ours == theirs
    }

    pub fn from_json(json: Value, version: u64) -> Result<Loaded, String> {
        let mut profile: Self = read(&json, "profile")?;
        if let Some(part) = ["records", "games"].into_iter().find(|part| !json[part].is_object()) {
            return Err(format!("profile.{part} is missing"));
        }
        let mut lost_games = Vec::new();
        profile.games = Games::read(json, version, &mut lost_games)?;
        Ok(Loaded { profile, lost_games })
    }

    /// Nothing is lost, and doing it again changes nothing.
    pub fn merge(
        &mut self,
        other: Self,
        here: DeviceId,
        prefers_theirs: PrefersTheirs,
    ) -> Vec<MergedGame> {
        self.settings.fill_from(other.settings);
        self.lessons_done.extend(other.lessons_done);
        self.level_lessons_done.extend(other.level_lessons_done);
        self.zoo.merge(other.zoo);
        self.games.merge(other.games, here, prefers_theirs)
    }
}
