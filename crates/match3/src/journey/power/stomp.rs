//! Strikes a square of three by three. Its size is the number of blows, each of which takes a layer.

use super::ability::{Ability, Deed, Facts};
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Stomp;

impl Ability for Stomp {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["deer", "rhino", "hippo", "gorilla", "sauropod", "buffalo", "bison"],
            colour: 4,
            strengths: [(12, 2), (9, 2), (7, 3)],
        }
    }

    fn deed(&self, field: &Field, aim: Aim, blows: u8) -> Deed {
        Deed::Strike { cells: Cells::from(aim.at).and_around() & field.board.area(), blows }
    }
}
