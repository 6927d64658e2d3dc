//! All that a player can do in a game.

use menagerie_jungle::{Game, Move, PlayError, Ply};

use super::session::JungleSession;
use super::view;
use crate::protocol::{
    Action, Cell, ErrorCode, Failure, JungleEvent, Refusal, RefusalReason, Side,
};
use crate::store::{Session, parse_cell};

type Script = Result<Vec<JungleEvent>, Failure>;

pub fn act(session: &mut JungleSession, action: &Action) -> Script {
    match action {
        Action::Move { from, to } => play(session, parse_move(from, to)?),
        Action::Undo if !session.can_undo() => {
            Err(Failure::not_allowed("there is nothing to undo"))
        }
        Action::Undo => {
            Ok(session.undo().into_iter().map(|ply| taken_back(ply, session)).collect())
        }
        Action::Redo if !session.game.can_redo() => {
            Err(Failure::not_allowed("there is nothing to redo"))
        }
        Action::Redo => Ok(session.redo().into_iter().map(|ply| moved(ply, session)).collect()),
        Action::Resign { side } => resign(session, *side),
        _ => Err(Failure::no_such_action()),
    }
}

fn play(session: &mut JungleSession, attempt: Move) -> Script {
    if session.is_over() {
        return Err(failure(PlayError::GameOver));
    }
    if session.awaits_computer() {
        return Err(out_of_turn(&session.game, attempt, "it is the computer's turn"));
    }
    Ok(vec![moved(session.game.play(attempt).map_err(failure)?, session)])
}

fn resign(session: &mut JungleSession, side: Side) -> Script {
    if session.is_exercise() || session.is_computers(side) {
        return Err(Failure::not_allowed("only a player can resign, and not in a puzzle"));
    }
    session.game.resign(side).map_err(|over| Failure::new(ErrorCode::GameOver, over))?;
    Ok(Vec::new())
}

pub fn parse_move(from: &Cell, to: &Cell) -> Result<Move, Failure> {
    Ok(Move { from: parse_cell(from)?, to: parse_cell(to)? })
}

pub fn moved(ply: Ply, session: &JungleSession) -> JungleEvent {
    JungleEvent::Move { ply: view::ply(ply, session.game.options()) }
}

pub fn taken_back(ply: Ply, session: &JungleSession) -> JungleEvent {
    JungleEvent::TakeBack { ply: view::ply(ply, session.game.options()) }
}

pub fn out_of_turn(game: &Game, attempt: Move, detail: &str) -> Failure {
    let refusal = Refusal::new(RefusalReason::NotYourTurn, game.position(), attempt);
    Failure {
        refusal: Some(Refusal { target: None, ..refusal }),
        ..Failure::new(ErrorCode::RefusedMove, detail)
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
