//! What the player has done on each Journey level. Unlocks follow from it, so they are not saved.

use std::collections::{BTreeMap, BTreeSet};

use menagerie_match3::journey::{LEVELS_PER_REGION, level_count};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::protocol::{JourneyRecord, LevelState, Records};
use crate::store::{Counts, Finish, MAX_EXACT_NUMBER, Stats, at_most};

pub const LOSSES_BEFORE_A_SKIP: u32 = 5;

pub const MOST_STARS: u64 = 3;
/// A level's file is named by three digits.
const HIGHEST_LEVEL: u32 = 999;
const PLAYED: &str = "played";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct JourneyStats {
    /// The attempts that have ended, and the losses on each level.
    counts: Counts,
    longest_chain: u32,
    /// Levels that only a later release has are kept, but not shown or counted.
    #[serde(deserialize_with = "by_level")]
    levels: BTreeMap<u32, LevelStats>,
    /// They were won in order, so one number holds them all.
    #[serde(default)]
    expeditions_won: u32,
    /// Those of them that only a little one has won.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    expedition_balloons: BTreeSet<u32>,
}

/// No field ever goes down.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct LevelStats {
    /// 0 until the level has an ordinary win.
    #[serde(deserialize_with = "stars")]
    pub stars: u8,
    /// Only an ordinary win sets it.
    #[serde(deserialize_with = "at_most::<MAX_EXACT_NUMBER, _>")]
    pub best: u64,
    /// As saved, only those of formats 1 and 2.
    #[serde(default, skip_serializing_if = "is_zero")]
    losses: u32,
    skipped: bool,
    /// Whether a little one has won it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub balloon: bool,
}

impl LevelStats {
    pub fn can_skip(self) -> bool {
        self.losses >= LOSSES_BEFORE_A_SKIP && !self.is_passed()
    }

    pub fn is_won(self) -> bool {
        self.stars > 0 || self.balloon
    }

    fn is_passed(self) -> bool {
        self.is_won() || self.skipped
    }

    fn raise_to(&mut self, other: Self) {
        self.stars = self.stars.max(other.stars);
        self.best = self.best.max(other.best);
        self.losses = self.losses.max(other.losses);
        self.skipped |= other.skipped;
        self.balloon |= other.balloon;
    }
}

impl JourneyStats {
    pub fn level(&self, level: u32) -> LevelStats {
        let saved = self.levels.get(&level).copied().unwrap_or_default();
        LevelStats { losses: saved.losses.saturating_add(self.counts.get(&lost(level))), ..saved }
    }

    /// Every level is unlocked up to the one after the furthest that is won or skipped.
    pub fn state(&self, level: u32) -> LevelState {
        let mut from_the_one_before = self.levels.range(level.saturating_sub(1)..);
        match self.level(level) {
            stats if stats.is_won() => LevelState::Won,
            stats if stats.skipped => LevelState::Skipped,
            _ if level == 1 || from_the_one_before.any(|(_, stats)| stats.is_passed()) => {
                LevelState::Open
            }
            _ => LevelState::Locked,
        }
    }

    /// The first level that is neither won nor skipped.
    pub fn first_unpassed(&self) -> Option<u32> {
        (1..=level_count()).find(|&level| !self.level(level).is_passed())
    }

    /// The furthest level that is won or skipped, or 0.
    pub fn furthest_passed(&self) -> u32 {
        self.levels.iter().rfind(|(_, stats)| stats.is_passed()).map_or(0, |(&level, _)| level)
    }

    pub fn stars(&self) -> u32 {
        self.shown_levels().map(|stats| u32::from(stats.stars)).sum()
    }

    pub fn balloons(&self) -> u32 {
        self.shown_levels().filter(|stats| stats.balloon).count() as u32
    }

    pub fn note_chain(&mut self, chain: u32) {
        self.longest_chain = self.longest_chain.max(chain);
    }

    /// `lost_level` is the level, if the attempt is a loss on the map.
    pub fn count_attempt(&mut self, lost_level: Option<u32>, finish: Finish) {
        self.counts.add(PLAYED, finish);
        if let Some(level) = lost_level {
            self.counts.add(&lost(level), finish);
        }
    }

