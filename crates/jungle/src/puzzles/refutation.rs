//! Why a move in a puzzle is wrong, and the play that shows it. The solver proves all of it.

use serde::{Deserialize, Serialize};

use super::best_play::{after, guards_trap};
use super::prize::Prize;
use super::{Solver, Stopped};
use crate::board::RIVER;
use crate::{Animal, Ending, Game, Move, Ply, Position};

/// After an attack that fails, the other side's win is sought this many moves ahead.
const LONGEST_COUNTER: u32 = 4;
/// A slower way to the prize is sought with this many moves more than the puzzle allows.
const SPARE_MOVES: u32 = 2;
/// It is never sought further ahead than this: for the game, and for an animal.
const LONGEST_SLOWER: (u32, u32) = (5, 3);

/// What is wrong with a move. `ours` is an animal of the player's, and `theirs` one of the other
/// side's. From `Taken` on, the prize can no longer be forced in time after the reply that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleFlaw"))]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Flaw {
    /// The other side wins by force in `moves`. Against the best defence, it enters the den.
    OpensDen { moves: u32 },
    /// The same, but the player is left with no animal or no move.
    Loses { moves: u32 },
    /// The other side wins an animal by force. Against the best defence, `theirs` takes `ours`.
    LosesAnimal { ours: Animal, theirs: Animal },
    /// The prize is still forced, but in `moves`, counting the wrong one.
    Slower { moves: u32 },
    /// The reply takes `ours`.
    Taken { ours: Animal, theirs: Animal },
    /// The player has no move left.
    OutOfMoves,
    /// The other side would be safe for long enough even if it passed.
    NoThreat,
    /// The rat swims into the way of a jump.
    BlocksJump,
    /// `theirs` could have been taken, and moves to where it cannot.
    Escapes { theirs: Animal },
    /// `theirs` steps onto one of its own traps, or beside one that it did not guard.
    GuardsTrap { theirs: Animal },
    /// `theirs` makes a defence that has no simpler name.
    Defends { theirs: Animal },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub flaw: Flaw,
    /// Play from the position after the wrong move. Never empty.
    pub line: Vec<Move>,
}

impl Solver<'_> {
    /// How the side to move forces the prize within `moves`, if it can.
    pub(super) fn refute_defence(
        &mut self,
        prize: Prize,
        game: &Game,
        moves: u32,
    ) -> Result<Option<Refutation>, Stopped> {
        let end = self.play_out(game.clone(), moves)?;
        let line: Vec<Move> =
            end.history()[game.history().len()..].iter().map(|&ply| ply.into()).collect();
        if !line.is_empty() {
            let moves = line.len().div_ceil(2) as u32;
            let is_by_den = end.outcome().is_some_and(|outcome| outcome.ending == Ending::Den);
            let flaw = if is_by_den { Flaw::OpensDen { moves } } else { Flaw::Loses { moves } };
            return Ok(Some(Refutation { flaw, line }));
        }
        if prize == Prize::Game {
            return Ok(None);
        }
        let plies = self.win_animal(prize, *game.position(), moves)?;
        let captures = plies
            .iter()
            .step_by(2)
            .filter_map(|ply| Some((ply.captured?.animal, ply.piece.animal)));
        let dearest = captures.max_by_key(|&(ours, _)| self.options.worth(ours));
        Ok(dearest.map(|(ours, theirs)| Refutation {
            flaw: Flaw::LosesAnimal { ours, theirs },
            line: plies.into_iter().map(Move::from).collect(),
        }))
    }

    /// How the side to move holds out against an attacker with `left` moves, which is known not
    /// to be enough.
    pub(super) fn refute_attack(
        &mut self,
        prize: Prize,
        game: &Game,
        left: u32,
    ) -> Result<Refutation, Stopped> {
        if let Some(counter) = self.refute_defence(Prize::Game, game, LONGEST_COUNTER)? {
            return Ok(counter);
        }
        let position = game.position();
        let longest = if prize == Prize::Game { LONGEST_SLOWER.0 } else { LONGEST_SLOWER.1 };
        let (mut safe_for, mut slower) = (left, None);
        while slower.is_none() && safe_for < (left + SPARE_MOVES).min(longest) {
            if self.yields(prize, position, safe_for + 1)? {
                slower = Some(Flaw::Slower { moves: safe_for + 2 });
            } else {
                safe_for += 1;
            }
        }
        let reply = self.holding_defence(prize, position, safe_for)?;
        let flaw = match (slower, reply.captured) {
            (Some(slower), _) => slower,
            (_, Some(ours)) => Flaw::Taken { ours: ours.animal, theirs: reply.piece.animal },
            _ if left == 0 => Flaw::OutOfMoves,
            _ if !self.forces(prize, &position.after_passing(), safe_for)? => Flaw::NoThreat,
            _ => self.name_defence(position, reply),
        };
        Ok(Refutation { flaw, line: vec![reply.into()] })
    }

    fn name_defence(&self, position: &Position, reply: Ply) -> Flaw {
        let theirs = reply.piece.animal;
        let [before, after] = [position.after_passing(), after(position, reply)]
            .map(|attacker| attacker.legal_moves(self.options));
        let is_jump = |each: &&Move| each.from.steps_to(each.to) > 1;
        let reaches = |moves: &[Move], square| moves.iter().any(|each| each.to == square);
        if reply.to.is_in(RIVER) && before.iter().filter(is_jump).any(|jump| !after.contains(jump))
        {
            Flaw::BlocksJump
        } else if guards_trap(reply) {
            Flaw::GuardsTrap { theirs }
        } else if reaches(&before, reply.from) && !reaches(&after, reply.to) {
            Flaw::Escapes { theirs }
        } else {
            Flaw::Defends { theirs }
        }
    }
}
