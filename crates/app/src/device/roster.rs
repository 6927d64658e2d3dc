//! What the device saves for itself: its settings, and who its players are.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::core::{Core, Identity};
use crate::host::{DeviceId, PlayerId, SECONDS_A_DAY};
use crate::name::Name;
use crate::protocol::{
    Date, DayScore, DeviceSettings, Face, Player, PlayerNumber, UNDO_REMOVAL_DAYS,
};
use crate::saves::Document;
use crate::store::{Preferences, read};

/// A card has the scores of so many daily boards.
const DAYS_ON_A_CARD: usize = 7;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Roster {
    pub settings: Preferences<DeviceSettings>,
    /// Those who have been removed too, until they are erased.
    pub members: BTreeMap<PlayerNumber, Member>,
    /// Who played last.
    pub current: PlayerNumber,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    /// `None` for a player whose files were found with no entry here, until they are read.
    pub card: Option<Card>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub removed_at: Option<u64>,
}

/// A copy of the little that the others see of a player, so that a launch reads only one profile.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub player: Identity,
    little_one: bool,
    level: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    jungle_rating: Option<u16>,
    latest_days: BTreeMap<Date, DayScore>,
}

impl Document for Roster {
    const KEY: &str = "roster";

    type Findings = ();

    fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("every map in a roster has text keys")
    }

    fn from_json(json: Value, _: u64) -> Result<(Self, ()), String> {
        Ok((read(&json, Self::KEY)?, ()))
    }

    /// Only the settings can change until the roster has been read.
    fn merge_late_save(&mut self, saved: Self, _: DeviceId) {
        self.settings.fill_from(saved.settings);
        self.members.extend(saved.members);
    }
}

impl Roster {
    /// Those who have not been removed.
    pub fn players(&self) -> impl Iterator<Item = PlayerNumber> {
        self.members.keys().copied().filter(|&number| self.is_player(number))
    }

    pub fn is_player(&self, number: PlayerNumber) -> bool {
        self.members.get(&number).is_some_and(|member| member.removed_at.is_none())
    }

    pub fn card(&self, number: PlayerNumber) -> Option<&Card> {
        self.members.get(&number)?.card.as_ref()
    }

    pub fn identities(&self) -> impl Iterator<Item = (PlayerNumber, &Identity)> {
        self.members.keys().filter_map(|&number| Some((number, &self.card(number)?.player)))
    }

    /// Whoever has this id, even if they have been removed.
    pub fn find(&self, id: Option<PlayerId>) -> Option<PlayerNumber> {
        let (number, _) =
            self.identities().find(|(_, it)| id.is_some_and(|id| it.ids.contains(&id)))?;
        Some(number)
    }

    pub fn view(&self, number: PlayerNumber) -> Player {
        let Card { player, little_one, level, jungle_rating, .. } =
            self.card(number).cloned().unwrap_or_default();
        let (face, name) = (player.face.unwrap_or_default(), player.name.as_ref().map(Name::text));
        Player { number, face, name, little_one, level: level.max(1), jungle_rating }
    }

    /// The faces that no other player has.
    pub fn faces_free_for(&self, player: Option<PlayerNumber>) -> Vec<Face> {
        let others = self.players().filter(|&other| Some(other) != player);
        let taken: Vec<_> = others.map(|other| self.view(other).face).collect();
        Face::ALL.into_iter().filter(|face| !taken.contains(face)).collect()
    }
}

impl Member {
    /// Until a removed player is erased, rounded up. A clock that is set back adds none.
    pub fn days_left(&self, now: u64) -> Option<u64> {
        let days_gone = now.saturating_sub(self.removed_at?) / SECONDS_A_DAY;
        Some(UNDO_REMOVAL_DAYS.saturating_sub(days_gone))
    }
}

impl Card {
    pub fn of(Core { profile, .. }: &Core) -> Self {
        Self {
            player: profile.player.clone(),
            little_one: profile.settings.get().little_one,
            level: profile.games.journey_level(),
            jungle_rating: profile.games.settled_jungle_rating(),
            latest_days: profile.games.daily_scores().rev().take(DAYS_ON_A_CARD).collect(),
        }
    }

    /// Whether it can tell what the player scored on this day's board, if anything.
    pub fn covers(&self, date: Date) -> bool {
        self.latest_days.len() < DAYS_ON_A_CARD || self.latest_days.range(..=date).next().is_some()
    }

    pub fn score_on(&self, date: Date) -> Option<DayScore> {
        self.latest_days.get(&date).copied()
    }
}