    pub fn note_win(&mut self, level: u32, stars: u8, score: u64) {
        let win = LevelStats { stars, best: score, ..LevelStats::default() };
        self.levels.entry(level).or_default().raise_to(win);
    }

    pub fn note_expedition_won(&mut self, number: u32) {
        self.expeditions_won = self.expeditions_won.max(number);
        self.expedition_balloons.remove(&number);
    }

    pub fn note_balloon(&mut self, level: u32) {
        self.levels.entry(level).or_default().balloon = true;
    }

    pub fn note_expedition_balloon(&mut self, number: u32) {
        if !self.has_won_expedition(number) {
            self.expeditions_won = number;
            self.expedition_balloons.insert(number);
        }
    }

    fn has_ordinary_expedition_win(&self, number: u32) -> bool {
        self.has_won_expedition(number) && !self.expedition_balloons.contains(&number)
    }

    pub fn has_won_expedition(&self, number: u32) -> bool {
        number <= self.expeditions_won
    }

    pub fn note_skip(&mut self, level: u32) {
        self.levels.entry(level).or_default().skipped = true;
    }

    fn by_region(&self, count: impl Fn(&LevelStats) -> u32) -> Vec<u32> {
        let mut regions = vec![0; level_count().div_ceil(LEVELS_PER_REGION) as usize];
        for (level, stats) in self.levels.range(..=level_count()) {
            regions[((level - 1) / LEVELS_PER_REGION) as usize] += count(stats);
        }
        regions
    }

    fn shown_levels(&self) -> impl Iterator<Item = &LevelStats> {
        self.levels.range(..=level_count()).map(|(_, stats)| stats)
    }
}

impl Stats for JourneyStats {
    fn fill_records(&self, records: &mut Records) {
        let balloons = self.expedition_balloons.iter();
        let expedition_balloons =
            balloons.filter(|number| (1..=self.expeditions_won).contains(number)).count() as u32;
        records.journey = JourneyRecord {
            played: self.counts.get(PLAYED),
            levels_won: self.shown_levels().filter(|stats| stats.stars > 0).count() as u32,
            expeditions_won: self.expeditions_won - expedition_balloons,
            stars: self.stars(),
            longest_chain: self.longest_chain,
            region_stars: self.by_region(|stats| stats.stars.into()),
            balloons: self.balloons(),
            region_balloons: self.by_region(|stats| stats.balloon.into()),
            bosses_beaten: (0..level_count() / LEVELS_PER_REGION)
                .filter(|region| self.level((region + 1) * LEVELS_PER_REGION).is_won())
                .collect(),
            expedition_balloons,
        };
    }

    fn merge(&mut self, other: &Self) {
        for (&level, &stats) in &other.levels {
            self.levels.entry(level).or_default().raise_to(stats);
        }
        let balloons = self.expedition_balloons.union(&other.expedition_balloons).copied();
        let is_only_hers = |&number: &u32| {
            !self.has_ordinary_expedition_win(number) && !other.has_ordinary_expedition_win(number)
        };
        self.expedition_balloons = balloons.filter(is_only_hers).collect();
        self.expeditions_won = self.expeditions_won.max(other.expeditions_won);
        self.counts.merge(&other.counts);
        self.note_chain(other.longest_chain);
    }
}

/// The most stars that this level and the rest of its region can give.
pub fn stars_to_come(level: u32) -> u64 {
    u64::from(LEVELS_PER_REGION - (level - 1) % LEVELS_PER_REGION) * MOST_STARS
}

fn lost(level: u32) -> String {
    format!("lost {level}")
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

fn stars<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    at_most::<MOST_STARS, _>(input).map(|stars| stars as u8)
}

fn by_level<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeMap<u32, LevelStats>, D::Error> {
    let levels = BTreeMap::deserialize(input)?;
    match levels.keys().find(|level| !(1..=HIGHEST_LEVEL).contains(*level)) {
        Some(level) => Err(D::Error::custom(format!("{level} is not a level's number"))),
        None => Ok(levels),
    }
}
