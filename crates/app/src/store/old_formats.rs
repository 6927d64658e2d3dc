//! What can be told from formats 1 and 2, which knew no device and no game's ancestors.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::protocol::{GameId, GameSummary};

/// One count as those formats kept it: a number, and a list of the latest games in it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OldCount {
    count: u32,
    /// For each listed game, how many had been counted before it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    after: BTreeMap<u32, u32>,
}

impl OldCount {
    /// The fewest games that can have been played. The first `n` of any device are `n` games, and
    /// none of them is a game that came after `n` or more others, so those can be added.
    pub fn total(&self) -> u64 {
        let mut places: Vec<_> = self.after.values().map(|&after| u64::from(after)).collect();
        places.sort();
        let totals = places.iter().rev().zip(1..).map(|(first, later)| first + later);
        totals.fold(self.count.into(), u64::max)
    }

    pub fn merge(&mut self, other: &Self) {
        self.count = self.count.max(other.count);
        for (&game, &after) in &other.after {
            let own = self.after.entry(game).or_default();
            *own = after.max(*own);
        }
    }
}

/// How far each game of those formats had come when it ended, as far as that is known.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OldEndings(BTreeMap<GameId, (Option<u32>, Option<u64>)>);

impl OldEndings {
    pub fn add(&mut self, game: GameId, moves: Option<u32>, score: Option<u64>) {
        let known = self.0.entry(game).or_default();
        *known = (known.0.max(moves), known.1.max(score));
    }

    /// Whether the game ended with at least this copy's moves and points.
    pub fn outlast(&self, copy: &GameSummary) -> bool {
        self.0.get(&copy.id).is_some_and(|(moves, _)| moves.is_some()) && self.may_outlast(copy)
    }

    /// Whether the game ended, and nothing shows that this copy has come further.
    pub fn may_outlast(&self, copy: &GameSummary) -> bool {
        self.0.get(&copy.id).is_some_and(|&(moves, score)| {
            moves.is_none_or(|moves| copy.moves <= moves)
                && score.is_none_or(|score| copy.score <= Some(score))
        })
    }

    pub fn merge(&mut self, other: &Self) {
        for (&game, &(moves, score)) in &other.0 {
            self.add(game, moves, score);
        }
    }
}
