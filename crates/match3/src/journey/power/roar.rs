//! Fires a special as if it were a pair of them. It waits until the board has one.

use super::ability::{Ability, Deed, Facts};
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Roar;

impl Ability for Roar {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["tiger", "leopard", "polarBear", "tyrannosaur", "dragon", "rooster"],
            colour: 4,
            strengths: [(6, 1), (4, 1), (3, 1)],
        }
    }

    fn targets(&self, field: &Field) -> Cells {
        field.armed()
    }

    fn deed(&self, _: &Field, _: Aim, _: u8) -> Deed {
        Deed::FireDoubled
    }
}
