//! Beam search for a win of one seed. It tries moves and takes them back, so it sees the refill.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Game;
use crate::event::Unrecorded;
use crate::journey::position::evaluation::Evaluator;

/// Keeps the search to a few megabytes.
const MOST_GAMES_HELD: u32 = 4_000;

impl Game {
    /// Plays every legal move in each of the most promising games, and goes on with as many as
    /// `budget` allows, which counts the moves played. `None` if none wins, or `cancel` is raised.
    pub(in crate::journey) fn beam_search(
        &self,
        mut budget: u32,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let evaluator = Evaluator::from(&self.position);
        let mut beam = vec![self.clone()];
        for moves_left in (1..=self.moves_left()).rev() {
            let (share, mut tried, mut next) = (budget / moves_left, 0, Vec::new());
            for game in beam {
                if cancel.load(Ordering::Relaxed) {
                    return None;
                }
                for played in game.legal_moves() {
                    let mut after = game.clone();
                    after.play_into(played, &mut Unrecorded).expect("the move is a legal one");
                    if after.is_won() {
                        return Some(after);
                    }
                    tried += 1;
                    next.extend(after.ending.is_none().then_some(after));
                }
                if tried >= share.min(MOST_GAMES_HELD) {
                    break;
                }
            }
            budget = budget.saturating_sub(tried);
            next.sort_by_cached_key(|game| Reverse(evaluator.improvement(&game.position)));
            beam = next;
        }
        None
    }
}
