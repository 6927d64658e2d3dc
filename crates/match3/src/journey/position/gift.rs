//! The specials that the companion throws to a little one: when, which and where.
//!
//! It sees only what the player sees, and uses no chance, so it can neither know nor change the
//! refill. Saved games are replayed through it, so a change here is a new version of the rules.

use super::Position;
use crate::blast::BlastKind;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::{Event, Placed, Recorder};
use crate::journey::field::{Field, coconut};
use crate::journey::goal::Goal;
use crate::journey::vocabulary::Target;
use crate::tile::Tile;

/// A goal is behind if it has more left than it would at an even pace between these two moves.
const PACE_STARTS: u32 = 8;
const PACE_ENDS: u32 = 52;

/// How generous the companion is, from some move on.
struct Stage {
    from_move: u32,
    /// It throws after one move in this many.
    every: u32,
    at_a_time: u32,
    /// It throws no more while this many specials wait to be fired.
    most_waiting: u32,
}

const STAGES: [Stage; 4] = [
    Stage { from_move: 0, every: 4, at_a_time: 1, most_waiting: 2 },
    Stage { from_move: 20, every: 2, at_a_time: 1, most_waiting: 3 },
    Stage { from_move: 36, every: 1, at_a_time: 1, most_waiting: 4 },
    Stage { from_move: 50, every: 1, at_a_time: 2, most_waiting: 6 },
];

/// A cell of the goal that is furthest behind is worth this many of another goal's.
const WORTH_OF_THE_SLOWEST: u32 = 4;

impl Position {
    /// Throws what is due after so many moves, which is nothing while every goal keeps pace.
    pub fn help(&mut self, moves_played: u32, opening: &Field, recorder: &mut impl Recorder) {
        let stage = STAGES.iter().rfind(|stage| stage.from_move <= moves_played);
        let Some(stage) = stage.filter(|stage| moves_played.is_multiple_of(stage.every)) else {
            return;
        };
        let room = stage.most_waiting.saturating_sub(self.field.armed().count());
        for _ in 0..stage.at_a_time.min(room) {
            let behind = self.goals_behind(moves_played, opening);
            let landings = self.field.plain();
            let gift = behind.into_iter().find_map(|target| self.gift_for(target, landings));
            let Some((special, cell)) = gift else { return };
            self.land(special, cell, recorder);
        }
    }

    /// Gives a move to a board that no reshuffle can, with a bee, which reaches any cell.
    pub fn rescue(&mut self, recorder: &mut impl Recorder) {
        let field = &self.field;
        let unwanted = field.loose() - field.coconuts() - self.needed_for_any_goal();
        let landings = [field.plain(), field.empty(), unwanted];
        if let Some(cell) = landings.into_iter().find_map(|cells| self.most_open(cells)) {
            self.land(Tile::Bee, cell, recorder);
        }
    }

    /// The slowest comes first.
    fn goals_behind(&self, moves_played: u32, opening: &Field) -> Vec<Target> {
        let span = PACE_ENDS - PACE_STARTS;
        let on_pace = 100 * PACE_ENDS.saturating_sub(moves_played) / span;
        let percent_left = |goal: &Goal| match goal.target {
            Target::Coconut => (100 * coconut::fall_to_come(&self.field, goal.left))
                .div_ceil(coconut::fall_to_come(opening, goal.total)),
            _ => (100 * goal.left).div_ceil(goal.total),
        };
        let mut goals: Vec<_> =
            self.goals.all().iter().filter(|goal| percent_left(goal) > on_pace).collect();
        goals.sort_by_key(|goal| std::cmp::Reverse(percent_left(goal)));
        goals.into_iter().map(|goal| goal.target).collect()
    }

    /// The special that does most for a goal, and its cell. None if there is nothing to aim at.
    fn gift_for(&self, target: Target, landings: Cells) -> Option<(Tile, Cell)> {
        let wanted = self.needed_for(target);
        let others = self.needed_for_any_goal();
        let best_cell = |blast: BlastKind| {
            let worth = |cell: Cell| {
                let reach = blast.shape(cell);
                WORTH_OF_THE_SLOWEST * (reach & wanted).count() + (reach & others).count()
            };
            let cell = landings.iter().max_by_key(|&cell| (worth(cell), self.openness(cell)))?;
            Some((cell, (blast.shape(cell) & wanted).count()))
        };
        let (stripe, burst) = (best_cell(BlastKind::Row)?, best_cell(BlastKind::Area)?);
        let in_the_open = |special| Some((special, self.most_open(landings)?));
        let ready = self.field.holding(target) & self.field.armed();
        match target {
            Target::Stripe | Target::Burst | Target::Bomb | Target::Bee
                if ready.count() >= self.goals.left_of(target) =>
            {
                None
            }
            Target::Stripe => Some((Tile::Stripe, stripe.0)),
            Target::Burst => Some((Tile::Burst, burst.0)),
            Target::Bomb => in_the_open(Tile::Bomb),
            Target::Bee => in_the_open(Tile::Bee),
            _ if wanted.is_empty() => None,
            _ if stripe.1.max(burst.1) <= 1 => in_the_open(Tile::Bee),
            _ if stripe.1 > burst.1 => Some((Tile::Stripe, stripe.0)),
            _ => Some((Tile::Burst, burst.0)),
        }
    }

    /// The cells where a blast would bring a goal nearer.
    fn needed_for(&self, target: Target) -> Cells {
        let field = &self.field;
        match target {
            Target::Coconut => {
                (field.burrows.downstream(field.coconuts()) & field.board.occupied())
                    - field.coconuts()
                    - field.sources()
            }
            Target::Stripe | Target::Burst | Target::Bomb | Target::Bee => Cells::NONE,
            _ => field.holding(target),
        }
    }

    fn needed_for_any_goal(&self) -> Cells {
        Cells::union(self.goals.unmet().map(|target| self.needed_for(target)))
    }

    fn most_open(&self, cells: Cells) -> Option<Cell> {
        cells.iter().max_by_key(|&cell| self.openness(cell))
    }

    /// How many loose tiles lie near a cell. A special is easiest to notice among many.
    fn openness(&self, cell: Cell) -> u32 {
        (BlastKind::Area.shape(cell) & self.field.loose()).count()
    }

    /// The tile that it replaces counts for no goal, so only the player's own move ever wins.
    fn land(&mut self, special: Tile, cell: Cell, recorder: &mut impl Recorder) {
        self.field.board.remove(cell.into());
        self.field.board.put(special, cell.into());
        recorder.record(|| Event::Gift(Placed { cell, tile: special }));
    }
}
