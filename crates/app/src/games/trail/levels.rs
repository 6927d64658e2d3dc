//! A run's level as a game of Journey, so that it has Journey's view, hints, review and practice.

use menagerie_match3::journey::Game;
use menagerie_match3::journey::trail::{LOSSES_THAT_END_A_RUN, STOPS, Stop};
use serde::{Deserialize, Serialize};

use super::{Trails, view};
use crate::games::journey::{self, Journey};
use crate::games::tiles::{Engine, coach};
use crate::host::{Control, Now};
use crate::protocol::{
    Advice, ErrorCode, Failure, GameRef, GameReview, GameState, JourneyResult, JourneySlot,
    JourneyView, OnRestart, Response, TrailLevel, TrailSlot,
};
use crate::store::{Answer, GameStore, Question, SavedGame};

/// A hint or a review of a run's level.
#[derive(Serialize, Deserialize)]
pub struct LevelTask {
    pub is_review: bool,
    pub run: SavedGame<Trails>,
}

impl LevelTask {
    pub fn new(question: Question, run: &SavedGame<Trails>) -> Result<Box<Self>, Failure> {
        if let Question::Hint { revision } = question {
            run.ensure_revision(revision)?;
        }
        coach::check(question, &as_journey(run)?)?;
        Ok(Box::new(Self { is_review: question == Question::Review, run: run.clone() }))
    }

    pub fn hint(&self, control: &Control) -> Option<Advice> {
        coach::hint(self.run.session.level.as_ref()?, control)
    }

    pub fn review(&self, control: &Control) -> Option<GameReview> {
        let (level, context) = (as_journey(&self.run).ok()?, Context::of(&self.run)?);
        let verdict = level.session.game.judge(control)?;
        let view = |level: &SavedGame<Journey>, _: &_| context.view(level);
        coach::step_through(level, &Default::default(), view, verdict).map(GameReview::Journey)
    }
}

pub fn show_level(run: &SavedGame<Trails>) -> Answer {
    Ok(Response::Journey { script: Vec::new(), view: view(run).ok_or_else(no_level)? })
}

pub(super) fn view(run: &SavedGame<Trails>) -> Option<JourneyView> {
    Some(Context::of(run)?.view(&as_journey(run).ok()?))
}

pub(super) fn can_review(run: &SavedGame<Trails>) -> bool {
    as_journey(run).is_ok_and(|level| coach::can_review(&level))
}

/// The last level as it stood after some of its moves, with its team.
pub fn rewind(run: &SavedGame<Trails>, moves: u32) -> Result<Game, Failure> {
    coach::rewind(&as_journey(run)?, moves)
}

pub fn give_hint(
    store: &mut GameStore<Trails>,
    slot: TrailSlot,
    advice: Advice,
    now: &Now,
) -> Answer {
    let run = store.slots.get(slot)?;
    if run.session.is_little_ones {
        // It can be had again for nothing, so it is shown and not kept.
        let view = JourneyView { advice: Some(advice), ..view(run).ok_or_else(no_level)? };
        return Ok(Response::Journey { script: Vec::new(), view });
    }
    store.help(slot, now, |run| run.level.as_mut().ok_or_else(no_level)?.hints.pay_for(advice))?;
    show_level(store.slots.get(slot)?)
}

/// It stands in the expeditions' slot, whose games also have a review and no stars.
fn as_journey(run: &SavedGame<Trails>) -> Result<SavedGame<Journey>, Failure> {
    let session = run.session.level.clone().ok_or_else(no_level)?;
    let mut level = SavedGame::new(JourneySlot::Expedition, run.id, session);
    level.revision = run.revision;
    Ok(level)
}

fn no_level() -> Failure {
    Failure::new(ErrorCode::NoGame, "the run has no level to show")
}

/// What a level's view takes from its run.
struct Context {
    trail: TrailLevel,
    region: u32,
    is_hard: bool,
}

impl Context {
    fn of(SavedGame { slot, session, .. }: &SavedGame<Trails>) -> Option<Self> {
        let (run, place) = (&session.run, session.place_of_level()?);
        let Stop::Level(stop) = run.trail().stop(place)? else { return None };
        let (prize, paid) = (view::prize(run, place)?, session.before.coins);
        let is_paid_in_part =
            run.stop() > place.stop && u64::from(paid) + prize.coins > run.coins().into();
        let trail = TrailLevel {
            slot: *slot,
            trail: view::name(session),
            stop: place.stop.into(),
            stops: STOPS.into(),
            prize,
            coins_paid_before: (is_paid_in_part && paid > 0).then_some(paid),
            losses: run.losses().into(),
            most_losses: LOSSES_THAT_END_A_RUN.into(),
            needs_preparing: session.needs_preparing(),
        };
        Some(Self { trail, region: run.trail().region(), is_hard: stop.is_hard })
    }

    fn view(&self, level: &SavedGame<Journey>) -> JourneyView {
        let view = journey::view::of(level, &Default::default());
        JourneyView {
            state: GameState { game: GameRef::TrailLevel { slot: self.trail.slot }, ..view.state },
            trail: Some(self.trail),
            region: self.region,
            hard: self.is_hard && !view.little_one,
            challenge: None,
            on_restart: OnRestart::Nothing,
            extra_moves: None,
            result: view.result.map(|result| JourneyResult { stars: 0, ..result }),
            ..view
        }
    }
}
