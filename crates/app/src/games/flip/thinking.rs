//! The computer's turns, and hints.

use menagerie_flip::Turn;
use menagerie_flip::engine::Engine;
use serde::{Deserialize, Serialize};

use super::{Flip, view};
use crate::host::{Control, Now};
use crate::protocol::{Failure, FlipAdvice, FlipSlot, FlipView, Response};
use crate::store::{Answer, GameStore, Question, SavedGame, Session};

/// The turn that the engine has chosen, for the computer or for the player.
#[derive(Serialize, Deserialize)]
pub enum Choice {
    Reply(Turn),
    Hint(FlipAdvice),
}

pub fn check(question: Question, saved: &SavedGame<Flip>) -> Result<(), Failure> {
    if question == Question::Review {
        return Err(Failure::not_allowed("Flip Jungle has no review"));
    }
    question.ensure_turn(saved.session.is_over(), saved.session.awaits_computer())
}

pub fn choose(
    SavedGame { id, session, .. }: &SavedGame<Flip>,
    control: &Control,
) -> Option<Choice> {
    let (mut engine, record) = (Engine::new().with_clock(control.clock), session.record());
    if !session.awaits_computer() {
        let hint = engine.hint(record, control.stop)?;
        return Some(Choice::Hint(FlipAdvice {
            best: view::cells(hint.turn),
            reason: hint.reason,
        }));
    }
    // Games differ by their ids, and a turn that is resumed or played again gets the same answer.
    engine.reply(record, session.setup.level?, id.0.into(), control.stop).map(Choice::Reply)
}

impl Choice {
    pub fn apply(self, store: &mut GameStore<Flip>, slot: FlipSlot, now: &Now) -> Answer {
        match self {
            Self::Reply(turn) => store.change(slot, now, |session| session.play(turn)),
            Self::Hint(advice) => {
                let view = view::of(store.slots.get(slot)?, &store.stats);
                let view = FlipView { advice: Some(advice), ..view };
                Ok(Response::Flip { script: Vec::new(), view })
            }
        }
    }
}
