//! Classic, Arcade and Endless.

mod view;

use menagerie_match3::{self as rules, Game};
use serde::{Deserialize, Serialize};

use super::board::{failure, seed_or_fresh};
use super::locate;
use super::script::Script;
use crate::app::Answer;
use crate::profile::{MAX_EXACT_NUMBER, Profile, Session, at_most};
use crate::protocol::{Cell, Mode, ModeSummary, Progress, Response};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Match3Session {
    game: Game,
    #[serde(deserialize_with = "at_most::<MAX_EXACT_NUMBER, _>")]
    best_before: u64,
}

impl Session for Match3Session {
    type SlotName = Mode;

    fn moves_played(&self) -> u32 {
        self.game.moves_played()
    }

    fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    fn belongs_in(&self, mode: Mode) -> bool {
        self.game.mode() == rules_of(mode)
    }
}

pub fn open(profile: &mut Profile, mode: Mode) -> Answer {
    match profile.games.match3.get(mode) {
        Ok(slot) if !slot.session.is_over() => respond(profile, mode, Vec::new()),
        _ => start(profile, mode, None),
    }
}

pub fn start(profile: &mut Profile, mode: Mode, seed: Option<&str>) -> Answer {
    let seed = seed_or_fresh(seed)?;
    let book = &mut profile.records.match3[mode];
    // A run with no move limit is finished whenever the player leaves it.
    if let Ok(old) = profile.games.match3.get(mode)
        && old.session.is_in_progress()
        && old.session.game.moves_left().is_none()
    {
        book.note_finish(old.id, old.session.game.score());
    }
    let game = Game::new(rules_of(mode), seed);
    profile.games.match3.start(mode, Match3Session { game, best_before: book.best() });
    respond(profile, mode, Vec::new())
}

pub fn swap(profile: &mut Profile, mode: Mode, revision: u32, from: &Cell, to: &Cell) -> Answer {
    let slot = profile.games.match3.current(mode, revision)?;
    let swap = rules::Swap { from: locate(from)?, to: locate(to)? };
    let events = slot.session.game.play(swap).map_err(failure)?;
    slot.advance_revision();

    let game = &slot.session.game;
    let book = &mut profile.records.match3[mode];
    book.note_move(slot.id, game.score(), game.longest_chain());
    if let Some(score) = game.milestone().and_then(|milestone| milestone.score) {
        book.note_milestone(slot.id, score);
    }
    if slot.session.is_over() {
        book.note_finish(slot.id, game.score());
    }
    respond(profile, mode, events)
}

pub fn end(profile: &mut Profile, mode: Mode, revision: u32) -> Answer {
    let slot = profile.games.match3.current(mode, revision)?;
    slot.session.game.stop().map_err(failure)?;
    slot.advance_revision();
    if slot.session.moves_played() > 0 {
        profile.records.match3[mode].note_finish(slot.id, slot.session.game.score());
    }
    respond(profile, mode, Vec::new())
}

pub fn summary(profile: &Profile, mode: Mode) -> ModeSummary {
    let in_progress = profile.games.match3.in_progress().find(|(slot, _)| *slot == mode);
    ModeSummary {
        best: profile.records.match3[mode].best(),
        in_progress: in_progress.map(|(_, Match3Session { game, .. })| Progress {
            score: game.score(),
            moves_left: game.moves_left(),
            level: game.level().map(rules::Level::number),
        }),
    }
}

fn respond(profile: &Profile, mode: Mode, events: Vec<rules::Event>) -> Answer {
    Ok(Response::Match3 {
        script: Script::ScoreMode.of(events),
        view: view::of(mode, profile.games.match3.get(mode)?, &profile.records.match3[mode]),
    })
}

fn rules_of(mode: Mode) -> rules::Mode {
    match mode {
        Mode::Classic => rules::Mode::Classic,
        Mode::Arcade => rules::Mode::Arcade,
        Mode::Endless => rules::Mode::Endless,
    }
}
