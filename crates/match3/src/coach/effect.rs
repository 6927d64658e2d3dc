//! What a move does, and how much of that is certain whichever new tiles come.

use crate::board::Board;
use crate::cells::Cells;
use crate::event::{Clear, Event, Placed, Slide};
use crate::gravity;
use crate::journey::{Hit, Move, Target};
use crate::runs::Runs;
use crate::tile::{Colour, Tile};

/// Either what a move is certain to do at least, or all that it did in one trial. The default is
/// that of no move at all.
#[derive(Clone, Default)]
pub(crate) struct Effect {
    /// The cells of the first clear.
    pub cells: Cells,
    pub tiles: u32,
    pub chain: u32,
    /// How many of the board's tiles fall.
    pub falling: u32,
    /// The specials that it makes.
    pub made: Vec<Placed>,
    /// The two specials that are swapped with each other, if they are.
    pub paired: Option<[Tile; 2]>,
    /// The specials and fuses that it takes off the board, where they stood.
    pub taken: Vec<Placed>,
    pub hits: Vec<Hit>,
    /// One entry for each thing that counts towards a goal.
    pub collected: Vec<Target>,
    /// The rows by which coconuts come down, all told.
    pub coconut_rows: u32,
    pub wins: bool,
    /// What it is certain to score in a level, short of the finale.
    pub points: u64,
}

impl Effect {
    /// Reads a move's `events` as far as its first clear. Only `loose` tiles can fall.
    pub fn of_first_clear(board: &Board, loose: Cells, played: Move, events: &[Event]) -> Self {
        let power = events.first().and_then(|event| match event {
            Event::Power(power) => Some(power),
            _ => None,
        });
        let Some(clear) = clears(events).next() else {
            let Some(power) = power else { return Self::default() };
            let made = power.made.iter().copied().filter(|made| made.tile.is_special()).collect();
            return Self { cells: power.cells, made, ..Self::default() };
        };
        let (from, to) = played.cells();
        let to = to.filter(|_| power.is_none());
        let swapped = events.iter().any(|event| matches!(event, Event::Swap(_)));
        let stood_on = match played {
            Move::Swap(swap) if swapped => clear.cells.exchanged(swap),
            _ => power.map_or(clear.cells, |power| before_slides(clear.cells, &power.slides)),
        };
        let special = |cell| board.tile(cell).filter(|tile| tile.is_special());
        let gaps = gaps_of(clear);
        Self {
            cells: clear.cells,
            tiles: clear.cells.count(),
            chain: 1,
            falling: (gaps.and_above(loose) - gaps).count(),
            made: clear.made.clone(),
            paired: special(from).zip(to.and_then(special)).map(Into::into),
            taken: Placed::on(board, stood_on & (board.specials() | board.fuses())),
            ..Self::default()
        }
    }

    /// What is certain in a score mode. `events` are those of the move on any refill.
    pub fn on_plain_board(board: &Board, played: Move, events: &[Event], specials: bool) -> Self {
        let mut certain = Self::of_first_clear(board, board.area(), played, events);
        let Some(first) = clears(events).next() else { return certain };

        // The board keeps only the tiles whose places are known. The rest of it is `unknown`.
        let mut known = board.clone();
        if let Some(&Event::Swap(swap)) = events.first() {
            known.exchange(swap);
        }
        known.remove(first.cells);
        let mut unknown = gaps_of(first);
        for made in &first.made {
            known.put(made.tile, made.cell.into());
        }
        loop {
            unknown = gravity::fall(&mut known, unknown);
            let runs = Runs::on(&known).cells();
            if runs.is_empty() {
                return certain;
            }
            certain.tiles += runs.count();
            certain.chain += 1;
            // New tiles may lengthen a run, which moves the special that it leaves.
            if specials {
                return certain;
            }
            unknown |= runs | (within_reach(&known, unknown) - runs).and_above(known.area());
            known.remove(unknown);
        }
    }
}

/// Where the tiles now on `cells` stood before they slid.
fn before_slides(cells: Cells, slides: &[Slide]) -> Cells {
    let origin =
        |cell| slides.iter().find(|slide| slide.to == cell).map_or(cell, |slide| slide.from);
    Cells::union(cells.iter().map(|cell| origin(cell).into()))
}

pub(crate) fn clears(events: &[Event]) -> impl Iterator<Item = &Clear> {
    events
        .iter()
        .filter_map(|event| if let Event::Clear(clear) = event { Some(clear) } else { None })
}

pub(super) fn gaps_of(clear: &Clear) -> Cells {
    clear.cells - Cells::union(clear.made.iter().map(|made| made.cell.into()))
}

/// The known tiles that unknown ones could make a run with.
fn within_reach(known: &Board, unknown: Cells) -> Cells {
    Cells::union(Colour::all().map(|colour| {
        let tiles = known.holding(Tile::Colour(colour));
        Runs::among(tiles | unknown).cells() & tiles
    }))
}
