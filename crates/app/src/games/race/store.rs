//! Every race that the player has, and the outcomes of those that they have removed.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::entry::{Outcome, Race};
use crate::host::PlayerId;
use crate::protocol::{ErrorCode, Failure, GameId, Verdict};
use crate::store::{read, read_each, read_valid};

/// A race on a level holds the level twice, and all of them are written at each save.
const MOST_RACES: usize = 100;
/// It is about 1 MB of a backup.
const MOST_REMOVED: usize = 10_000;

#[derive(Clone, Default)]
pub struct Races {
    kept: BTreeMap<GameId, Race>,
    /// No link or backup brings one back, so removing a race never gives a second try.
    removed: BTreeMap<GameId, Option<Outcome>>,
}

impl Races {
    pub fn get(&self, id: GameId) -> Result<&Race, Failure> {
        self.kept.get(&id).ok_or_else(missing)
    }

    pub(super) fn get_mut(&mut self, id: GameId) -> Result<&mut Race, Failure> {
        self.kept.get_mut(&id).ok_or_else(missing)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Race> {
        self.kept.values()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Race> {
        self.kept.values_mut()
    }

    /// Whether it is kept, or has been removed.
    pub(super) fn knows(&self, id: GameId) -> bool {
        self.kept.contains_key(&id) || self.removed.contains_key(&id)
    }

    /// Keeps a race, unless it is known already.
    pub(super) fn add(&mut self, race: Race) -> Result<(), Failure> {
        let id = race.id();
        if self.knows(id) {
            return Ok(());
        }
        if self.kept.len() >= MOST_RACES || self.removed.len() >= MOST_REMOVED {
            let detail = format!("at most {MOST_RACES} races are kept, and {MOST_REMOVED} removed");
            return Err(Failure::new(ErrorCode::TooManyRaces, detail));
        }
        self.kept.insert(id, race);
        Ok(())
    }

    pub fn remove(&mut self, id: GameId) -> Result<(), Failure> {
        let race = self.kept.remove(&id).ok_or_else(missing)?;
        self.note_removed(id, race.outcome());
        Ok(())
    }

    /// Two friends who challenge each other on a daily board have played one game each, and so have
    /// one result.
    pub fn verdicts(&self) -> Vec<(PlayerId, Verdict)> {
        let mut days = BTreeSet::new();
        self.outcomes()
            .filter(|outcome| outcome.date.is_none_or(|date| days.insert((outcome.friend, date))))
            .map(|outcome| (outcome.friend, outcome.verdict()))
            .collect()
    }

    /// The races against a friend that have a result, even those that have been removed.
    pub fn count_finished(&self) -> u64 {
        self.outcomes().count() as u64
    }

    /// The answer that this race's friend has given already, on the same daily board.
    pub(super) fn answer_on_day_of(&self, race: &Race) -> Option<&Race> {
        let day_and_friend = |race: &Race| race.date.zip(race.rival.as_ref().map(|rival| rival.id));
        let wanted = day_and_friend(race)?;
        self.iter().find(|known| known.is_challenger && day_and_friend(known) == Some(wanted))
    }

    /// How many friends have answered a challenge of the player's.
    pub(super) fn answers_to(&self, sent: GameId) -> usize {
        self.outcomes().filter(|outcome| outcome.answers == Some(sent)).count()
    }

    pub fn merge(&mut self, other: Self) {
        for (id, outcome) in other.removed {
            let ours = self.kept.remove(&id).and_then(|race| race.outcome());
            self.note_removed(id, outcome.max(ours));
        }
        other.kept.into_values().for_each(|race| self.take_in(race));
    }

    pub fn write(&self, profile: &mut Value) {
        if !self.kept.is_empty() {
            profile["races"] = self.iter().map(|race| json!(race)).collect();
        }
        if !self.removed.is_empty() {
            profile["removedRaces"] = json!(self.removed);
        }
    }

    /// Leaves out each race that fails validation, and adds the cause to `lost`.
    pub fn read(profile: &Value, lost: &mut Vec<String>) -> Result<Self, String> {
        let removed: Option<_> = read(&profile["removedRaces"], "profile.removedRaces")?;
        let mut races = Self { removed: removed.unwrap_or_default(), ..Self::default() };
        read_each(&profile["races"], "profile.races", lost, |race, path| {
            read_valid(race, path, Race::validate).map(|race| races.take_in(race))
        });
        Ok(races)
    }

    fn take_in(&mut self, race: Race) {
        let id = race.id();
        if self.removed.contains_key(&id) {
            return self.note_removed(id, race.outcome());
        }
        match self.kept.entry(id) {
            Entry::Occupied(ours) => ours.into_mut().merge(race),
            Entry::Vacant(place) => _ = place.insert(race),
        }
    }

    fn note_removed(&mut self, id: GameId, outcome: Option<Outcome>) {
        let known = self.removed.entry(id).or_default();
        *known = outcome.max(*known);
    }

    fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.iter().map(Race::outcome).chain(self.removed.values().copied()).flatten()
    }
}

fn missing() -> Failure {
    Failure::new(ErrorCode::NoGame, "no such race is kept")
}
