//! `journey expeditions`: are the generated levels as hard as they say, and can they be won?

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use clap::Args;
use menagerie_match3::journey::{self, Expedition, Mechanic, Player};
use serde::Serialize;

use super::batch::{Batch, game_count, points_off, side_by_side};
use super::check::MOST_POINTS_OFF;
use super::selection::parse_range;

const LEAST_SHARE_ON_TARGET: f64 = 0.97;
const LEAST_WIN_RATE: f64 = 0.2;
/// With fewer games than this, chance alone would put too many fair levels off target.
const GAMES_TO_JUDGE: u32 = 500;

#[derive(Args)]
pub struct Expeditions {
    /// One expedition or a range, like 7 or 16-30
    #[arg(value_parser = parse_range, default_value = "1-1000")]
    range: RangeInclusive<u32>,
    /// Use only the elements met by this level of Journey; all of them if left out
    #[arg(long, value_name = "LEVEL")]
    up_to: Option<u32>,
    /// How many games the casual player plays of each. The random one plays a tenth as many
    #[arg(long, default_value_t = GAMES_TO_JUDGE, value_parser = game_count())]
    games: u32,
    /// Decides those games, but not the expeditions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct Report {
    expedition: u32,
    target: f64,
    win_rate: f64,
    random_win_rate: f64,
    on_target: bool,
    proof: bool,
    /// As in a level's file.
    text: String,
}

impl Expeditions {
    pub fn run(self) -> Result<()> {
        ensure!(*self.range.start() > 0, "expeditions are numbered from 1");
        let known = journey::mechanics_up_to(self.up_to.unwrap_or(journey::level_count()));
        let mut reports = Vec::new();
        for report in side_by_side(self.range.clone(), |number| self.report(number, &known)) {
            let report = report?;
            writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
            reports.push(report);
        }
        self.judge(&reports)
    }

    fn report(&self, number: u32, known: &[Mechanic]) -> Result<Report> {
        let level =
            Expedition::make(number, known, &AtomicBool::new(false)).context("cancelled")?;
        let batch = Batch { games: self.games, seed: self.seed.wrapping_add(number.into()) };
        let win_rate = batch.win_rate(Player::Casual, &level);
        let few = Batch { games: self.games.div_ceil(10), ..batch };
        Ok(Report {
            expedition: number,
            target: f64::from(level.target_percent()) / 100.0,
            win_rate,
            random_win_rate: few.win_rate(Player::Random, &level),
            on_target: points_off(&level, win_rate) <= MOST_POINTS_OFF,
            proof: level.is_proven(),
            text: level.text().to_owned(),
        })
    }

    fn judge(&self, reports: &[Report]) -> Result<()> {
        let judged = self.games >= GAMES_TO_JUDGE;
        for Report { expedition, win_rate, proof, .. } in reports {
            ensure!(*proof, "expedition {expedition} has no recorded win that replays");
            ensure!(!judged || *win_rate >= LEAST_WIN_RATE, "expedition {expedition} is too hard");
        }
        let on_target = reports.iter().filter(|report| report.on_target).count();
        let enough = on_target as f64 >= LEAST_SHARE_ON_TARGET * reports.len() as f64;
        ensure!(!judged || enough, "only {on_target} of {} are near their targets", reports.len());
        Ok(())
    }
}
