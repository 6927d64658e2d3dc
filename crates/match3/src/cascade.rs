//! One move on a board: swap or fire, then clear and fall until no run is left.

use crate::blast::Blast;
use crate::board::Board;
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::event::{CallOut, Clear, Event, Placed, Recorder};
use crate::gravity;
use crate::mode::Rules;
use crate::runs::{NewSpecials, Runs};
use crate::tile::{Colour, Tile};

/// What a move has come to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub tiles: u32,
    pub chain: u32,
}

/// All that a move needs, other than the swap.
pub(crate) struct Cascade<'a, Refill, R> {
    pub rules: &'a Rules,
    pub board: &'a mut Board,
    pub points_per_tile: u64,
    pub refill: Refill,
    pub recorder: &'a mut R,
}

impl<Refill: FnMut() -> Colour, R: Recorder> Cascade<'_, Refill, R> {
    /// Plays a legal swap, and leaves the board settled.
    pub fn play(mut self, swap: Swap) -> Tally {
        let mut tally = Tally::default();
        if let Some(blast) = Blast::of_swap(self.board, swap) {
            self.fire(blast, swap, &mut tally);
        } else {
            self.board.move_basic_tiles(|tiles| tiles.exchanged(swap));
            self.recorder.record(|| Event::Swap(swap));
        }
        loop {
            let runs = Runs::on(self.board);
            if runs.is_empty() {
                return tally;
            }
            let made = if self.rules.specials { runs.specials() } else { NewSpecials::default() };
            self.step(runs.cells(), made, &mut tally, || (runs.list(), Vec::new()));
        }
    }

    fn fire(&mut self, first: Blast, swap: Swap, tally: &mut Tally) {
        let before = self.board.clone();
        let blasts = || first.chain_reaction(&before, swap);
        let cells = Cells::union(blasts().map(|blast| blast.cells));
        self.step(cells, NewSpecials::default(), tally, || (Vec::new(), blasts().collect()));
    }

    /// Clears `cells`, leaves the specials `made` among them, and fills the board again.
    /// Only a recorder asks for the `causes`: the runs and blasts behind the step.
    fn step(
        &mut self,
        cells: Cells,
        made: NewSpecials,
        tally: &mut Tally,
        causes: impl FnOnce() -> (Vec<Vec<Cell>>, Vec<Blast>),
    ) {
        tally.tiles = tally.tiles.saturating_add(cells.count());
        tally.chain = tally.chain.saturating_add(1);
        let bomb_fired = self.board.holding(Tile::Bomb).intersects(cells);
        self.board.move_basic_tiles(|tiles| tiles - cells);
        made.put_on(self.board);
        self.recorder.record(|| {
            let (runs, blasts) = causes();
            Event::Clear(Clear {
                chain: tally.chain,
                cells,
                points: u64::from(cells.count()) * self.points_per_tile,
                call_outs: CallOut::earned_by(&blasts, made, bomb_fired),
                made: Placed::on(self.board, made.cells()),
                runs,
                blasts,
                hits: Vec::new(),
                collected: Vec::new(),
            })
        });
        gravity::fill(self.board, cells - made.cells(), &mut self.refill, self.recorder);
    }
}
