//! Making a playable board: one with no run and a legal swap.

use crate::board::Board;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::{Reshuffle, Slide};
use crate::mode::Rules;
use crate::random::Generator;
use crate::runs::Runs;
use crate::swaps::LegalSwaps;
use crate::tile::Tile;

/// Nearly every board needs one or two. The limit is for tiles that no order can help.
pub(crate) const RESHUFFLE_ATTEMPTS: u32 = 100;

pub(crate) fn opening(rules: &Rules, generator: &mut Generator) -> Board {
    match rules.opening {
        Some(text) => text.parse().expect("a mode's opening is a well-formed board"),
        None => deal(rules, generator),
    }
}

/// Fills a board from the top left, each tile uniform among the colours that complete no run.
fn deal(rules: &Rules, generator: &mut Generator) -> Board {
    loop {
        let mut board = Board::empty(rules.width, rules.height);
        for row in (0..rules.height).rev() {
            for column in 0..rules.width {
                let cell = Cell::at(column, row);
                // At most two colours are ruled out, and every mode has three or more.
                let tile = loop {
                    let tile = Tile::Colour(generator.colour(rules.colours));
                    if !completes_run(&board, cell, tile) {
                        break tile;
                    }
                };
                board.put(tile, cell.into());
            }
        }
        if !LegalSwaps::on(&board).is_empty() {
            return board;
        }
    }
}

/// Rearranges the tiles into a playable board or, failing that, deals new ones.
pub(crate) fn reshuffle(board: &Board, rules: &Rules, generator: &mut Generator) -> Reshuffle {
    (0..RESHUFFLE_ATTEMPTS)
        .filter_map(|_| rearrange(board, board.area(), completes_run, generator))
        .find(|reshuffle| !LegalSwaps::on(&reshuffle.board).is_empty())
        .unwrap_or_else(|| Reshuffle { slides: Vec::new(), board: deal(rules, generator) })
}

/// Shuffles the tiles on `cells` into a pile, then gives each cell the first that makes no match.
pub(crate) fn rearrange(
    old: &Board,
    cells: Cells,
    matches: impl Fn(&Board, Cell, Tile) -> bool,
    generator: &mut Generator,
) -> Option<Reshuffle> {
    let mut pile: Vec<_> = old.tiles().filter(|&(cell, _)| cells.contains(cell)).collect();
    generator.shuffle(&mut pile);
    let mut board = old.clone();
    board.remove(cells);
    let mut slides = Vec::new();
    for to in cells.iter() {
        let fitting = pile.iter().position(|&(_, tile)| !matches(&board, to, tile))?;
        let (from, tile) = pile.remove(fitting);
        board.put(tile, to.into());
        if from != to {
            slides.push(Slide { from, to });
        }
    }
    Some(Reshuffle { slides, board })
}

/// Whether `tile` on `cell` would make the first run on `board`.
fn completes_run(board: &Board, cell: Cell, tile: Tile) -> bool {
    matches!(tile, Tile::Colour(_)) && !Runs::among(board.holding(tile) | cell.into()).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mode::Mode;

    fn reshuffled(rows: [&str; 2]) -> Reshuffle {
        let board = rows.repeat(4).join("/").parse().unwrap();
        let rules = Mode::Arcade.rules();
        let reshuffle = reshuffle(&board, rules, &mut Generator::new(1));
        assert_eq!(rules.check(&reshuffle.board), Ok(()));
        assert_eq!(reshuffle.board.tiles().count(), 64);
        assert!(!LegalSwaps::on(&reshuffle.board).is_empty());
        reshuffle
    }

    #[test]
    fn even_a_board_of_three_colours_is_rearranged() {
        let reshuffle = reshuffled(["12312312", "23123123"]);
        assert!(!reshuffle.slides.is_empty());
        assert!(reshuffle.board.tiles().all(|(_, tile)| Mode::Endless.rules().allows(tile)));
    }

    #[test]
    fn tiles_that_no_order_can_help_are_dealt_anew() {
        assert_eq!(reshuffled(["11111111", "11111112"]).slides, []);
    }
}
