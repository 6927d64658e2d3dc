//! The Workshop's rules: painting a level, and measuring it.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_match3::journey::Obstacle;
//! use menagerie_match3::journey::workshop::{Brush, Painting, measure};
//!
//! let mut painting = Painting::default();
//! let stroke = ["c3".parse()?, "d3".parse()?];
//! painting.paint(Brush::Obstacle(Obstacle::Ice, 1), &stroke, true);
//! let level = painting.level()?;
//! assert_eq!(level.goals()[0].total, 4);
//!
//! let round = measure(&level, 0, &AtomicBool::new(false)).expect("it was not cancelled");
//! assert!(round.win.is_some_and(|win| level.proof(&win).is_some()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | `painting` | Any level, playable or not |
//! | `brush`, `courses` | What a stroke does to the cells, and to streams and burrows |
//! | `goals` | The goals and animals that follow a painting, and those that it allows |
//! | `text` | A painting as a level's text, and back |
//! | `prover` | Rounds of simulated play |

mod brush;
mod courses;
mod goals;
mod painting;
mod prover;
mod text;

pub use self::brush::Brush;
pub use self::goals::GoalOption;
pub use self::painting::{Frame, Painting};
pub use self::prover::{
    MEASURING_ROUNDS, ROUNDS, Round, Tally, are_star_scores, measure, stars_from_one_win,
};
pub use super::goal::MAX_GOALS;
pub use super::level::FuseSchedule;
pub use super::level::features::{ANIMAL_SIZES, BOSS_EVERY, FUSE_COUNTS, MOST_ANIMALS};
pub use super::level::goals::{GoalChoice, MOST_OF_A_GOAL};
pub use super::level::parse::{COLOURS, MOST_STAR_SCORE};
pub use super::level::square::{Content, Square};
