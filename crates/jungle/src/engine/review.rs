//! Looks back over a game: who stood better, and which moves threw something away.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::Engine;
use super::limits::{Limits, is_set};
use super::network::expected_result;
use super::root::SearchRequest;
use super::score::{Score, WIN, is_decided, moves_to_win};
use crate::{Game, Outcome, Ply, Position, Side};

const NODES_PER_POSITION: u64 = 60_000;
/// A very long game gets fewer nodes for each position, rather than a very long wait.
const NODES_PER_GAME: u64 = 12_000_000;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Fault {
    fn of(advantage_lost: i32) -> Option<Self> {
        match advantage_lost {
            50.. => Some(Self::Blunder),
            30.. => Some(Self::Mistake),
            15.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

/// One position of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub position: Position,
    /// By expected result, from -100 (blue wins by force) to 100 (red does).
    pub advantage: i32,
    /// The moves that the favoured side needs to win by force, if the search saw that far.
    /// [`Coach::proven_win`](crate::coach::Coach::proven_win) checks it against every defence.
    pub win_in: Option<u32>,
    /// The move made from here. `None` in the last step.
    pub played: Option<Ply>,
    /// What was wrong with that move, and a better one.
    pub fault: Option<(Fault, Ply)>,
}

impl Engine {
    /// A step for each position of a game, from its start. `None` if `stop` was set.
    ///
    /// Calls `progress` with the positions done and their total.
    pub fn review(
        &mut self,
        game: &Game,
        stop: &AtomicBool,
        progress: impl FnMut(usize, usize),
    ) -> Option<Vec<Step>> {
        self.review_with(game, NODES_PER_POSITION, stop, progress)
    }

    /// A review that gives each position at most so many nodes.
    pub(crate) fn review_with(
        &mut self,
        game: &Game,
        nodes: u64,
        stop: &AtomicBool,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Vec<Step>> {
        let total = game.history().len() + 1;
        let limits = Limits::nodes(nodes.min(NODES_PER_GAME / total as u64));
        let mut rewound = game.clone();
        let declared = game.declared().inspect(|_| _ = rewound.undo());
        let mut steps: Vec<Step> = Vec::with_capacity(total);
        self.forget();
        // Going backward, the table already knows how each move turned out.
        for done in 1..=total {
            let played = game.history().get(total - done).copied();
            steps.push(self.assess(&rewound, played.zip(steps.last()), limits, stop));
            if is_set(stop) {
                return None;
            }
            progress(done, total);
            rewound.undo();
        }
        if let Some(Outcome { winner, .. }) = declared {
            (steps[0].advantage, steps[0].win_in) = (winner.map_or(0, sign) * 100, None);
        }
        steps.reverse();
        Some(steps)
    }

    /// The step for a game's position now. `sequel` is the move made from it, and where that led.
    fn assess(
        &mut self,
        game: &Game,
        sequel: Option<(Ply, &Step)>,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Step {
        let position = *game.position();
        let sign = sign(position.turn());
        let played = sequel.map(|(ply, _)| ply);
        let mut step = Step { position, advantage: 0, win_in: None, played, fault: None };
        let request = SearchRequest::impartial(game).map(SearchRequest::exactly);
        let Some(found) = request.and_then(|asked| self.search_root(asked, limits, stop, |_| {}))
        else {
            let is_won = game.outcome().is_some_and(|outcome| outcome.winner.is_some());
            return Step { advantage: if is_won { sign * advantage(-WIN) } else { 0 }, ..step };
        };
        step.advantage = sign * advantage(found.score);
        step.win_in = moves_to_win(found.score).map(i32::unsigned_abs);
        if let Some((played, next)) = sequel {
            let best = game.allowed_plies().find(|&ply| found.best == ply.into());
            let fault = Fault::of(sign * (step.advantage - next.advantage));
            step.fault = fault.zip(best.filter(|&best| best != played));
        }
        step
    }
}

/// Only a forced win reaches 100.
fn advantage(score: Score) -> i32 {
    let limit = if is_decided(score) { 100 } else { 99 };
    ((200.0 * expected_result(score) - 100.0).round() as i32).clamp(-limit, limit)
}

fn sign(side: Side) -> i32 {
    if side == Side::Red { 1 } else { -1 }
}
