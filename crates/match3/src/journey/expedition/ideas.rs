//! What a generated level can be about.

use strum::IntoEnumIterator;

use super::stencils::{self, Stencil};
use crate::journey::boss::Boss;
use crate::journey::vocabulary::Mechanic;

/// A generated level's own number means nothing, so they all have the last.
pub(crate) const LEVEL_NUMBER: u32 = 999;

/// What a level is about.
#[derive(Clone, Copy)]
pub(crate) struct Idea {
    pub mechanic: Mechanic,
    pub stencils: &'static [Stencil],
    /// The cell for each weight of a stencil's mark.
    pub cells: [&'static str; 2],
    pub goal: &'static str,
    /// How many the goal asks for. With none, it asks for all that the board has.
    pub count: Option<(u32, u32)>,
}

const IDEAS: &[Idea] = {
    use stencils::{AREAS, PERCHES, SPOTS, WALLS};

    const fn idea(
        mechanic: Mechanic,
        stencils: &'static [Stencil],
        cells: [&'static str; 2],
        goal: &'static str,
        count: Option<(u32, u32)>,
    ) -> Idea {
        Idea { mechanic, stencils, cells, goal, count }
    }
    &[
        idea(Mechanic::Stripe, SPOTS, ["S", "."], "stripe", Some((7, 12))),
        idea(Mechanic::Bee, SPOTS, ["E", "."], "bee", Some((8, 14))),
        idea(Mechanic::Burst, SPOTS, ["U", "."], "burst", Some((5, 7))),
        idea(Mechanic::Ice, AREAS, [".~", ".~~"], "ice", None),
        idea(Mechanic::Crate, WALLS, ["xx", "xxx"], "crate", None),
        idea(Mechanic::Egg, WALLS, ["ee", "eee"], "egg", Some((14, 22))),
        idea(Mechanic::Vine, WALLS, [".v", ".v"], "vine", None),
        idea(Mechanic::Coconut, PERCHES, ["O", "O"], "coconut", Some((4, 6))),
        idea(Mechanic::Moss, WALLS, ["M", "M"], "moss", None),
        idea(Mechanic::Fuse, SPOTS, [".!18", ".!24"], "fuse", None),
        idea(Mechanic::Grass, AREAS, [".^", ".^^"], "animal", None),
        idea(Mechanic::Hive, SPOTS, ["H", "H"], "honey", Some((22, 40))),
    ]
};

/// Stripes need no lesson to be fired, so there is always an idea.
pub(crate) fn known_ideas(known: &[Mechanic]) -> Vec<Idea> {
    let is_known =
        |idea: &Idea| idea.mechanic == Mechanic::Stripe || known.contains(&idea.mechanic);
    IDEAS.iter().copied().filter(is_known).collect()
}

/// Ice harms only where it is a second goal, so the bosses that make it are left out.
pub(crate) fn known_bosses(known: &[Mechanic]) -> Vec<Boss> {
    let is_fit = |boss: &Boss| {
        let mechanic = boss.attack().mechanic();
        known.contains(&Mechanic::Boss) && known.contains(&mechanic) && mechanic != Mechanic::Ice
    };
    Boss::iter().filter(is_fit).collect()
}
