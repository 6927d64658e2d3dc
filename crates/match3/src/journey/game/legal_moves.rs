//! The swaps and taps that a player can make, and what is shown of them beforehand.

use super::Game;
use crate::blast::Preview;
use crate::cell::Swap;
use crate::cells::Cells;
use crate::event::Event;
use crate::game::PlayError;
use crate::journey::moves::Move;
use crate::journey::position::evaluation::Evaluator;
use crate::swaps::LegalSwaps;

impl Game {
    /// Every legal swap, each pair once, from its left or lower cell. None once the game is over.
    pub fn legal_swaps(&self) -> impl Iterator<Item = Swap> + use<> {
        self.open_swaps().iter()
    }

    /// The specials that [`Move::Fire`] can fire. None once the game is over.
    pub fn fires(&self) -> Cells {
        if self.can_move() { self.position.field.armed() } else { Cells::NONE }
    }

    /// What each swap of a special would reach before setting off others, in both directions.
    pub fn previews(&self) -> impl Iterator<Item = Preview> {
        let firing = self.legal_swaps().filter(|&swap| self.fires().intersects(Cells::both(swap)));
        firing.flat_map(|swap| [swap, swap.reversed()]).map(|swap| self.preview(swap))
    }

    /// The swap shown to an idle player: the one being taught, or else the best by its first clear
    /// alone. It knows nothing of the refill to come.
    pub fn wiggle(&self) -> Option<Swap> {
        let evaluator = Evaluator::from(&self.position);
        let best = || self.legal_swaps().max_by_key(|&swap| evaluator.evaluate(swap.into()));
        self.swap_being_taught().or_else(best)
    }

    pub(super) fn swap_being_taught(&self) -> Option<Swap> {
        self.level.opening_swap().filter(|_| self.history.moves.is_empty())
    }

    fn open_swaps(&self) -> LegalSwaps {
        if self.can_move() { self.position.field.swaps() } else { LegalSwaps::default() }
    }

    fn preview(&self, swap: Swap) -> Preview {
        let mut events = Vec::new();
        self.position.clone().begin(swap.into(), &mut events);
        let reach = |event: &Event| match event {
            Event::Transform(transform) => {
                Cells::union(transform.made.iter().map(|made| made.cell.into())) | Cells::both(swap)
            }
            Event::Clear(clear) => {
                let carried = usize::from(clear.blasts.iter().any(|blast| blast.carries.is_some()));
                let own = clear.blasts.iter().filter(|blast| blast.wave == 0).count() + carried;
                Cells::union(clear.blasts.iter().take(own).map(|blast| blast.cells))
            }
            _ => Cells::NONE,
        };
        Preview { swap, cells: Cells::union(events.iter().map(reach)) }
    }

    /// Every legal swap, and every special that a tap can fire.
    pub(super) fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.legal_swaps().map(Move::Swap).chain(self.fires().iter().map(Move::Fire))
    }

    pub(super) fn check(&self, played: Move) -> Result<(), PlayError> {
        match played {
            _ if self.ending.is_some() => Err(PlayError::GameOver),
            Move::Swap(swap) => self.open_swaps().check(self.board(), swap),
            Move::Fire(cell) if self.fires().contains(cell) => Ok(()),
            Move::Fire(cell) if self.board().area().contains(cell) => Err(PlayError::IllegalSwap),
            Move::Fire(_) => Err(PlayError::OutOfRange),
            Move::Power { teammate, aim } if self.position.can_use_power(teammate, aim) => Ok(()),
            Move::Power { .. } => Err(PlayError::CannotUsePower),
        }
    }

    fn can_move(&self) -> bool {
        self.ending.is_none() && (!self.has_only_powers || self.is_little_ones())
    }
}
