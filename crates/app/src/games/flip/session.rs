//! A game of Flip Jungle with whoever is playing it.

use std::iter::once;

use menagerie_flip::{Game, Ply, Record, Tile, Turn};
use serde::{Deserialize, Serialize};

use super::view;
use crate::protocol::{
    Action, ErrorCode, Failure, FlipEvent, FlipRefusal, FlipSeat, FlipSetup, FlipSlot, Verdict,
};
use crate::store::{Line, Session, parse_cell};

#[derive(Clone, Serialize, Deserialize)]
pub struct FlipSession {
    pub(super) game: Game,
    pub(super) setup: FlipSetup,
}

impl FlipSession {
    pub(super) fn record(&self) -> &Record {
        self.game.record()
    }

    pub(super) fn slot(&self) -> FlipSlot {
        if self.setup.level.is_some() { FlipSlot::Computer } else { FlipSlot::Friend }
    }

    pub(super) fn awaits_computer(&self) -> bool {
        self.is_computers(self.record().seat_to_move()) && !self.is_over()
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        Some(match self.record().outcome()?.winner {
            None => Verdict::Draw,
            winner if winner == self.record().side_of(self.setup.near) => Verdict::Win,
            Some(_) => Verdict::Loss,
        })
    }

    /// What an undo would take back: the player's last turn, and the computer's answer to it.
    fn last_round(&self) -> &[Ply] {
        // A win against the computer stands, since an animal of the zoo may rest on it.
        if self.setup.level.is_some() && self.verdict() == Some(Verdict::Win) {
            return &[];
        }
        let plies = self.record().plies();
        let players = plies.iter().rposition(|ply| !self.is_computers(ply.seat));
        players.map_or(&[], |index| &plies[index..])
    }

    /// What a flip has shown cannot be unseen.
    pub(super) fn undo_is_stopped(&self) -> bool {
        self.last_round().iter().any(|ply| ply.turn.is_flip())
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.last_round().is_empty() && !self.undo_is_stopped()
    }

    /// Plays a turn for whoever is to move.
    pub(super) fn play(&mut self, turn: Turn) -> Result<Vec<FlipEvent>, Failure> {
        let ply = self.game.play(turn).map_err(|refusal| failure(self.record(), turn, refusal))?;
        Ok(vec![FlipEvent::Play { ply: view::ply(&ply) }])
    }

    fn undo(&mut self) -> Result<Vec<FlipEvent>, Failure> {
        if !self.can_undo() {
            return Err(Failure::not_allowed("there is no move to undo since the last flip"));
        }
        let undone = (0..self.last_round().len()).map_while(|_| self.game.undo());
        Ok(undone.map(|ply| FlipEvent::TakeBack { ply: view::ply(&ply) }).collect())
    }

    fn is_computers(&self, seat: FlipSeat) -> bool {
        self.setup.level.is_some() && seat != self.setup.near
    }
}

impl Session for FlipSession {
    type Event = FlipEvent;

    const HAS_UNDO: bool = true;

    fn act(&mut self, action: &Action) -> Result<Vec<FlipEvent>, Failure> {
        let turn = match action {
            Action::Flip { cell } => Turn { from: parse_cell(cell)?, to: parse_cell(cell)? },
            // The engine would take it for a flip.
            Action::Move { from, to } if from == to => {
                return Err(Failure::new(ErrorCode::NotAdjacent, "a move must leave its cell"));
            }
            Action::Move { from, to } => Turn { from: parse_cell(from)?, to: parse_cell(to)? },
            Action::Undo => return self.undo(),
            _ => return Err(Failure::no_such_action()),
        };
        if self.awaits_computer() {
            return Err(Failure::not_allowed("it is the computer's turn"));
        }
        self.play(turn)
    }

    fn moves_played(&self) -> u32 {
        self.record().plies().len() as u32
    }

    fn is_over(&self) -> bool {
        self.record().outcome().is_some()
    }

    fn line(&self) -> Line {
        let deal = self.game.deal().map(|piece| piece.to_string()).concat();
        once(deal).chain(self.record().plies().iter().map(|ply| ply.turn.to_string())).collect()
    }
}

fn failure(record: &Record, turn: Turn, refusal: FlipRefusal) -> Failure {
    let position = record.position();
    let refusal = match (refusal, position.tile(turn.from)) {
        (FlipRefusal::GameOver, _) => return Failure::new(ErrorCode::GameOver, refusal),
        // Whoever taps an enemy wanted to move it, not to turn it over.
        (_, Tile::FaceUp(piece)) if Some(piece.side) != position.to_move() => FlipRefusal::NotYours,
        _ => refusal,
    };
    Failure { flip_refusal: Some(refusal), ..Failure::new(ErrorCode::RefusedMove, refusal) }
}
