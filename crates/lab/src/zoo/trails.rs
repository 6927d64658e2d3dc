//! The trails that a casual player walks once Journey is over.
//!
//! The trails' own simulated walker plays them, since the app would measure a chance for every way
//! and pick. What each run has earned then reaches the app's records as a backup would bring it.

use std::collections::VecDeque;

use anyhow::{Context, Result};
use menagerie_app::protocol::Zoo;
use menagerie_match3::journey::trail::{Forks, Phase, RANKS, Trail, Walker};
use menagerie_match3::journey::{self, Animal};
use serde_json::json;

/// One level of a run.
pub struct Stage {
    pub moves: usize,
    /// The run, from 1.
    pub run: u32,
    /// What the run has earned once this level and its picks are over.
    pub coins: u32,
}

#[derive(Default)]
pub struct Trails {
    runs: u32,
    wins: u8,
    ahead: VecDeque<Stage>,
}

impl Trails {
    /// The `seed` is used only if a new run must begin.
    pub fn next_stage(&mut self, zoo: &Zoo, seed: u64) -> Result<Stage> {
        if self.ahead.is_empty() {
            self.walk(zoo, seed);
        }
        self.ahead.pop_front().context("a trail had no level")
    }

    /// A fresh trail of the highest open rank, with a starter, ways and picks chosen at random.
    fn walk(&mut self, zoo: &Zoo, seed: u64) {
        let freed = zoo.animals.iter().filter(|resident| resident.freed);
        let animals: Vec<_> =
            freed.filter_map(|resident| Animal::named(json!(resident.animal).as_str()?)).collect();
        let known = journey::mechanics_up_to(journey::level_count());
        let trail = Trail::fresh(seed, self.wins + 1, &known, &animals);
        let starters = trail.starters();
        let starter = starters[(seed % starters.len() as u64) as usize];

        let (mut moves, mut coins_before) = (Vec::new(), Vec::new());
        let run = Walker::new(trail).walk(starter, Forks::Random, seed, |run, game| {
            moves.push(game.history().moves.len());
            coins_before.push(run.coins());
        });
        self.runs += 1;
        self.wins = (self.wins + u8::from(run.phase() == Phase::Won)).min(RANKS - 1);
        let coins_after = coins_before.into_iter().skip(1).chain([run.coins()]);
        let stage = |(moves, coins)| Stage { moves, run: self.runs, coins };
        self.ahead = moves.into_iter().zip(coins_after).map(stage).collect();
    }
}
