//! All the blasts of one step: what each special and each pairing does, and what it sets off.

use super::bee;
use crate::blast::{Blast, BlastKind};
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::goal::Goals;
use crate::tile::Tile;

const BEES_FROM_A_PAIR: usize = 3;

/// Blasts being gathered. They all see the field as it was before the step.
pub(crate) struct BlastChain<'a> {
    field: &'a Field,
    goals: &'a Goals,
    blasts: Vec<Blast>,
    /// What the step already reaches. Later blasts look elsewhere when they have a choice.
    reached: Cells,
    fired: Cells,
}

impl<'a> BlastChain<'a> {
    /// The blasts of a step that also clears the `matched` cells.
    pub fn new(field: &'a Field, goals: &'a Goals, matched: Cells) -> Self {
        Self { field, goals, blasts: Vec::new(), reached: matched, fired: Cells::NONE }
    }

    /// Fires a special by itself.
    pub fn tapped(mut self, cell: Cell) -> Vec<Blast> {
        self.fired = cell.into();
        match self.field.board.tile(cell) {
            Some(Tile::Stripe) => self.shape(BlastKind::Row, cell, 0),
            _ => self.set_off(cell.into(), 0),
        }
        self.chain_reaction()
    }

    /// Fires the special that has just changed places with an ordinary tile or a coconut.
    pub fn swapped(mut self, swap: Swap) -> Vec<Blast> {
        let board = &self.field.board;
        let Swap { from: other, to: special } =
            if board.specials().contains(swap.to) { swap } else { swap.reversed() };
        self.fired = special.into();
        match (board.tile(special), board.tile(other).and_then(Tile::colour)) {
            (Some(Tile::Stripe), _) => self.shape(BlastKind::along(swap), special, 0),
            (Some(Tile::Bomb), Some(colour)) => self.add(Blast::of_colour(board, colour, special)),
            _ => self.set_off(special.into(), 0),
        }
        self.chain_reaction()
    }

    /// Fires two specials as one, from the swap's second cell. See also [`BlastChain::transformed`].
    pub fn paired(mut self, swap: Swap, pair: (Tile, Tile)) -> Vec<Blast> {
        use Tile::{Bee, Bomb, Burst, Stripe};

        let origin = swap.to;
        self.fired = Cells::both(swap);
        self.reached |= self.fired;
        match pair {
            (Stripe, Stripe) => self.shape(BlastKind::Cross, origin, 0),
            (Burst, Burst) => self.shape(BlastKind::WideArea, origin, 0),
            (Bomb, Bomb) => self.shape(BlastKind::Board, origin, 0),
            (Bee, Bee) => (0..BEES_FROM_A_PAIR).for_each(|_| self.fly(origin, None, 0)),
            (Bee, load) | (load, Bee) => self.fly(origin, Some(load), 0),
            _ => self.shape(BlastKind::WideCross, origin, 0),
        }
        self.blasts[0].cells |= Cells::both(swap);
        self.chain_reaction()
    }

    /// Uses up a bomb, and fires the `specials` that it made or was paired with.
    pub fn transformed(mut self, bomb: Cell, specials: Cells) -> Vec<Blast> {
        self.fired = bomb.into();
        self.shape(BlastKind::Colour, bomb, 0);
        self.set_off(specials, 1);
        self.chain_reaction()
    }

    /// Strikes the `cells` of a power that is aimed at `origin`, and lets out its `bees` there.
    pub fn struck(mut self, origin: Cell, cells: Cells, bees: u8) -> Vec<Blast> {
        self.add(Blast { cells, ..Blast::shaped(&self.field.board, BlastKind::Power, origin) });
        (0..bees).for_each(|_| self.fly(origin, None, 0));
        self.chain_reaction()
    }

    pub fn everything(mut self) -> Vec<Blast> {
        self.set_off(self.field.armed(), 0);
        self.chain_reaction()
    }

    fn chain_reaction(mut self) -> Vec<Blast> {
        let mut next = 0;
        while let Some(&Blast { cells, wave, .. }) = self.blasts.get(next) {
            self.set_off((cells & self.field.armed()) - self.fired, wave + 1);
            next += 1;
        }
        self.blasts
    }

    /// Fires specials that no swap has aimed.
    fn set_off(&mut self, specials: Cells, wave: u8) {
        self.fired |= specials;
        self.reached |= specials;
        for origin in specials.iter() {
            if let Some(special) = self.field.board.tile(origin) {
                self.fire(special, origin, wave);
            }
        }
    }

    fn fire(&mut self, special: Tile, origin: Cell, wave: u8) {
        let board = &self.field.board;
        let untouched = board.area() - self.reached;
        match special {
            Tile::Stripe => {
                let gain = |line: BlastKind| (line.shape(origin) & untouched).count();
                let across = gain(BlastKind::Row);
                let upright = across == 0 || gain(BlastKind::Column) > across;
                self.shape(if upright { BlastKind::Column } else { BlastKind::Row }, origin, wave);
            }
            Tile::Bomb => {
                let colour = board.commonest_colour(untouched);
                self.add(Blast { wave, ..Blast::of_colour(board, colour, origin) });
            }
            Tile::Bee => self.fly(origin, None, wave),
            _ => self.shape(BlastKind::Area, origin, wave),
        }
    }

    fn fly(&mut self, origin: Cell, carries: Option<Tile>, wave: u8) {
        let target = bee::target(self.field, self.goals, self.reached).unwrap_or(origin);
        let cells = Cells::from(origin) | target.into();
        self.add(Blast {
            kind: BlastKind::Bee,
            origin,
            cells,
            target: Some(target),
            carries,
            wave,
        });
        if let Some(load) = carries {
            self.fire(load, target, wave + 1);
        }
    }

    fn shape(&mut self, kind: BlastKind, origin: Cell, wave: u8) {
        self.add(Blast { wave, ..Blast::shaped(&self.field.board, kind, origin) });
    }

    fn add(&mut self, blast: Blast) {
        self.reached |= blast.cells;
        self.blasts.push(blast);
    }
}
