//! Hints, the review, and trying a game again.

use menagerie_match3::PlayError;

use super::{Match3Session, respond, view};
use crate::app::Answer;
use crate::jobs::{Finding, Work};
use crate::play::board::{advice, failure};
use crate::play::review::{no_such_move, not_reviewable, with_replay};
use crate::play::script::Script;
use crate::profile::{Profile, Session, Slot};
use crate::protocol::{Failure, JobResult, Match3Slot};

pub fn plan_hint(profile: &Profile, name: Match3Slot, revision: u32) -> Result<Work, Failure> {
    let session = &profile.games.match3.current(name, revision)?.session;
    if session.is_over() {
        return Err(failure(PlayError::GameOver));
    }
    let game = session.game.clone();
    session.hints.plan(
        move |control| game.advice(&control.stop).ok().map(advice),
        move |profile| Ok(&mut profile.games.match3.get_mut(name)?.session.hints),
    )
}

pub fn plan_review(profile: &Profile, name: Match3Slot) -> Result<Work, Failure> {
    let (mut slot, records) = (reviewable(profile, name)?.clone(), profile.records.clone());
    Ok(Box::new(move |control| {
        let game = &slot.session.game;
        let verdict = game.review(&control.stop, |done, total| control.report(done, total)).ok()?;
        slot.session.game = game.after(0)?;
        let review = with_replay(verdict, view::of(name, &slot, &records), |swap| {
            let events = slot.session.game.play(swap).ok()?;
            Some((Script::ScoreMode.of(events), view::of(name, &slot, &records)))
        })?;
        Some(Finding::Report(JobResult::Match3Review { review }))
    }))
}

pub fn try_from(profile: &mut Profile, name: Match3Slot, moves: u32) -> Answer {
    let game = &reviewable(profile, name)?.session.game;
    let game = game.after(moves).ok_or_else(|| no_such_move(game.moves_played(), moves))?;
    profile.games.match3.start(Match3Slot::Practice, Match3Session::new(game));
    respond(profile, Match3Slot::Practice, Vec::new())
}

fn reviewable(profile: &Profile, name: Match3Slot) -> Result<&Slot<Match3Session>, Failure> {
    let slot = profile.games.match3.get(name)?;
    slot.session.can_review(name).then_some(slot).ok_or_else(not_reviewable)
}
