//! `journey balance`: is every power worth having, and does it pay to choose well at a fork?

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::Args;
use menagerie_match3::journey::Animal;
use menagerie_match3::journey::trail::{Forks, Phase, Walker};
use rayon::prelude::*;
use serde_json::json;

use super::batch::game_count;
use super::trails::TrailSelection;

const MOST_BEST_TO_WEAKEST: f64 = 2.0;
const LEAST_CAREFUL_TO_RANDOM: f64 = 1.5;
/// With fewer walks than this for each power, luck alone would fail a fair set.
const WALKS_TO_JUDGE: u32 = 2_000;
/// A careful walk measures every fork, which takes far longer than playing it.
const CAREFUL_WALKS: u32 = 2;

#[derive(Args)]
pub struct Balance {
    #[command(flatten)]
    trails: TrailSelection,
    /// How many times each trail is walked with each power
    #[arg(long, default_value_t = 10, value_parser = game_count())]
    walks: u32,
    /// Decides the player's choices and every game, but not the trails
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// How many walks of one trail were finished.
struct Finished {
    /// With random forks, by the power that they set out with.
    by_power: Vec<u32>,
    /// The same when the first animal's power is never used, over all the powers.
    idle: u32,
    careful: u32,
}

impl Balance {
    pub fn run(self) -> Result<()> {
        let mut starters: Vec<_> = Animal::all().collect();
        starters.dedup_by_key(|animal| animal.power());
        let numbers = self.trails.range.clone().into_par_iter();
        let trails: Vec<_> = numbers.map(|number| self.walk(number, &starters)).collect();
        let rate = |walks: u32, count: &dyn Fn(&Finished) -> u32| {
            trails.iter().map(|trail| f64::from(count(trail))).sum::<f64>()
                / (trails.len() as f64 * f64::from(walks))
        };

        let idle = rate(starters.len() as u32, &|trail| trail.idle);
        let mut rates = Vec::new();
        for (index, starter) in starters.iter().enumerate() {
            let finished = rate(self.walks, &|trail| trail.by_power[index]);
            let line =
                json!({ "power": starter.power(), "finished": finished, "lift": finished - idle });
            writeln!(io::stdout(), "{line}")?;
            rates.push(finished);
        }
        rates.sort_by(f64::total_cmp);
        let (weakest, best) = (rates[0] - idle, rates[rates.len() - 1] - idle);
        let random = rates.iter().sum::<f64>() / rates.len() as f64;
        let careful = rate(CAREFUL_WALKS, &|trail| trail.careful);
        let summary = json!({
            "idle": idle, "random": random, "careful": careful,
            "best_to_weakest": best / weakest, "careful_to_random": careful / random,
        });
        writeln!(io::stdout(), "{summary}")?;

        if trails.len() as u64 * u64::from(self.walks) >= WALKS_TO_JUDGE.into() {
            ensure!(
                weakest > 0.0 && best <= MOST_BEST_TO_WEAKEST * weakest,
                "the powers are uneven"
            );
            ensure!(careful >= LEAST_CAREFUL_TO_RANDOM * random, "the forks matter too little");
        }
        Ok(())
    }

    fn walk(&self, number: u32, starters: &[Animal]) -> Finished {
        let mut walker = Walker::new(self.trails.trail(number));
        let mut finishes = |starter: Animal, is_idle: bool, forks, walk: u32| {
            walker.unused_power = is_idle.then(|| starter.power());
            let seed = self.seed.rotate_left(u32::BITS) ^ u64::from(walk);
            u32::from(walker.walk(starter, forks, seed, |_, _| {}).phase() == Phase::Won)
        };
        let in_turn = |walk: u32| starters[number.wrapping_add(walk) as usize % starters.len()];
        Finished {
            by_power: (starters.iter())
                .map(|&starter| {
                    (0..self.walks).map(|walk| finishes(starter, false, Forks::Random, walk)).sum()
                })
                .collect(),
            idle: (0..starters.len() as u32)
                .map(|walk| finishes(in_turn(walk), true, Forks::Random, walk))
                .sum(),
            careful: (0..CAREFUL_WALKS)
                .map(|walk| finishes(in_turn(walk), false, Forks::Careful, walk))
                .sum(),
        }
    }
}
