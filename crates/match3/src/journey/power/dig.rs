//! Digs up a special in a plain tile's place. Its size says which.

use super::ability::{Ability, Deed, Facts};
use super::aiming::aims_at;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::moves::Aim;
use crate::tile::Tile;

pub(super) struct Dig;

impl Ability for Dig {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["dog", "chipmunk", "badger", "pig", "dodo", "fox", "hamster"],
            colour: 2,
            strengths: [(6, 1), (6, 2), (9, 3)],
        }
    }

    fn targets(&self, field: &Field) -> Cells {
        field.plain()
    }

    fn deed(&self, _: &Field, aim: Aim, size: u8) -> Deed {
        let tile = [Tile::Stripe, Tile::Burst, Tile::Bomb][usize::from(size) - 1];
        Deed::Change { cells: aim.at.into(), tile }
    }

    /// Digging clears nothing, so every aim looks alike at a glance. The best is beside another
    /// special, and otherwise near all that is wanted.
    fn ideas(&self, field: &Field, wanted: Cells) -> Vec<Aim> {
        let promise = |&cell: &Cell| {
            let beside = Cells::from(cell).and_beside();
            (beside.intersects(field.armed()), (beside.and_beside() & wanted).count())
        };
        field.plain().iter().max_by_key(promise).map_or_else(Vec::new, |cell| aims_at(cell.into()))
    }
}
