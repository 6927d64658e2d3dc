//! The team, as the player sees it during a level.

use std::cmp::Reverse;

use super::Game;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::journey::moves::{Aim, Move};
use crate::journey::position::evaluation::Evaluator;

impl Game {
    /// How many tiles a teammate has towards its cost.
    pub fn charge(&self, teammate: u8) -> u8 {
        self.position.charges.of(teammate)
    }

    /// Each cell at which a teammate's power can be aimed, with what it would reach. For a power
    /// that takes two cells, those are the cells that can come second.
    pub fn aims(&self, teammate: u8) -> Vec<(Cell, Cells)> {
        let ready = self.position.charges.ready(teammate).filter(|_| self.ending.is_none());
        let Some(user) = ready else { return Vec::new() };
        let (ability, field) = (user.power().ability(), &self.position.field);
        let reach = |at| {
            let destinations = ability.destinations(field, at);
            destinations.unwrap_or_else(|| self.position.reach_of(user, Aim { at, to: None }))
        };
        ability.targets(field).iter().map(|at| (at, reach(at))).collect()
    }

    /// Whether a teammate's power is aimed at two cells.
    pub fn takes_two_cells(&self, teammate: u8) -> bool {
        self.team().get(teammate.into()).is_some_and(|user| {
            user.power().ability().destinations(&self.position.field, Cell::at(0, 0)).is_some()
        })
    }

    /// The uses of a teammate's power that look best by their first clear alone, the best first.
    pub fn best_aims(&self, teammate: u8) -> Vec<Move> {
        let ideas = self.position.power_ideas(teammate).filter(|_| self.ending.is_none());
        let (mut ideas, evaluator): (Vec<_>, _) =
            (ideas.collect(), Evaluator::from(&self.position));
        ideas.sort_by_cached_key(|&idea| Reverse(evaluator.evaluate(idea)));
        ideas
    }

    /// The uses of the first power that is ready. A power costs no move, so the simulated players
    /// use each as soon as they can.
    pub(super) fn power_ideas(&self) -> Option<impl Iterator<Item = Move> + use<>> {
        if self.team().is_empty() || self.ending.is_some() {
            return None;
        }
        Some(self.position.power_ideas(self.position.first_ready()?))
    }
}
