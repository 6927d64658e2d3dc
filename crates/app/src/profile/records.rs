//! Best scores and results. Every entry names its game, so that no game is listed twice.

use std::cmp::Reverse;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::jungle::JungleBooks;
use super::recent::{Finished, Recent};
use super::{DailyBook, GameId, JourneyBook, MAX_EXACT_NUMBER};
use crate::clock::{self, LATEST_TIME};
use crate::protocol::{Dated, Mode, ModeRecord, PerMode, Records};

pub(super) const BEST_SCORES: usize = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RecordBook {
    pub match3: PerMode<ModeBook>,
    #[serde(default)]
    pub journey: JourneyBook,
    pub jungle: JungleBooks,
    #[serde(default)]
    pub daily: DailyBook,
}

impl RecordBook {
    pub fn view(&self) -> Records {
        Records {
            modes: PerMode::from_fn(|mode| self.match3[mode].view()),
            journey: self.journey.view(),
            jungle: self.jungle.friend.view(),
            jungle_levels: self.jungle.computer.view(),
            puzzles_solved: self.jungle.puzzle.count_solved(),
            daily: self.daily.view(),
        }
    }

    pub(super) fn has_finished(&self, game: GameId) -> bool {
        Mode::ALL.into_iter().any(|mode| self.match3[mode].recent.contains(game))
            || self.journey.has_finished(game)
            || self.jungle.has_finished(game)
    }

    /// Restores the order and the limits in records that came from a file.
    pub(super) fn tidy(&mut self) {
        for mode in Mode::ALL {
            self.match3[mode].rank();
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for mode in Mode::ALL {
            self.match3[mode].merge(&other.match3[mode]);
        }
        self.journey.merge(&other.journey);
        self.jungle.merge(&other.jungle);
        self.daily.merge(&other.daily);
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ModeBook {
    played: u32,
    best_scores: Vec<Score>,
    longest_chain: u32,
    recent: Recent<Score>,
    #[serde(deserialize_with = "Option::deserialize")]
    best_at_milestone: Option<Score>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Score {
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    at: u64,
    #[serde(deserialize_with = "at_most::<MAX_EXACT_NUMBER, _>")]
    score: u64,
    game: GameId,
}

impl Score {
    fn now(game: GameId, score: u64) -> Self {
        Self { at: clock::now(), score, game }
    }

    /// Best first. Of two equal scores, the earlier holds the record.
    fn standing(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.at, self.game)
    }

    fn view(&self) -> Dated {
        Dated { score: self.score, at: self.at }
    }
}

impl Finished for Score {
    fn game(&self) -> GameId {
        self.game
    }

    fn at(&self) -> u64 {
        self.at
    }
}

impl ModeBook {
    pub fn best(&self) -> u64 {
        self.best_scores.first().map_or(0, |best| best.score)
    }

    pub fn best_at_milestone(&self) -> u64 {
        self.best_at_milestone.map_or(0, |best| best.score)
    }

    /// Called after every move, so that a run counts even if it never ends.
    pub fn note_move(&mut self, game: GameId, score: u64, chain: u32) {
        self.longest_chain = self.longest_chain.max(chain);
        self.best_scores.push(Score::now(game, score));
        self.rank();
    }

    pub fn note_milestone(&mut self, game: GameId, score: u64) {
        self.offer_milestone(Some(Score::now(game, score)));
    }

    pub fn note_finish(&mut self, game: GameId, score: u64) {
        if self.recent.add(Score::now(game, score)).is_none() {
            self.played = self.played.saturating_add(1);
        }
    }

    fn offer_milestone(&mut self, score: Option<Score>) {
        let both = self.best_at_milestone.into_iter().chain(score);
        self.best_at_milestone = both.min_by_key(Score::standing);
    }

    /// Keeps the top few scores, and only the best of each game.
    fn rank(&mut self) {
        let mut scores = std::mem::take(&mut self.best_scores);
        scores.sort_by_key(Score::standing);
        for score in scores {
            let is_listed = self.best_scores.iter().any(|best| best.game == score.game);
            if !is_listed && self.best_scores.len() < BEST_SCORES {
                self.best_scores.push(score);
            }
        }
    }

    /// Counts take the larger side: adding them would grow with every import.
    fn merge(&mut self, other: &Self) {
        self.recent.merge(&other.recent);
        self.played = self.played.max(other.played).max(self.recent.count(|_| true));
        self.longest_chain = self.longest_chain.max(other.longest_chain);
        self.best_scores.extend(&other.best_scores);
        self.rank();
        self.offer_milestone(other.best_at_milestone);
    }

    fn view(&self) -> ModeRecord {
        ModeRecord {
            played: self.played,
            best_scores: self.best_scores.iter().map(Score::view).collect(),
            longest_chain: self.longest_chain,
            recent: self.recent.iter().map(Score::view).collect(),
            best_at_milestone: self.best_at_milestone.as_ref().map(Score::view),
        }
    }
}

pub fn at_most<'de, const MAX: u64, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
    match u64::deserialize(input)? {
        number if number <= MAX => Ok(number),
        number => Err(D::Error::custom(format!("{number} is more than {MAX}"))),
    }
}
