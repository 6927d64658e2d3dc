//! What runs leave behind: coins, the highest rank, and each week's best.
//!
//! A trail pays what its richest run has earned. So no merge can pay twice for one run, and playing
//! a week's trail again pays only for doing better.

use std::collections::BTreeMap;
use std::ops::Not;

use menagerie_match3::journey::trail::RANKS;
use serde::{Deserialize, Serialize};

use super::session::{RecordsBefore, TrailSession};
use super::week::Week;
use crate::protocol::{GameId, Records, RunScore, Today, TrailRecord, WeekBest};
use crate::store::{Counts, Finish, Session, Stats};

const PLAYED: &str = "played";
const WON: &str = "won";
const BALLOON: &str = "balloon";

/// No field ever goes down.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TrailStats {
    counts: Counts,
    /// The highest that has been won.
    highest_rank: u8,
    /// What each fresh trail has paid, by the id of its run.
    coins: BTreeMap<GameId, u32>,
    /// Each week whose trail has been set out on.
    weeks: BTreeMap<Week, WeekStats>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct WeekStats {
    coins: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<BestRun>,
    #[serde(skip_serializing_if = "Not::not")]
    balloon: bool,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct BestRun {
    score: RunScore,
    turns: String,
}

impl WeekStats {
    fn raise_to(&mut self, other: Self) {
        self.coins = self.coins.max(other.coins);
        self.best = self.best.take().max(other.best);
        self.balloon |= other.balloon;
    }
}

impl TrailStats {
    pub fn highest_rank(&self) -> u8 {
        self.highest_rank.min(RANKS)
    }

    /// The highest rank that is open. A little one cannot lose, so a harder rank is nothing to her.
    pub fn next_rank(&self, is_little_one: bool) -> u8 {
        if is_little_one { 1 } else { (self.highest_rank() + 1).min(RANKS) }
    }

    pub fn has_balloon(&self, week: Week) -> bool {
        self.weeks.get(&week).is_some_and(|stats| stats.balloon)
    }

    pub fn best(&self, week: Week) -> Option<RunScore> {
        self.weeks.get(&week)?.best.as_ref().map(|best| best.score)
    }

    /// The words of that run, for sending it to a friend.
    pub fn best_turns(&self, week: Week) -> Option<&str> {
        self.weeks.get(&week)?.best.as_ref().map(|best| best.turns.as_str())
    }

    /// A week that has been set out on is never locked again, whatever the clock says.
    pub fn has_come(&self, week: Week, today: Today) -> bool {
        week <= Week::nearest(today.date) || self.weeks.contains_key(&week)
    }

    pub fn latest_week(&self) -> Option<Week> {
        self.weeks.keys().next_back().copied()
    }

    pub fn before_a_run(&self, week: Option<Week>) -> RecordsBefore {
        RecordsBefore {
            coins: week.and_then(|week| self.weeks.get(&week)).map_or(0, |stats| stats.coins),
            best: week.and_then(|week| self.best(week)),
            highest_rank: self.highest_rank(),
        }
    }

    /// What a run's trail has paid for other runs, or for other copies of it.
    pub fn paid_before(&self, id: GameId, session: &TrailSession) -> u32 {
        let paid = match session.week() {
            Some(week) => self.before_a_run(Some(week)).coins,
            None => self.coins.get(&id).copied().unwrap_or(0),
        };
        if paid > session.run.coins() { paid } else { session.before.coins }
    }

    /// A little one's win earns its coins and a balloon. It opens no rank, and is no week's best.
    pub fn note(&mut self, id: GameId, session: &TrailSession, finish: Finish) {
        let (coins, score) = (session.run.coins(), session.score());
        let is_counted =
            session.is_over() && session.has_played_a_level() && !session.is_little_ones;
        let balloon = score.is_won && session.is_little_ones;
        for (key, is_due) in
            [(PLAYED, is_counted), (WON, is_counted && score.is_won), (BALLOON, balloon)]
        {
            if is_due {
                self.counts.add(key, finish);
            }
        }
        if let Some(week) = session.week() {
            let best = is_counted.then(|| BestRun { score, turns: session.turns.clone() });
            return self.weeks.entry(week).or_default().raise_to(WeekStats {
                coins,
                best,
                balloon,
            });
        }
        self.pay(id, coins);
        if is_counted && score.is_won {
            self.highest_rank = self.highest_rank.max(session.run.trail().rank());
        }
    }

    fn pay(&mut self, id: GameId, coins: u32) {
        if coins > self.coins.get(&id).copied().unwrap_or(0) {
            self.coins.insert(id, coins);
        }
    }
}

impl Stats for TrailStats {
    fn fill_records(&self, records: &mut Records) {
        let weekly = self.weeks.values().map(|stats| stats.coins);
        let best = |&week: &Week| Some(WeekBest { week: week.monday(), best: self.best(week)? });
        records.trails = TrailRecord {
            coins: self.coins.values().copied().chain(weekly).map(u64::from).sum(),
            played: self.counts.get(PLAYED),
            won: self.counts.get(WON),
            highest_rank: self.highest_rank(),
            balloons: self.counts.get(BALLOON),
            weeks: self.weeks.keys().rev().filter_map(best).collect(),
        };
    }

    fn merge(&mut self, other: &Self) {
        self.counts.merge(&other.counts);
        self.highest_rank = self.highest_rank.max(other.highest_rank);
        other.coins.iter().for_each(|(&id, &coins)| self.pay(id, coins));
        for (&week, stats) in &other.weeks {
            self.weeks.entry(week).or_default().raise_to(stats.clone());
        }
    }
}
