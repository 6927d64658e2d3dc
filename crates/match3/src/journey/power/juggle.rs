//! Swaps any two tiles that can move, whether or not they then match.

use super::ability::{Ability, Deed, Facts};
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::Slide;
use crate::journey::field::Field;
use crate::journey::field::deal::completes_match;
use crate::journey::moves::Aim;
use crate::tile::{Colour, Tile};

pub(super) struct Juggle;

impl Ability for Juggle {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["monkey", "orangutan", "octopus", "raccoon", "otter", "cat"],
            colour: 4,
            strengths: [(11, 1), (8, 1), (6, 1)],
        }
    }

    fn targets(&self, field: &Field) -> Cells {
        if field.loose().count() > 1 { field.loose() } else { Cells::NONE }
    }

    fn destinations(&self, field: &Field, at: Cell) -> Option<Cells> {
        Some(field.loose() - at.into())
    }

    fn deed(&self, _: &Field, aim: Aim, _: u8) -> Deed {
        let (from, to) = (aim.at, aim.to.unwrap_or(aim.at));
        Deed::Slide(vec![Slide { from, to }, Slide { from: to, to: from }])
    }

    /// There are too many pairs to try them all, so it fetches a tile that some match lacks, takes a
    /// coconut down, or brings two specials together.
    fn ideas(&self, field: &Field, _wanted: Cells) -> Vec<Aim> {
        let (loose, plain) = (field.loose(), field.plain());
        let mut ideas = Vec::new();
        let mut bring = |from: Cells, to: Option<Cell>| {
            ideas.extend(from.first().zip(to).map(|(at, to)| Aim { at, to: Some(to) }));
        };
        for tile in Colour::all().map(Tile::Colour) {
            let alike = field.board.holding(tile);
            for gap in ((alike.and_beside() & loose) - alike).iter() {
                if completes_match(&field.board, gap, tile) {
                    bring((alike & plain) - Cells::from(gap).and_around().and_beside(), Some(gap));
                }
            }
        }
        for coconut in field.coconuts().iter() {
            bring(coconut.into(), (field.exits() & plain).first());
        }
        for special in field.armed().iter().map(Cells::from) {
            bring(field.armed() - special.and_beside(), (special.and_beside() & plain).first());
        }
        bring(loose, loose.iter().nth(1));
        ideas
    }
}
