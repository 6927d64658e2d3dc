//! Best scores and results. Every entry names its game, so that no ending is listed twice.

use std::cmp::{Ordering, Reverse};

use menagerie_match3::Game;
use serde::{Deserialize, Deserializer, Serialize};

use crate::host::{DeviceId, LATEST_TIME};
use crate::protocol::{Dated, GameId, Mode, ModeRecord, PerMode, Records};
use crate::store::{
    BEST_SCORES, Counts, Finish, Finished, MAX_EXACT_NUMBER, Recent, Stats, at_most,
};

const PLAYED: &str = "played";
pub const MOVES: &str = "moves";

impl Stats for PerMode<ModeStats> {
    fn fill_records(&self, records: &mut Records) {
        records.modes = PerMode::from_fn(|mode| self[mode].view(mode));
        for &mode in Mode::ALL {
            records.lifetime.mode_moves += u64::from(self[mode].counts.get(MOVES));
            records.lifetime.old_mode_games += self[mode].counts.old(PLAYED);
        }
    }

    fn merge(&mut self, other: &Self) {
        Mode::ALL.iter().for_each(|&mode| self[mode].merge(&other[mode]));
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ModeStats {
    counts: Counts,
    #[serde(deserialize_with = "ranked")]
    best_scores: Vec<Score>,
    longest_chain: u32,
    recent: Recent<FinalScore>,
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
    /// Best first. Of two equal scores, the earlier holds the record.
    fn standing(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.at, self.game)
    }

    fn view(&self) -> Dated {
        Dated { score: self.score, at: self.at }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct FinalScore {
    game: GameId,
    #[serde(deserialize_with = "at_most::<MAX_EXACT_NUMBER, _>")]
    score: u64,
}

impl Finished for FinalScore {
    fn compare(&self, other: &Self) -> Ordering {
        self.cmp(other)
    }
}

impl ModeStats {
    pub fn best(&self) -> u64 {
        self.best_scores.first().map_or(0, |best| best.score)
    }

    pub fn best_at_milestone(&self) -> u64 {
        self.best_at_milestone.map_or(0, |best| best.score)
    }

    /// Called after every move, so that a run counts even if it never ends.
    pub fn note_change(&mut self, id: GameId, game: &Game, finish: Finish) {
        let dated = |score| Score { at: finish.at, score, game: id };
        self.longest_chain = self.longest_chain.max(game.longest_chain());
        self.best_scores.push(dated(game.score()));
        rank(&mut self.best_scores);
        self.offer_milestone(game.milestone().and_then(|milestone| milestone.score).map(dated));
        if game.ending().is_some() {
            self.note_finish(id, game.score(), finish);
        }
    }

    pub fn count_move(&mut self, device: DeviceId) {
        self.counts.add_one(MOVES, device);
    }

    pub fn note_finish(&mut self, game: GameId, score: u64, finish: Finish) {
        self.recent.add(FinalScore { game, score }, finish);
        self.counts.add(PLAYED, finish);
    }

    fn offer_milestone(&mut self, score: Option<Score>) {
        let both = self.best_at_milestone.into_iter().chain(score);
        self.best_at_milestone = both.min_by_key(Score::standing);
    }

    fn merge(&mut self, other: &Self) {
        self.recent.merge(&other.recent);
        self.counts.merge(&other.counts);
        self.longest_chain = self.longest_chain.max(other.longest_chain);
        self.best_scores.extend(&other.best_scores);
        rank(&mut self.best_scores);
        self.offer_milestone(other.best_at_milestone);
    }

    fn view(&self, mode: Mode) -> ModeRecord {
        ModeRecord {
            played: self.counts.get(PLAYED),
            best_scores: self.best_scores.iter().map(Score::view).collect(),
            longest_chain: self.longest_chain,
            recent: self
                .recent
                .iter()
                .map(|it| Dated { score: it.result.score, at: it.at })
                .collect(),
            best_at_milestone: self.best_at_milestone.as_ref().map(Score::view),
            milestone_move: mode.milestone_move(),
        }
    }
}

/// Keeps the top few scores, and only the best of each game.
fn rank(scores: &mut Vec<Score>) {
    let mut all = std::mem::take(scores);
    all.sort_by_key(Score::standing);
    for score in all {
        if scores.len() < BEST_SCORES && !scores.iter().any(|best| best.game == score.game) {
            scores.push(score);
        }
    }
}

fn ranked<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Score>, D::Error> {
    let mut scores = Vec::deserialize(input)?;
    rank(&mut scores);
    Ok(scores)
}
