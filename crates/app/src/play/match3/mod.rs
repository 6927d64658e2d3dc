//! Classic, Arcade and Endless, and the Classic games in the daily and practice slots.

mod coach;
mod view;

use menagerie_match3::{self as rules, Game};
use serde::{Deserialize, Serialize};

pub use self::coach::{plan_hint, plan_review, try_from};
use super::board::{failure, seed_or_fresh};
use super::daily::Daily;
use super::hints::Hints;
use super::locate;
use super::script::Script;
use crate::app::Answer;
use crate::profile::{MAX_EXACT_NUMBER, Profile, Session, at_most};
use crate::protocol::{
    Advice, Cell, ErrorCode, Failure, Match3Slot, Mode, ModeSummary, Progress, Response,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Match3Session {
    pub(super) game: Game,
    #[serde(deserialize_with = "at_most::<MAX_EXACT_NUMBER, _>")]
    pub(super) best_before: u64,
    #[serde(default)]
    pub(super) hints: Hints,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) daily: Option<Daily>,
}

impl Match3Session {
    pub(super) fn new(game: Game) -> Self {
        Self { game, best_before: 0, hints: Hints::default(), daily: None }
    }

    fn can_review(&self, name: Match3Slot) -> bool {
        let is_reviewed = matches!(name, Match3Slot::Classic | Match3Slot::Daily);
        is_reviewed && self.is_over() && self.moves_played() > 0
    }

    fn allows(&self, Advice { from, to }: &Advice) -> bool {
        let swap = to.as_ref().and_then(|to| read_swap(from, to).ok());
        swap.is_some_and(|swap| self.game.clone().play(swap).is_ok())
    }
}

impl Session for Match3Session {
    type SlotName = Match3Slot;

    fn moves_played(&self) -> u32 {
        self.game.moves_played()
    }

    fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    fn check(&self, name: Match3Slot) -> Result<(), &'static str> {
        if self.game.mode() != rules_of(mode_in(name))
            || self.daily.is_some() != (name == Match3Slot::Daily)
        {
            return Err(Self::MISPLACED);
        }
        self.daily.map_or(Ok(()), |daily| daily.check(&self.game))?;
        self.hints.check(|advice| self.allows(advice))
    }

    fn learn_from(&mut self, copy: &Self) {
        self.hints.raise_to(&copy.hints);
    }
}

pub fn open(profile: &mut Profile, name: Match3Slot) -> Answer {
    let is_unfinished = profile.games.match3.get(name).is_ok_and(|slot| !slot.session.is_over());
    if is_unfinished || recorded_as(name).is_none() {
        reopen(profile, name)
    } else {
        start(profile, name, None)
    }
}

pub fn reopen(profile: &Profile, name: Match3Slot) -> Answer {
    respond(profile, name, Vec::new())
}

pub fn start(profile: &mut Profile, name: Match3Slot, seed: Option<&str>) -> Answer {
    let mode = recorded_as(name).ok_or_else(|| {
        Failure::new(ErrorCode::NotAllowed, "this slot is filled by dailyNew or tryFrom")
    })?;
    let seed = seed_or_fresh(seed)?;
    let book = &mut profile.records.match3[mode];
    // A run with no move limit is finished whenever the player leaves it.
    if let Ok(old) = profile.games.match3.get(name)
        && old.session.is_in_progress()
        && old.session.game.moves_left().is_none()
    {
        book.note_finish(old.id, old.session.game.score());
    }
    let session = Match3Session::new(Game::new(rules_of(mode), seed));
    profile.games.match3.start(name, Match3Session { best_before: book.best(), ..session });
    respond(profile, name, Vec::new())
}

pub fn swap(
    profile: &mut Profile,
    name: Match3Slot,
    revision: u32,
    from: &Cell,
    to: &Cell,
) -> Answer {
    let slot = profile.games.match3.current_mut(name, revision)?;
    let events = slot.session.game.play(read_swap(from, to)?).map_err(failure)?;
    slot.session.hints.note_move();
    slot.advance_revision();

    let game = &slot.session.game;
    if let Some(daily) = slot.session.daily {
        daily.note_move(game.score(), &mut profile.records.daily);
    }
    if let Some(mode) = recorded_as(name) {
        let book = &mut profile.records.match3[mode];
        book.note_move(slot.id, game.score(), game.longest_chain());
        if let Some(score) = game.milestone().and_then(|milestone| milestone.score) {
            book.note_milestone(slot.id, score);
        }
        if slot.session.is_over() {
            book.note_finish(slot.id, game.score());
        }
    }
    respond(profile, name, events)
}

pub fn end(profile: &mut Profile, name: Match3Slot, revision: u32) -> Answer {
    let slot = profile.games.match3.current_mut(name, revision)?;
    slot.session.game.stop().map_err(failure)?;
    slot.session.hints.note_move();
    slot.advance_revision();
    if let Some(mode) = recorded_as(name)
        && slot.session.moves_played() > 0
    {
        profile.records.match3[mode].note_finish(slot.id, slot.session.game.score());
    }
    respond(profile, name, Vec::new())
}

pub fn summary(profile: &Profile, mode: Mode) -> ModeSummary {
    let in_progress = profile.games.match3.in_progress_at(mode.into());
    ModeSummary {
        best: profile.records.match3[mode].best(),
        in_progress: in_progress.map(|Match3Session { game, .. }| Progress {
            score: game.score(),
            moves_left: game.moves_left(),
            level: game.level().map(rules::Level::number),
        }),
    }
}

fn respond(profile: &Profile, name: Match3Slot, events: Vec<rules::Event>) -> Answer {
    Ok(Response::Match3 {
        script: Script::ScoreMode.of(events),
        view: view::of(name, profile.games.match3.get(name)?, &profile.records),
    })
}

fn read_swap(from: &Cell, to: &Cell) -> Result<rules::Swap, Failure> {
    Ok(rules::Swap { from: locate(from)?, to: locate(to)? })
}

/// The mode whose records a slot's games count for.
fn recorded_as(name: Match3Slot) -> Option<Mode> {
    Mode::ALL.into_iter().find(|&mode| name == mode.into())
}

fn mode_in(name: Match3Slot) -> Mode {
    recorded_as(name).unwrap_or(Mode::Classic)
}

fn rules_of(mode: Mode) -> rules::Mode {
    match mode {
        Mode::Classic => rules::Mode::Classic,
        Mode::Arcade => rules::Mode::Arcade,
        Mode::Endless => rules::Mode::Endless,
    }
}
