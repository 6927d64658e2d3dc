//! What a move did on one imagined refill. A move is not sure of more than any trial of it gave.

use super::effect::{Effect, clears, gaps_of};
use crate::board::Board;
use crate::cells::Cells;
use crate::event::{Event, Fall, Placed, Slide};
use crate::journey::{Collected, Move, Target};
use crate::tile::Tile;

impl Effect {
    /// Reads all of a move's `events`, short of a finale. `goals` are the level's, in order.
    pub fn of_trial(board: &Board, played: Move, events: &[Event], goals: &[Target]) -> Self {
        let finale = events.iter().position(|event| matches!(event, Event::Finale(_)));
        let events = &events[..finale.unwrap_or(events.len())];
        let mut effect = Self::of_first_clear(board, Cells::NONE, played, events);
        effect.tiles = clears(events).map(|clear| clear.cells.count()).sum();
        // The first clear's are there already, or else what a power made without one.
        effect.made.extend(clears(events).skip(1).flat_map(|clear| clear.made.clone()));
        effect.hits = clears(events).flat_map(|clear| clear.hits.clone()).collect();
        effect.collected = events.iter().flat_map(collected).map(|one| goals[one.goal]).collect();

        let mut followed = Followed::on(board);
        events.iter().for_each(|event| followed.follow(event, &mut effect));
        effect
    }
}

fn collected(event: &Event) -> &[Collected] {
    match event {
        Event::Clear(clear) => &clear.collected,
        Event::Transform(transform) => &transform.collected,
        Event::Deliver(deliver) => &deliver.collected,
        Event::Uncover(uncover) => &uncover.collected,
        _ => &[],
    }
}

/// The tiles of a board, followed through a move. The new ones are left out.
struct Followed(Vec<Trail>);

struct Trail {
    start: Placed,
    at: Cells,
    has_fallen: bool,
}

impl Followed {
    fn on(board: &Board) -> Self {
        let trail = |start: Placed| Trail { start, at: start.cell.into(), has_fallen: false };
        Self(Placed::on(board, board.occupied()).into_iter().map(trail).collect())
    }

    fn follow(&mut self, event: &Event, effect: &mut Effect) {
        match event {
            &Event::Swap(swap) => {
                let both = [swap, swap.reversed()].map(|way| Slide { from: way.from, to: way.to });
                self.slide(&both, false, effect);
            }
            Event::Clear(clear) => {
                let fuses = self.0.iter().filter(|trail| clear.cells.intersects(trail.at));
                let is_fuse = |start: &Placed| matches!(start.tile, Tile::Fuse { .. });
                effect.taken.extend(fuses.map(|trail| trail.start).filter(is_fuse));
                self.0.retain(|trail| !gaps_of(clear).intersects(trail.at));
            }
            Event::Deliver(deliver) => self.0.retain(|trail| !deliver.cells.intersects(trail.at)),
            Event::Fall(Fall { slides, .. }) => self.slide(slides, true, effect),
            Event::Flow(flow) => {
                flow.ticks.iter().for_each(|tick| self.slide(&tick.slides, true, effect));
            }
            Event::Power(power) => self.slide(&power.slides, false, effect),
            Event::Drift(slides) => self.slide(slides, false, effect),
            _ => {}
        }
    }

    fn slide(&mut self, slides: &[Slide], is_fall: bool, effect: &mut Effect) {
        for trail in &mut self.0 {
            let Some(slide) = slides.iter().find(|slide| trail.at.contains(slide.from)) else {
                continue;
            };
            trail.at = slide.to.into();
            effect.falling += u32::from(is_fall && !trail.has_fallen);
            trail.has_fallen |= is_fall;
            if trail.start.tile == Tile::Coconut {
                effect.coconut_rows += u32::from(slide.from.row().saturating_sub(slide.to.row()));
            }
        }
    }
}
