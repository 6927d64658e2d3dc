//! The results of games between friends on one device.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::protocol::{GameId, JungleFinish, JungleRecord, Side};
use crate::store::{Counts, Finish, Finished, Recent};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FriendStats {
    counts: Counts,
    recent: Recent<FriendResult>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct FriendResult {
    game: GameId,
    /// Null for a draw. Serde would otherwise read a missing winner as one too.
    #[serde(deserialize_with = "Option::deserialize")]
    winner: Option<Side>,
    plies: u32,
}

impl Finished for FriendResult {
    fn compare(&self, other: &Self) -> Ordering {
        let key = |result: &Self| (result.game, result.plies, friend_key(result.winner));
        key(self).cmp(&key(other))
    }
}

/// What a game between friends is counted as.
pub fn friend_key(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::Red) => "red",
        Some(Side::Blue) => "blue",
        None => "draw",
    }
}

impl FriendStats {
    /// The games of formats 1 and 2.
    pub fn old_games(&self) -> u64 {
        let winners = [Some(Side::Red), Some(Side::Blue), None];
        winners.into_iter().map(|winner| self.counts.old(friend_key(winner))).sum()
    }

    pub fn note_finish(&mut self, game: GameId, winner: Option<Side>, plies: u32, finish: Finish) {
        self.recent.add(FriendResult { game, winner, plies }, finish);
        self.counts.add(friend_key(winner), finish);
    }

    pub fn take_back(&mut self, game: GameId, winner: Option<Side>, plies: u32, finish: Finish) {
        self.recent.take_back(&FriendResult { game, winner, plies }, finish);
        self.counts.take_back(friend_key(winner), finish);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.recent.merge(&other.recent);
        self.counts.merge(&other.counts);
    }

    pub(super) fn view(&self) -> JungleRecord {
        let [red_wins, blue_wins, draws] = [Some(Side::Red), Some(Side::Blue), None]
            .map(|winner| self.counts.get(friend_key(winner)));
        let recent = self.recent.iter().map(|entry| {
            let FriendResult { winner, plies, .. } = entry.result;
            JungleFinish { winner, plies, at: entry.at }
        });
        let played = red_wins.saturating_add(blue_wins).saturating_add(draws);
        JungleRecord { played, red_wins, blue_wins, draws, recent: recent.collect() }
    }
}
