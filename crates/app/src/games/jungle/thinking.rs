//! The computer's moves, and hints.
//!
//! Each job makes its own engine, so only one hash table exists. Only `lines.rs` keeps it.

use menagerie_jungle::Ply;
use menagerie_jungle::coach::Coach;
use menagerie_jungle::engine::Engine;
use serde::{Deserialize, Serialize};

use super::actions::{failure, moved, parse_move, taken_back};
use super::exercises;
use super::session::JungleSession;
use super::view::{self, cells};
use super::{Jungle, crown, ratings};
use crate::host::{Control, Now};
use crate::protocol::{
    Failure, FromTo, JungleAdvice, JungleEvent, JungleLevel, JungleSlot, JungleView, PuzzleFlaw,
    Response,
};
use crate::store::{Answer, GameStore, Question, SavedGame, Session};

/// What the engine has chosen, for the computer or for the player.
#[derive(Serialize, Deserialize)]
pub enum Choice {
    Reply(Reply),
    Hint(JungleAdvice),
}

/// The computer's answer to a move.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Play(FromTo),
    /// The player's move has done a puzzle's task, though the game is not over.
    Solved,
    /// The player's move in a puzzle or lesson is wrong. These moves first show why.
    TakeBack(Vec<FromTo>, Option<PuzzleFlaw>),
}

pub fn check(question: Question, saved: &SavedGame<Jungle>) -> Result<(), Failure> {
    let session = &saved.session;
    if question != Question::Review {
        return question.ensure_turn(session.is_over(), session.awaits_computer());
    }
    // A pasted game may stop anywhere.
    let is_ready =
        session.is_over() || matches!(saved.slot, JungleSlot::Practice | JungleSlot::Pasted);
    let refusal = || Failure::not_allowed("only a finished game that is not a puzzle has a review");
    (is_ready && !session.is_exercise()).then_some(()).ok_or_else(refusal)
}

pub fn choose(saved: &SavedGame<Jungle>, control: &Control) -> Option<Choice> {
    if saved.session.awaits_computer() {
        reply(saved, control).map(Choice::Reply)
    } else {
        hint(&saved.session, control).map(Choice::Hint)
    }
}

impl Choice {
    /// Whether it is help, or the answer to a wrong move.
    pub fn is_miss(&self) -> bool {
        matches!(self, Self::Hint(_) | Self::Reply(Reply::TakeBack(..)))
    }

    pub fn apply(self, store: &mut GameStore<Jungle>, slot: JungleSlot, now: &Now) -> Answer {
        let advised = store.slots.get(slot)?.clone();
        crown::forfeit_for_copies(store, &advised, now);
        if self.is_miss() {
            ratings::puzzles::note_missed(&mut store.stats, &advised.session, now.time());
        }
        match self {
            Self::Reply(reply) => {
                let flaw = if let Reply::TakeBack(_, flaw) = reply { flaw } else { None };
                let mut answer = store.change(slot, now, |session| reply.apply(session))?;
                if let Response::Jungle { view, .. } = &mut answer {
                    view.flaw = flaw;
                }
                Ok(answer)
            }
            Self::Hint(advice) => {
                store.help(slot, now, |session| {
                    session.forfeit_crown();
                    Ok(())
                })?;
                let saved = store.slots.get(slot)?;
                let view = JungleView { advice: Some(advice), ..view::of(saved, &store.stats) };
                Ok(Response::Jungle { script: Vec::new(), view })
            }
        }
    }
}

impl Reply {
    fn apply(self, session: &mut JungleSession) -> Result<Vec<JungleEvent>, Failure> {
        let mut game = session.game.clone();
        let mut play = |FromTo { from, to }| game.play(parse_move(&from, &to)?).map_err(failure);
        match self {
            Self::Play(chosen) => {
                let ply = play(chosen)?;
                session.game = game;
                Ok(vec![moved(ply, session)])
            }
            Self::Solved => {
                session.set_task_done(true);
                Ok(Vec::new())
            }
            Self::TakeBack(refutation, _) => {
                let shown: Vec<Ply> = refutation.into_iter().map(play).collect::<Result<_, _>>()?;
                let undone = shown.iter().rev().copied().chain(session.undo());
                session.forget_redo();
                let forward = shown.iter().map(|&ply| moved(ply, session));
                Ok(forward.chain(undone.map(|ply| taken_back(ply, session))).collect())
            }
        }
    }
}

fn reply(SavedGame { id, session, .. }: &SavedGame<Jungle>, control: &Control) -> Option<Reply> {
    if session.is_exercise() {
        return exercises::judge(session, control);
    }
    // Games differ by their ids, and a turn that is resumed or played again gets the same answer.
    let (game, seed, mut engine) = (&session.game, id.0.into(), engine(control));
    let chosen = match session.opponent?.level {
        JungleLevel::Ladder(level) => engine.reply(game, level, seed, control.stop),
        JungleLevel::Parrot => {
            engine.parrot_reply(game, session.parrot_rating?, seed, control.stop)
        }
    }?;
    Some(Reply::Play(cells(chosen)))
}

fn hint(session: &JungleSession, control: &Control) -> Option<JungleAdvice> {
    if session.is_exercise() {
        return Some(JungleAdvice {
            best: cells(exercises::solve(session, control)?),
            reason: None,
        });
    }
    let (game, mut engine) = (&session.game, engine(control));
    let best = engine.hint(game, control.stop)?;
    let told = Coach::new(&mut engine, control.stop).praise(game, best)?;
    Some(JungleAdvice { best: cells(best), reason: Some(view::reason(game, told)) })
}

pub(super) fn engine(control: &Control) -> Engine {
    Engine::new().with_clock(control.clock)
}
