//! Hidden animals. Like the refill, where they lie is known to the game alone.

use super::Position;
use crate::cells::Cells;
use crate::event::{Event, Recorder};
use crate::journey::event::Uncover;
use crate::journey::patch::Patch;
use crate::journey::vocabulary::Target;
use crate::random::Generator;

/// How often hiding starts over when an animal finds no room.
const ATTEMPTS: u32 = 50;

/// The animals that are not yet free.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hidden {
    pub unseen: Vec<Patch>,
    pub glimpsed: Vec<Patch>,
}

impl Hidden {
    pub fn cells(&self) -> Cells {
        cells_of(&self.unseen) | cells_of(&self.glimpsed)
    }

    /// Gives the unseen animals new places under `cover`, and tells whether it found room for all.
    /// If not, they stay where they were.
    pub fn hide_anew(&mut self, cover: Cells, generator: &mut Generator) -> bool {
        let attempt = |_| {
            let mut room = cover - cells_of(&self.glimpsed);
            let hide = |animal: &Patch| {
                animal.moved_into(room, generator).inspect(|hidden| room -= hidden.cells())
            };
            self.unseen.iter().map(hide).collect::<Option<Vec<_>>>()
        };
        (0..ATTEMPTS).find_map(attempt).map(|places| self.unseen = places).is_some()
    }

    /// Shows the animals that have lost some of their cover, and frees those that have lost it all.
    pub fn uncover<R: Recorder>(&mut self, position: &mut Position, recorder: &mut R) {
        if self.unseen.is_empty() && self.glimpsed.is_empty() {
            return;
        }
        let cover = position.field.cover();
        let glimpsed: Vec<_> =
            self.unseen.extract_if(.., |animal| !cover.covers(animal.cells())).collect();
        self.glimpsed.extend(&glimpsed);
        let freed: Vec<_> =
            self.glimpsed.extract_if(.., |animal| !cover.intersects(animal.cells())).collect();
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
