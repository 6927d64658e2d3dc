//! Finding runs of three or more, and the specials that long ones leave.

use crate::board::Board;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::tile::Tile;

/// Every run on a board, held as the first cell of each three alike in a line.
///
/// A run of four is two such cells side by side, and so on. Two different runs never have
/// neighbouring first cells along their line, so the colours need not be kept apart.
#[derive(Clone, Copy, Default)]
pub(crate) struct Runs {
    /// The left end of each three across.
    across: Cells,
    /// The top end of each three down.
    down: Cells,
}

/// Where the runs of one step leave specials.
#[derive(Clone, Copy, Default)]
pub(crate) struct NewSpecials {
    pub stripes: Cells,
    pub bombs: Cells,
    pub bursts: Cells,
    pub bees: Cells,
}

impl Runs {
    pub fn on(board: &Board) -> Self {
        let like_right = board.alike(|cells| cells.left(1));
        let like_below = board.alike(|cells| cells.up(1));
        Self { across: like_right & like_right.left(1), down: like_below & like_below.up(1) }
    }

    /// The runs among the tiles of one colour.
    pub fn among(colour: Cells) -> Self {
        Self {
            across: colour & colour.left(1) & colour.left(2),
            down: colour & colour.up(1) & colour.up(2),
        }
    }

    pub fn is_empty(self) -> bool {
        (self.across | self.down).is_empty()
    }

    pub fn cells(self) -> Cells {
        self.cells_across() | self.cells_down()
    }

    /// Every cell that is in two runs.
    pub fn crossings(self) -> Cells {
        self.cells_across() & self.cells_down()
    }

    fn cells_across(self) -> Cells {
        self.across | self.across.right(1) | self.across.right(2)
    }

    fn cells_down(self) -> Cells {
        self.down | self.down.down(1) | self.down.down(2)
    }

    /// Each run by itself, from its left or top end.
    pub fn list(self) -> Vec<Vec<Cell>> {
        let across = each_run(self.across, Cells::right);
        let cells = |run: Run| (0..run.length).flat_map(|index| run.at(index).iter()).collect();
        across.chain(each_run(self.down, Cells::down)).map(cells).collect()
    }

    /// A run of four leaves a stripe on its middle cell and a longer one a bomb, which wins a tie.
    pub fn specials(self) -> NewSpecials {
        let mut made = NewSpecials::default();
        made.claim_middles(self.across, Cells::right);
        made.claim_middles(self.down, Cells::down);
        made.stripes -= made.bombs;
        made
    }
}

impl NewSpecials {
    pub fn cells(self) -> Cells {
        self.stripes | self.bombs | self.bursts | self.bees
    }

    pub fn put_on(self, board: &mut Board) {
        board.put(Tile::Stripe, self.stripes);
        board.put(Tile::Bomb, self.bombs);
        board.put(Tile::Burst, self.bursts);
        board.put(Tile::Bee, self.bees);
    }

    fn claim_middles(&mut self, threes: Cells, forward: Forward) {
        // Most steps have only runs of three, and need not be taken apart.
        if !threes.intersects(forward(threes, 1)) {
            return;
        }
        for run in each_run(threes, forward) {
            let middle = run.at(run.length / 2);
            match run.length {
                ..4 => {}
                4 => self.stripes |= middle,
                5.. => self.bombs |= middle,
            }
        }
    }
}

/// Moves cells along the line of a run: to the right, or down.
type Forward = fn(Cells, u8) -> Cells;

struct Run {
    head: Cell,
    length: u8,
    forward: Forward,
}

impl Run {
    fn at(&self, index: u8) -> Cells {
        (self.forward)(self.head.into(), index)
    }
}

fn each_run(threes: Cells, forward: Forward) -> impl Iterator<Item = Run> {
    let heads = threes - forward(threes, 1);
    heads.iter().map(move |head| {
        let mut run = Run { head, length: 3, forward };
        while threes.intersects(run.at(run.length - 2)) {
            run.length += 1;
        }
        run
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The stripes and bombs left on a board. Such long runs come only from falls.
    fn specials(board: &str) -> String {
        let made = Runs::on(&board.parse().unwrap()).specials();
        format!("{:?} {:?}", made.stripes, made.bombs)
    }

    #[test]
    fn a_bomb_lands_on_the_middle_of_a_run_of_any_length() {
        assert_eq!(specials("21111112"), "{} {e1}");
        assert_eq!(specials("11111112"), "{} {d1}");
        assert_eq!(specials("11111111"), "{} {e1}");
        assert_eq!(specials("1/1/1/1/1/1/1/1"), "{} {a4}");
    }

    #[test]
    fn runs_that_meet_end_to_end_stay_apart() {
        assert_eq!(specials("11112222"), "{c1, g1} {}");
        assert_eq!(specials("111222"), "{} {}");
    }

    #[test]
    fn a_cell_claimed_twice_gets_one_piece_and_a_bomb_beats_a_stripe() {
        assert_eq!(specials("2312/3213/1111/2312"), "{c2} {}");
        assert_eq!(specials("23123/32132/11111/23123"), "{} {c2}");
    }
}
