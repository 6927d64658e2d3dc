//! What reviews and hints say of the tiles cleared, checked by trying every refill on a plain grid.

use std::sync::atomic::AtomicBool;

use menagerie_match3::coach::Gain;
use menagerie_match3::{Board, Game, Mode, Swap, Tile, daily};

static NEVER: AtomicBool = AtomicBool::new(false);
const COLOURS: u8 = 5;
const SIDE: usize = 8;

/// Colours by column and then row, from the bottom. 0 is a cell that awaits a new tile.
type Grid = [[u8; SIDE]; SIDE];

fn swapped(board: &Board, Swap { from, to }: Swap) -> Grid {
    let mut grid = Grid::default();
    for (cell, tile) in board.tiles() {
        let Tile::Colour(colour) = tile else { panic!("Classic has only colours") };
        let cell = if cell == from {
            to
        } else if cell == to {
            from
        } else {
            cell
        };
        grid[usize::from(cell.column())][usize::from(cell.row())] = colour.number();
    }
    grid
}

/// The cells of every run among the tiles that are there.
fn matched(grid: &Grid) -> [[bool; SIDE]; SIDE] {
    let mut matched = [[false; SIDE]; SIDE];
    for (line, start) in (0..SIDE).flat_map(|line| (0..SIDE - 2).map(move |start| (line, start))) {
        let along = [start, start + 1, start + 2];
        for three in [along.map(|row| (line, row)), along.map(|column| (column, line))] {
            let [a, b, c] = three.map(|(column, row)| grid[column][row]);
            if a != 0 && a == b && b == c {
                three.into_iter().for_each(|(column, row)| matched[column][row] = true);
            }
        }
    }
    matched
}

/// Whether some refill lets the cascade end with fewer than `tiles` more cleared.
fn can_fall_short(mut grid: Grid, tiles: u32) -> bool {
    let matched = matched(&grid);
    let count = matched.as_flattened().iter().filter(|&&is_matched| is_matched).count() as u32;
    if count >= tiles {
        return false;
    }
    if let Some(gap) = grid.as_flattened().iter().position(|&colour| colour == 0) {
        return (1..=COLOURS).any(|colour| {
            grid[gap / SIDE][gap % SIDE] = colour;
            can_fall_short(grid, tiles)
        });
    }
    let mut fallen = Grid::default();
    for column in 0..SIDE {
        let kept = (0..SIDE).filter(|&row| !matched[column][row]);
        kept.enumerate().for_each(|(to, from)| fallen[column][to] = grid[column][from]);
    }
    count == 0 || can_fall_short(fallen, tiles - count)
}

fn is_sure_of(game: &Game, swap: Swap, tiles: u32) -> bool {
    !can_fall_short(swapped(game.board(), swap), tiles)
}

/// Each tile more makes five times the refills. Longer cascades are checked as far as this.
const MOST_TILES: u32 = 12;

/// Checks a review's counts of tiles, and returns how many compared two moves.
fn check_review(mut game: Game) -> usize {
    while let Some(swap) = game.wiggle() {
        game.play(swap).unwrap();
    }
    let mut compared = 0;
    for (reviewed, moves) in game.review(&NEVER, |_, _| {}).unwrap().moves.iter().zip(0..) {
        let then = game.after(moves).unwrap();
        if let Some(Gain::Clears { count, .. }) = reviewed.credit.map(|reason| reason.gain) {
            assert!(is_sure_of(&then, reviewed.played, count.min(MOST_TILES)), "{reviewed:?}");
        }
        if let Some(Gain::Clears { count, instead, .. }) = reviewed.reason.map(|reason| reason.gain)
        {
            assert!(is_sure_of(&then, reviewed.better, count.min(MOST_TILES)), "{reviewed:?}");
            assert!(instead < count, "{reviewed:?}");
            assert!(!is_sure_of(&then, reviewed.played, instead + 1), "{reviewed:?}");
            compared += 1;
        }
    }
    compared
}

#[test]
fn the_better_move_is_sure_of_more_tiles_than_the_played_one() {
    let daily = Game::new(Mode::Classic, daily::seed(20_812));
    for game in [Game::new(Mode::Classic, 1), Game::new(Mode::Classic, 2), daily] {
        assert!(check_review(game) >= 10);
    }
}

#[test]
fn a_move_that_is_sure_of_more_than_the_coach_can_prove_is_not_said_to_clear_less() {
    let mut game = Game::new(Mode::Classic, 1);
    for swap in ["e7f7", "f4g4", "d1e1", "c7c8"] {
        game.play(swap.parse().unwrap()).unwrap();
    }
    let [played, other] = ["d3e3", "d4e4"].map(|swap| swap.parse().unwrap());
    let tiles = |good, against| match game.reason_for(good, against)?.gain {
        Gain::Clears { count, .. } => Some(count),
        _ => None,
    };
    assert_eq!((tiles(played, None), tiles(other, None)), (Some(6), Some(7)));
    assert!(is_sure_of(&game, played, 12));
    assert_eq!(tiles(other, Some(played)), None);
}
