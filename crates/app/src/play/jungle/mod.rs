//! Jungle.

mod names;
mod view;

use menagerie_jungle::{self as rules, Game, PlayError, Position, Undone};
use serde::{Deserialize, Serialize};

use super::locate;
use crate::app::Answer;
use crate::profile::{Profile, Session};
use crate::protocol::{
    Cell, ErrorCode, Failure, JungleEvent, JungleOptions, JungleSlot, JungleSummary, Response, Side,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct JungleSession {
    game: Game,
    face_to_face: bool,
}

impl Session for JungleSession {
    type SlotName = JungleSlot;

    fn moves_played(&self) -> u32 {
        self.game.history().len() as u32
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn belongs_in(&self, slot: JungleSlot) -> bool {
        slot == JungleSlot::Friend
    }
}

pub fn open(profile: &Profile, slot: JungleSlot) -> Answer {
    Ok(Response::Jungle {
        script: Vec::new(),
        view: view::of(slot, profile.games.jungle.get(slot)?),
    })
}

pub fn start(
    profile: &mut Profile,
    slot: JungleSlot,
    options: JungleOptions,
    position: Option<&str>,
) -> Answer {
    let position = (position.map_or(Ok(Position::start()), str::parse))
        .map_err(|error| Failure::new(ErrorCode::BadPosition, error))?;
    let rules = rules::Options::default()
        .with_jumps(options.jumps.into())
        .with_no_chasing(options.no_chasing);
    let game = Game::from_position(position, rules);
    profile.games.jungle.start(slot, JungleSession { game, face_to_face: options.face_to_face });
    profile.jungle_options.set(options);
    open(profile, slot)
}

pub fn play(
    profile: &mut Profile,
    slot: JungleSlot,
    revision: u32,
    from: &Cell,
    to: &Cell,
) -> Answer {
    act(profile, slot, revision, |game| {
        let attempt = rules::Move { from: locate(from)?, to: locate(to)? };
        let ply = game.play(attempt).map_err(failure)?;
        Ok(vec![JungleEvent::Move { ply: view::ply(ply) }])
    })
}

pub fn undo(profile: &mut Profile, slot: JungleSlot, revision: u32) -> Answer {
    act(profile, slot, revision, |game| match game.undo() {
        Some(Undone::Ply(ply)) => Ok(vec![JungleEvent::TakeBack { ply: view::ply(ply) }]),
        Some(_) => Ok(Vec::new()),
        None => Err(Failure::new(ErrorCode::NotAllowed, "there is nothing to undo")),
    })
}

pub fn redo(profile: &mut Profile, slot: JungleSlot, revision: u32) -> Answer {
    act(profile, slot, revision, |game| match game.redo() {
        Some(ply) => Ok(vec![JungleEvent::Move { ply: view::ply(ply) }]),
        None => Err(Failure::new(ErrorCode::NotAllowed, "there is nothing to redo")),
    })
}

pub fn resign(profile: &mut Profile, slot: JungleSlot, revision: u32, side: Side) -> Answer {
    act(profile, slot, revision, |game| {
        game.resign(side.into()).map_err(|over| Failure::new(ErrorCode::GameOver, over))?;
        Ok(Vec::new())
    })
}

pub fn summaries(profile: &Profile) -> Vec<JungleSummary> {
    let summary = |(slot, session): (_, &JungleSession)| JungleSummary {
        slot,
        plies: session.moves_played(),
        turn: session.game.position().turn().into(),
    };
    profile.games.jungle.in_progress().map(summary).collect()
}

/// Changes the game, and records the result if that ends it.
fn act(
    profile: &mut Profile,
    name: JungleSlot,
    revision: u32,
    change: impl FnOnce(&mut Game) -> Result<Vec<JungleEvent>, Failure>,
) -> Answer {
    let slot = profile.games.jungle.current(name, revision)?;
    let script = change(&mut slot.session.game)?;
    slot.advance_revision();
    if let Some(outcome) = slot.session.game.outcome() {
        let book = match name {
            JungleSlot::Friend => &mut profile.records.jungle.friend,
        };
        book.note_finish(slot.id, outcome.winner.map(Side::from), slot.session.moves_played());
    }
    Ok(Response::Jungle { script, view: view::of(name, slot) })
}

fn failure(error: PlayError) -> Failure {
    match error {
        PlayError::Refused(refusal) => Failure {
            refusal: Some(view::refusal(refusal)),
            ..Failure::new(ErrorCode::RefusedMove, error)
        },
        PlayError::GameOver => Failure::new(ErrorCode::GameOver, error),
        _ => Failure::new(ErrorCode::NotAllowed, error),
    }
}
