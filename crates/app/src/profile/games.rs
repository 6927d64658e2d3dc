//! The games that can be resumed, one to a slot.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::clock;
use crate::play::journey::JourneySession;
use crate::play::jungle::JungleSession;
use crate::play::match3::Match3Session;
use crate::protocol::{ErrorCode, Failure};

#[derive(Clone, Default, Serialize)]
pub struct Games {
    pub match3: Slots<Match3Session>,
    pub journey: Slots<JourneySession>,
    pub jungle: Slots<JungleSession>,
}

impl Games {
    /// Leaves out each game that fails validation, and adds the cause to `lost`.
    pub(super) fn from_json(json: &Value, lost: &mut Vec<String>) -> Self {
        Self {
            match3: Slots::from_json(json, "match3", lost),
            journey: match json.get("journey") {
                Some(_) => Slots::from_json(json, "journey", lost),
                None => Slots::default(),
            },
            jungle: Slots::from_json(json, "jungle", lost),
        }
    }

    pub fn count_in_progress(&self) -> u32 {
        let counts = [
            self.match3.in_progress().count(),
            self.journey.in_progress().count(),
            self.jungle.in_progress().count(),
        ];
        counts.into_iter().sum::<usize>() as u32
    }

    pub(super) fn merge(&mut self, other: Self, rivalry: Rivalry, over: impl Fn(GameId) -> bool) {
        self.match3.merge(other.match3, rivalry, &over);
        self.journey.merge(other.journey, rivalry, &over);
        self.jungle.merge(other.jungle, rivalry, &over);
    }
}

/// Who gets a slot when a merge finds a game in progress on both sides.
#[derive(Clone, Copy, PartialEq)]
pub enum Rivalry {
    KeepOurs,
    KeepLonger,
}

/// Tells one game from another in the records, on any device.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(u32);

/// A game, with whatever the app keeps beside it.
pub trait Session: Serialize + DeserializeOwned {
    type SlotName: Copy + Ord + Serialize + DeserializeOwned;

    fn moves_played(&self) -> u32;
    fn is_over(&self) -> bool;
    fn belongs_in(&self, slot: Self::SlotName) -> bool;

    /// Whether there is anything to continue.
    fn is_in_progress(&self) -> bool {
        self.moves_played() > 0 && !self.is_over()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Slot<S> {
    pub id: GameId,
    /// Counts on from one game to the next, so that a request meant for an earlier game is stale.
    pub revision: u32,
    #[serde(flatten)]
    pub session: S,
}

impl<S> Slot<S> {
    pub fn advance_revision(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}

#[derive(Clone, Serialize)]
#[serde(bound = "")]
pub struct Slots<S: Session>(BTreeMap<S::SlotName, Slot<S>>);

impl<S: Session> Default for Slots<S> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<S: Session> Slots<S> {
    pub fn get(&self, name: S::SlotName) -> Result<&Slot<S>, Failure> {
        self.0.get(&name).ok_or_else(no_game)
    }

    /// The game that a request acts on, provided that the player saw it as it is now.
    pub fn current(&mut self, name: S::SlotName, revision: u32) -> Result<&mut Slot<S>, Failure> {
        let slot = self.0.get_mut(&name).ok_or_else(no_game)?;
        if slot.revision != revision {
            let detail = format!("the game is at revision {}, not {revision}", slot.revision);
            return Err(Failure::new(ErrorCode::Stale, detail));
        }
        Ok(slot)
    }

    pub fn in_progress(&self) -> impl Iterator<Item = (S::SlotName, &S)> {
        let sessions = self.0.iter().map(|(name, slot)| (*name, &slot.session));
        sessions.filter(|(_, session)| session.is_in_progress())
    }

    pub fn start(&mut self, name: S::SlotName, session: S) -> &Slot<S> {
        self.put(name, Slot { id: GameId(clock::fresh_seed() as u32), revision: 0, session })
    }

    fn put(&mut self, name: S::SlotName, mut new: Slot<S>) -> &Slot<S> {
        match self.0.entry(name) {
            Entry::Vacant(empty) => empty.insert(new),
            Entry::Occupied(taken) => {
                let slot = taken.into_mut();
                new.revision = slot.revision;
                new.advance_revision();
                *slot = new;
                slot
            }
        }
    }

    fn merge(&mut self, other: Self, rivalry: Rivalry, is_over: impl Fn(GameId) -> bool) {
        for (name, theirs) in other.0 {
            let ours = self.0.get(&name).map(|slot| &slot.session);
            let has_room = ours.filter(|ours| ours.is_in_progress()).is_none_or(|ours| {
                rivalry == Rivalry::KeepLonger
                    && theirs.session.moves_played() > ours.moves_played()
            });
            if has_room && theirs.session.is_in_progress() && !is_over(theirs.id) {
                self.put(name, theirs);
            }
        }
    }

    fn from_json(games: &Value, kind: &str, lost: &mut Vec<String>) -> Self {
        let mut slots = Self::default();
        let Some(saved) = games[kind].as_object() else {
            lost.push(format!("profile.games.{kind} is missing"));
            return slots;
        };
        for (name, slot) in saved {
            match Self::read_slot(name, slot, &format!("profile.games.{kind}.{name}")) {
                Ok((name, slot)) => _ = slots.0.insert(name, slot),
                Err(cause) => lost.push(cause),
            }
        }
        slots
    }

    fn read_slot(name: &str, json: &Value, path: &str) -> Result<(S::SlotName, Slot<S>), String> {
        let name = super::read(&name.into(), path)?;
        let slot: Slot<S> = super::read(json, path)?;
        if !slot.session.belongs_in(name) {
            return Err(format!("{path}: the game belongs in another slot"));
        }
        Ok((name, slot))
    }
}

fn no_game() -> Failure {
    Failure::new(ErrorCode::NoGame, "no game has been started in this slot")
}
