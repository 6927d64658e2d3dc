//! The match-3 engine's events as the UI plays them.

use menagerie_match3::{self as rules, journey};

use super::board::{SHORT_FUSE, cells, counts, patch, slide, tiles};
use crate::protocol::{Blast, Cell, Collected, Hit, Match3Event, PlacedTile, Tick};

pub fn script(events: Vec<rules::Event>) -> Vec<Match3Event> {
    each(events, event)
}

fn event(event: rules::Event) -> Match3Event {
    match event {
        rules::Event::Swap(swap) => {
            Match3Event::Swap { from: Cell::named(swap.from), to: Cell::named(swap.to) }
        }
        rules::Event::Clear(clear) => cleared(clear),
        rules::Event::Fall(fall) => {
            let Tick { moves, spawns } = tick(fall);
            Match3Event::Fall { moves, spawns }
        }
        rules::Event::Reshuffle(reshuffle) => Match3Event::Reshuffle {
            moves: each(reshuffle.slides, slide),
            tiles: tiles(&reshuffle.board),
        },
        rules::Event::LevelUp(level) => Match3Event::LevelUp { level },
        rules::Event::Flow(flow) => Match3Event::Flow { ticks: each(flow.ticks, tick) },
        rules::Event::Transform(transform) => Match3Event::Transform {
            origin: Cell::named(transform.origin),
            made: each(transform.made, placed),
            collected: each(transform.collected, collected),
        },
        rules::Event::Deliver(deliver) => Match3Event::Deliver {
            cells: cells(deliver.cells),
            points: deliver.points,
            collected: each(deliver.collected, collected),
        },
        rules::Event::Spread(spread) => Match3Event::Spread {
            from: Cell::named(spread.from),
            to: Cell::named(spread.to),
            goal: spread.goal,
        },
        rules::Event::Burn(burn) => {
            let short = burn.fuses.iter().filter(|(_, count)| *count <= SHORT_FUSE);
            let short = short.map(|(cell, _)| Cell::named(cell)).collect();
            Match3Event::Burn { fuses: counts(burn.fuses), short }
        }
        rules::Event::Finale(finale) => Match3Event::Finale {
            made: each(finale.made, placed),
            moves_spent: finale.moves_spent,
            points: finale.points,
        },
        rules::Event::Uncover(uncover) => Match3Event::Uncover {
            glimpsed: each(uncover.glimpsed, patch),
            freed: each(uncover.freed, patch),
            points: uncover.points,
            collected: each(uncover.collected, collected),
        },
        rules::Event::Drift(slides) => Match3Event::Drift { moves: each(slides, slide) },
        rules::Event::Gift(gift) => {
            Match3Event::Gift { cell: Cell::named(gift.cell), tile: gift.tile.into() }
        }
        rules::Event::Power(used) => Match3Event::Power {
            teammate: used.teammate,
            power: used.power,
            at: Cell::named(used.aim.at),
            to: used.aim.to.map(Cell::named),
            cells: cells(used.cells),
            moves: each(used.slides, slide),
            made: each(used.made, placed),
        },
        rules::Event::Charge(journey::Charge { teammate, charge, cells: from }) => {
            Match3Event::Charge { teammate, charge, cells: cells(from) }
        }
        rules::Event::SpareMoves(moves) => Match3Event::SpareMoves { moves },
        rules::Event::Aim(marked) => Match3Event::Aim { cells: cells(marked) },
        rules::Event::Strike(strike) => Match3Event::Strike {
            attack: strike.attack,
            cells: cells(strike.cells),
            foiled: cells(strike.foiled),
            made: each(strike.made, placed),
            goal: strike.goal,
        },
    }
}

fn cleared(clear: rules::Clear) -> Match3Event {
    Match3Event::Clear {
        chain: clear.chain,
        cells: cells(clear.cells),
        points: clear.points,
        runs: each(clear.runs, |run| each(run, Cell::named)),
        blasts: each(clear.blasts, blast),
        made: each(clear.made, placed),
        call_outs: clear.call_outs,
        hits: each(clear.hits, hit),
        collected: each(clear.collected, collected),
    }
}

fn blast(blast: rules::Blast) -> Blast {
    Blast {
        kind: blast.kind,
        origin: Cell::named(blast.origin),
        cells: cells(blast.cells),
        target: blast.target.map(Cell::named),
        carries: blast.carries.map(Into::into),
    }
}

fn each<T, U>(items: Vec<T>, convert: impl FnMut(T) -> U) -> Vec<U> {
    items.into_iter().map(convert).collect()
}

fn tick(fall: rules::Fall) -> Tick {
    Tick { moves: each(fall.slides, slide), spawns: each(fall.spawns, placed) }
}

fn placed(placed: rules::Placed) -> PlacedTile {
    PlacedTile { cell: Cell::named(placed.cell), tile: placed.tile.into() }
}

fn collected(collected: journey::Collected) -> Collected {
    Collected { goal: collected.goal, cell: Cell::named(collected.cell) }
}

fn hit(hit: journey::Hit) -> Hit {
    Hit { cell: Cell::named(hit.cell), obstacle: hit.obstacle, left: hit.left }
}
