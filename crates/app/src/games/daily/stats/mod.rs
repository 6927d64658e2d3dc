//! The result of each day's first attempt at its board.

mod streak;
mod text;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use time::macros::date;

use self::streak::Timing;
use crate::protocol::{DailyRecord, DailyScore, Date, Medal, Records, Today};
use crate::store::{BEST_SCORES, RECENT_RESULTS, Stats};

/// The days that have a board. Having a last one bounds the size of a save.
pub const DAYS_WITH_A_BOARD: RangeInclusive<Date> =
    Date::of(date!(2026 - 01 - 01))..=Date::of(date!(2199 - 12 - 31));

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DailyStats {
    #[serde(rename = "months", with = "text")]
    days: BTreeMap<Date, DayStats>,
    /// Where and when a day was last begun on time. After a wrong clock, not the latest date.
    last_on_time: Option<Today>,
}

/// Written from the first move on. No field ever goes down.
#[derive(Clone, Copy)]
pub struct DayStats {
    pub score: u64,
    pub medal: Option<Medal>,
    timing: Timing,
}

impl DayStats {
    pub fn is_in_streak(self) -> bool {
        self.timing != Timing::Late
    }

    fn raise_to(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.medal = self.medal.max(other.medal);
        self.timing = self.timing.max(other.timing);
    }
}

impl DailyStats {
    /// `None` until the day's first attempt has a move.
    pub fn day(&self, date: Date) -> Option<DayStats> {
        self.days.get(&date).copied()
    }

    pub fn dates(&self) -> impl Iterator<Item = Date> {
        self.days.keys().copied()
    }

    pub fn scores(&self) -> impl DoubleEndedIterator<Item = (Date, u64)> {
        self.days.iter().map(|(&date, day)| (date, day.score))
    }

    /// Called after every move of a first attempt, with the day on which the board was opened.
    pub fn note_move(&mut self, date: Date, opened: Today, score: u64, medal: Option<Medal>) {
        let timing = match self.day(date) {
            Some(begun) => begun.timing,
            None => self.note_start(date, opened),
        };
        self.raise(date, DayStats { score, medal, timing });
    }

    fn raise(&mut self, date: Date, to: DayStats) {
        self.days.entry(date).or_insert(to).raise_to(to);
    }
}

impl Stats for DailyStats {
    fn merge(&mut self, other: &Self) {
        for (&date, &day) in &other.days {
            self.raise(date, day);
        }
        self.last_on_time = self.last_on_time.or(other.last_on_time);
    }

    fn fill_records(&self, records: &mut Records) {
        let with = |medal| self.days.values().filter(|day| day.medal == Some(medal)).count() as u32;
        let view = |(&date, day): (&Date, &DayStats)| DailyScore {
            score: day.score,
            date,
            at: date.noon(),
        };
        let mut scores: Vec<_> = self.days.iter().map(view).collect();
        let recent = scores[scores.len().saturating_sub(RECENT_RESULTS)..].to_vec();
        scores.sort_by_key(|day| Reverse(day.score));
        scores.truncate(BEST_SCORES);
        records.daily = DailyRecord {
            played: self.days.len() as u32,
            best_streak: self.best_streak(),
            bronze: with(Medal::Bronze),
            silver: with(Medal::Silver),
            gold: with(Medal::Gold),
            best_scores: scores,
            recent,
        };
    }
}
