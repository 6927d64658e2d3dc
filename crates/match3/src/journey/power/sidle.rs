//! Slides a row sideways and round its ends, until one tile is where it was sent.

use super::ability::{Ability, Deed, Facts};
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::Slide;
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Sidle;

impl Ability for Sidle {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["crab", "lobster", "scorpion", "snake"],
            colour: 1,
            strengths: [(8, 1), (6, 1), (4, 1)],
        }
    }

    fn targets(&self, field: &Field) -> Cells {
        let has_company = |&cell: &Cell| row_of(field, cell).count() > 1;
        Cells::union(field.loose().iter().filter(has_company).map(Cells::from))
    }

    fn destinations(&self, field: &Field, at: Cell) -> Option<Cells> {
        Some(row_of(field, at) - at.into())
    }

    fn deed(&self, field: &Field, aim: Aim, _: u8) -> Deed {
        let row = row_of(field, aim.at);
        let round_from =
            |start: Cell| row.iter().chain(row.iter()).skip_while(move |&cell| cell != start);
        let slides = round_from(aim.at).zip(round_from(aim.to.unwrap_or(aim.at)).chain(row.iter()));
        Deed::Slide(
            slides.take(row.count() as usize).map(|(from, to)| Slide { from, to }).collect(),
        )
    }

    /// Sending a row's first tile to each of its other cells gives every slide once.
    fn ideas(&self, field: &Field, _wanted: Cells) -> Vec<Aim> {
        let from_the_first =
            |to| Some(Aim { at: row_of(field, to).first().filter(|&at| at != to)?, to: Some(to) });
        field.loose().iter().filter_map(from_the_first).collect()
    }
}

/// The tiles of a row that can move. They pass over the rest.
fn row_of(field: &Field, cell: Cell) -> Cells {
    Cells::row_of(cell) & field.loose()
}
