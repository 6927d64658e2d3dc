//! The levels and chances that a run will soon need. A job makes one piece at a time, so a hint that
//! takes its place costs little, and each piece is saved with the run.

use menagerie_match3::journey::trail::{self as rules, Forecast, Place, Run, Trail};
use menagerie_match3::journey::{Level, LevelError, Terms};
use serde::{Deserialize, Serialize};

use super::Trails;
use super::session::TrailSession;
use crate::host::Control;
use crate::protocol::{Failure, TrailSlot};
use crate::store::{Answer, GameStore};

/// It is no part of the run's line, since any device would make the same.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Prepared(Vec<ReadyPlace>);

#[derive(Clone, Serialize, Deserialize)]
struct ReadyPlace {
    place: Place,
    level: MadeLevel,
    /// In percent, for each team that has been measured.
    chances: Vec<(Terms, u8)>,
}

/// A level that is saved, or passed between workers, as its file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "(u32, String)", try_from = "(u32, String)")]
struct MadeLevel(Level);

#[derive(Serialize, Deserialize)]
pub struct Work(TrailSlot, Option<Wanted>);

#[derive(Serialize, Deserialize)]
enum Wanted {
    Level(Trail, Place),
    Chance(MadeLevel, Forecast),
}

#[derive(Serialize, Deserialize)]
pub struct Outcome(TrailSlot, Option<Piece>);

#[derive(Serialize, Deserialize)]
enum Piece {
    Level(Place, MadeLevel),
    Chance(Forecast, u8),
}

impl Prepared {
    /// It has no team.
    pub fn level(&self, place: Place) -> Option<&Level> {
        self.at(place).map(|ready| &ready.level.0)
    }

    pub fn chance(&self, Forecast { place, terms }: Forecast) -> Option<u32> {
        let mut chances = self.at(place)?.chances.iter();
        chances.find(|(measured, _)| *measured == terms).map(|&(_, percent)| percent.into())
    }

    /// The present stop stays, since a loss leads back to its fork.
    pub fn drop_what_is_behind(&mut self, run: &Run) {
        self.0.retain(|ready| ready.place.stop >= run.stop() && !run.is_over());
    }

    fn at(&self, place: Place) -> Option<&ReadyPlace> {
        self.0.iter().find(|ready| ready.place == place)
    }

    fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Level(place, level) if self.at(place).is_none() => {
                self.0.push(ReadyPlace { place, level, chances: Vec::new() });
            }
            Piece::Level(..) => {}
            Piece::Chance(Forecast { place, terms }, percent) => {
                let ready = self.0.iter_mut().filter(|ready| ready.place == place);
                ready.for_each(|ready| ready.chances.push((terms, percent)));
            }
        }
    }
}

impl TrailSession {
    pub fn needs_preparing(&self) -> bool {
        self.most_urgent().is_some()
    }

    /// The nearest stop comes first, and there the levels, without which no way can be taken.
    fn most_urgent(&self) -> Option<Forecast> {
        let is_made = |forecast: &Forecast| self.prepared.level(forecast.place).is_some();
        let is_ready = |forecast: &Forecast| {
            is_made(forecast) && (self.is_little_ones || self.prepared.chance(*forecast).is_some())
        };
        let missing = self.run.forecasts_wanted().into_iter().filter(|it| !is_ready(it));
        missing.min_by_key(|forecast| (forecast.place.stop, is_made(forecast)))
    }
}

impl Work {
    /// With nothing wanted it does nothing, since a move may have ended the run as it was asked for.
    pub fn next(store: &GameStore<Trails>, slot: TrailSlot) -> Result<Self, Failure> {
        let session = &store.slots.get(slot)?.session;
        let wanted = |forecast: Forecast| match session.prepared.level(forecast.place) {
            Some(level) => Wanted::Chance(MadeLevel(level.clone()), forecast),
            None => Wanted::Level(session.run.trail().clone(), forecast.place),
        };
        Ok(Self(slot, session.most_urgent().map(wanted)))
    }

    pub fn run(self, control: &Control) -> Option<Outcome> {
        let piece = match self.1 {
            Some(Wanted::Level(trail, place)) => {
                Some(Piece::Level(place, MadeLevel(trail.level(place, control.stop)?)))
            }
            Some(Wanted::Chance(MadeLevel(level), forecast)) => {
                let percent = rules::chance(&level.with_terms(forecast.terms), control.stop)?;
                Some(Piece::Chance(forecast, percent as u8))
            }
            None => None,
        };
        Some(Outcome(self.0, piece))
    }
}

impl Outcome {
    /// The run may have moved on meanwhile. Its revision stays as it is.
    pub fn keep(self, store: &mut GameStore<Trails>) -> Answer {
        let Self(slot, piece) = self;
        let TrailSession { run, prepared, .. } = &mut store.slots.get_mut(slot)?.session;
        piece.into_iter().for_each(|piece| prepared.add(piece));
        prepared.drop_what_is_behind(run);
        store.open(slot)
    }
}

impl From<MadeLevel> for (u32, String) {
    fn from(MadeLevel(level): MadeLevel) -> Self {
        (level.number(), level.text().to_owned())
    }
}

impl TryFrom<(u32, String)> for MadeLevel {
    type Error = LevelError;

    fn try_from((number, text): (u32, String)) -> Result<Self, LevelError> {
        Level::parse(number, &text).map(Self)
    }
}
