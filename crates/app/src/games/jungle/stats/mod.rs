//! Jungle's records: games between friends, games against each level, puzzles and lessons.

mod computer;
mod friend;
mod puzzle;

use std::collections::BTreeSet;

use menagerie_jungle::lessons::Lesson;
use menagerie_jungle::rating::Rating;
use serde::{Deserialize, Serialize};

use self::computer::ComputerStats;
use self::friend::FriendStats;
pub use self::friend::friend_key;
pub use self::puzzle::HIGHEST_PUZZLE;
use self::puzzle::PuzzleStats;
use super::ratings::RatingLog;
use super::terms::Terms;
use crate::protocol::Records;
use crate::store::{Lasting, Stats};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct JungleStats {
    pub friend: FriendStats,
    #[serde(default)]
    pub computer: ComputerStats,
    #[serde(default)]
    pub puzzle: PuzzleStats,
    /// Those that have been finished.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<Lesson>,
    #[serde(default, skip_serializing_if = "Lasting::is_empty")]
    pub lasting: Lasting,
    #[serde(default, rename = "gameRatings", skip_serializing_if = "RatingLog::is_empty")]
    pub game_ratings: RatingLog,
    #[serde(default, rename = "puzzleRatings", skip_serializing_if = "RatingLog::is_empty")]
    pub puzzle_ratings: RatingLog,
}

impl JungleStats {
    /// The player's rating for games with the computer, as it stands.
    pub fn game_rating(&self) -> Rating {
        self.game_ratings.current()
    }
}

impl Stats for JungleStats {
    fn fill_records(&self, records: &mut Records) {
        records.jungle = self.friend.view();
        records.jungle_levels = self.computer.view(Terms::Even);
        records.jungle_odds_given = self.computer.view(Terms::OddsGiven);
        records.jungle_odds_received = self.computer.view(Terms::OddsReceived);
        records.jungle_best_beaten = self.computer.best_beaten();
        records.puzzles_solved = self.puzzle.count_solved();
        super::lifetime::fill(self, &mut records.lifetime);
    }

    fn merge(&mut self, other: &Self) {
        self.friend.merge(&other.friend);
        self.computer.merge(&other.computer);
        self.puzzle.merge(&other.puzzle);
        self.lessons.extend(&other.lessons);
        self.lasting.merge(&other.lasting);
        self.game_ratings.join(other.game_ratings.results());
        self.puzzle_ratings.join(other.puzzle_ratings.results());
    }
}
