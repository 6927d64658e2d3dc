//! Hints, the review, and trying a level again.

use menagerie_match3::PlayError;

use super::{JourneySession, respond, view};
use crate::app::Answer;
use crate::jobs::{Finding, Work};
use crate::play::board::{advice, failure};
use crate::play::review::{no_such_move, not_reviewable, with_replay};
use crate::play::script::Script;
use crate::profile::{Profile, Session, Slot};
use crate::protocol::{Failure, JobResult, JourneySlot};

pub fn plan_hint(profile: &Profile, name: JourneySlot, revision: u32) -> Result<Work, Failure> {
    let session = &profile.games.journey.current(name, revision)?.session;
    if session.is_over() {
        return Err(failure(PlayError::GameOver));
    }
    let game = session.game.clone();
    session.hints.plan(
        move |control| game.advice(&control.stop).ok().map(advice),
        move |profile| Ok(&mut profile.games.journey.get_mut(name)?.session.hints),
    )
}

pub fn plan_review(profile: &Profile, name: JourneySlot) -> Result<Work, Failure> {
    let (mut slot, book) = (reviewable(profile, name)?.clone(), profile.records.journey.clone());
    Ok(Box::new(move |control| {
        let game = &slot.session.game;
        let verdict = game.review(&control.stop, |done, total| control.report(done, total)).ok()?;
        slot.session.game = game.after(0)?;
        let review = with_replay(verdict, view::of(name, &slot, &book), |played| {
            let events = slot.session.game.play(played).ok()?;
            Some((Script::Journey.of(events), view::of(name, &slot, &book)))
        })?;
        Some(Finding::Report(JobResult::JourneyReview { review }))
    }))
}

pub fn try_from(profile: &mut Profile, name: JourneySlot, moves: u32) -> Answer {
    let game = &reviewable(profile, name)?.session.game;
    let game = game.after(moves).ok_or_else(|| no_such_move(game.moves_played(), moves))?;
    profile.games.journey.start(JourneySlot::Practice, JourneySession::new(game, 0));
    respond(profile, JourneySlot::Practice, Vec::new())
}

fn reviewable(profile: &Profile, name: JourneySlot) -> Result<&Slot<JourneySession>, Failure> {
    let slot = profile.games.journey.get(name)?;
    slot.session.can_review(name).then_some(slot).ok_or_else(not_reviewable)
}
