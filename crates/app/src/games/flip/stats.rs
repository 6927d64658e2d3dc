//! Flip Jungle's records, and what the player has been taught.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::tips::TOPICS;
use crate::games::table::FOR_TWO;
use crate::games::wins_and_losses::{WinsAndLosses, key};
use crate::protocol::{FlipLevel, FlipTopic, GameId, Records, TalliedGame, Tally, Verdict};
use crate::store::{Finish, Lasting, Stats};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FlipStats {
    computer: WinsAndLosses,
    friend: WinsAndLosses,
    pub(super) taught: BTreeSet<FlipTopic>,
    #[serde(default, skip_serializing_if = "Lasting::is_empty")]
    pub lasting: Lasting,
}

/// Friends have no names, so they all count as one opponent.
const FRIEND: &str = "anyone";

pub fn number_of(level: FlipLevel) -> u32 {
    level as u32 + 1
}

/// A win against the computer earns coins, and so does any game for two.
fn lasting_key(level: Option<FlipLevel>, end: Verdict) -> Option<String> {
    match level {
        Some(level) => (end == Verdict::Win).then(|| key(level, end)),
        None => Some(FOR_TWO.to_owned()),
    }
}

impl FlipStats {
    pub fn note_finish(
        &mut self,
        game: GameId,
        level: Option<FlipLevel>,
        end: Verdict,
        finish: Finish,
    ) {
        if let Some(key) = lasting_key(level, end) {
            self.lasting.add(&key, game);
        }
        match level {
            Some(level) => self.computer.add(level, end, finish),
            None => self.friend.add(FRIEND, end, finish),
        }
    }

    pub fn take_back(
        &mut self,
        game: GameId,
        level: Option<FlipLevel>,
        end: Verdict,
        finish: Finish,
    ) {
        if lasting_key(level, end).is_some() {
            self.lasting.note_undone(game, finish);
        }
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

        let lifetime = &mut records.lifetime;
        for level in FlipLevel::ALL {
            let old = self.computer.old(level, Verdict::Win);
            lifetime.flip_wins.push(self.lasting.count(&key(level, Verdict::Win)) + old);
        }
        let old =
            [Verdict::Win, Verdict::Draw, Verdict::Loss].map(|end| self.friend.old(FRIEND, end));
        lifetime.games_for_two += self.lasting.count(FOR_TWO) + old.iter().sum::<u64>();
    }

    fn merge(&mut self, other: &Self) {
        self.computer.merge(&other.computer);
        self.friend.merge(&other.friend);
        self.taught.extend(&other.taught);
        self.lasting.merge(&other.lasting);
    }
}
