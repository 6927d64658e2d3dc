//! What must hold of a drawn board before it can be played.

use super::fault::{LevelCause, LineError, Problem};
use super::grid::Grid;
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::event::Unrecorded;
use crate::journey::field::deal::{completes_match, deal};
use crate::journey::field::matches::{Matches, PossibleMatch};
use crate::journey::field::{Field, coconut, flow};
use crate::random::Generator;
use crate::tile::{Colour, Tile};

/// Deals one opening, which shows that there is one.
pub(super) fn playable(grid: &Grid, colours: u8, line: usize) -> Result<Field, LineError> {
    use LevelCause::*;

    let refuse = |cells: Cells, cause, words: &str| {
        let fault = |cell| Err(grid.fault(Problem::new(cause, words).at(cells), cell));
        cells.first().map_or(Ok(()), fault)
    };
    refuse(
        Matches::on(&grid.field.board).cells(),
        ReadyMatch,
        "the fixed colours already make a match",
    )?;
    // No deal could colour these, and it would take long to try them all.
    let stuck = uncolourable(grid, colours);
    let dealt =
        stuck.is_empty().then(|| deal(&grid.field, grid.open, colours, &mut Generator::new(0)));
    let field = dealt.flatten().ok_or_else(|| {
        let words = "no choice of colours gives this board a swap and no match";
        let cause = if stuck.is_empty() { NoOpening } else { ForcedMatch };
        LineError::on(line, Problem::new(cause, words).at(stuck))
    })?;
    refuse(
        unsheltered_gaps(&field),
        UnshelteredGap,
        "a tile would fall or slide into this empty cell",
    )?;
    if !field.coconuts().is_empty() {
        let ground = field.board.area() - field.sources();
        refuse(coconut::arrived(&field), CoconutOnExit, "the coconut starts on its exit")?;
        refuse(
            field.sources() & field.burrows.upstream(ground),
            CoconutOnHive,
            "a coconut could be stranded on this hive, which is not on the floor",
        )?;
        refuse(
            coconut::dead_ends(&field),
            CoconutStranded,
            "a coconut could be stranded here, with no match to lower it",
        )?;
        refuse(
            out_of_reach(&field),
            ObstacleOutOfReach,
            "a coconut could be stranded on this, which no match can reach",
        )?;
    }
    let (cover, loose) = (field.cover(), field.loose_obstacles());
    if !(loose | field.sources() | cover).is_empty() {
        let matchable = matchable(&field);
        let landings = if loose.is_empty() { Cells::NONE } else { field.board.area() };
        refuse(never_filled(&field), NeverFilled, "no tile can reach this cell past the hives")?;
        refuse(cover - matchable, GrassOutOfReach, "no match can reach this grass")?;
        refuse(
            field.sources() - matchable.and_beside(),
            HiveOutOfReach,
            "no match can reach this hive",
        )?;
        refuse(landings - matchable.and_beside(), EggStranded, "an egg could be stranded here")?;
        refuse(
            out_of_reach(&field),
            ObstacleOutOfReach,
            "no match can reach this, and it may be in the way",
        )?;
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

/// The open cells on which every colour makes a match. With none, it is a swap that is lacking.
fn uncolourable(grid: &Grid, colours: u8) -> Cells {
    let tiles = || Colour::all().take(colours.into()).map(Tile::Colour);
    let is_stuck =
        |&cell: &Cell| tiles().all(|tile| completes_match(&grid.field.board, cell, tile));
    Cells::union(grid.open.iter().filter(is_stuck).map(Cells::from))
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
