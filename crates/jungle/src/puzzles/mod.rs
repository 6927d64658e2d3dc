//! Positions in which one move of red's wins or saves the game, and the search that proves it.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_jungle::puzzles::{self, Solver};
//!
//! let (puzzle, stop) = (&puzzles::all()[0], AtomicBool::new(false));
//! let mut solver = Solver::new(puzzle.jumps.into(), &stop);
//! assert_eq!(solver.winning_moves(&puzzle.position, puzzle.win_in)?.len(), 1);
//! # Ok::<(), puzzles::Stopped>(())
//! ```

mod best_play;
mod prize;
mod refutation;
mod solver;
mod task;
mod themes;

use std::sync::LazyLock;

pub use refutation::{Flaw, Refutation};
use serde::{Deserialize, Serialize};
pub use solver::{Solver, Stopped};
pub use task::{Task, Verdict};
pub use themes::Theme;

use crate::{Game, Jumps, Position};

/// The puzzle of the day is one of the first so many, so that adding more changes no day's.
const DAILY_POOL: u32 = 400;
/// A prime, so that stepping by it visits the whole pool before any puzzle comes again.
const DAILY_STRIDE: i64 = 97;

/// What red must do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleAim"))]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    /// Exactly one first move wins in time.
    #[default]
    Win,
    /// Blue threatens to enter the den, and wins after every move but one.
    SaveDen,
}

impl Aim {
    /// `win_in` is as in a [`Puzzle`].
    pub fn task(self, win_in: u32) -> Task {
        match self {
            Self::Win => Task::Win { moves: win_in },
            Self::SaveDen => Task::SaveDen { moves: win_in },
        }
    }
}

/// Red moves, and exactly one first move achieves the aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1. Saves refer to it, so it never changes.
    pub number: u32,
    pub position: Position,
    pub jumps: Jumps,
    /// Red's moves, the winning one included. Fewer are not enough. Where the den is to be saved,
    /// it is the most moves that blue needs after a wrong one.
    pub win_in: u32,
    pub aim: Aim,
}

impl Puzzle {
    /// A game at the puzzle's start.
    pub fn game(&self) -> Game {
        Game::from_position(self.position, self.jumps.into())
    }

    /// The most striking first.
    pub fn themes(&self) -> &'static [Theme] {
        static THEMES: LazyLock<Vec<Vec<Theme>>> = LazyLock::new(|| {
            let parse =
                |line: &str| line.split(' ').skip(1).map(Theme::named).collect::<Option<_>>();
            let themes = entries(include_str!("../../puzzle-themes.txt")).map(parse);
            themes.collect::<Option<_>>().expect("the built-in themes are valid")
        });
        THEMES.get(self.number.wrapping_sub(1) as usize).map_or(&[], Vec::as_slice)
    }

    /// How hard it is, on the scale of the levels' ratings. One that has not been measured is given
    /// the lowest rating that a player can have.
    pub fn rating(&self) -> u16 {
        static RATINGS: LazyLock<Vec<u16>> = LazyLock::new(|| {
            let parse = |line: &str| line.split_once(' ')?.1.parse().ok();
            let ratings = entries(include_str!("../../puzzle-ratings.txt")).map(parse);
            ratings.collect::<Option<_>>().expect("the built-in ratings are valid")
        });
        RATINGS.get(self.number.wrapping_sub(1) as usize).copied().unwrap_or(crate::rating::LOWEST)
    }

    /// The game after the saving move, or played out to the win against the best defence.
    pub fn solution(&self, solver: &mut Solver) -> Result<Game, Stopped> {
        let game = self.game();
        match self.aim {
            Aim::Win => solver.play_out(game, self.win_in),
            Aim::SaveDen => {
                let saves = solver.saving_moves(&self.position, self.win_in)?;
                Ok(saves.first().and_then(|&save| game.sequel(save)).unwrap_or(game))
            }
        }
    }

    fn parse(number: u32, line: &str) -> Option<Self> {
        let (aim, line) =
            line.strip_prefix("save ").map_or((Aim::Win, line), |rest| (Aim::SaveDen, rest));
        let (win_in, rest) = line.split_once(' ')?;
        let (jumps, position) = rest.split_once(' ')?;
        let (win_in, jumps) = (win_in.parse().ok()?, jumps.parse().ok()?);
        Some(Self { number, position: position.parse().ok()?, jumps, win_in, aim })
    }
}

/// Every puzzle, in order.
pub fn book() -> &'static [Puzzle] {
    static BOOK: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = (1..).zip(entries(include_str!("../../puzzles.txt")));
        let puzzles = lines.map(|(number, line)| Puzzle::parse(number, line));
        puzzles.collect::<Option<_>>().expect("the built-in puzzles are valid")
    });
    &BOOK
}

/// All the puzzles of the [`book`] that red must win, in order.
pub fn all() -> &'static [Puzzle] {
    static WINS: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| book().iter().copied().filter(|puzzle| puzzle.aim == Aim::Win).collect());
    &WINS
}

/// The puzzle with this number, if there is one.
pub fn numbered(number: u32) -> Option<&'static Puzzle> {
    book().get(number.checked_sub(1)? as usize)
}

/// Everyone's puzzle for a day, counted from 1970: neither a single move, nor longer than four.
pub fn of_the_day(day: i32) -> &'static Puzzle {
    let fits = |puzzle: &&Puzzle| puzzle.number <= DAILY_POOL && (2..=4).contains(&puzzle.win_in);
    let pool: Vec<_> = book().iter().filter(fits).collect();
    pool[(i64::from(day) * DAILY_STRIDE).rem_euclid(pool.len() as i64) as usize]
}

fn entries(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}
