//! How each kind of move begins: a swap, a pairing, a tap or a power.

use super::Position;
use super::blast_chain::BlastChain;
use crate::cell::Swap;
use crate::cells::Cells;
use crate::event::{Event, Placed, Recorder};
use crate::journey::event::Transform;
use crate::journey::field::matches::Matches;
use crate::journey::moves::Move;
use crate::journey::vocabulary::Target;
use crate::tile::Tile;

impl Position {
    /// Plays the first clear of a legal move, and leaves the gaps open.
    pub fn begin(&mut self, played: Move, recorder: &mut impl Recorder) {
        (self.chain, self.stopped_spreading) = (0, false);
        if played.teammate().is_none() {
            self.charges.wake();
        }
        match played {
            Move::Power { teammate, aim } => self.use_power(teammate, aim, recorder),
            Move::Fire(cell) => self.blast(self.blast_chain().tapped(cell), recorder),
            Move::Swap(swap) if self.field.armed().covers(Cells::both(swap)) => {
                self.pair(swap, recorder);
            }
            Move::Swap(swap) => self.exchange(swap, recorder),
        }
    }

    fn exchange(&mut self, swap: Swap, recorder: &mut impl Recorder) {
        self.field.board.exchange(swap);
        recorder.record(|| Event::Swap(swap));
        let matches = Matches::on(&self.field.board);
        let blasts = if self.field.armed().intersects(Cells::both(swap)) {
            BlastChain::new(&self.field, &self.goals, matches.cells()).swapped(swap)
        } else {
            Vec::new()
        };
        self.clear(matches, Cells::both(swap), blasts, recorder);
    }

    fn pair(&mut self, swap: Swap, recorder: &mut impl Recorder) {
        let board = &self.field.board;
        let Some(pair) = board.tile(swap.from).zip(board.tile(swap.to)) else { return };
        match pair {
            (Tile::Bomb, other) if other != Tile::Bomb => self.transform(swap, other, recorder),
            (other, Tile::Bomb) if other != Tile::Bomb => {
                self.transform(swap.reversed(), other, recorder);
            }
            _ => self.blast(self.blast_chain().paired(swap, pair), recorder),
        }
    }

    /// The bomb on `swap.from` turns the commonest colour into the `special` on `swap.to`.
    fn transform<R: Recorder>(&mut self, swap: Swap, special: Tile, recorder: &mut R) {
        let Self { field, goals, .. } = self;
        let loose = field.loose();
        let cells = field.board.holding(Tile::Colour(field.board.commonest_colour(loose))) & loose;
        let collected = goals.collect::<R>(|target| match target {
            Target::Colour(_) | Target::Fuse => field.holding(target) & cells,
            _ => Cells::NONE,
        });
        field.board.remove(cells);
        field.board.put(special, cells);
        recorder.record(|| {
            let made = Placed::on(&field.board, cells);
            Event::Transform(Transform { origin: swap.from, made, collected })
        });
        self.blast(self.blast_chain().transformed(swap.from, cells | swap.to.into()), recorder);
    }
}
