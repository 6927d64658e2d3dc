//! A week's trail as a challenge by link.
//!
//! The player's side of every race is their best run of that week, which the records keep. So a race
//! holds only the friend's best, and either can walk the trail again and send a better one.

pub mod checking;
mod links;
mod view;

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::checking::Checked;
use super::week::Week;
use crate::host::{LATEST_TIME, PlayerId};
use crate::protocol::{ErrorCode, Failure, GameId, RunScore};
use crate::store::{at_most, crc32, read};

#[derive(Clone, Default)]
pub struct TrailRaces {
    kept: BTreeMap<GameId, Race>,
    /// The link that was last replayed. It is held in memory, until it is accepted.
    checked: Option<Checked>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Race {
    week: Week,
    /// A challenge that the player has sent has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rival: Option<Rival>,
    /// Whether the friend has been sent a run of the player's.
    #[serde(default, skip_serializing_if = "Not::not")]
    is_answered: bool,
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    at: u64,
    /// How often it has been removed and brought back. While this is odd, it is not shown.
    #[serde(default)]
    toggles: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Rival {
    id: PlayerId,
    best: RunScore,
}

impl Race {
    /// Ids are not saved, but the UI's addresses hold them.
    fn id(&self) -> GameId {
        let friend = self.rival.map(|rival| rival.id.0.to_string()).unwrap_or_default();
        GameId(crc32(&format!("trail {} {friend}", self.week.monday())))
    }

    fn is_shown(&self) -> bool {
        self.toggles.is_multiple_of(2)
    }

    fn joined_with(self, other: Self) -> Self {
        Self {
            week: self.week,
            rival: self.rival.max(other.rival),
            is_answered: self.is_answered || other.is_answered,
            at: self.at.max(other.at),
            toggles: self.toggles.max(other.toggles),
        }
    }
}

impl TrailRaces {
    /// A friend's challenge opens its week to a player who has yet to come to the trails.
    pub(super) fn has_challenge_on(&self, week: Week) -> bool {
        self.rivals_on(week) > 0
    }

    pub fn remove(&mut self, id: GameId) -> Result<(), Failure> {
        let race = *self.get(id)?;
        self.take_in(Race { toggles: race.toggles + 1, ..race });
        Ok(())
    }

    pub fn merge(&mut self, other: Self) {
        other.kept.into_values().for_each(|race| self.take_in(race));
    }

    pub fn write(&self, profile: &mut Value) {
        if !self.kept.is_empty() {
            profile["trailRaces"] = self.kept.values().map(|race| json!(race)).collect();
        }
    }

    pub fn read(profile: &Value) -> Result<Self, String> {
        let listed: Option<Vec<_>> = read(&profile["trailRaces"], "profile.trailRaces")?;
        let mut races = Self::default();
        listed.into_iter().flatten().for_each(|race| races.take_in(race));
        Ok(races)
    }

    fn shown(&self) -> impl Iterator<Item = &Race> {
        self.kept.values().filter(|race| race.is_shown())
    }

    fn get(&self, id: GameId) -> Result<&Race, Failure> {
        let race = self.kept.get(&id).filter(|race| race.is_shown());
        race.ok_or_else(|| Failure::new(ErrorCode::NoGame, "no such race is kept"))
    }

    fn rivals_on(&self, week: Week) -> usize {
        self.kept.values().filter(|race| race.week == week && race.rival.is_some()).count()
    }

    /// What the race will be once this news of it is in. News brings back one that was removed.
    fn with_news(&self, news: Race) -> Race {
        let Some(&known) = self.kept.get(&news.id()) else { return news };
        let is_news = news.rival > known.rival || (news.is_answered && !known.is_answered);
        let toggles = known.toggles.saturating_add((!known.is_shown()).into());
        let at = if is_news || !known.is_shown() { news.at } else { known.at };
        known.joined_with(Race { toggles, at, ..news })
    }

    fn take_in(&mut self, race: Race) {
        let known = self.kept.entry(race.id()).or_insert(race);
        *known = known.joined_with(race);
    }
}
