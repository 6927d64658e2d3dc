//! Every type of game. Each has a folder, and `tiles` is what three of them share.
//!
//! `play` and `thinking` send each request to its game. Their matches are exhaustive, so the
//! compiler finds every place that a new game or task must reach.

mod daily;
mod flip;
mod friends;
mod journey;
mod jungle;
mod match3;
mod migration;
mod play;
mod race;
mod table;
mod thinking;
mod tiles;
mod trail;
mod waiting;
mod wins_and_losses;
mod workshop;

use serde_json::Value;

pub use self::journey::{MOST_STARS, stars_to_come};
pub use self::thinking::{Work, WorkResult};
use crate::host::{DeviceId, Now};
use crate::protocol::{
    DailySlot, Date, DayScore, ErrorCode, Failure, GameId, MergedGame, Overview, Records,
};
use crate::store::{GameStore, PrefersTheirs, Stats, read};

#[derive(Clone, Default)]
pub struct Games {
    match3: GameStore<match3::Match3>,
    daily: GameStore<daily::Daily>,
    journey: GameStore<journey::Journey>,
    trails: GameStore<trail::Trails>,
    jungle: GameStore<jungle::Jungle>,
    flip: GameStore<flip::Flip>,
    pub workshop: workshop::Workshop,
    jungle_setup: jungle::LastSetup,
    jungle_links: jungle::by_link::LinkGames,
    pub studies: jungle::study::Studies,
    mistakes: jungle::mistakes::Mistakes,
    people: friends::People,
    races: race::Races,
    trail_races: trail::races::TrailRaces,
}

/// An array of what `$body` gives for each store. A closure could not take all their types.
macro_rules! each_store {
    ($games:expr, |$store:ident| $body:expr) => {
        each_store!($games, $store, $body, match3 daily journey trails jungle flip)
    };
    ($games:expr, $store:ident, $body:expr, $($field:ident)+) => {{
        let Games { $($field,)+ .. } = $games;
        [$({ let $store = $field; $body }),+]
    }};
}

impl Games {
    pub fn fill_overview(&self, overview: &mut Overview) {
        overview.in_progress = each_store!(self, |store| store.list_in_progress()).concat();
        self.add_origin(&mut overview.in_progress);
        overview.aside = each_store!(self, |store| store.list_aside()).concat();
        overview.waiting = waiting::count(&overview.in_progress, &overview.aside);
        overview.modes = match3::summaries(&self.match3);
        journey::fill_overview(&self.journey, overview);
        overview.trails = trail::summary(self);
        jungle::fill_overview(&self.jungle, &self.jungle_setup, overview);
    }

    pub fn records(&self) -> Records {
        let mut history = each_store!(self, |store| store.list_history()).concat();
        history.sort_by_key(|game| game.ended_at);
        history.reverse();
        let mut records = Records { history, ..Records::default() };
        each_store!(self, |store| store.stats.fill_records(&mut records));
        records.lifetime.games_by_link = self.jungle_links.results().len() as u64;
        records.lifetime.races = self.races.count_finished();
        records
    }

    /// The level that the player has come to.
    pub fn journey_level(&self) -> u32 {
        journey::levels::summary(&self.journey).current
    }

    /// The player's rating for games of Jungle, unless it is provisional.
    pub fn settled_jungle_rating(&self) -> Option<u16> {
        let rating = self.jungle.stats.game_rating();
        (!rating.is_provisional()).then(|| rating.value())
    }

    /// The score of each daily board that has been played, oldest first.
    pub fn daily_scores(&self) -> impl DoubleEndedIterator<Item = (Date, DayScore)> {
        self.daily.stats.scores().map(|(date, score)| {
            let in_progress = self.daily.slots.in_progress_at(DailySlot::First(date)).is_some();
            (date, DayScore { score, in_progress })
        })
    }

    /// Notes that the games may now be copied as they stand.
    pub fn note_shared(&mut self) {
        each_store!(self, |store| store.note_shared());
        self.workshop.note_shared();
        self.studies.note_shared();
    }

    pub fn bring_back(&mut self, id: GameId, now: &Now) -> Result<(), Failure> {
        found_aside(each_store!(self, |store| store.bring_back(id, now)))
    }

    pub fn discard_aside(&mut self, id: GameId, now: &Now) -> Result<(), Failure> {
        found_aside(each_store!(self, |store| store.discard_aside(id, now)))
    }

    pub fn write(&self, profile: &mut Value) {
        each_store!(self, |store| store.write(profile));
        self.workshop.write(profile);
        self.jungle_setup.write(profile);
        self.jungle_links.write(profile);
        self.studies.write(profile);
        self.mistakes.write(profile);
        self.people.write(profile);
        self.races.write(profile);
        self.trail_races.write(profile);
    }

    pub fn read(mut profile: Value, version: u64, lost: &mut Vec<String>) -> Result<Self, String> {
        migration::migrate(&mut profile, version);
        Ok(Self {
            match3: GameStore::read(&profile, version, lost)?,
            daily: GameStore::read(&profile, version, lost)?,
            journey: GameStore::read(&profile, version, lost)?,
            trails: GameStore::read(&profile, version, lost)?,
            jungle: jungle::read(&profile, version, lost)?,
            flip: GameStore::read(&profile, version, lost)?,
            workshop: workshop::Workshop::read(&profile, lost)?,
            jungle_setup: read(&profile, "profile")?,
            jungle_links: jungle::by_link::LinkGames::read(&profile, lost)?,
            studies: jungle::study::Studies::read(&profile, lost)?,
            mistakes: jungle::mistakes::Mistakes::read(&profile, lost)?,
            people: read(&profile, "profile")?,
            races: race::Races::read(&profile, lost)?,
            trail_races: trail::races::TrailRaces::read(&profile)?,
        })
    }

    pub fn merge(
        &mut self,
        theirs: Self,
        here: DeviceId,
        prefers_theirs: PrefersTheirs,
    ) -> Vec<MergedGame> {
        let Self {
            match3,
            daily,
            journey,
            trails,
            jungle,
            flip,
            workshop,
            jungle_setup,
            jungle_links,
            studies,
            mistakes,
            people,
            races,
            trail_races,
        } = theirs;
        self.people.merge(people);
        self.workshop.merge(workshop);
        self.jungle_setup.fill_from(jungle_setup);
        self.jungle_links.merge(jungle_links);
        self.studies.merge(studies);
        self.mistakes.merge(mistakes);
        let merged = [
            self.match3.merge(match3, here, prefers_theirs),
            self.daily.merge(daily, here, prefers_theirs),
            self.journey.merge(journey, here, prefers_theirs),
            self.trails.merge(trails, here, prefers_theirs),
            self.jungle.merge(jungle, here, prefers_theirs),
            self.flip.merge(flip, here, prefers_theirs),
        ];
        self.trail_races.merge(trail_races);
        self.races.merge(races);
        self.races.copy_attempts(&self.daily);
        merged.concat()
    }
}

fn found_aside(by_store: [bool; 6]) -> Result<(), Failure> {
    let missing = || Failure::new(ErrorCode::NoGame, "no such game is set aside");
    by_store.contains(&true).then_some(()).ok_or_else(missing)
}
