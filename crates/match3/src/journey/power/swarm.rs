//! Lets bees out of a cell, which fly to what the goals need. Its size is their number.

use super::ability::{Ability, Deed, Facts};
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Swarm;

impl Ability for Swarm {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["bee", "ladybird", "beetle", "bat", "dove"],
            colour: 4,
            strengths: [(9, 3), (9, 5), (8, 7)],
        }
    }

    fn deed(&self, _: &Field, _: Aim, bees: u8) -> Deed {
        Deed::Bees(bees)
    }
}
