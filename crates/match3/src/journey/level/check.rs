//! What must hold of a drawn board before it can be played.

use super::entries::LineError;
use super::grid::Grid;
use crate::cell::Swap;
use crate::cells::Cells;
use crate::event::Unrecorded;
use crate::journey::field::deal::deal;
use crate::journey::field::matches::{Matches, PossibleMatch};
use crate::journey::field::{Field, coconut, flow};
use crate::random::Generator;
use crate::tile::Tile;

/// Deals one opening, which shows that there is one.
pub(super) fn playable(grid: &Grid, colours: u8, line: usize) -> Result<Field, LineError> {
    let refuse = |cells: Cells, problem: &str| {
        cells.first().map_or(Ok(()), |cell| Err(grid.fault(cell, problem)))
    };
    refuse(Matches::on(&grid.field.board).cells(), "the fixed colours already make a match")?;
    let field = deal(&grid.field, grid.open, colours, &mut Generator::new(0)).ok_or_else(|| {
        LineError::on(line, "no choice of colours gives this board a swap and no match")
    })?;
    refuse(unsheltered_gaps(&field), "a tile would fall or slide into this empty cell")?;
    if !field.coconuts().is_empty() {
        let ground = field.board.area() - field.sources();
        refuse(coconut::arrived(&field), "the coconut starts on its exit")?;
        refuse(
            field.sources() & field.burrows.upstream(ground),
            "a coconut could be stranded on this hive, which is not on the floor",
        )?;
        refuse(
            coconut::dead_ends(&field),
            "a coconut could be stranded here, with no match to lower it",
        )?;
        refuse(
            out_of_reach(&field),
            "a coconut could be stranded on this, which no match can reach",
        )?;
    }
    let (cover, loose) = (field.cover(), field.loose_obstacles());
    if !(loose | field.sources() | cover).is_empty() {
        let matchable = matchable(&field);
        let landings = if loose.is_empty() { Cells::NONE } else { field.board.area() };
        refuse(never_filled(&field), "no tile can reach this cell past the hives")?;
        refuse(cover - matchable, "no match can reach this grass")?;
        refuse(field.sources() - matchable.and_beside(), "no match can reach this hive")?;
        refuse(landings - matchable.and_beside(), "an egg could be stranded here")?;
        refuse(out_of_reach(&field), "no match can reach this, and it may be in the way")?;
    }
    Ok(field)
}

/// The cells that can be part of a match once every obstacle that wears out has gone.
pub(super) fn matchable(field: &Field) -> Cells {
    let ground = field.board.area() - field.sources();
    Cells::union(PossibleMatch::all(ground, ground).map(|possible| possible.matched))
}

/// A taught swap must be legal by the fixed tiles alone, since the others change with the seed.
pub(super) fn always_legal(swap: Swap, grid: &Grid, sample: &Field) -> Result<(), String> {
    sample.swaps().check(&sample.board, swap).map_err(|refusal| format!("{swap}: {refusal}"))?;
    let mut fixed = grid.field.board.clone();
    fixed.exchange(swap);
    if Matches::on(&fixed).is_empty() && !fixed.specials().intersects(Cells::both(swap)) {
        return Err(format!("{swap}: fix the colours that make its match"));
    }
    Ok(())
}

fn unsheltered_gaps(field: &Field) -> Cells {
    field.empty() - gaps_after_settling(field.clone())
}

fn never_filled(field: &Field) -> Cells {
    let mut emptied = field.clone();
    emptied.board.remove(Cells::ALL - field.sources());
    emptied.pinned = Cells::NONE;
    gaps_after_settling(emptied)
}

fn gaps_after_settling(mut field: Field) -> Cells {
    flow::settle(&mut field, |board, cells| board.put(Tile::Stripe, cells), &mut Unrecorded);
    field.empty()
}

/// The blocks and pins that remain after every match that could ever be made.
fn out_of_reach(field: &Field) -> Cells {
    let area = field.board.area() - field.sources();
    let (mut solid, mut pinned) = ((field.fixed() & area) - field.pinned, field.pinned);
    loop {
        let all = PossibleMatch::all(area - solid, area - solid - pinned);
        let matched = Cells::union(all.map(|possible| possible.matched));
        let worn = (solid & matched.and_beside()) | (pinned & matched);
        if worn.is_empty() {
            return solid | pinned;
        }
        solid -= worn;
        pinned -= worn;
    }
}
