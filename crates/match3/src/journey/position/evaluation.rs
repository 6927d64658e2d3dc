//! How good a move looks by its first clear alone. The wiggle, the simulated players and the coach
//! all judge by this, so after changing it, tune every level again.

use super::Position;
use crate::cells::Cells;
use crate::event::Unrecorded;
use crate::journey::field::{Field, coconut};
use crate::journey::moves::Move;
use crate::journey::obstacle::{Behaviour, Obstacle};
use crate::journey::vocabulary::Target;
use crate::tile::Tile;

const WIN: i32 = 10_000;
const WANTED_TILE: i32 = 10;
const WANTED_FUSE: i32 = 25;
const NEAR_A_FUSE: i32 = 3;
const LAYER_ON_A_SEEN_ANIMAL: i32 = 25;
const WANTED_SPECIAL: i32 = 120;
const COCONUT_ROW: i32 = 30;
const THREATENED_CELL: i32 = 12;
const OBSTACLE: i32 = 10;
const SPREADING_STOPPED: i32 = 15;
const LAST_MOMENT_OF_A_FUSE: i32 = 400;
const CHARGE: i32 = 5;
const MOVE_GAINED: i32 = 60;

/// A position, with what is the same for all its moves worked out once.
pub(crate) struct Evaluator<'a> {
    before: &'a Position,
    empty: Cells,
    specials_value: i32,
    penalty: i32,
}

impl<'a> From<&'a Position> for Evaluator<'a> {
    fn from(before: &'a Position) -> Self {
        let field = &before.field;
        Self {
            before,
            empty: field.empty(),
            specials_value: specials_value(field),
            penalty: penalty(before),
        }
    }
}

impl Evaluator<'_> {
    /// How much better things look after the first clear of a move.
    pub fn evaluate(&self, candidate: Move) -> i32 {
        let mut after = self.before.clone();
        after.begin(candidate, &mut Unrecorded);
        self.improvement(&after)
    }

    /// How much better a later position looks.
    pub fn improvement(&self, after: &Position) -> i32 {
        if after.goals.are_met() {
            return WIN;
        }
        let before = self.before;
        let goals = before.goals.unmet().map(|target| progress(target, before, after)).sum::<i32>();
        let stopped = if after.stopped_spreading { SPREADING_STOPPED } else { 0 };
        let tiles = count(after.field.empty() - self.empty);
        // Firing a special costs nothing. At any price, the player hoards those that would clear less.
        let made = (specials_value(&after.field) - self.specials_value).max(0);
        goals + stopped + tiles + made + for_the_team(before, after) + self.penalty - penalty(after)
    }
}

/// A power is as free to use as a special, so only the charge that is gained counts.
fn for_the_team(before: &Position, after: &Position) -> i32 {
    if before.charges.team.is_empty() {
        return 0;
    }
    let spent = after.charges.acting.map_or(0, |teammate| before.charges.of(teammate).into());
    CHARGE * (after.charges.total() + spent - before.charges.total())
        + MOVE_GAINED * (after.moves_gained - before.moves_gained) as i32
}

// Inlined, every arm is worked out ahead of the loop over goals, which costs a fifth of a game.
#[inline(never)]
fn progress(target: Target, before: &Position, after: &Position) -> i32 {
    let (old, new) = (&before.field, &after.field);
    let collected = before.goals.left_of(target) as i32 - after.goals.left_of(target) as i32;
    match target {
        Target::Colour(_) => WANTED_TILE * collected,
        Target::Fuse => WANTED_FUSE * collected + NEAR_A_FUSE * nearness(old.board.fuses(), new),
        Target::Coconut => {
            // One that leaves may bring another in at the top, which is no setback.
            let entered = count(new.coconuts()) + collected - count(old.coconuts());
            let rows =
                entered * i32::from(new.board.height() * new.burrows.longest_chain()) + collected;
            COCONUT_ROW * (rows + coconut::distance(old) - coconut::distance(new))
        }
        Target::Stripe | Target::Bomb | Target::Burst | Target::Bee => {
            // Making one is most of the work, and firing it the rest.
            let held = count(new.holding(target)) - count(old.holding(target));
            WANTED_SPECIAL * collected + WANTED_SPECIAL / 2 * held
        }
        _ => Obstacle::for_target(
            target,
            #[inline(always)]
            |obstacle| obstacle_progress(obstacle, collected, old, new),
        )
        .unwrap_or_default(),
    }
}

#[inline(always)]
fn obstacle_progress(obstacle: Obstacle, collected: i32, old: &Field, new: &Field) -> i32 {
    let properties = obstacle.properties();
    let worn = |cells| old.layers(obstacle, cells) as i32 - new.layers(obstacle, cells) as i32;
    let mut hits = if properties.most_layers > 1 { worn(Cells::ALL) } else { collected };
    if properties.behaviour == Behaviour::Respawns {
        // One that goes may bring another in, which is no setback.
        let entered = count(new.covered_by(obstacle)) + collected - count(old.covered_by(obstacle));
        hits += entered * i32::from(properties.new_layers);
    }
    let on_animals = if properties.hides_animals() { worn(old.glimpsed) } else { 0 };
    properties.hit_value * hits
        + LAYER_ON_A_SEEN_ANIMAL * on_animals
        + properties.nearby_value * nearness(old.worth_hitting(obstacle), new)
}

/// With nothing better to do, people clear the tiles around what they are after.
fn nearness(wanted: Cells, after: &Field) -> i32 {
    count(wanted.and_around() & after.empty())
}

/// What the specials on the board are worth, so that a move gains by making one.
fn specials_value(field: &Field) -> i32 {
    if field.board.specials().is_empty() {
        return 0;
    }
    let worth = [(Tile::Stripe, 30), (Tile::Burst, 40), (Tile::Bee, 20), (Tile::Bomb, 60)];
    worth.into_iter().map(|(special, worth)| worth * count(field.board.holding(special))).sum()
}

/// What the obstacles, fuses and a boss's marks cost, whether or not a goal counts them.
fn penalty(position: &Position) -> i32 {
    let Position { field, threat, .. } = position;
    let threat = if threat.is_empty() { 0 } else { THREATENED_CELL * count(*threat) };
    let of_fuse = |cell| LAST_MOMENT_OF_A_FUSE / i32::from(field.board.number(cell).max(1));
    threat
        + OBSTACLE * field.obstruction(Cells::ALL)
        + field.board.fuses().iter().map(of_fuse).sum::<i32>()
}

fn count(cells: Cells) -> i32 {
    cells.count() as i32
}
