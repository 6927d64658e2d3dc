//! The weeks that have a trail. Each runs from Monday to Sunday, by the player's own calendar.

use menagerie_match3::journey::trail::Trail;
use serde::{Deserialize, Serialize};
use time::macros::date;

use crate::protocol::Date;

/// The first and the last weeks are those that have a daily board.
const FIRST_MONDAY: Date = Date::of(date!(2025 - 12 - 29));
const LAST_DAY: Date = Date::of(date!(2199 - 12 - 31));

/// It counts from 1, and is saved as its Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Date", try_from = "Date")]
pub struct Week(u32);

impl Week {
    pub fn numbered(number: u32) -> Option<Self> {
        (1..=Self::nearest(LAST_DAY).0).contains(&number).then_some(Self(number))
    }

    /// The week of a day, or the first or the last if the day has none.
    pub fn nearest(day: Date) -> Self {
        Self(1 + (day.clamp(FIRST_MONDAY, LAST_DAY).days_since(FIRST_MONDAY) / 7) as u32)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn monday(self) -> Date {
        FIRST_MONDAY.plus(7 * i64::from(self.0 - 1))
    }

    pub fn sunday(self) -> Date {
        self.monday().plus(6)
    }

    /// The newest first.
    pub fn earlier_weeks(self) -> impl Iterator<Item = Self> {
        (1..self.0).rev().map(Self)
    }

    pub fn trail(self) -> Trail {
        Trail::of_week(self.0)
    }
}

impl From<Week> for Date {
    fn from(week: Week) -> Self {
        week.monday()
    }
}

impl TryFrom<Date> for Week {
    type Error = String;

    fn try_from(day: Date) -> Result<Self, String> {
        let week = Self::nearest(day);
        let has_the_day = (week.monday()..=week.sunday()).contains(&day);
        has_the_day.then_some(week).ok_or_else(|| format!("the week of {day} has no trail"))
    }
}
