//! The four levels, and hints.

use std::sync::atomic::{AtomicBool, Ordering};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::root::Choice;
use super::score::Score;
use super::{Engine, Hint, Limits};
use crate::{Position, Record, Turn};

const HINT_NODES: u64 = 200_000;

/// For this many plies every level has at least this much noise, so that openings vary.
const OPENING_PLIES: usize = 2;
const OPENING_NOISE: Score = 150;

/// How well the computer plays, from the weakest.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FlipLevel"))]
#[serde(rename_all = "camelCase")]
pub enum Level {
    #[default]
    Chick,
    Rabbit,
    Fox,
    Owl,
}

struct Strength {
    nodes: u64,
    /// The most by which it overrates a turn.
    noise: Score,
    /// The percentage of turns that it plays without looking.
    lapses: u32,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Chick, Self::Rabbit, Self::Fox, Self::Owl];

    fn strength(self) -> Strength {
        match self {
            Self::Chick => Strength { nodes: 1, noise: 6_000, lapses: 70 },
            Self::Rabbit => Strength { nodes: 1, noise: 4_000, lapses: 20 },
            Self::Fox => Strength { nodes: 1_000, noise: 1_500, lapses: 3 },
            Self::Owl => Strength { nodes: 600_000, noise: 0, lapses: 0 },
        }
    }
}

impl Engine {
    /// The turn of a level. `None` if the game is over or `stop` was set.
    ///
    /// The same record, level and seed give the same turn, unless the device is too slow for the
    /// level's nodes. One seed can serve a whole game.
    pub fn reply(
        &mut self,
        record: &Record,
        level: Level,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Turn> {
        let Strength { nodes, mut noise, lapses } = level.strength();
        let plies = record.plies().len();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed ^ (plies as u64) << 48);
        if plies < OPENING_PLIES {
            noise = noise.max(OPENING_NOISE);
        }
        let chosen = if record.outcome().is_none() && random.random_ratio(lapses, 100) {
            without_looking(record.position(), &mut random)
        } else {
            let choice = |turn| Choice { turn, noise: random.random_range(0..=noise) };
            let choices = record.position().turns().map(choice).collect();
            self.forget();
            let mut search = self.searcher(Limits::capped(nodes), stop);
            search.uses_tablebase = level == Level::Owl;
            search.choose(record, choices, None).map(|found| found.best)
        };
        chosen.filter(|_| !stop.load(Ordering::Relaxed))
    }

    /// A strong turn and what it does. `None` if the game is over or `stop` was set.
    pub fn hint(&mut self, record: &Record, stop: &AtomicBool) -> Option<Hint> {
        self.forget();
        let found = self.search(record, Limits::capped(HINT_NODES), stop)?;
        (!stop.load(Ordering::Relaxed))
            .then(|| Hint::new(record.position(), found.best, found.wins))
    }
}

/// Like a small child, it would sooner turn a tile over than move.
fn without_looking(position: &Position, random: &mut Xoshiro256PlusPlus) -> Option<Turn> {
    let tickets = |turn: Turn| std::iter::repeat_n(turn, if turn.is_flip() { 4 } else { 1 });
    position.turns().flat_map(tickets).collect::<Vec<_>>().choose(random).copied()
}
