use serde::{Deserialize, Serialize};

use super::{Date, GameId, GameRef, Month};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum DailySlot {
    /// A later attempt at any day, which counts for nothing.
    Again,
    /// Each day's first attempt has a slot of its own.
    #[serde(untagged)]
    First(Date),
}

impl From<DailySlot> for GameRef {
    fn from(slot: DailySlot) -> Self {
        Self::Daily { slot }
    }
}

/// The date by the device's clock, which may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Today {
    pub date: Date,
    /// In minutes east of UTC.
    #[cfg_attr(test, ts(optional))]
    pub utc_offset: Option<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The score that earns each medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Targets {
    pub bronze: u64,
    pub silver: u64,
    pub gold: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyAttempt {
    pub date: Date,
    /// Whether this is the day's first attempt.
    pub counts: bool,
    pub targets: Targets,
    /// For the score so far. Practice earns none.
    pub medal: Option<Medal>,
    /// Whether the day's first attempt was, or would now be, begun too late for a streak.
    pub is_late: bool,
    /// The days of the streak up to and including this one, whatever came after it.
    pub streak: u32,
    /// The best counted score of any day.
    pub record: u64,
    /// The points of each move so far.
    pub move_points: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Calendar {
    pub today: Day,
    pub month: Month,
    /// The whole month.
    pub days: Vec<Day>,
    /// The nearest earlier month with a day to open.
    pub previous: Option<Month>,
    /// The nearest later month with a day to open.
    pub next: Option<Month>,
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Day {
    pub date: Date,
    pub state: DayState,
    /// The first attempt's, even while it is unfinished.
    pub score: Option<u64>,
    pub medal: Option<Medal>,
    /// Whether the first attempt was begun on the day itself.
    pub in_streak: bool,
    /// The finished first attempt, while the history has it.
    pub game: Option<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum DayState {
    Locked,
    Open,
    Playing,
    Done,
}
