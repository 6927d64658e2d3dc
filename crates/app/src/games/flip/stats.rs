//! Flip Jungle's records, and what the player has been taught.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::tips::TOPICS;
use crate::protocol::{FlipLevel, FlipTopic, GameId, Records, TalliedGame, Tally, Verdict};
use crate::store::{Counts, Stats, WinsAndLosses};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FlipStats {
    computer: WinsAndLosses<FlipLevel>,
    friend: WinsAndLosses<Friend>,
    pub(super) taught: BTreeSet<FlipTopic>,
}

/// Friends have no names, so they all count as one opponent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Friend {
    Anyone,
}

pub fn number_of(level: FlipLevel) -> u32 {
    level as u32 + 1
}

impl FlipStats {
    pub fn note_finish(&mut self, game: GameId, level: Option<FlipLevel>, end: Verdict, at: u64) {
        match level {
            Some(level) => self.computer.add(game, level, end, at),
            None => self.friend.add(game, Friend::Anyone, end, at),
        }
    }

    pub fn set_taught(&mut self, all: bool) {
        self.taught = TOPICS.into_iter().filter(|_| all).collect();
    }

    pub fn ended_at(&self, game: GameId) -> Option<u64> {
        self.computer.ended_at(game).or_else(|| self.friend.ended_at(game))
    }
}

impl Stats for FlipStats {
    fn fill_records(&self, records: &mut Records) {
        let mut add = |level, Counts { wins, draws, losses }| {
            records.tallies.push(Tally { game: TalliedGame::Flip, level, wins, draws, losses });
        };
        for level in FlipLevel::ALL {
            add(Some(number_of(level)), self.computer.against(level));
        }
        add(None, self.friend.against(Friend::Anyone));
    }

    fn take_back(&mut self, game: GameId) {
        self.computer.take_back(game);
        self.friend.take_back(game);
    }

    fn merge(&mut self, other: &Self) {
        self.computer.merge(&other.computer);
        self.friend.merge(&other.friend);
        self.taught.extend(&other.taught);
    }
}
