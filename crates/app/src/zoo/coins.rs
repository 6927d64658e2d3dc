//! What play has earned. Every game pays a casual player about nine coins in a quarter of an hour.
//!
//! Only figures that never go down are paid for. A rate must never be lowered, since the coins of
//! every player's past play would fall with it.

use crate::protocol::{DailyRecord, JourneyRecord, Lifetime, Records};

const STAR: u64 = 1;
/// About what an ordinary win brings in stars.
const BALLOON: u64 = 2;
const EXPEDITION: u64 = 3;
const BRONZE: u64 = 2;
const SILVER: u64 = 3;
const GOLD: u64 = 4;
/// So a game of Classic pays two.
const MOVES_FOR_A_COIN: u64 = 15;
const OLD_MODE_GAME: u64 = 2;
const PUZZLE: u64 = 1;
const LESSON: u64 = 1;
/// Each level above the computer's weakest pays one more.
const WIN: u64 = 2;
const GAME_FOR_TWO: u64 = 3;
const GAME_BY_LINK: u64 = 5;
const RACE: u64 = 2;

pub fn earned(records: &Records) -> u64 {
    journey(&records.journey)
        + daily(&records.daily)
        + records.trails.coins
        + PUZZLE * u64::from(records.puzzles_solved)
        + other_games(&records.lifetime)
}

fn journey(record: &JourneyRecord) -> u64 {
    let expeditions = u64::from(record.expeditions_won) + u64::from(record.expedition_balloons);
    STAR * u64::from(record.stars) + BALLOON * u64::from(record.balloons) + EXPEDITION * expeditions
}

fn daily(record: &DailyRecord) -> u64 {
    BRONZE * u64::from(record.bronze)
        + SILVER * u64::from(record.silver)
        + GOLD * u64::from(record.gold)
}

fn other_games(lifetime: &Lifetime) -> u64 {
    let by_level =
        |wins: &[u64]| -> u64 { wins.iter().zip(WIN..).map(|(wins, each)| wins * each).sum() };
    lifetime.mode_moves / MOVES_FOR_A_COIN
        + OLD_MODE_GAME * lifetime.old_mode_games
        + by_level(&lifetime.jungle_wins)
        + WIN * lifetime.jungle_wins_with_odds
        + LESSON * lifetime.lessons
        + by_level(&lifetime.flip_wins)
        + GAME_FOR_TWO * lifetime.games_for_two
        + GAME_BY_LINK * lifetime.games_by_link
        + RACE * lifetime.races
}
