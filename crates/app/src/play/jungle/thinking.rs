//! The computer's moves, hints and reviews. In a puzzle the exact solver stands in for the engine.
//!
//! Each job makes its own engine on the worker, so only one table exists, and none when idle.

use menagerie_jungle::engine::Engine;
use menagerie_jungle::puzzles::Solver;
use menagerie_jungle::{Game, Move, PlayError};

use super::{JungleSession, act, failure, moved, not_allowed, taken_back, view};
use crate::jobs::{Control, Finding, Work};
use crate::profile::{Profile, Session};
use crate::protocol::{Cell, Failure, JobResult, JungleEvent, JungleReview, JungleSlot, Swap};

#[derive(Clone, Copy)]
enum Reply {
    Play(Move),
    /// The player's move in a puzzle no longer wins in time.
    TakeBack,
}

pub fn plan_reply(profile: &Profile, name: JungleSlot, revision: u32) -> Result<Work, Failure> {
    let session = unfinished(profile, name, revision)?;
    let Some(opponent) = session.opponent.filter(|_| session.awaits_computer()) else {
        return Err(not_allowed("it is not the computer's turn"));
    };
    // Games differ by their ids, and a turn that is resumed or played again gets the same answer.
    let seed = profile.games.jungle.get(name)?.id.into();
    let JungleSession { game, puzzle, .. } = session;
    Ok(Box::new(move |control| {
        let reply = match puzzle {
            Some(goal) => defend(&game, goal.moves_left(&game), control)?,
            None => Reply::Play(Engine::new().reply(
                &game,
                opponent.level.into(),
                seed,
                &control.stop,
            )?),
        };
        Some(Finding::change(move |profile| {
            let (script, view) = act(profile, name, revision, |session| reply.apply(session))?;
            Ok(JobResult::JungleReply { script, view: Box::new(view) })
        }))
    }))
}

pub fn plan_hint(profile: &Profile, name: JungleSlot, revision: u32) -> Result<Work, Failure> {
    let session = unfinished(profile, name, revision)?;
    if session.awaits_computer() {
        return Err(not_allowed("it is the computer's turn"));
    }
    let JungleSession { game, puzzle, .. } = session;
    Ok(Box::new(move |control| {
        let Move { from, to } = match puzzle {
            Some(goal) => solver(&game, control)
                .winning_move(game.position(), goal.moves_left(&game))
                .ok()??,
            None => Engine::new().hint(&game, &control.stop)?,
        };
        let best = Swap { from: Cell::named(from), to: Cell::named(to) };
        Some(Finding::Report(JobResult::JungleHint { best }))
    }))
}

pub fn plan_review(profile: &Profile, name: JungleSlot) -> Result<Work, Failure> {
    let slot = profile.games.jungle.get(name)?;
    if !slot.session.is_over() || slot.session.puzzle.is_some() {
        return Err(not_allowed("only a finished game that is not a puzzle has a review"));
    }
    let (game, revision) = (slot.session.game.clone(), slot.revision);
    Ok(Box::new(move |control| {
        let progress = |done, total| control.report(done as u32, total as u32);
        let steps = Engine::new().review(&game, &control.stop, progress)?;
        let review = JungleReview { revision, steps: steps.into_iter().map(view::step).collect() };
        Some(Finding::Report(JobResult::JungleReview { review }))
    }))
}

impl Reply {
    fn apply(self, session: &mut JungleSession) -> Result<Vec<JungleEvent>, Failure> {
        match self {
            Self::Play(chosen) => Ok(vec![moved(session.game.play(chosen).map_err(failure)?)]),
            Self::TakeBack => {
                let script = session.undo().into_iter().map(taken_back).collect();
                session.forget_redo();
                Ok(script)
            }
        }
    }
}

fn defend(game: &Game, moves_left: u32, control: &Control) -> Option<Reply> {
    let mut solver = solver(game, control);
    if solver.is_lost(game.position(), moves_left).ok()? {
        solver.best_defence(game.position(), moves_left).ok()?.map(Reply::Play)
    } else {
        Some(Reply::TakeBack)
    }
}

fn solver<'a>(game: &Game, control: &'a Control) -> Solver<'a> {
    Solver::new(game.options().jumps, &control.stop)
}

/// A copy for the worker.
fn unfinished(
    profile: &Profile,
    name: JungleSlot,
    revision: u32,
) -> Result<JungleSession, Failure> {
    let session = &profile.games.jungle.current(name, revision)?.session;
    if session.is_over() { Err(failure(PlayError::GameOver)) } else { Ok(session.clone()) }
}
