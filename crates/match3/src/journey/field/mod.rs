//! A board together with what is fixed to its cells.

pub(super) mod burrows;
pub(super) mod coconut;
pub(super) mod deal;
pub(super) mod flow;
pub(super) mod fuse;
pub(super) mod matches;

use self::burrows::Burrows;
use super::obstacle::{FLOORS, Obstacle, Placement, Properties};
use super::vocabulary::Target;
use crate::board::Board;
use crate::cells::Cells;
use crate::swaps::LegalSwaps;
use crate::tile::Tile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Field {
    pub board: Board,
    floors: [Floor; FLOORS],
    /// The tiles that an obstacle holds in place.
    pub pinned: Cells,
    /// The cells of the hidden animals that have been seen and are not yet free.
    pub glimpsed: Cells,
    pub burrows: Burrows,
}

/// Something that lies under the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Floor {
    cells: Cells,
    /// Those of them with two layers.
    thick: Cells,
}

impl Field {
    pub fn bare(board: Board) -> Self {
        Self {
            board,
            floors: Default::default(),
            pinned: Cells::NONE,
            glimpsed: Cells::NONE,
            burrows: Burrows::default(),
        }
    }

    /// The same cells with other tiles.
    pub fn with_board(&self, board: Board) -> Self {
        Self { board, ..*self }
    }

    #[inline(always)]
    pub fn covered_by(&self, obstacle: Obstacle) -> Cells {
        match obstacle.properties().placement {
            Placement::Floor(index) => self.floors[index].cells,
            Placement::Pin => self.pinned,
            Placement::Block(tile) | Placement::Loose(tile) | Placement::Source(tile) => {
                self.board.holding(Tile::Obstacle(tile(1)))
            }
        }
    }

    /// How many layers of an obstacle there are on `cells`, all told.
    #[inline(always)]
    pub fn layers(&self, obstacle: Obstacle, cells: Cells) -> u32 {
        let covered = cells & self.covered_by(obstacle);
        match obstacle.properties().placement {
            _ if covered.is_empty() => 0,
            Placement::Floor(index) => {
                covered.count() + (covered & self.floors[index].thick).count()
            }
            _ if obstacle.properties().most_layers > 1 => self.board.sum(covered),
            _ => covered.count(),
        }
    }

    /// Gives each of `cells` so many layers of an obstacle. One that is a tile takes the old one's
    /// place.
    pub fn lay(&mut self, obstacle: Obstacle, layers: u8, cells: Cells) {
        match obstacle.properties().placement {
            Placement::Floor(index) => {
                self.floors[index].cells |= cells;
                self.floors[index].thick |= if layers > 1 { cells } else { Cells::NONE };
            }
            Placement::Pin => self.pinned |= cells,
            Placement::Block(tile) | Placement::Loose(tile) | Placement::Source(tile) => {
                self.board.remove(cells);
                self.board.put(Tile::Obstacle(tile(layers)), cells);
            }
        }
    }

    /// Lays an obstacle that comes during play.
    pub fn add(&mut self, obstacle: Obstacle, cells: Cells) {
        self.lay(obstacle, obstacle.properties().new_layers, cells);
    }

    /// Takes a layer of an obstacle from each of `cells`, and returns those that have no more.
    /// A tile that is worn out is left for the step to clear.
    #[inline(always)]
    pub fn wear(&mut self, obstacle: Obstacle, cells: Cells) -> Cells {
        match obstacle.properties().placement {
            _ if cells.is_empty() => cells,
            Placement::Floor(index) => {
                let floor = &mut self.floors[index];
                let bared = cells - floor.thick;
                (floor.cells, floor.thick) = (floor.cells - bared, floor.thick - cells);
                bared
            }
            Placement::Pin => {
                self.pinned -= cells;
                cells
            }
            _ if obstacle.properties().most_layers > 1 => self.board.count_down(cells),
            _ => cells,
        }
    }

    /// The cells with anything under their tiles.
    pub fn floored(&self) -> Cells {
        Cells::union(self.floors.map(|floor| floor.cells))
    }

