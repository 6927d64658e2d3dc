//! Wins, draws and losses against each of a game's opponents.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::reading::at_most;
use super::recent::{Finished, Recent};
use crate::host::LATEST_TIME;
use crate::protocol::{GameId, Verdict};

#[derive(Clone, Serialize, Deserialize)]
pub struct WinsAndLosses<Level: Copy + Ord> {
    levels: BTreeMap<Level, Counts>,
    recent: Recent<GameResult<Level>>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Counts {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct GameResult<Level> {
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    at: u64,
    level: Level,
    result: Verdict,
    game: GameId,
}

impl<Level: Copy> Finished for GameResult<Level> {
    fn game(&self) -> GameId {
        self.game
    }

    fn at(&self) -> u64 {
        self.at
    }
}

impl<Level: Copy + Ord> Default for WinsAndLosses<Level> {
    fn default() -> Self {
        Self { levels: BTreeMap::new(), recent: Recent::default() }
    }
}

impl<Level: Copy + Ord> WinsAndLosses<Level> {
    pub fn against(&self, level: Level) -> Counts {
        self.levels.get(&level).copied().unwrap_or_default()
    }

    pub fn ended_at(&self, game: GameId) -> Option<u64> {
        self.recent.ended_at(game)
    }

    pub fn add(&mut self, game: GameId, level: Level, result: Verdict, at: u64) {
        let ended = GameResult { at, level, result, game };
        self.recent.add(ended);
        let count = self.count(ended);
        *count = count.saturating_add(1);
    }

    pub fn take_back(&mut self, game: GameId) {
        if let Some(ended) = self.recent.remove(game) {
            let count = self.count(ended);
            *count = count.saturating_sub(1);
        }
    }

    /// The two may share games, so each count is the larger, or as many as the recent games show.
    pub fn merge(&mut self, other: &Self) {
        for (&level, theirs) in &other.levels {
            let ours = self.levels.entry(level).or_default();
            ours.wins = ours.wins.max(theirs.wins);
            ours.draws = ours.draws.max(theirs.draws);
            ours.losses = ours.losses.max(theirs.losses);
        }
        self.recent.merge(&other.recent);
        let recent = self.recent.clone();
        for &ended in recent.iter() {
            let listed =
                recent.count(|like| (like.level, like.result) == (ended.level, ended.result));
            let count = self.count(ended);
            *count = listed.max(*count);
        }
    }

    /// How many games have ended as this one did, at its level.
    fn count(&mut self, ended: GameResult<Level>) -> &mut u32 {
        let counts = self.levels.entry(ended.level).or_default();
        match ended.result {
            Verdict::Win => &mut counts.wins,
            Verdict::Draw => &mut counts.draws,
            Verdict::Loss => &mut counts.losses,
        }
    }
}
