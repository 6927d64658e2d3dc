//! The player's two ratings. Each follows from a log of results, so it survives any merge.

pub mod games;
mod log;
pub mod puzzles;
mod text;
mod view;

pub use self::log::RatingLog;
pub use self::view::{current, show};
use super::Jungle;
use super::stats::JungleStats;
use crate::protocol::{JungleSlot, Stake};
use crate::store::SavedGame;

/// What a game does to a rating, if it is of a kind that is rated.
pub fn stake(saved: &SavedGame<Jungle>, stats: &JungleStats) -> Option<Stake> {
    if saved.slot == JungleSlot::Puzzle {
        puzzles::stake(stats, &saved.session)
    } else {
        games::stake(&stats.game_ratings, saved)
    }
}