    pub fn coconuts(&self) -> Cells {
        self.board.holding(Tile::Coconut)
    }

    /// The obstacles that fall and can be swapped.
    pub fn loose_obstacles(&self) -> Cells {
        self.covered_by_any(|properties| matches!(properties.placement, Placement::Loose(_)))
    }

    /// The obstacles that never wear out.
    pub fn sources(&self) -> Cells {
        self.covered_by_any(Properties::is_source)
    }

    /// The cells that an animal could still be hidden under.
    pub fn cover(&self) -> Cells {
        self.covered_by_any(Properties::hides_animals)
    }

    #[inline(always)]
    fn covered_by_any(&self, is_wanted: impl Fn(Properties) -> bool) -> Cells {
        let mut cells = Cells::NONE;
        Obstacle::each(
            #[inline(always)]
            |obstacle| {
                if is_wanted(obstacle.properties()) {
                    cells |= self.covered_by(obstacle);
                }
            },
        );
        cells
    }

    /// How many hits it takes to wear out all that stands in the way on `cells`.
    pub fn obstruction(&self, cells: Cells) -> i32 {
        let mut hits = 0;
        Obstacle::each(
            #[inline(always)]
            |obstacle| {
                if !matches!(
                    obstacle.properties().placement,
                    Placement::Floor(_) | Placement::Source(_)
                ) {
                    hits += self.layers(obstacle, cells) as i32;
                }
            },
        );
        hits
    }

    /// The cells that nothing falls from, into or through.
    pub fn fixed(&self) -> Cells {
        self.board.blocks() | self.pinned
    }

    /// The tiles that can fall and be swapped.
    pub fn loose(&self) -> Cells {
        self.board.occupied() - self.fixed()
    }

    /// The coloured tiles that are not pinned and have no fuse.
    pub fn plain(&self) -> Cells {
        self.board.coloured() - self.pinned - self.board.fuses()
    }

    /// The specials that can fire.
    pub fn armed(&self) -> Cells {
        self.board.specials() - self.pinned
    }

    pub fn empty(&self) -> Cells {
        self.board.area() - self.board.occupied()
    }

    /// Where new tiles enter: the top of each column that no burrow feeds.
    pub fn inlets(&self) -> Cells {
        self.board.area().highest() - self.burrows.fed_columns()
    }

    /// Where coconuts leave. Every column has one or a burrow, so no coconut can go astray.
    pub fn exits(&self) -> Cells {
        (self.board.area() - self.sources()).lowest() - self.burrows.drained_columns()
    }

    pub fn swaps(&self) -> LegalSwaps {
        LegalSwaps::with_squares(&self.board, self.loose())
    }

    pub fn has_move(&self) -> bool {
        !(self.armed().is_empty() && self.swaps().is_empty())
    }

    /// Where there is something to be done for a goal.
    pub fn holding(&self, target: Target) -> Cells {
        match target {
            Target::Colour(colour) => self.board.holding(Tile::Colour(colour)),
            Target::Fuse => self.board.fuses(),
            Target::Coconut => self.coconuts(),
            Target::Stripe => self.board.holding(Tile::Stripe),
            Target::Bomb => self.board.holding(Tile::Bomb),
            Target::Burst => self.board.holding(Tile::Burst),
            Target::Bee => self.board.holding(Tile::Bee),
            _ => Obstacle::for_target(
                target,
                #[inline(always)]
                |obstacle| self.worth_hitting(obstacle),
            )
            .unwrap_or_default(),
        }
    }

    /// Where a hit on an obstacle serves its goal. Once an animal is seen, its cells come first.
    #[inline(always)]
    pub fn worth_hitting(&self, obstacle: Obstacle) -> Cells {
        let is_narrowed = obstacle.properties().hides_animals() && !self.glimpsed.is_empty();
        self.covered_by(obstacle) & if is_narrowed { self.glimpsed } else { Cells::ALL }
    }
}
