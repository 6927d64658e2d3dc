//! The engine's events as the UI plays them.

use menagerie_match3 as rules;

use super::not_in_these_modes;
use super::view::{cells, tile, tiles};
use crate::protocol::{Blast, BlastKind, CallOut, Cell, Match3Event, PlacedTile, Swap};

pub fn event(event: rules::Event) -> Match3Event {
    match event {
        rules::Event::Swap(swap) => {
            Match3Event::Swap { from: Cell::named(swap.from), to: Cell::named(swap.to) }
        }
        rules::Event::Clear(clear) => Match3Event::Clear {
            chain: clear.chain,
            cells: cells(clear.cells),
            points: clear.points,
            runs: each(clear.runs, |run| each(run, Cell::named)),
            blasts: each(clear.blasts, blast),
            made: each(clear.made, placed),
            call_outs: each(clear.call_outs, call_out),
        },
        rules::Event::Fall(fall) => {
            Match3Event::Fall { moves: each(fall.slides, slide), spawns: each(fall.spawns, placed) }
        }
        rules::Event::Reshuffle(reshuffle) => Match3Event::Reshuffle {
            moves: each(reshuffle.slides, slide),
            tiles: tiles(&reshuffle.board),
        },
        rules::Event::LevelUp(level) => Match3Event::LevelUp { level },
        other => not_in_these_modes(other),
    }
}

fn each<T, U>(items: Vec<T>, convert: impl FnMut(T) -> U) -> Vec<U> {
    items.into_iter().map(convert).collect()
}

fn slide(slide: rules::Slide) -> Swap {
    Swap { from: Cell::named(slide.from), to: Cell::named(slide.to) }
}

fn placed(placed: rules::Placed) -> PlacedTile {
    PlacedTile { cell: Cell::named(placed.cell), tile: tile(placed.tile) }
}

fn blast(blast: rules::Blast) -> Blast {
    let kind = match blast.kind {
        rules::BlastKind::Row => BlastKind::Row,
        rules::BlastKind::Column => BlastKind::Column,
        rules::BlastKind::Cross => BlastKind::Cross,
        rules::BlastKind::Colour => BlastKind::Colour,
        rules::BlastKind::WideCross => BlastKind::WideCross,
        rules::BlastKind::Board => BlastKind::Board,
        other => not_in_these_modes(other),
    };
    Blast { kind, origin: Cell::named(blast.origin), cells: cells(blast.cells) }
}

fn call_out(call_out: rules::CallOut) -> CallOut {
    match call_out {
        rules::CallOut::StripeMade => CallOut::StripeMade,
        rules::CallOut::BombMade => CallOut::BombMade,
        rules::CallOut::RowCleared => CallOut::RowCleared,
        rules::CallOut::ColumnCleared => CallOut::ColumnCleared,
        rules::CallOut::BombFired => CallOut::BombFired,
        rules::CallOut::Boom => CallOut::Boom,
        other => not_in_these_modes(other),
    }
}
