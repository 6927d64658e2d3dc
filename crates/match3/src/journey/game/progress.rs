//! What a move does for one goal, weighed by how that goal ended.

use super::Game;
use crate::cells::Cells;
use crate::coach::{Effect, Gain};
use crate::journey::obstacle::{Behaviour, Obstacle};
use crate::journey::vocabulary::Target;
use crate::tile::Tile;

/// A step towards collecting something counts for this much of it.
const WORTH_OF_A_STEP: f64 = 0.3;
/// Work on an obstacle that the player went on to clear anyway counts for this much.
const WORTH_IF_CLEARED_LATER: f64 = 0.25;

/// A goal, as it stood when the level's own moves ended.
#[derive(Clone, Copy)]
pub(super) struct EndedGoal {
    pub target: Target,
    pub total: u32,
    pub left: u32,
    /// The cells that were still in its way, if its obstacle stays put until it is cleared.
    in_the_way: Option<Cells>,
}

/// What one move does for one goal.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    target: Target,
    collected: u32,
    /// The layers taken off its obstacle, the rows that coconuts fall, or the specials made.
    steps: u32,
    /// About as many things collected would do as much. It only chooses among true things to say.
    pub worth: f64,
}

impl EndedGoal {
    pub fn all_of(end: &Game) -> Vec<Self> {
        let field = &end.position.field;
        let in_the_way = |target| {
            let obstacle = obstacle_of(target)?;
            let (cells, properties) = (field.covered_by(obstacle), obstacle.properties());
            match properties.behaviour {
                Behaviour::HidesAnimals => Some(cells & end.hidden.cells()),
                Behaviour::Inert if !properties.is_source() => Some(cells),
                _ => None,
            }
        };
        let ended = end.goals().iter().map(|goal| Self {
            target: goal.target,
            total: goal.total,
            left: goal.left,
            in_the_way: in_the_way(goal.target),
        });
        ended.collect()
    }

    pub fn progress(&self, effect: &Effect) -> Progress {
        let Self { target, in_the_way, .. } = *self;
        let collected = effect.collected.iter().filter(|&&one| one == target).count() as u32;
        let hits = effect.hits.iter().filter(|hit| Some(hit.obstacle) == obstacle_of(target));
        let made = effect.made.iter().filter(|made| Some(made.tile) == special_of(target));
        let rows = if target == Target::Coconut { effect.coconut_rows } else { 0 };
        let steps = (hits.clone().count() + made.count()) as u32 + rows;

        let worth = f64::from(collected) + WORTH_OF_A_STEP * f64::from(steps);
        let worth = in_the_way.map_or(worth, |cells| {
            let lasting = hits.filter(|hit| cells.contains(hit.cell)).count();
            WORTH_IF_CLEARED_LATER * worth + lasting as f64
        });
        Progress { target, collected, steps, worth }
    }
}

impl Progress {
    /// How this outdoes `other`, when the goal still needs so many.
    pub fn gain_over(self, other: Self, needed: u32) -> Option<Gain> {
        let target = self.target;
        if self.collected > other.collected {
            let (count, instead) = (self.collected, other.collected);
            return Some(Gain::Collects { target: target.into(), count, instead });
        }
        let (count, instead) = (self.steps, other.steps);
        if self.collected < other.collected || other.collected >= needed || count <= instead {
            return None;
        }
        match (obstacle_of(target), special_of(target)) {
            (Some(obstacle), _) => Some(Gain::Hits { obstacle, count, instead }),
            (_, Some(special)) => (instead == 0).then(|| Gain::Makes { special: special.into() }),
            _ => Some(Gain::LowersCoconut { count, instead }),
        }
    }
}

fn obstacle_of(target: Target) -> Option<Obstacle> {
    Obstacle::for_target(target, |obstacle| obstacle)
}

fn special_of(target: Target) -> Option<Tile> {
    match target {
        Target::Stripe => Some(Tile::Stripe),
        Target::Bomb => Some(Tile::Bomb),
        Target::Burst => Some(Tile::Burst),
        Target::Bee => Some(Tile::Bee),
        _ => None,
    }
}
