//! Proves or refutes "the side to move wins the game, or an animal, in so many moves".

use std::sync::atomic::Ordering;

use super::{Solver, Stopped};
use crate::{Animal, Options, Position, Side};

/// An animal is not won if its taking loses the game within this many moves.
const COUNTERATTACK: u32 = 2;

/// What an attacker plays for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prize {
    Game,
    /// To be further ahead in animals than `lead`, whatever the reply. Winning the game will do too.
    Animal {
        lead: i32,
    },
}

impl Prize {
    /// For `attacker` to be better off in animals than it is in this position.
    pub fn animal(position: &Position, attacker: Side, options: Options) -> Self {
        Self::Animal { lead: lead(position, attacker, options) }
    }
}

impl Solver<'_> {
    /// The fewest moves, up to `moves`, in which the side to move forces the prize.
    pub(super) fn prize_in(
        &mut self,
        prize: Prize,
        position: &Position,
        moves: u32,
    ) -> Result<Option<u32>, Stopped> {
        for fewest in 1..=moves {
            if self.forces(prize, position, fewest)? {
                return Ok(Some(fewest));
            }
        }
        Ok(None)
    }

    /// Whether the side to move forces the prize within `moves`.
    pub(super) fn forces(
        &mut self,
        prize: Prize,
        position: &Position,
        moves: u32,
    ) -> Result<bool, Stopped> {
        if prize == Prize::Game || moves == 0 {
            return Ok(self.win_in(position, moves)?.is_some());
        }
        for (animal, attack) in self.moves(position) {
            if self.yields(prize, &position.after(animal, attack), moves - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the side to move has lost the prize, or must within `moves` more of the attacker's.
    pub(super) fn yields(
        &mut self,
        prize: Prize,
        position: &Position,
        moves: u32,
    ) -> Result<bool, Stopped> {
        let Prize::Animal { lead } = prize else { return self.is_lost(position, moves) };
        if position.count_moves(self.options) == 0 || self.is_left_behind(position, lead)? {
            return Ok(true);
        }
        if moves == 0 {
            return Ok(false);
        }
        if self.stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        for (animal, defence) in self.moves(position) {
            if !self.forces(prize, &position.after(animal, defence), moves)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the waiting side's lead has grown from what it was, and no reply makes up for that.
    fn is_left_behind(&mut self, position: &Position, before: i32) -> Result<bool, Stopped> {
        let (attacker, options) = (position.turn().opponent(), self.options);
        let has_grown = |position: &Position| lead(position, attacker, options) > before;
        let lasts = |(animal, reply)| has_grown(&position.after(animal, reply));
        Ok(has_grown(position)
            && self.moves(position).into_iter().all(lasts)
            && self.win_in(position, COUNTERATTACK)?.is_none())
    }
}

/// The worth of a side's animals, less that of its enemy's.
fn lead(position: &Position, side: Side, options: Options) -> i32 {
    let has = |side, animal| i32::from(position.side(side) & position.animals(animal) != 0);
    let lead = |animal| has(side, animal) - has(side.opponent(), animal);
    Animal::ALL.into_iter().map(|animal| options.worth(animal) * lead(animal)).sum()
}
