//! Judging a move in a puzzle or a lesson, where the exact solver stands in for the engine.

use menagerie_jungle::lessons::Standing;
use menagerie_jungle::puzzles::{Refutation, Solver, Verdict};
use menagerie_jungle::{Game, Move};

use super::session::JungleSession;
use super::thinking::Reply;
use super::view::cells;
use crate::host::Control;

/// A wrong move in a lesson is shown to lose if that takes no more moves than this.
const LESSON_REFUTATION: u32 = 3;

/// The answer to the player's last move. `None` once it is stopped, and in a game that is no exercise.
pub fn judge(session: &JungleSession, control: &Control) -> Option<Reply> {
    let (game, mut solver) = (&session.game, solver(session, control));
    let take_back =
        |line: Vec<_>, flaw| Reply::TakeBack(line.into_iter().map(cells).collect(), flaw);
    if let Some(task) = session.task() {
        return Some(match task.judge(game, &mut solver).ok()? {
            Verdict::Answer(answer) => Reply::Play(cells(answer)),
            Verdict::Solved => Reply::Solved,
            Verdict::Wrong(Refutation { flaw, line }) => take_back(line, Some(flaw)),
        });
    }
    Some(match session.lesson?.judge(game) {
        Standing::Next(answer) => Reply::Play(cells(answer)),
        Standing::Astray | Standing::Done => take_back(punishment(game, &mut solver)?, None),
    })
}

/// The move that the player should make.
pub fn solve(session: &JungleSession, control: &Control) -> Option<Move> {
    if let Some(task) = session.task() {
        return task.hint(&session.game, &mut solver(session, control)).ok()?;
    }
    match session.lesson?.judge(&session.game) {
        Standing::Next(wanted) => Some(wanted),
        Standing::Astray | Standing::Done => None,
    }
}

/// What follows a wrong move in a lesson: a quick win, or else a capture, or else nothing.
fn punishment(game: &Game, solver: &mut Solver) -> Option<Vec<Move>> {
    let end = solver.play_out(game.clone(), LESSON_REFUTATION).ok()?;
    let win: Vec<_> = end.history()[game.history().len()..].iter().map(|&ply| ply.into()).collect();
    let capture = game.legal_moves().into_iter().find(|legal| legal.capture).map(Move::from);
    Some(if win.is_empty() { Vec::from_iter(capture) } else { win })
}

fn solver<'a>(session: &JungleSession, control: &Control<'a>) -> Solver<'a> {
    Solver::new(session.game.options(), control.stop)
}
