//! Whether the position of a mistake makes a fair puzzle, and what that should ask.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Kind;
use crate::engine::network::expected_result;
use crate::engine::{Engine, Limits};
use crate::puzzles::{Solver, Stopped, Task};
use crate::{Game, Move};

/// A win, or a threat of one, is no longer than this.
const LONGEST_WIN: u32 = 4;
const LONGEST_CATCH: u32 = 3;
/// At most one move in so many may be right, or a guess would do.
const MOVES_PER_SOLUTION: usize = 2;
/// The engine's second opinion of each move.
const NODES_PER_MOVE: u64 = 4_000;
/// In shares of a point: a move that gives up less than this is as good as the best.
const SLIGHT_LOSS: f32 = 0.05;
/// A move that gives up this much is a blunder.
const HEAVY_LOSS: f32 = 0.25;

/// `start` is a game that begins where `played` was a mistake of this kind.
pub(super) fn task_for(
    engine: &mut Engine,
    start: &Game,
    played: Move,
    kind: Kind,
    stop: &AtomicBool,
) -> Result<Option<Task>, Stopped> {
    let mut solver = Solver::new(start.options(), stop);
    for task in tasks(kind) {
        if task.is_true_of(start, &mut solver)? {
            let right = task.solutions(start, &mut solver)?;
            let is_hard =
                (1..=start.legal_moves().len() / MOVES_PER_SOLUTION).contains(&right.len());
            if is_hard && !right.contains(&played) && agrees(engine, start, task, &right, stop)? {
                return Ok(Some(task));
            }
        }
    }
    Ok(None)
}

/// What might be asked, the likeliest first.
fn tasks(kind: Kind) -> Vec<Task> {
    let wins = (1..=LONGEST_WIN).map(|moves| Task::Win { moves });
    let catches = (1..=LONGEST_CATCH).map(|moves| Task::WinAnimal { moves });
    let saves = [Task::SaveDen { moves: LONGEST_WIN }, Task::KeepAnimals { moves: LONGEST_CATCH }];
    match kind {
        Kind::MissedWin | Kind::MissedCapture | Kind::MissedRaid => wins.chain(catches).collect(),
        _ => wins.chain(saves).chain(catches).collect(),
    }
}

/// The solver sees only a few moves ahead. A puzzle is unfair if the engine, which sees further,
/// finds a right move to be a blunder, or a move that only loses an animal to be as good as any.
fn agrees(
    engine: &mut Engine,
    start: &Game,
    task: Task,
    right: &[Move],
    stop: &AtomicBool,
) -> Result<bool, Stopped> {
    if matches!(task, Task::Win { .. }) {
        return Ok(true);
    }
    let mut opinions = Vec::new();
    for each in start.legal_moves().into_iter().map(Move::from) {
        let reply = start
            .sequel(each)
            .and_then(|after| engine.judge(&after, Limits::nodes(NODES_PER_MOVE), stop));
        // With no reply, the move has won.
        let worth = reply.map_or(1.0, |reply| expected_result(-reply.score));
        opinions.push((right.contains(&each), worth));
    }
    if stop.load(Ordering::Relaxed) {
        return Err(Stopped);
    }
    let best = opinions.iter().map(|&(_, worth)| worth).fold(0.0, f32::max);
    let is_fitting = |&(is_right, worth): &(bool, f32)| {
        if is_right { best - worth < HEAVY_LOSS && worth > 0.0 } else { best - worth > SLIGHT_LOSS }
    };
    Ok(opinions.iter().all(is_fitting))
}
