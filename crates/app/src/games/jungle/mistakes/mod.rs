//! The mistakes of the player's own games, and the puzzles that are made of them.
//!
//! Only facts are kept: what was found in each game, and the day and result of each try.

mod attempt;
pub mod finding;
mod list;
mod puzzle;
mod saving;
mod schedule;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::attempt::Attempt;
use self::puzzle::OwnPuzzle;
use crate::host::LATEST_TIME;
use crate::protocol::{GameId, MistakeId, MistakeKind};
use crate::store::{Digest, at_most};

/// The newest are kept, by when their games ended.
const MOST_GAMES: usize = 100;
const MOST_PUZZLES: usize = 150;

#[derive(Clone, Default)]
pub struct Mistakes {
    games: BTreeMap<GameId, Searched>,
    puzzles: BTreeMap<MistakeId, OwnPuzzle>,
}

/// A game that has been looked through.
#[derive(Clone, Serialize, Deserialize)]
struct Searched {
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    at: u64,
    /// Of its moves. An undo or a merge may give one game several.
    endings: BTreeSet<Digest>,
    /// By ply.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    kinds: BTreeMap<u32, MistakeKind>,
}

impl Mistakes {
    /// The order of merges does not matter, and doing one again changes nothing.
    pub fn merge(&mut self, other: Self) {
        for (id, theirs) in other.games {
            let ours = self.games.entry(id).or_insert_with(|| theirs.clone());
            ours.at = ours.at.max(theirs.at);
            ours.endings.extend(theirs.endings);
            for (ply, kind) in theirs.kinds {
                let known = ours.kinds.entry(ply).or_insert(kind);
                *known = kind.min(*known);
            }
        }
        other.puzzles.into_values().for_each(|puzzle| self.add(puzzle));
        keep_newest(&mut self.games, MOST_GAMES, |game| game.at);
        keep_newest(&mut self.puzzles, MOST_PUZZLES, |puzzle| puzzle.at);
    }

    fn add(&mut self, puzzle: OwnPuzzle) {
        match self.puzzles.get_mut(&puzzle.id()) {
            Some(known) => known.merge(puzzle),
            None => _ = self.puzzles.insert(puzzle.id(), puzzle),
        }
    }

    /// Whether a game that ended then is new enough to be kept, once it has been looked through.
    fn has_room_for(&self, id: GameId, at: u64) -> bool {
        let newer = self.games.iter().filter(|&(&other, game)| (game.at, other) > (at, id));
        newer.count() < MOST_GAMES
    }
}

fn keep_newest<K: Copy + Ord, V>(map: &mut BTreeMap<K, V>, most: usize, time: fn(&V) -> u64) {
    let mut by_age: BTreeSet<_> = map.iter().map(|(&key, value)| (time(value), key)).collect();
    while map.len() > most
        && let Some((_, oldest)) = by_age.pop_first()
    {
        map.remove(&oldest);
    }
}
