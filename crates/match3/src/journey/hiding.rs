//! Animals hidden under grass. Like the refill, where they lie is known to the game alone.

use super::event::Uncover;
use super::goal::Target;
use super::obstacle::Obstacle;
use super::position::Position;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::{Event, Recorder};
use crate::random::Generator;

/// How often hiding starts over when an animal finds no room.
const ATTEMPTS: u32 = 50;

/// The cells that one hidden animal covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Its bottom left cell.
    pub corner: Cell,
    /// How many columns it covers.
    pub width: u8,
    /// How many rows it covers.
    pub height: u8,
}

impl Patch {
    /// All its cells.
    pub fn cells(self) -> Cells {
        Cells::rectangle(self.width, self.height).right(self.corner.column()).up(self.corner.row())
    }

    /// The same animal somewhere within `room`, all places equally likely.
    fn moved_into(self, room: Cells, generator: &mut Generator) -> Option<Self> {
        let wide = (0..self.width).fold(room, |fits, step| fits & room.left(step));
        let corners = (0..self.height).fold(wide, |fits, step| fits & wide.down(step));
        Some(Self { corner: generator.cell(corners)?, ..self })
    }
}

/// The animals that are not yet free.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Hidden {
    pub unseen: Vec<Patch>,
    pub glimpsed: Vec<Patch>,
}

impl Hidden {
    /// Gives the unseen animals new places under `grass`, and tells whether it found room for all.
    /// If not, they stay where they were.
    pub fn hide_anew(&mut self, grass: Cells, generator: &mut Generator) -> bool {
        let attempt = |_| {
            let mut room = grass - cells_of(&self.glimpsed);
            let hide = |animal: &Patch| {
                animal.moved_into(room, generator).inspect(|hidden| room -= hidden.cells())
            };
            self.unseen.iter().map(hide).collect::<Option<Vec<_>>>()
        };
        (0..ATTEMPTS).find_map(attempt).map(|places| self.unseen = places).is_some()
    }

    /// Shows the animals that have lost some of their grass, and frees those that have lost it all.
    pub fn uncover<R: Recorder>(&mut self, position: &mut Position, recorder: &mut R) {
        if self.unseen.is_empty() && self.glimpsed.is_empty() {
            return;
        }
        let grass = position.field.covered_by(Obstacle::Grass);
        let glimpsed: Vec<_> =
            self.unseen.extract_if(.., |animal| !grass.covers(animal.cells())).collect();
        self.glimpsed.extend(&glimpsed);
        let freed: Vec<_> =
            self.glimpsed.extract_if(.., |animal| !grass.intersects(animal.cells())).collect();
        if glimpsed.is_empty() && freed.is_empty() {
            return;
        }
        let corners = Cells::union(freed.iter().map(|animal| animal.corner.into()));
        let collected = position.goals.collect_only::<R>(Target::Animal, corners);
        let points = position.rules.points_per_animal * u64::from(corners.count());
        position.score += points;
        position.field.glimpsed = cells_of(&self.glimpsed);
        recorder.record(|| Event::Uncover(Uncover { glimpsed, freed, points, collected }));
    }
}

fn cells_of(animals: &[Patch]) -> Cells {
    Cells::union(animals.iter().map(|animal| animal.cells()))
}
