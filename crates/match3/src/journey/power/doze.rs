//! Curls up on a cell, which strikes it, and buys time. Its size is the moves that it gives.

use super::ability::{Ability, Deed, Facts};
use crate::journey::field::Field;
use crate::journey::moves::Aim;

pub(super) struct Doze;

impl Ability for Doze {
    fn facts(&self) -> Facts {
        Facts {
            animals: &["hedgehog", "sloth", "snail", "turtle", "koala"],
            colour: 3,
            strengths: [(11, 1), (14, 2), (15, 3)],
        }
    }

    fn deed(&self, _: &Field, _: Aim, moves: u8) -> Deed {
        Deed::Rest(moves)
    }
}
