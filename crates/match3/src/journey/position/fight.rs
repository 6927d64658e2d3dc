//! A boss marks cells a move before it strikes them, and a match or a blast on a marked cell saves
//! it. A boss never touches the refill.

use super::Position;
use crate::cells::Cells;
use crate::event::{Event, Placed, Recorder};
use crate::journey::boss::{Attack, Boss, Pattern};
use crate::journey::event::Strike;
use crate::journey::field::{Field, fuse};
use crate::random::Generator;

/// A level's boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fight {
    pub boss: Boss,
    /// It strikes after every so many moves, at least 2.
    pub every: u32,
    /// The cells that it may mark: those off the streams where a match can be made.
    pub range: Cells,
}

impl Fight {
    /// How many more moves are played before the next strike, unless the boss is beaten.
    pub fn strikes_in(self, position: &Position, moves_played: u32) -> Option<u32> {
        (position.goals.all()[0].left > 0).then(|| self.every - moves_played % self.every)
    }

    /// Marks the cells to be struck after the next move.
    pub fn aim(
        self,
        position: &mut Position,
        generator: &mut Generator,
        recorder: &mut impl Recorder,
    ) {
        let (attack, pattern) = self.boss.style();
        let openings = openings(attack, &position.field) & self.range;
        let Some(cell) = generator.cell(openings) else { return };
        let first = Cells::from(cell);
        let marks = match pattern {
            Pattern::Scattered(count) => (1..count).fold(first, |marks, _| {
                generator.cell(openings - marks).map_or(marks, |next| marks | next.into())
            }),
            Pattern::Row => Cells::row_of(cell),
            Pattern::Column => Cells::column_of(cell),
            Pattern::Square => first | first.right(1) | first.up(1) | first.right(1).up(1),
            Pattern::Cross => first.and_beside(),
        };
        position.threat = marks & openings;
        recorder.record(|| Event::Aim(position.threat));
    }

    /// Strikes those of the `marked` cells that are still under threat. A beaten boss hits none.
    pub fn strike(self, marked: Cells, position: &mut Position, recorder: &mut impl Recorder) {
        let Position { field, goals, threat, .. } = position;
        let attack = self.boss.attack();
        let standing = std::mem::take(threat) & openings(attack, field);
        let cells = if goals.all()[0].left > 0 { standing } else { Cells::NONE };
        match attack.obstacle() {
            Some(obstacle) => field.add(obstacle, cells),
            None => fuse::light(&mut field.board, cells),
        }
        let goal = goals.raise(attack.target(), cells.count());
        recorder.record(|| {
            let made = Placed::on(&field.board, cells - field.plain() - field.pinned);
            Event::Strike(Strike { attack, cells, foiled: marked - cells, made, goal })
        });
    }
}

/// The cells that an attack could land on. A cell has room for only one floor.
fn openings(attack: Attack, field: &Field) -> Cells {
    let lays_floor = attack.obstacle().is_some_and(|obstacle| obstacle.properties().is_floor());
    if lays_floor { field.plain() - field.floored() } else { field.plain() }
}
