//! Positions in which red wins by force, and the exhaustive search that proves it.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_jungle::puzzles::{self, Solver};
//!
//! let (puzzle, stop) = (&puzzles::all()[0], AtomicBool::new(false));
//! let mut solver = Solver::new(puzzle.jumps, &stop);
//! assert_eq!(solver.winning_moves(&puzzle.position, puzzle.win_in)?.len(), 1);
//! # Ok::<(), puzzles::Stopped>(())
//! ```

mod solver;

use std::sync::LazyLock;

pub use solver::{Solver, Stopped};

use crate::{Game, Jumps, Options, Position};

/// Red moves, and exactly one first move wins in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// From 1, easiest first. Saves refer to it, so it never changes.
    pub number: u32,
    pub position: Position,
    pub jumps: Jumps,
    /// Red's moves, the winning one included. Fewer are not enough.
    pub win_in: u32,
}

impl Puzzle {
    /// A game at the puzzle's start.
    pub fn game(&self) -> Game {
        Game::from_position(self.position, Options::default().with_jumps(self.jumps))
    }

    fn parse(number: u32, line: &str) -> Option<Self> {
        let (win_in, rest) = line.split_once(' ')?;
        let (jumps, position) = rest.split_once(' ')?;
        let (win_in, jumps) = (win_in.parse().ok()?, jumps.parse().ok()?);
        Some(Self { number, position: position.parse().ok()?, jumps, win_in })
    }
}

/// Every puzzle, in order.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../puzzles.txt").lines().filter(|line| !line.starts_with('#'));
        let puzzles = (1..).zip(lines).map(|(number, line)| Puzzle::parse(number, line));
        puzzles.collect::<Option<_>>().expect("the built-in puzzles are valid")
    });
    &ALL
}

/// The puzzle with this number, if there is one.
pub fn numbered(number: u32) -> Option<&'static Puzzle> {
    all().get(number.checked_sub(1)? as usize)
}
