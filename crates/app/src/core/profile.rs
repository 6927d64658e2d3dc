//! Everything that is saved of one player.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::duels::{Duels, Sides};
use super::identity::Identity;
use crate::games::Games;
use crate::host::{DeviceId, PlayerId};
use crate::protocol::{
    DeviceSettings, GameId, Lesson, Mechanic, MergedGame, PlayerSettings, Power, Side, TableGame,
};
use crate::saves::Document;
use crate::store::{Preferences, PrefersTheirs, crc32, read};
use crate::zoo::ZooState;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    #[serde(default)]
    pub player: Identity,
    pub settings: Preferences<PlayerSettings>,
    pub lessons_done: BTreeSet<Lesson>,
    #[serde(default)]
    pub level_lessons_done: BTreeSet<Mechanic>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub powers_learnt: BTreeSet<Power>,
    #[serde(default)]
    pub zoo: ZooState,
    #[serde(default, skip_serializing_if = "Duels::is_empty")]
    pub duels: Duels,
    /// Each type of game reads and writes its own part.
    #[serde(skip)]
    pub games: Games,
}

#[derive(Clone)]
pub struct Findings {
    /// Why each game that failed validation did so.
    pub lost_games: Vec<String>,
    /// A backup has them among the player's settings, and so has a save of format 1 or 2.
    pub device_settings: Preferences<DeviceSettings>,
}

impl Document for Profile {
    const KEY: &str = "profile";

    type Findings = Findings;

    fn to_json(&self) -> Value {
        let mut json = serde_json::to_value(self).expect("every map in a profile has text keys");
        self.games.write(&mut json);
        json
    }

    fn from_json(mut json: Value, version: u64) -> Result<(Self, Findings), String> {
        let mut profile: Self = read(&json, "profile")?;
        if let Some(part) = ["records", "games"].into_iter().find(|part| !json[part].is_object()) {
            return Err(format!("profile.{part} is missing"));
        }
        let device_settings = read(&json["settings"], "profile.settings")?;
        // Formats 1 and 2 name no player, but the ids of their games are nobody else's.
        let digest = profile.player.ids.is_empty().then(|| {
            json.sort_all_objects();
            crc32(&json.to_string())
        });
        let mut lost_games = Vec::new();
        profile.games = Games::read(json, version, &mut lost_games)?;
        if let Some(digest) = digest.filter(|_| profile.has_played()) {
            profile.player.ids.insert(PlayerId(digest));
        }
        Ok((profile, Findings { lost_games, device_settings }))
    }

    /// Play has gone on without the save, and there is nobody to ask.
    fn merge_late_save(&mut self, saved: Self, here: DeviceId) {
        self.merge(saved, here, &|ours, theirs| theirs.moves > ours.moves);
    }
}

impl Profile {
    pub fn has_played(&self) -> bool {
        let [ours, none] = [&self.games, &Games::default()].map(|games| {
            let mut json = Value::Null;
            games.write(&mut json);
            json
        });
        ours != none
    }

    /// Notes who sits at a game for two that has just been started.
    pub fn begin_duel(&mut self, id: GameId, game: TableGame, sides: Sides) {
        self.duels.begin(id, game, sides);
        if game == TableGame::Jungle {
            let is_own = |seat: &Option<_>| seat.is_some_and(|id| self.player.ids.contains(&id));
            let seat = sides.iter().position(is_own);
            self.games.seat_in_jungle(seat.map(|seat| [Side::Red, Side::Blue][seat]));
        }
    }

    /// Whether a player could see no difference between the two.
    pub fn is_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|profile| {
            let mut json = profile.to_json();
            json["covered"].take();
            json["player"]["ids"].take();
            json
        });
        ours == theirs
    }

    /// Nothing is lost, and doing it again changes nothing.
    pub fn merge(
        &mut self,
        other: Self,
        here: DeviceId,
        prefers_theirs: PrefersTheirs,
    ) -> Vec<MergedGame> {
        self.player.merge(other.player);
        self.settings.fill_from(other.settings);
        self.lessons_done.extend(other.lessons_done);
        self.level_lessons_done.extend(other.level_lessons_done);
        self.powers_learnt.extend(other.powers_learnt);
        self.zoo.merge(other.zoo);
        self.duels.merge(other.duels);
        self.games.merge(other.games, here, prefers_theirs)
    }
}
