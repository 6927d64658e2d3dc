//! Starting a game, and all that a player can do in one.

use menagerie_jungle::{self as rules, Game, PlayError, Ply, Position};

use super::session::JungleSession;
use super::view;
use crate::game::{Answer, Now, Session, Table, locate};
use crate::protocol::{
    Cell, ErrorCode, Failure, JungleEvent, JungleOptions, JungleSlot, JungleView, Opponent,
    Refusal, RefusalReason, Response, Side,
};

#[derive(Clone)]
pub struct Jungle;

pub fn start(
    table: &mut Table<Jungle>,
    name: JungleSlot,
    options: JungleOptions,
    position: Option<&str>,
    opponent: Option<Opponent>,
    now: &mut Now,
) -> Answer {
    if !matches!(name, JungleSlot::Friend | JungleSlot::Computer) {
        return Err(Failure::not_allowed("this slot is filled by junglePlayOn or puzzleNew"));
    }
    if opponent.is_some() != (name == JungleSlot::Computer) {
        let detail = "the computer's slot needs an opponent, and a friend's takes none";
        return Err(Failure::new(ErrorCode::BadRequest, detail));
    }
    let position = (position.map_or(Ok(Position::start()), str::parse))
        .map_err(|error| Failure::new(ErrorCode::BadPosition, error))?;
    let rules = rules::Options {
        jumps: options.jumps,
        no_chasing: options.no_chasing,
        elephant_takes_rat: options.elephant_takes_rat,
        rats_cross_bank: options.rats_cross_bank,
        dog_beats_wolf: options.dog_beats_wolf,
    };
    let session = JungleSession {
        face_to_face: options.face_to_face,
        unaided: (opponent.is_some() && position == Position::start()).then_some(true),
        ..JungleSession::new(Game::from_position(position, rules), opponent)
    };
    table.start(name, session, now);
    table.choices.jungle_options.set(options);
    if let Some(opponent) = opponent {
        table.choices.jungle_opponent.set(opponent);
    }
    table.show(name)
}

pub fn play_on(
    table: &mut Table<Jungle>,
    name: JungleSlot,
    revision: u32,
    ply: u32,
    now: &mut Now,
) -> Answer {
    let session = rewind(&table.slots.current(name, revision)?.session, ply)?;
    table.start_practice(session, now)
}

pub fn rewind(session: &JungleSession, ply: u32) -> Result<JungleSession, Failure> {
    if session.is_exercise() {
        return Err(Failure::not_allowed("a puzzle cannot be played on"));
    }
    let game = session.game.after(ply as usize).ok_or_else(|| {
        let detail = format!("the game has {} plies, not {ply}", session.moves_played());
        Failure::new(ErrorCode::OutOfRange, detail)
    })?;
    Ok(JungleSession { game, unaided: None, ..*session })
}

pub fn play(
    table: &mut Table<Jungle>,
    name: JungleSlot,
    revision: u32,
    from: &Cell,
    to: &Cell,
    now: &Now,
) -> Answer {
    let played = act(table, name, revision, now, |session| {
        let attempt = rules::Move { from: locate(from)?, to: locate(to)? };
        if session.is_over() {
            return Err(failure(PlayError::GameOver));
        }
        if session.awaits_computer() {
            return Err(out_of_turn(&session.game, attempt));
        }
        Ok(vec![moved(session.game.play(attempt).map_err(failure)?, session)])
    });
    played.map(respond)
}

pub fn undo(table: &mut Table<Jungle>, name: JungleSlot, revision: u32, now: &Now) -> Answer {
    let undone = act(table, name, revision, now, |session| {
        if !session.can_undo() {
            return Err(Failure::not_allowed("there is nothing to undo"));
        }
        Ok(session.undo().into_iter().map(|ply| taken_back(ply, session)).collect())
    });
    undone.map(respond)
}

pub fn redo(table: &mut Table<Jungle>, name: JungleSlot, revision: u32, now: &Now) -> Answer {
    let redone = act(table, name, revision, now, |session| {
        if !session.game.can_redo() {
            return Err(Failure::not_allowed("there is nothing to redo"));
        }
        Ok(session.redo().into_iter().map(|ply| moved(ply, session)).collect())
    });
    redone.map(respond)
}

pub fn resign(
    table: &mut Table<Jungle>,
    name: JungleSlot,
    revision: u32,
    side: Side,
    now: &Now,
) -> Answer {
    let resigned = act(table, name, revision, now, |session| {
        if session.is_exercise() || session.opponent.is_some_and(|computer| computer.side == side) {
            return Err(Failure::not_allowed("only a player can resign, and not in a puzzle"));
        }
        session.game.resign(side).map_err(|over| Failure::new(ErrorCode::GameOver, over))?;
        Ok(Vec::new())
    });
    resigned.map(respond)
}

/// Changes the game, and gives the script and the view.
pub fn act(
    table: &mut Table<Jungle>,
    name: JungleSlot,
    revision: u32,
    now: &Now,
    change: impl FnOnce(&mut JungleSession) -> Result<Vec<JungleEvent>, Failure>,
) -> Result<(Vec<JungleEvent>, JungleView), Failure> {
    let script = table.act(name, revision, now, change)?;
    Ok((script, view::of(name, table.slots.get(name)?)))
}

fn respond((script, view): (Vec<JungleEvent>, JungleView)) -> Response {
    Response::Jungle { script, view }
}

pub fn moved(ply: Ply, session: &JungleSession) -> JungleEvent {
    JungleEvent::Move { ply: view::ply(ply, session.game.options()) }
}

pub fn taken_back(ply: Ply, session: &JungleSession) -> JungleEvent {
    JungleEvent::TakeBack { ply: view::ply(ply, session.game.options()) }
}

fn out_of_turn(game: &Game, attempt: rules::Move) -> Failure {
    let mut refusal = Refusal::new(RefusalReason::NotYourTurn, game.position(), attempt);
    refusal.target = None;
    Failure {
        refusal: Some(refusal),
        ..Failure::new(ErrorCode::RefusedMove, "it is the computer's turn")
    }
}

pub fn failure(error: PlayError) -> Failure {
    match error {
        PlayError::Refused(refusal) => {
            Failure { refusal: Some(refusal), ..Failure::new(ErrorCode::RefusedMove, error) }
        }
        PlayError::GameOver => Failure::new(ErrorCode::GameOver, error),
    }
}
