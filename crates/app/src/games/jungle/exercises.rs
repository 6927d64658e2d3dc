//! Judging a move in a puzzle or a lesson, where the exact solver stands in for the engine.

use menagerie_jungle::lessons::Standing;
use menagerie_jungle::puzzles::{Aim, Solver};
use menagerie_jungle::{Game, Move};

use super::goal::Goal;
use super::session::JungleSession;
use crate::host::Control;

/// A wrong move in a lesson is shown to lose if that takes no more moves than this.
const LESSON_REFUTATION: u32 = 3;

pub enum Verdict {
    /// The move is right, and this is blue's answer.
    Answer(Move),
    /// The move has saved the den.
    Saved,
    /// The move is wrong. These moves, if any, show why.
    Wrong(Vec<Move>),
}

/// Of red's last move. `None` once it is stopped, and in a game that is no exercise.
pub fn judge(session: &JungleSession, control: &Control) -> Option<Verdict> {
    let (game, mut solver) = (&session.game, solver(session, control));
    match (session.puzzle, session.lesson.map(|lesson| lesson.judge(&session.game))) {
        (Some(goal @ Goal { aim: Aim::Win, .. }), _) => {
            let moves_left = goal.moves_left(game);
            if !solver.is_lost(game.position(), moves_left).ok()? {
                return Some(Verdict::Wrong(Vec::new()));
            }
            solver.best_defence(game.position(), moves_left).ok()?.map(Verdict::Answer)
        }
        (Some(goal), _) => {
            let win = forced_win(game, goal.win_in, &mut solver)?;
            Some(if win.is_empty() { Verdict::Saved } else { Verdict::Wrong(win) })
        }
        (None, Some(Standing::Next(answer))) => Some(Verdict::Answer(answer)),
        (None, Some(_)) => {
            let win = forced_win(game, LESSON_REFUTATION, &mut solver)?;
            let capture =
                game.legal_moves().into_iter().find(|legal| legal.capture).map(Move::from);
            Some(Verdict::Wrong(if win.is_empty() { Vec::from_iter(capture) } else { win }))
        }
        (None, None) => None,
    }
}

/// The move that red should make.
pub fn solve(session: &JungleSession, control: &Control) -> Option<Move> {
    let (game, mut solver) = (&session.game, solver(session, control));
    match (session.puzzle, session.lesson.map(|lesson| lesson.judge(&session.game))) {
        (Some(goal @ Goal { aim: Aim::Win, .. }), _) => {
            solver.winning_move(game.position(), goal.moves_left(game)).ok()?
        }
        (Some(goal), _) => solver.saving_moves(game.position(), goal.win_in).ok()?.pop(),
        (None, Some(Standing::Next(wanted))) => Some(wanted),
        (None, _) => None,
    }
}

/// The moves of both sides up to the mover's win, or none if it has no win within `moves`.
fn forced_win(game: &Game, moves: u32, solver: &mut Solver) -> Option<Vec<Move>> {
    let end = solver.play_out(game.clone(), moves).ok()?;
    Some(end.history()[game.history().len()..].iter().map(|&ply| ply.into()).collect())
}

fn solver<'a>(session: &JungleSession, control: &Control<'a>) -> Solver<'a> {
    Solver::new(session.game.options(), control.stop)
}
