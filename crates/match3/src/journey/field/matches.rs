//! Journey's matches, which are runs and 2×2 squares, and the specials that they leave.

use crate::board::Board;
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::runs::{NewSpecials, Runs};

#[derive(Clone, Copy, Default)]
pub(crate) struct Matches {
    runs: Runs,
    /// The bottom left cell of each square.
    squares: Cells,
}

impl Matches {
    pub fn on(board: &Board) -> Self {
        let like_right = board.alike(|cells| cells.left(1));
        let like_above = board.alike(|cells| cells.down(1));
        Self { runs: Runs::on(board), squares: like_right & like_right.down(1) & like_above }
    }

    /// The matches among the tiles of one colour.
    pub fn among(colour: Cells) -> Self {
        let pairs = colour & colour.left(1);
        Self { runs: Runs::among(colour), squares: pairs & pairs.down(1) }
    }

    pub fn is_empty(self) -> bool {
        self.runs.is_empty() && self.squares.is_empty()
    }

    pub fn cells(self) -> Cells {
        self.runs.cells() | squares_from(self.squares)
    }

    /// Each run by itself, then each square.
    pub fn list(self) -> Vec<Vec<Cell>> {
        let squares =
            self.squares.iter().map(|corner| squares_from(corner.into()).iter().collect());
        self.runs.list().into_iter().chain(squares).collect()
    }

    /// The specials left behind: on a `swapped` cell if there is one, and never on a `pinned` one.
    ///
    /// Matches of one colour that touch are a group, which leaves only the best that it earns.
    pub fn specials(self, board: &Board, swapped: Cells, pinned: Cells) -> NewSpecials {
        let (long_runs, crossings) = (self.runs.specials(), self.runs.crossings());
        let mut made = NewSpecials::default();
        let mut claims = long_runs.cells() | crossings | self.squares;
        while let Some(claim) = claims.first() {
            let group = (self.cells() & board.coloured_like(claim)).joined_to(claim);
            claims -= group;
            let best_first = [
                (long_runs.bombs, &mut made.bombs),
                (crossings, &mut made.bursts),
                (long_runs.stripes, &mut made.stripes),
                (self.squares, &mut made.bees),
            ];
            let earned = best_first.into_iter().find(|(middles, _)| middles.intersects(group));
            let Some((middles, specials)) = earned else { continue };
            let free = group - pinned;
            let place =
                [swapped, middles, free].into_iter().find_map(|cells| (cells & free).first());
            *specials |= place.map_or(Cells::NONE, Cells::from);
        }
        made
    }
}

fn squares_from(corners: Cells) -> Cells {
    let bottoms = corners | corners.right(1);
    bottoms | bottoms.up(1)
}

/// One way in which a swap could make a match, were the tiles the right colours.
#[derive(Clone, Copy)]
pub(crate) struct PossibleMatch {
    /// The three in a line, or the square.
    pub matched: Cells,
    /// The swap that brings in the missing tile.
    pub swap: Swap,
}

impl PossibleMatch {
    /// Every one that can be made on `cells` by swapping two of `loose`.
    pub fn all(cells: Cells, loose: Cells) -> impl Iterator<Item = Self> {
        let shapes = cells.iter().map(Cells::from).flat_map(|corner| {
            let across = corner | corner.right(1) | corner.right(2);
            let upright = corner | corner.up(1) | corner.up(2);
            [(across, 3), (upright, 3), (squares_from(corner), 4)]
        });
        let whole = shapes.filter(move |&(shape, size)| (shape & cells).count() == size);
        whole.flat_map(move |(matched, _)| {
            (matched & loose).iter().flat_map(move |to| {
                let outside = (Cells::from(to).and_beside() & loose) - matched;
                outside.iter().map(move |from| Self { matched, swap: Swap { from, to } })
            })
        })
    }

    /// The tiles that must be of one colour before the swap.
    pub fn alike(self) -> Cells {
        self.matched.exchanged(self.swap)
    }
}
