//! What one step wears down. However often it reaches a cell, it takes only the top layer there.

use strum::{EnumCount, IntoEnumIterator};

use crate::blast::{Blast, BlastKind};
use crate::cells::Cells;
use crate::journey::event::Hit;
use crate::journey::field::Field;
use crate::journey::field::matches::Matches;
use crate::journey::obstacle::{Behaviour, Obstacle, Placement};
use crate::journey::rules::Rules;

pub(super) struct Damage {
    /// The cells that a match or a blast is on.
    pub struck: Cells,
    /// The ordinary tiles and specials that go.
    tiles: Cells,
    /// For each obstacle, the cells where it loses a layer.
    hit: [Cells; Obstacle::COUNT],
    /// Those of them where that was the last, or where a source gave.
    finished: [Cells; Obstacle::COUNT],
}

impl Damage {
    /// Wears down the field's obstacles. The [`Damage::cleared`] cells are left to be emptied.
    pub fn inflict(field: &mut Field, matches: Matches, blasts: &[Blast]) -> Self {
        // The tiles that a bomb picks out count as matched, so they too break what is beside them.
        let by_colour = blasts.iter().filter(|blast| blast.kind == BlastKind::Colour);
        let picked = Cells::union(by_colour.map(|blast| blast.cells)) & field.board.coloured();
        let struck = matches.cells() | Cells::union(blasts.iter().map(|blast| blast.cells));
        let shaken = struck | (matches.cells() | picked).and_beside();
        let exposed = struck - field.fixed() - field.loose_obstacles();

        let none = [Cells::NONE; Obstacle::COUNT];
        let tiles = exposed & (field.board.coloured() | field.board.specials());
        let mut damage = Self { struck, tiles, hit: none, finished: none };
        Obstacle::each(
            #[inline(always)]
            |obstacle| {
                let reached = match obstacle.properties().placement {
                    Placement::Floor(_) => exposed,
                    Placement::Pin => struck,
                    Placement::Block(_) | Placement::Loose(_) | Placement::Source(_) => shaken,
                };
                let hit = reached & field.covered_by(obstacle);
                damage.hit[obstacle as usize] = hit;
                damage.finished[obstacle as usize] = field.wear(obstacle, hit);
            },
        );
        damage
    }

    pub fn cleared(&self) -> Cells {
        let mut cells = self.tiles;
        Obstacle::each(
            #[inline(always)]
            |obstacle| {
                if matches!(
                    obstacle.properties().placement,
                    Placement::Block(_) | Placement::Loose(_)
                ) {
                    cells |= self.finished(obstacle);
                }
            },
        );
        cells
    }

    /// Whether it has cut any obstacle that spreads.
    pub fn stops_spreading(&self) -> bool {
        let mut cut = Cells::NONE;
        Obstacle::each(
            #[inline(always)]
            |obstacle| {
                if obstacle.properties().behaviour == Behaviour::Spreads {
                    cut |= self.finished(obstacle);
                }
            },
        );
        !cut.is_empty()
    }

    /// The cells that count for the goal of an obstacle. Only the game knows where animals are.
    #[inline(always)]
    pub fn earned(&self, obstacle: Obstacle) -> Cells {
        if obstacle.properties().hides_animals() { Cells::NONE } else { self.finished(obstacle) }
    }

    fn finished(&self, obstacle: Obstacle) -> Cells {
        self.finished[obstacle as usize]
    }

    pub fn points(&self, rules: &Rules) -> u64 {
        rules.points_per_tile * u64::from(self.tiles.count())
            + rules.points_per_layer * u64::from(Cells::union(self.hit).count())
    }

    pub fn hits(&self, after: &Field) -> Vec<Hit> {
        let hits = Obstacle::iter().flat_map(|obstacle| {
            self.hit[obstacle as usize].iter().map(move |cell| Hit {
                cell,
                obstacle,
                left: after.layers(obstacle, cell.into()) as u8,
            })
        });
        hits.collect()
    }
}
