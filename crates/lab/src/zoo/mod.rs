//! `menagerie-lab zoo`: how often can a casual player build?

mod phone;
mod player;
mod trails;

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Subcommand, value_parser};
use rayon::prelude::*;
use serde::Serialize;

use self::player::{Day, Habits, Player};

const FORTNIGHT: usize = 14;

#[derive(Subcommand)]
pub enum Command {
    /// Play the app day by day as a casual player, and print a JSON line for each such player
    Pace(Pace),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Pace(pace) => pace.run(),
        }
    }
}

#[derive(Args)]
pub struct Pace {
    #[arg(long, default_value_t = 90, value_parser = value_parser!(u32).range(1..=365))]
    days: u32,
    /// Of play each day
    #[arg(long, default_value_t = 15, value_parser = value_parser!(u32).range(1..=240))]
    minutes: u32,
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..=60))]
    seconds_per_move: u32,
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u64).range(1..=1000))]
    players: u64,
    /// The first player's. Each of the others has the next.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Report {
    seed: u64,
    /// How many levels had been won or skipped when the first thing was built.
    levels_before_first_thing: Option<u32>,
    /// The share of days on which a thing or an ornament was built.
    building_days: f64,
    longest_wait_days: usize,
    things_in_first_fortnight: u32,
    things: u32,
    ornaments: u32,
    /// From 1.
    journey_ends_on_day: Option<usize>,
    coins_by_day: Vec<u64>,
    built_by_day: Vec<u32>,
}

impl Pace {
    fn run(self) -> Result<()> {
        let seeds = (0..self.players).into_par_iter().map(|index| self.seed.wrapping_add(index));
        for report in seeds.map(|seed| self.report(seed)).collect::<Result<Vec<_>>>()? {
            writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
        }
        Ok(())
    }

    fn report(&self, seed: u64) -> Result<Report> {
        let habits =
            Habits { seconds_a_day: 60 * self.minutes, seconds_per_move: self.seconds_per_move };
        let mut player = Player::new(habits, seed);
        let days = (0..self.days).map(|day| player.play_day(day)).collect::<Result<Vec<Day>>>()?;
        let built_by_day: Vec<_> = days.iter().map(|day| day.things + day.ornaments).collect();
        let waits = built_by_day.split(|&built| built > 0).map(<[u32]>::len);
        let building_days = built_by_day.iter().filter(|&&built| built > 0).count();
        Ok(Report {
            seed,
            levels_before_first_thing: player.levels_before_first_thing,
            building_days: building_days as f64 / f64::from(self.days),
            longest_wait_days: waits.max().unwrap_or(0),
            things_in_first_fortnight: days.iter().take(FORTNIGHT).map(|day| day.things).sum(),
            things: days.iter().map(|day| day.things).sum(),
            ornaments: days.iter().map(|day| day.ornaments).sum(),
            journey_ends_on_day: days.iter().position(|day| day.has_ended_journey).map(|at| at + 1),
            coins_by_day: days.iter().map(|day| day.coins).collect(),
            built_by_day,
        })
    }
}
