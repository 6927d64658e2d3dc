//! Finds the mistakes that the coach can prove in a game, and makes puzzles of the best.

mod kind;
mod setting;

use std::sync::atomic::AtomicBool;

pub use kind::Kind;
use serde::{Deserialize, Serialize};

use crate::coach::{Coach, Explanation};
use crate::engine::{Engine, Step};
use crate::puzzles::Task;
use crate::{Game, Side};

/// One game gives no more puzzles than this.
pub const PUZZLES_PER_GAME: usize = 3;
/// A skim gives each position this many nodes, a sixth of what a review does.
const SKIM_NODES: u64 = 10_000;
/// Only so many of a game's worst moves are looked into.
const FAULTS_PER_GAME: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many plies came before it.
    pub ply: usize,
    pub kind: Kind,
    /// What a puzzle on its position asks, if it makes a fair one. The move that was played fails.
    pub task: Option<Task>,
}

impl Engine {
    /// One side's mistakes, worst first, after a quick look at the game. `None` if `stop` was set.
    pub fn find_mistakes(
        &mut self,
        game: &Game,
        side: Side,
        stop: &AtomicBool,
    ) -> Option<Vec<Mistake>> {
        let steps = self.review_with(game, SKIM_NODES, stop, |_, _| {})?;
        let mut told = Vec::new();
        for ply in worst_moves(&steps, side) {
            let (played, better) = (steps[ply].played?.into(), steps[ply].fault?.1.into());
            told.push((ply, Coach::new(self, stop).blame(&game.after(ply)?, played, better)?));
        }
        self.mistakes_in_review(game, side, &steps, &told, stop)
    }

    /// The same from a review's `steps`, and what the coach has `told` of its faults, by ply.
    pub fn mistakes_in_review(
        &mut self,
        game: &Game,
        side: Side,
        steps: &[Step],
        told: &[(usize, Explanation)],
        stop: &AtomicBool,
    ) -> Option<Vec<Mistake>> {
        let mut mistakes: Vec<Mistake> = Vec::new();
        for ply in worst_moves(steps, side) {
            let Some((_, told)) = told.iter().find(|(at, _)| *at == ply) else { continue };
            let Some(kind) = Kind::of(told) else { continue };
            let puzzles = || mistakes.iter().filter(|earlier| earlier.task.is_some());
            // A chance that is missed twice running is one puzzle.
            let is_known =
                puzzles().any(|other| other.kind == kind && other.ply.abs_diff(ply) <= 4);
            let task = if is_known || puzzles().count() == PUZZLES_PER_GAME {
                None
            } else {
                let start = Game::from_position(steps[ply].position, game.options());
                setting::task_for(self, &start, steps[ply].played?.into(), kind, stop).ok()?
            };
            mistakes.push(Mistake { ply, kind, task });
        }
        Some(mistakes)
    }
}

/// The plies of a side's faults, by how much they gave up.
fn worst_moves(steps: &[Step], side: Side) -> Vec<usize> {
    let is_wanted = |step: &Step| step.position.turn() == side && step.fault.is_some();
    let mut plies: Vec<_> = (0..steps.len()).filter(|&ply| is_wanted(&steps[ply])).collect();
    plies.sort_by_key(|&ply| -(steps[ply].advantage - steps[ply + 1].advantage).abs());
    plies.truncate(FAULTS_PER_GAME);
    plies
}
