//! Of the moves that the solver proves to be good enough, the ones that are best to show.

use std::cmp::Reverse;

use super::prize::Prize;
use super::{Solver, Stopped};
use crate::board::{steps, traps};
use crate::referee::judge;
use crate::{Animal, Move, Ply, Position};

impl Solver<'_> {
    /// The first move of a quickest way to the prize within `moves`, if there is one.
    pub(super) fn quickest_attack(
        &mut self,
        prize: Prize,
        position: &Position,
        moves: u32,
    ) -> Result<Option<Move>, Stopped> {
        let Some(fewest) = self.prize_in(prize, position, moves)? else { return Ok(None) };
        for (animal, attack) in self.moves(position) {
            if self.yields(prize, &position.after(animal, attack), fewest - 1)? {
                return Ok(Some(attack));
            }
        }
        Ok(None)
    }

    /// The move that keeps the prize longest, of those that do not lose the game for its sake.
    pub(super) fn longest_defence(
        &mut self,
        prize: Prize,
        position: &Position,
        moves: u32,
    ) -> Result<Option<Move>, Stopped> {
        if prize == Prize::Game {
            return self.best_defence(position, moves);
        }
        let mut ranked = Vec::new();
        for (place, defence) in self.likeliest_defences(position).into_iter().enumerate() {
            let after = after(position, defence);
            let survives = self.win_in(&after, moves)?.is_none();
            let lasts = self.prize_in(prize, &after, moves)?.unwrap_or(u32::MAX);
            ranked.push((survives, lasts, Reverse(place), Move::from(defence)));
        }
        Ok(ranked.into_iter().max().map(|(.., defence)| defence))
    }

    /// Both sides' best play until the mover has won an animal. Empty if it cannot within `moves`.
    pub(super) fn win_animal(
        &mut self,
        prize: Prize,
        mut position: Position,
        moves: u32,
    ) -> Result<Vec<Ply>, Stopped> {
        let (mut line, options) = (Vec::new(), self.options);
        let mut play = |position: &Position, next: Option<Move>| {
            let ply = judge(position, options, next?).ok()?;
            line.push(ply);
            Some(after(position, ply))
        };
        for left in (0..moves).rev() {
            let attack = self.quickest_attack(prize, &position, left + 1)?;
            let Some(attacked) = play(&position, attack) else { break };
            if self.yields(prize, &attacked, 0)? {
                break;
            }
            let defence = self.longest_defence(prize, &attacked, left)?;
            let Some(defended) = play(&attacked, defence) else { break };
            position = defended;
        }
        Ok(line)
    }

    /// A move that keeps the prize for so many of the attacker's. There must be one.
    pub(super) fn holding_defence(
        &mut self,
        prize: Prize,
        position: &Position,
        moves: u32,
    ) -> Result<Ply, Stopped> {
        for defence in self.likeliest_defences(position) {
            if !self.forces(prize, &after(position, defence), moves)? {
                return Ok(defence);
            }
        }
        unreachable!("a side that does not yield the prize has a defence")
    }

    /// First those that gain most at once, then those that guard a trap, or stay near the den.
    fn likeliest_defences(&self, position: &Position) -> Vec<Ply> {
        let options = self.options;
        let plies = self.moves(position).into_iter();
        let mut plies: Vec<_> =
            plies.filter_map(|(_, each)| judge(position, options, each).ok()).collect();
        plies.sort_by_cached_key(|&ply| {
            let after = after(position, ply);
            let prey = after.prey(options).into_iter().fold(0, |all, set| all | set);
            let at_risk =
                Animal::ALL.into_iter().filter(|&animal| after.animals(animal) & prey != 0);
            let loss = at_risk.map(|animal| options.worth(animal)).max().unwrap_or(0);
            let gain = ply.captured.map_or(0, |piece| options.worth(piece.animal));
            (loss - gain, !guards_trap(ply), ply.to.steps_to_den(position.turn()))
        });
        plies
    }
}

/// Whether it steps onto one of its own traps, or beside one that it did not guard.
pub(super) fn guards_trap(ply: Ply) -> bool {
    let traps = traps(ply.piece.side);
    let newly_beside = steps(ply.to.bit()) & !steps(ply.from.bit()) & !ply.from.bit();
    (ply.to.bit() | newly_beside) & traps != 0
}

pub(super) fn after(position: &Position, ply: Ply) -> Position {
    position.after(ply.piece.animal, ply.into())
}
