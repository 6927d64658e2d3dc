//! Trails from outside a run: Home's door, the lobby and the records.

use serde::Serialize;

use super::{Boss, Date, RunScore, TeammateCard, TrailName, TrailSlot};

/// What Home needs to know.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrailsSummary {
    pub is_open: bool,
    /// The runs that have set out and not finished: at most one for each slot.
    pub runs: Vec<RunProgress>,
    /// The Sunday of the latest week whose trail has been set out on. After it, this week's is new.
    pub played_until: Option<Date>,
}

/// A run as a line in a list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RunProgress {
    pub slot: TrailSlot,
    pub trail: TrailName,
    pub region: u32,
    pub stops_passed: u32,
    pub stops: u32,
    pub team: Vec<TeammateCard>,
}

/// The `trails` catalog.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrailLobby {
    pub summary: TrailsSummary,
    pub this_week: WeekTrail,
    /// Every earlier week, the newest first.
    pub past_weeks: Vec<WeekTrail>,
    /// All ten, the first first.
    pub ranks: Vec<TrailRank>,
    /// The highest rank that is open.
    pub next_rank: u8,
    /// An expedition that is half played, or lost with extra moves on offer.
    pub expedition: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WeekTrail {
    /// Its Monday.
    pub week: Date,
    pub rank: u8,
    pub region: u32,
    pub boss: Boss,
    /// The best finished run. A little one's is not among them.
    pub best: Option<RunScore>,
    /// Whether a little one has walked it to its end.
    pub balloon: bool,
    pub in_progress: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrailRank {
    pub rank: u8,
    /// A little one's levels cannot be lost, so only the first rank is open to her.
    pub is_open: bool,
    pub is_won: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrailRecord {
    /// What all runs have earned, finished or not. It never goes down.
    pub coins: u64,
    /// Finished runs. A little one's count only towards the balloons and the coins.
    pub played: u32,
    pub won: u32,
    /// The highest rank of a fresh trail that has been won, or 0.
    pub highest_rank: u8,
    /// The trails that a little one has walked to the end.
    pub balloons: u32,
    /// The best run of each week that has one, the newest first.
    pub weeks: Vec<WeekBest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WeekBest {
    pub week: Date,
    pub best: RunScore,
}
