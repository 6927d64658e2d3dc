//! Bites a cell, and the obstacles and fuses nearest to it. Its size is the number of cells.

use super::ability::{Ability, Deed, Facts};
use super::aiming::nearest;
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Gnaw;

impl Ability for Gnaw {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["beaver", "crocodile", "shark", "mouse"],
            colour: 2,
            strengths: [(7, 5), (7, 9), (6, 13)],
        }
    }

    fn deed(&self, field: &Field, aim: Aim, bites: u8) -> Deed {
        let obstacles =
            field.fixed() | field.floored() | field.loose_obstacles() | field.board.fuses();
        Deed::Strike { cells: nearest(obstacles | aim.at.into(), aim.at, bites), blows: 1 }
    }
}
