//! What a swap is sure to clear, whatever the refill. The daily targets rest on these counts.

use crate::blast::Blast;
use crate::board::Board;
use crate::cell::Swap;
use crate::cells::Cells;
use crate::gravity;
use crate::runs::Runs;

/// The tiles in the first step of a legal swap.
pub(crate) fn first_tiles(board: &Board, swap: Swap) -> u32 {
    begin(&mut board.clone(), swap).count()
}

/// The tiles in the whole cascade of a legal swap, were no new ones to enter.
pub(crate) fn sure_tiles(board: &Board, swap: Swap) -> u32 {
    let mut board = board.clone();
    let mut cells = begin(&mut board, swap);
    let mut open = Cells::NONE;
    while !cells.is_empty() {
        board.move_basic_tiles(|tiles| tiles - cells);
        open = gravity::fall(&mut board, open | cells);
        cells = Runs::on(&board).cells();
    }
    open.count()
}

fn begin(board: &mut Board, swap: Swap) -> Cells {
    if let Some(first) = Blast::of_swap(board, swap) {
        return Cells::union(first.chain_reaction(board, swap).map(|blast| blast.cells));
    }
    board.move_basic_tiles(|tiles| tiles.exchanged(swap));
    Runs::on(board).cells()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_the_fall_makes_is_sure_too() {
        // The 1s go, and two 5s fall in beside a third.
        let board = "4553/1125/3214/3424".parse().unwrap();
        let swap = "c2c3".parse().unwrap();
        assert_eq!((first_tiles(&board, swap), sure_tiles(&board, swap)), (3, 6));
    }
}
