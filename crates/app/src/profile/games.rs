//! The games that can be resumed, one to a slot.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::clock;
use crate::play::daily::Shelf;
use crate::play::journey::JourneySession;
use crate::play::jungle::JungleSession;
use crate::play::match3::Match3Session;
use crate::protocol::{CoachedGame, ErrorCode, Failure, Task};

#[derive(Clone, Default, Serialize)]
pub struct Games {
    pub match3: Slots<Match3Session>,
    pub journey: Slots<JourneySession>,
    pub jungle: Slots<JungleSession>,
    pub daily: Shelf,
}

impl Games {
    /// Leaves out each game that fails validation, and adds the cause to `lost`.
    pub(super) fn from_json(json: &Value, lost: &mut Vec<String>) -> Self {
        let mut games = Self {
            match3: Slots::from_json(json, "match3", lost),
            journey: match json.get("journey") {
                Some(_) => Slots::from_json(json, "journey", lost),
                None => Slots::default(),
            },
            jungle: Slots::from_json(json, "jungle", lost),
            daily: Shelf::default(),
        };
        if let Some(shelf) = json.get("daily") {
            games.daily = Shelf::from_json(shelf, &games, lost);
        }
        games
    }

    /// Of the game that a task is about, if its slot holds one.
    pub fn stamp(&self, task: Task) -> Option<Stamp> {
        match task {
            Task::JungleReply { slot, .. }
            | Task::JungleHint { slot, .. }
            | Task::JungleReview { slot } => self.jungle.stamp(slot),
            Task::Hint { game, .. } | Task::Review { game } => match game {
                CoachedGame::Match3 { mode } => self.match3.stamp(mode),
                CoachedGame::Journey { slot } => self.journey.stamp(slot),
            },
        }
    }

    pub fn count_in_progress(&self) -> u32 {
        let counts = [
            self.match3.in_progress().count(),
            self.journey.in_progress().count(),
            self.jungle.in_progress().count(),
            self.daily.count(),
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

/// Tells one state of one game from every other.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp(GameId, u32);

impl From<GameId> for u64 {
    fn from(id: GameId) -> Self {
        id.0.into()
    }
}

/// A game, with whatever the app keeps beside it.
pub trait Session: Serialize + DeserializeOwned {
    type SlotName: Copy + Ord + Serialize + DeserializeOwned;

    const MISPLACED: &str = "the game belongs in another slot";

    fn moves_played(&self) -> u32;
    fn is_over(&self) -> bool;
    /// Says what is wrong with a session that came from a file.
    fn check(&self, name: Self::SlotName) -> Result<(), &'static str>;

    /// A merge has found another copy of this very game.
    fn learn_from(&mut self, _copy: &Self) {}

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

    pub fn get_mut(&mut self, name: S::SlotName) -> Result<&mut Slot<S>, Failure> {
        self.0.get_mut(&name).ok_or_else(no_game)
    }

    /// The game that a request acts on, provided that the player saw it as it is now.
    pub fn current(&self, name: S::SlotName, revision: u32) -> Result<&Slot<S>, Failure> {
        let slot = self.get(name)?;
        if slot.revision != revision {
            let detail = format!("the game is at revision {}, not {revision}", slot.revision);
            return Err(Failure::new(ErrorCode::Stale, detail));
        }
        Ok(slot)
    }

    pub fn current_mut(
        &mut self,
        name: S::SlotName,
        revision: u32,
    ) -> Result<&mut Slot<S>, Failure> {
        self.current(name, revision)?;
        self.get_mut(name)
    }

    pub fn in_progress_at(&self, name: S::SlotName) -> Option<&S> {
        self.0.get(&name).map(|slot| &slot.session).filter(|session| session.is_in_progress())
    }

    pub fn in_progress(&self) -> impl Iterator<Item = (S::SlotName, &S)> {
        let sessions = self.0.iter().map(|(name, slot)| (*name, &slot.session));
        sessions.filter(|(_, session)| session.is_in_progress())
    }

    pub fn start(&mut self, name: S::SlotName, session: S) -> &Slot<S> {
        self.put(name, Slot { id: GameId(clock::fresh_seed() as u32), revision: 0, session })
    }

    pub fn put(&mut self, name: S::SlotName, mut new: Slot<S>) -> &Slot<S> {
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

    pub fn remove(&mut self, name: S::SlotName) -> Option<Slot<S>> {
        self.0.remove(&name)
    }

    /// Whether a game from elsewhere is worth continuing, and there is nothing to continue here.
    pub fn has_room_for(&self, name: S::SlotName, theirs: &Slot<S>) -> bool {
        let is_in_the_way = |ours: &Slot<S>| {
            ours.session.is_in_progress() || (ours.id == theirs.id && ours.session.is_over())
        };
        theirs.session.is_in_progress() && !self.0.get(&name).is_some_and(is_in_the_way)
    }

    fn stamp(&self, name: S::SlotName) -> Option<Stamp> {
        self.0.get(&name).map(|slot| Stamp(slot.id, slot.revision))
    }

    fn merge(&mut self, other: Self, rivalry: Rivalry, is_over: impl Fn(GameId) -> bool) {
        for (name, mut theirs) in other.0 {
            if let Some(ours) = self.0.get_mut(&name).filter(|ours| ours.id == theirs.id) {
                ours.session.learn_from(&theirs.session);
                theirs.session.learn_from(&ours.session);
            }
            let is_longer = self.in_progress_at(name).is_some_and(|ours| {
                theirs.session.is_in_progress()
                    && theirs.session.moves_played() > ours.moves_played()
            });
            let wins = rivalry == Rivalry::KeepLonger && is_longer;
            if (wins || self.has_room_for(name, &theirs)) && !is_over(theirs.id) {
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
        slot.session.check(name).map_err(|cause| format!("{path}: {cause}"))?;
        Ok((name, slot))
    }
}

fn no_game() -> Failure {
    Failure::new(ErrorCode::NoGame, "no game has been started in this slot")
}
