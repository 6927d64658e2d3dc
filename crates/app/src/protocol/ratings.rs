//! A player's two ratings: one for games with the computer, and one for puzzles.

use serde::Serialize;

use super::{Animal, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayerRating {
    pub value: u16,
    /// Whether it rests on too few close results to be trusted.
    pub provisional: bool,
}

/// What a game or a try at a puzzle does to the player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Stake {
    /// Its result will count. Help makes a game unrated, and is a miss in a puzzle.
    Open {
        /// Whether throwing the game away would count as losing it.
        leaving_loses: bool,
    },
    /// A puzzle that is missed is counted at once, though the try goes on.
    Counted {
        verdict: Verdict,
        /// The rating of the opponent or of the puzzle.
        against: u16,
        /// The player's, just after this result.
        rating: PlayerRating,
        change: i16,
    },
    /// The game has had a hint or an undo.
    Aided,
    /// Another ending of the game stands, or the puzzle has been tried before.
    Repeated,
}

/// Either is null until it has a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CurrentRatings {
    pub games: Option<PlayerRating>,
    pub puzzles: Option<PlayerRating>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Ratings {
    pub games: RatingHistory,
    pub puzzles: RatingHistory,
    /// From the Rat to the Elephant.
    pub opponents: Vec<OpponentRating>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RatingHistory {
    pub current: PlayerRating,
    /// The rating that everyone starts with, and then the rating after each result.
    pub values: Vec<u16>,
    /// The place in `values` of the first that was not provisional.
    pub settled_from: Option<u32>,
    /// The highest that was not provisional.
    pub best: Option<u16>,
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OpponentRating {
    pub level: Animal,
    pub rating: u16,
}
