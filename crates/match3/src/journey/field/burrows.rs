//! Burrows, each of which leads from the foot of one column to the top of another.

use crate::cell::{Cell, MAX_SIDE};
use crate::cells::Cells;
use crate::event::Slide;

const COLUMNS: usize = MAX_SIDE as usize;

/// A field's burrows. They join columns into chains, never into a ring, so every fall ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Burrows {
    /// The columns that each leads from and to. A burrow comes before the one that it feeds.
    links: [(u8, u8); COLUMNS - 1],
    count: u8,
}

impl Burrows {
    /// `None` if two of the `links` share an end, or they form a ring.
    pub fn new(links: &[(u8, u8)]) -> Option<Self> {
        let mut burrows = Self::default();
        let is_fed = |column| links.iter().any(|&(_, to)| to == column);
        for mut column in (0..MAX_SIDE).filter(|&column| !is_fed(column)) {
            while let Some(&(from, to)) = links.iter().find(|&&(from, _)| from == column) {
                if burrows.fed_columns().intersects(whole(to)) {
                    return None;
                }
                burrows.links[usize::from(burrows.count)] = (from, to);
                burrows.count += 1;
                column = to;
            }
        }
        (usize::from(burrows.count) == links.len()).then_some(burrows)
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    fn links(&self) -> impl DoubleEndedIterator<Item = (u8, u8)> {
        self.links.iter().copied().take(self.count.into())
    }

    /// The cells that each joins on a board of this shape, from the start of each chain.
    pub fn ends(&self, area: Cells) -> impl DoubleEndedIterator<Item = Slide> {
        self.links().filter_map(move |link| Self::ends_of(link, area))
    }

    /// The cells that a burrow between two columns joins, unless one is all holes.
    pub fn ends_of((from, to): (u8, u8), area: Cells) -> Option<Slide> {
        Some(Slide {
            from: (whole(from) & area).first()?,
            to: (whole(to) & area).highest().first()?,
        })
    }

    /// The columns that end in a burrow.
    pub fn drained_columns(&self) -> Cells {
        Cells::union(self.links().map(|(from, _)| whole(from)))
    }

    /// The columns that get their tiles from a burrow.
    pub fn fed_columns(&self) -> Cells {
        Cells::union(self.links().map(|(_, to)| whole(to)))
    }

    /// These cells, and all that a tile would pass in falling from them.
    pub fn downstream(&self, cells: Cells) -> Cells {
        self.links().fold(cells.and_below(Cells::ALL), |passed, (from, to)| {
            if passed.intersects(whole(from)) { passed | whole(to) } else { passed }
        })
    }

    /// These cells, and all whose tiles would fall if they were emptied.
    pub fn upstream(&self, cells: Cells) -> Cells {
        self.links().rev().fold(cells.and_above(Cells::ALL), |moved, (from, to)| {
            if moved.intersects(whole(to)) { moved | whole(from) } else { moved }
        })
    }

    /// The most columns that one tile can fall through.
    pub fn longest_chain(&self) -> u8 {
        1 + self.depths().into_iter().max().unwrap_or(0)
    }

    /// The columns whose tiles may slide to the left, and those whose tiles may slide to the right.
    ///
    /// No tile slides to a column that is earlier in its chain, or it could go round for ever.
    pub fn sliding_columns(&self) -> (Cells, Cells) {
        let (depths, mut left, mut right) = (self.depths(), Cells::ALL, Cells::ALL);
        for (column, pair) in (0..).zip(depths.windows(2)) {
            if pair[0] > pair[1] {
                right -= whole(column);
            } else if pair[0] < pair[1] {
                left -= whole(column + 1);
            }
        }
        (left, right)
    }

    /// For each column, how many burrows its tiles have come through.
    fn depths(&self) -> [u8; COLUMNS] {
        let mut depths = [0; COLUMNS];
        for (from, to) in self.links() {
            depths[usize::from(to)] = depths[usize::from(from)] + 1;
        }
        depths
    }
}

fn whole(column: u8) -> Cells {
    Cells::column_of(Cell::at(column, 0))
}
