//! Solves endings of up to four animals exactly, by retrograde analysis, when they arise.
//!
//! `layout` gives each position a bit, `sweep` goes back one ply from all of them at once, `table`
//! repeats that, and `solver` applies the draw rules of a game. `docs/dev/endings.md` says why the
//! results are exact, and [`plain`] checks them.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_jungle::endings::Verdict;
//! use menagerie_jungle::engine::Engine;
//! use menagerie_jungle::{Game, Options};
//!
//! let game = Game::from_position("l6/7/3C3/7/7/7/7/7/7 w".parse()?, Options::default());
//! let solution = Engine::new().solve_ending(&game, &AtomicBool::new(false)).unwrap();
//! assert_eq!(solution.of("d7d8".parse()?), Some(Verdict::Win(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod plain;

mod layout;
mod solver;
mod sweep;
mod table;
mod whole;

use std::cmp::Ordering;

pub use layout::MOST_ANIMALS;
pub(crate) use solver::{Solver, Wanted, best_of};
pub use table::Forced;
pub use whole::{Census, WholeEnding};

use crate::{Move, Ply, Position, Side};

impl Position {
    /// Whether it has few enough animals to be solved.
    pub fn is_ending(&self) -> bool {
        (self.side(Side::Red) | self.side(Side::Blue)).count_ones() as usize <= MOST_ANIMALS
    }
}

/// What comes of a move with best play, for the side that makes it. The better is the greater.
///
/// A number is the winner's moves within which the end is forced, this one included if it is the
/// winner's. It is the fewest, unless the limit on quiet plies rules out the quickest way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(u32),
    Draw,
    Loss(u32),
}

impl Verdict {
    /// As [`Analysis::win_in`](crate::engine::Analysis::win_in).
    pub fn win_in(self) -> Option<i32> {
        match self {
            Self::Win(moves) => Some(moves as i32),
            Self::Draw => None,
            Self::Loss(moves) => Some(-(moves as i32)),
        }
    }

    /// The verdict on a move that leaves the opponent with this result.
    fn of_move_to(Forced { wins, plies }: Forced) -> Self {
        if wins { Self::Loss(plies.div_ceil(2)) } else { Self::Win(1 + plies / 2) }
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Self) -> Ordering {
        let merit = |verdict: &Self| verdict.win_in().map_or((0, 0), |n| (n.signum(), -n));
        merit(self).cmp(&merit(other))
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The exact result of every legal move of a game, with its history and the draw rules in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The best first. Never empty.
    pub moves: Vec<(Ply, Verdict)>,
}

impl Solution {
    /// The result of the position itself, for the side to move.
    pub fn verdict(&self) -> Verdict {
        self.moves[0].1
    }

    /// `None` if the move is not legal.
    pub fn of(&self, attempt: Move) -> Option<Verdict> {
        self.moves.iter().find(|&&(ply, _)| attempt == ply.into()).map(|&(_, verdict)| verdict)
    }
}
