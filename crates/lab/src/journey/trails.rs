//! `journey trails`: is the chance that a fork shows true, and can each stop be won without powers?

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use menagerie_match3::journey::trail::{self, Forks, Phase, RANKS, Run, Trail, Walker};
use menagerie_match3::journey::{self, Animal, Game, Team, Terms, Twist};
use serde::Serialize;

use super::batch::{game_count, side_by_side};
use super::selection::parse_range;

const MOST_ERROR: f64 = 0.08;
const LEAST_SHARE_TRUE: f64 = 0.95;
/// With fewer games than this, luck alone would put too many true chances off the mark.
const GAMES_TO_JUDGE: u32 = 500;

/// Which trails a command works on. A trail's number is its seed, and every animal is on offer.
#[derive(Args)]
pub struct TrailSelection {
    /// One trail or a range, like 7 or 16-30
    #[arg(value_parser = parse_range, default_value = "1-200")]
    pub range: RangeInclusive<u32>,
    /// The rank of them all; if left out, trails 1 to 10 have those ranks, and so on round
    #[arg(long, value_parser = value_parser!(u8).range(1..=i64::from(RANKS)))]
    rank: Option<u8>,
    /// Use only the elements met by this level of Journey; all of them if left out
    #[arg(long, value_name = "LEVEL")]
    up_to: Option<u32>,
}

impl TrailSelection {
    pub fn trail(&self, number: u32) -> Trail {
        let in_turn = (number.saturating_sub(1) % u32::from(RANKS)) as u8 + 1;
        let known = journey::mechanics_up_to(self.up_to.unwrap_or(journey::level_count()));
        let zoo: Vec<_> = Animal::all().collect();
        Trail::fresh(number.into(), self.rank.unwrap_or(in_turn), &known, &zoo)
    }
}

#[derive(Args)]
pub struct Trails {
    #[command(flatten)]
    trails: TrailSelection,
    /// How many fresh games measure each stop
    #[arg(long, default_value_t = GAMES_TO_JUDGE, value_parser = game_count())]
    games: u32,
    /// Decides the player's choices and every game, but not the trails or the chances shown
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Report {
    trail: u32,
    rank: u8,
    /// From 1.
    stop: u8,
    shown: f64,
    measured: f64,
    proof: bool,
    won: bool,
    moves: u32,
    powers_used: usize,
    team: Team,
    twist: Option<Twist>,
    /// As in a level's file.
    text: String,
}

impl Trails {
    pub fn run(self) -> Result<()> {
        let (mut stops, mut true_ones) = (0, 0);
        for report in side_by_side(self.trails.range.clone(), |number| self.walk(number)).flatten()
        {
            writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
            let Report { trail, stop, .. } = report;
            ensure!(report.proof, "stop {stop} of trail {trail} has no win without powers");
            stops += 1;
            true_ones += u32::from((report.shown - report.measured).abs() <= MOST_ERROR);
        }
        let enough = f64::from(true_ones) >= LEAST_SHARE_TRUE * f64::from(stops);
        ensure!(
            enough || self.games < GAMES_TO_JUDGE,
            "only {true_ones} of {stops} chances are true"
        );
        Ok(())
    }

    fn walk(&self, number: u32) -> Vec<Report> {
        let trail = self.trails.trail(number);
        let starters = trail.starters();
        let turn = self.seed.wrapping_add(number.into()) % starters.len() as u64;
        let mut reports = Vec::new();
        Walker::new(trail).walk(starters[turn as usize], Forks::Random, self.seed, |run, game| {
            reports.extend(self.report(number, run, game));
        });
        reports
    }

    fn report(&self, number: u32, run: &Run, game: &Game) -> Option<Report> {
        let Phase::Playing(place) = run.phase() else { return None };
        let (level, cancel) = (game.level(), AtomicBool::new(false));
        let wins = trail::wins_in(level, self.games, game.history().seed, &cancel)?;
        let alone = Terms { twist: level.terms().twist, ..Terms::default() };
        Some(Report {
            trail: number,
            rank: run.trail().rank(),
            stop: place.stop + 1,
            shown: f64::from(trail::chance(level, &cancel)?) / 100.0,
            measured: f64::from(wins) / f64::from(self.games),
            proof: level.clone().with_terms(alone).is_proven(),
            won: game.is_won(),
            moves: level.moves(),
            powers_used: game.history().moves.iter().filter_map(|played| played.teammate()).count(),
            team: game.team(),
            twist: level.terms().twist,
            text: level.text().to_owned(),
        })
    }
}
