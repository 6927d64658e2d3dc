//! Tiles fall over holes, slide around obstacles, pass through burrows, and enter at the top of
//! each column.
//!
//! A board always comes to rest: every tile that moves goes lower or further along its chain of
//! burrows, and none leaves.

use super::Field;
use crate::board::Board;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::{Event, Fall, Placed, Recorder, Slide};
use crate::journey::event::Flow;

/// Moves tiles until none can move. `refill` must put a tile on each of the cells it is given.
pub(crate) fn settle<R: Recorder>(
    field: &mut Field,
    mut refill: impl FnMut(&mut Board, Cells),
    recorder: &mut R,
) {
    let (inlets, routes) = (field.inlets(), Routes::of(field));
    let mut ticks = Vec::new();
    loop {
        let tick = Tick::next(field, &routes);
        tick.apply(&mut field.board, &routes);
        let entering = inlets & field.empty();
        if (tick.moving() | entering).is_empty() {
            break;
        }
        refill(&mut field.board, entering);
        if R::WATCHING {
            let slides = tick.slides(field.board.area(), &routes);
            ticks.push(Fall { slides, spawns: Placed::on(&field.board, entering) });
        }
    }
    if !ticks.is_empty() {
        recorder.record(|| Event::Flow(Flow { ticks }));
    }
}

/// What the field's shape allows, which no tick changes.
struct Routes {
    exits: Cells,
    /// From the end of each chain, since a tile enters a burrow only if there is room beyond it.
    burrows: Vec<Slide>,
    may_slide_left: Cells,
    may_slide_right: Cells,
}

impl Routes {
    fn of(field: &Field) -> Self {
        let Field { burrows, board, .. } = field;
        let (burrows, (may_slide_left, may_slide_right)) = if burrows.is_empty() {
            (Vec::new(), (Cells::ALL, Cells::ALL))
        } else {
            (burrows.ends(board.area()).rev().collect(), burrows.sliding_columns())
        };
        Self { exits: field.exits(), burrows, may_slide_left, may_slide_right }
    }

    fn burrows_from(&self, entrances: Cells) -> impl Iterator<Item = Slide> {
        self.burrows.iter().copied().filter(move |burrow| entrances.contains(burrow.from))
    }
}

/// The tiles that move together by one cell.
#[derive(Clone, Copy)]
struct Tick {
    down: Cells,
    down_right: Cells,
    down_left: Cells,
    burrowing: Cells,
}

impl Tick {
    fn next(field: &Field, routes: &Routes) -> Self {
        let (area, loose, empty) = (field.board.area(), field.loose(), field.empty());
        let holes = Cells::ALL - area;
        let stacked_on = |gaps: Cells| (gaps.and_above(loose | holes) & loose) - gaps;
        let (mut falling, mut burrowing) = (stacked_on(empty), Cells::NONE);
        for &Slide { from, to } in &routes.burrows {
            if (empty | falling | burrowing).contains(to) && loose.contains(from) {
                burrowing |= from.into();
                falling |= stacked_on(from.into());
            }
        }

        // A tile slides only into a gap that an obstacle keeps from being filled from above.
        let landing = past_holes(falling.down(1), area);
        let gaps = (empty | falling | burrowing) - landing;
        let mut sheltered = field.fixed().and_below(gaps | holes) & gaps;
        let mut resting = loose - falling - burrowing - (field.coconuts() & routes.exits);

        // One tile leaves a column at a time, so that those above it can follow as a block.
        let down_right = (resting & routes.may_slide_right & sheltered.up(1).left(1)).highest();
        sheltered -= down_right.down(1).right(1);
        resting -= down_right.and_above(Cells::ALL).and_below(Cells::ALL);
        let down_left = (resting & routes.may_slide_left & sheltered.up(1).right(1)).highest();
        Self {
            down: falling | stacked_on(down_right | down_left),
            down_right,
            down_left,
            burrowing,
        }
    }

    fn moving(self) -> Cells {
        self.down | self.down_right | self.down_left | self.burrowing
    }

    fn apply(self, board: &mut Board, routes: &Routes) {
        let Self { down, down_right, down_left, burrowing } = self;
        if self.moving().is_empty() {
            return;
        }
        let in_burrow = |burrow: Slide| Some((burrow.to, board.tile(burrow.from)?));
        let emerging: Vec<_> = if burrowing.is_empty() {
            Vec::new()
        } else {
            routes.burrows_from(burrowing).filter_map(in_burrow).collect()
        };
        board.move_tiles(|tiles| {
            let turned =
                (tiles & down) | (tiles & down_right).right(1) | (tiles & down_left).left(1);
            (tiles - self.moving()) | turned.down(1)
        });
        let mut in_holes = down.down(1) - board.area();
        while !in_holes.is_empty() {
            board.move_tiles(|tiles| (tiles - in_holes) | (tiles & in_holes).down(1));
            in_holes = in_holes.down(1) - board.area();
        }
        for (cell, tile) in emerging {
            board.put(tile, cell.into());
        }
    }

    fn slides(self, area: Cells, routes: &Routes) -> Vec<Slide> {
        let slide = |from: Cell| {
            let below = Cells::from(from).down(1);
            let to = if self.down_right.contains(from) {
                below.right(1)
            } else if self.down_left.contains(from) {
                below.left(1)
            } else {
                past_holes(below, area)
            };
            Some(Slide { from, to: to.first()? })
        };
        let falls = (self.moving() - self.burrowing).iter().filter_map(slide);
        falls.chain(routes.burrows_from(self.burrowing)).collect()
    }
}

/// Where tiles that drop onto `cells` stop: there, or on the first cell under a hole.
fn past_holes(cells: Cells, area: Cells) -> Cells {
    let in_holes = (cells - area).and_below(Cells::ALL - area);
    (cells | in_holes.down(1)) & area
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::event::Unrecorded;
    use crate::gravity;
    use crate::random::Generator;
    use crate::tile::{Colour, Tile};

    #[test]
    fn on_a_plain_board_the_fast_path_equals_the_general_one() {
        let mut chance = Generator::new(1);
        let kinds: Vec<_> =
            Tile::basic().filter(|&tile| tile != Tile::Colour(Colour::FIRST)).collect();
        for _ in 0..2000 {
            let mut fast = Board::empty(1 + chance.below(8) as u8, 1 + chance.below(8) as u8);
            let one_gap_in = 1 + chance.below(8);
            for cell in fast.area().iter() {
                if chance.below(one_gap_in) > 0 {
                    fast.put(kinds[chance.below(kinds.len() as u32) as usize], cell.into());
                }
            }
            // The two draw new tiles in different orders, so all are of the one colour left out.
            let mut general = Field::bare(fast.clone());
            gravity::fill(&mut fast, general.empty(), &mut || Colour::FIRST, &mut Unrecorded);
            let refill = |board: &mut Board, cells| board.put(Tile::Colour(Colour::FIRST), cells);
            settle(&mut general, refill, &mut Unrecorded);
            assert_eq!(general.board, fast);
        }
    }
}
