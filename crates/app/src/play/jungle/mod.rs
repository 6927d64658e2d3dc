//! Jungle, with a friend or against the computer.

mod names;
pub mod puzzles;
mod session;
mod thinking;
mod view;

use menagerie_jungle::{self as rules, Game, PlayError, Ply, Position};

pub use self::session::JungleSession;
pub use self::thinking::{plan_hint, plan_reply, plan_review};
use super::locate;
use crate::app::Answer;
use crate::profile::{Profile, RecordBook, Session, Slot};
use crate::protocol::{
    Cell, ErrorCode, Failure, JungleEvent, JungleOptions, JungleSlot, JungleSummary, JungleView,
    Opponent, Refusal, RefusalReason, Response, Side,
};

pub fn open(profile: &Profile, name: JungleSlot) -> Answer {
    Ok(respond((Vec::new(), view::of(name, profile.games.jungle.get(name)?))))
}

pub fn start(
    profile: &mut Profile,
    name: JungleSlot,
    options: JungleOptions,
    position: Option<&str>,
    opponent: Option<Opponent>,
) -> Answer {
    if !matches!(name, JungleSlot::Friend | JungleSlot::Computer) {
        return Err(not_allowed("this slot is filled by junglePlayOn or puzzleNew"));
    }
    if opponent.is_some() != (name == JungleSlot::Computer) {
        let detail = "the computer's slot needs an opponent, and a friend's takes none";
        return Err(Failure::new(ErrorCode::BadRequest, detail));
    }
    let position = (position.map_or(Ok(Position::start()), str::parse))
        .map_err(|error| Failure::new(ErrorCode::BadPosition, error))?;
    let rules = rules::Options::default()
        .with_jumps(options.jumps.into())
        .with_no_chasing(options.no_chasing);
    let game = Game::from_position(position, rules);
    let session =
        JungleSession { game, face_to_face: options.face_to_face, opponent, puzzle: None };
    profile.games.jungle.start(name, session);
    profile.jungle_options.set(options);
    if let Some(opponent) = opponent {
        profile.jungle_opponent.set(opponent);
    }
    open(profile, name)
}

pub fn play_on(profile: &mut Profile, name: JungleSlot, revision: u32, ply: u32) -> Answer {
    let session = &profile.games.jungle.current(name, revision)?.session;
    if session.puzzle.is_some() {
        return Err(not_allowed("a puzzle cannot be played on"));
    }
    let game = session.game_after(ply as usize).ok_or_else(|| {
        let detail = format!("the game has {} plies, not {ply}", session.moves_played());
        Failure::new(ErrorCode::OutOfRange, detail)
    })?;
    profile.games.jungle.start(JungleSlot::Practice, JungleSession { game, ..*session });
    open(profile, JungleSlot::Practice)
}

pub fn play(
    profile: &mut Profile,
    name: JungleSlot,
    revision: u32,
    from: &Cell,
    to: &Cell,
) -> Answer {
    let played = act(profile, name, revision, |session| {
        let attempt = rules::Move { from: locate(from)?, to: locate(to)? };
        if session.awaits_computer() {
            return Err(out_of_turn(&session.game, attempt));
        }
        Ok(vec![moved(session.game.play(attempt).map_err(failure)?)])
    });
    played.map(respond)
}

pub fn undo(profile: &mut Profile, name: JungleSlot, revision: u32) -> Answer {
    let undone = act(profile, name, revision, |session| {
        if !session.can_undo() {
            return Err(not_allowed("there is nothing to undo"));
        }
        Ok(session.undo().into_iter().map(taken_back).collect())
    });
    undone.map(respond)
}

pub fn redo(profile: &mut Profile, name: JungleSlot, revision: u32) -> Answer {
    let redone = act(profile, name, revision, |session| {
        if !session.game.can_redo() {
            return Err(not_allowed("there is nothing to redo"));
        }
        Ok(session.redo().into_iter().map(moved).collect())
    });
    redone.map(respond)
}

pub fn resign(profile: &mut Profile, name: JungleSlot, revision: u32, side: Side) -> Answer {
    let resigned = act(profile, name, revision, |session| {
        if session.puzzle.is_some()
            || session.opponent.is_some_and(|computer| computer.side == side)
        {
            return Err(not_allowed("only a player can resign, and not in a puzzle"));
        }
        session.game.resign(side.into()).map_err(|over| Failure::new(ErrorCode::GameOver, over))?;
        Ok(Vec::new())
    });
    resigned.map(respond)
}

pub fn summaries(profile: &Profile) -> Vec<JungleSummary> {
    let summary = |(slot, session): (_, &JungleSession)| JungleSummary {
        slot,
        plies: session.moves_played(),
        turn: session.game.position().turn().into(),
        opponent: session.opponent,
        puzzle: session.puzzle.map(|goal| goal.number),
    };
    profile.games.jungle.in_progress().map(summary).collect()
}

/// Changes the game, and records the result if that ends it.
fn act(
    profile: &mut Profile,
    name: JungleSlot,
    revision: u32,
    change: impl FnOnce(&mut JungleSession) -> Result<Vec<JungleEvent>, Failure>,
) -> Result<(Vec<JungleEvent>, JungleView), Failure> {
    let slot = profile.games.jungle.current_mut(name, revision)?;
    let script = change(&mut slot.session)?;
    slot.advance_revision();
    record(name, slot, &mut profile.records);
    Ok((script, view::of(name, slot)))
}

fn record(
    name: JungleSlot,
    Slot { id, session, .. }: &Slot<JungleSession>,
    records: &mut RecordBook,
) {
    let Some(outcome) = session.game.outcome() else { return };
    let (books, winner) = (&mut records.jungle, outcome.winner.map(Side::from));
    match (name, session.opponent, session.puzzle) {
        (JungleSlot::Friend, ..) => books.friend.note_finish(*id, winner, session.moves_played()),
        (JungleSlot::Computer, Some(opponent), _) => {
            books.computer.note_finish(*id, opponent, winner)
        }
        (_, _, Some(goal)) if winner == Some(Side::Red) => books.puzzle.note_solved(goal.number),
        _ => {}
    }
}

fn respond((script, view): (Vec<JungleEvent>, JungleView)) -> Response {
    Response::Jungle { script, view }
}

fn moved(ply: Ply) -> JungleEvent {
    JungleEvent::Move { ply: view::ply(ply) }
}

fn taken_back(ply: Ply) -> JungleEvent {
    JungleEvent::TakeBack { ply: view::ply(ply) }
}

fn not_allowed(detail: &str) -> Failure {
    Failure::new(ErrorCode::NotAllowed, detail)
}

fn out_of_turn(game: &Game, attempt: rules::Move) -> Failure {
    let animal = game.position().piece_at(attempt.from).map(|piece| piece.animal.into());
    Failure {
        refusal: Some(Refusal { reason: RefusalReason::NotYourTurn, animal, target: None }),
        ..Failure::new(ErrorCode::RefusedMove, "it is the computer's turn")
    }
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
