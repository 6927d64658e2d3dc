//! A casual player's days: the daily board, then Journey or else trails, and all that the coins build.

use anyhow::{Context, Result};
use menagerie_app::protocol::Date;
use menagerie_match3::daily;
use menagerie_match3::journey::{self, Move};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde_json::{Value, json};

use super::phone::Phone;
use super::trails::Trails;

/// January 1, 2027, in days since 1970.
const FIRST_DAY: i32 = 20_819;
/// For the cards before and after a game.
const SECONDS_PER_GAME: u32 = 15;
const SECONDS_AT_A_FORK: u32 = 15;
const SECONDS_TO_BUILD: u32 = 20;

#[derive(Clone, Copy)]
pub struct Habits {
    pub seconds_a_day: u32,
    pub seconds_per_move: u32,
}

#[derive(Default)]
pub struct Day {
    pub coins: u64,
    pub things: u32,
    pub ornaments: u32,
    pub has_ended_journey: bool,
}

pub struct Player {
    pub levels_before_first_thing: Option<u32>,
    habits: Habits,
    phone: Phone,
    trails: Trails,
    chance: SplitMix64,
    /// A game that is begun is finished, and what it runs over comes off the next day.
    seconds_left: i64,
}

impl Player {
    pub fn new(habits: Habits, seed: u64) -> Self {
        let (phone, chance) = (Phone::new(seed), SplitMix64::seed_from_u64(!seed));
        let trails = Trails::default();
        Self { levels_before_first_thing: None, habits, phone, trails, chance, seconds_left: 0 }
    }

    /// `number` counts from 0. On that first day the player goes straight to Journey.
    pub fn play_day(&mut self, number: u32) -> Result<Day> {
        self.seconds_left += i64::from(self.habits.seconds_a_day);
        let (mut day, earned_before) = (Day::default(), self.phone.overview()?.zoo.earned);
        if number > 0 && self.seconds_left > 0 {
            self.play_daily_board(number)?;
            self.build(&mut day)?;
        }
        while self.seconds_left > 0 {
            let journey = self.phone.overview()?.journey;
            if journey.finished {
                self.play_trail_level()?;
            } else {
                self.play_level(journey.current)?;
            }
            self.build(&mut day)?;
        }
        let overview = self.phone.overview()?;
        day.coins = overview.zoo.earned - earned_before;
        day.has_ended_journey = overview.journey.finished;
        Ok(day)
    }

    fn play_daily_board(&mut self, day: u32) -> Result<()> {
        let day = FIRST_DAY + day as i32;
        let date = Date::from_unix_day(day);
        let swaps = daily::casual_swaps(day, self.chance.random());
        let spec = json!({"kind": "daily", "date": date});
        self.spend_time_on(swaps.len());
        let actions = swaps.into_iter().map(|swap| action_of(swap.into()));
        self.phone.play(json!({"type": "start", "spec": spec, "today": {"date": date}}), actions)
    }

    /// The player takes no extra moves and no hints, and tries a level until it is won.
    fn play_level(&mut self, number: u32) -> Result<()> {
        let seed: u64 = self.chance.random();
        let level = journey::level(number).context("the app names a level that is missing")?;
        let moves = journey::Player::Casual.play(level, seed).history().moves.clone();
        let spec = json!({"kind": "level", "number": number, "seed": seed.to_string()});
        self.spend_time_on(moves.len());
        let start = json!({"type": "start", "spec": spec, "ifExists": "replace"});
        self.phone.play(start, moves.into_iter().map(action_of))
    }

    fn play_trail_level(&mut self) -> Result<()> {
        let stage = self.trails.next_stage(&self.phone.overview()?.zoo, self.chance.random())?;
        self.spend_time_on(stage.moves);
        self.seconds_left -= i64::from(SECONDS_AT_A_FORK);
        self.phone.note_trail(stage.run, stage.coins)
    }

    /// Builds wherever the app says that the coins can, for as long as it does.
    fn build(&mut self, day: &mut Day) -> Result<()> {
        loop {
            let overview = self.phone.overview()?;
            let zoo = overview.zoo;
            let Some(grounds) = zoo.grounds.iter().find(|it| Some(it.habitat) == zoo.affordable)
            else {
                return Ok(());
            };
            let spot = zoo.limits.plot.least;
            let change = if let Some(purpose) = grounds.offer.and_then(|offer| offer.purpose) {
                day.things += 1;
                json!({"type": "build", "purpose": purpose, "choice": 0, "spot": spot})
            } else {
                day.ornaments += 1;
                json!({"type": "addOrnament", "kind": "flower", "spot": spot})
            };
            let habitat = grounds.habitat;
            self.phone
                .ask(json!({"type": "change", "change": {"kind": "editGrounds", "habitat": habitat, "edit": change}}))?;
            self.levels_before_first_thing.get_or_insert(overview.journey.current - 1);
            self.seconds_left -= i64::from(SECONDS_TO_BUILD);
        }
    }

    fn spend_time_on(&mut self, moves: usize) {
        let seconds = moves as u32 * self.habits.seconds_per_move + SECONDS_PER_GAME;
        self.seconds_left -= i64::from(seconds);
    }
}

/// Journey and the daily board have no powers.
fn action_of(played: Move) -> Value {
    match played.cells() {
        (from, Some(to)) => json!({"type": "swap", "from": from.to_string(), "to": to.to_string()}),
        (cell, None) => json!({"type": "fire", "cell": cell.to_string()}),
    }
}
