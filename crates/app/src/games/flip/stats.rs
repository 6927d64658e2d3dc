//! Flip Jungle's records, and what the player has been taught.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::tips::TOPICS;
use crate::games::wins_and_losses::WinsAndLosses;
use crate::protocol::{FlipLevel, FlipTopic, Records, TalliedGame, Tally, Verdict};
use crate::store::{Finish, Stats};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FlipStats {
    computer: WinsAndLosses,
    friend: WinsAndLosses,
    pub(super) taught: BTreeSet<FlipTopic>,
}

/// Friends have no names, so they all count as one opponent.
const FRIEND: &str = "anyone";

pub fn number_of(level: FlipLevel) -> u32 {
    level as u32 + 1
}

impl FlipStats {
    pub fn note_finish(&mut self, level: Option<FlipLevel>, end: Verdict, finish: Finish) {
        match level {
            Some(level) => self.computer.add(level, end, finish),
            None => self.friend.add(FRIEND, end, finish),
        }
    }

    pub fn take_back(&mut self, level: Option<FlipLevel>, end: Verdict, finish: Finish) {
        match level {
            Some(level) => self.computer.take_back(level, end, finish),
            None => self.friend.take_back(FRIEND, end, finish),
        }
    }

    pub fn set_taught(&mut self, all: bool) {
        self.taught = TOPICS.into_iter().filter(|_| all).collect();
    }
}

impl Stats for FlipStats {
    fn fill_records(&self, records: &mut Records) {
        let mut add = |level, [wins, draws, losses]: [u32; 3]| {
            records.tallies.push(Tally { game: TalliedGame::Flip, level, wins, draws, losses });
        };
        for level in FlipLevel::ALL {
            add(Some(number_of(level)), self.computer.against(level));
        }
        add(None, self.friend.against(FRIEND));
    }

    fn merge(&mut self, other: &Self) {
        self.computer.merge(&other.computer);
        self.friend.merge(&other.friend);
        self.taught.extend(&other.taught);
    }
}
