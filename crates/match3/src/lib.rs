//! The match-3 engine behind Classic, Arcade, Endless and Journey. It does no I/O.
//!
//! A [`Game`] starts from a [`Mode`] and a seed. Each [`Swap`] returns the [`Event`]s that lead
//! from the old board to the new one, and the same seed and swaps always give the same game.
//!
//! ```
//! use menagerie_match3::{Event, Game, Mode, PlayError};
//!
//! let mut game = Game::new(Mode::Endless, 7);
//! assert_eq!(game.board().to_string(), "12321/31232/23123/12321/31232");
//! assert_eq!(game.legal_swaps().count(), 9);
//! assert_eq!(game.play("a1c1".parse()?), Err(PlayError::NotAdjacent));
//!
//! let swap = game.wiggle().expect("a new board has a legal swap");
//! let events = game.play(swap)?;
//! assert_eq!(events[0], Event::Swap(swap));
//! assert!(game.score() >= 30);
//!
//! // A game is saved and loaded through serde, and checked whole as it loads.
//! let saved = serde_json::to_string(&game)?;
//! assert_eq!(serde_json::from_str::<Game>(&saved)?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To read the source, start at `game.rs`, which keeps the score and decides endings, then
//! `cascade.rs`, which plays one move on a board. A mode is a row of data in `mode.rs`.
//! [`journey`] adds levels, obstacles and goals to the same board, runs, blasts and events.
//! [`coach`] advises and reviews in every mode, and [`daily`] gives each date its board.

#![forbid(unsafe_code)]

mod blast;
mod board;
mod cascade;
mod cell;
mod cells;
pub mod coach;
pub mod daily;
mod deal;
mod event;
mod foresight;
mod game;
mod gravity;
pub mod journey;
mod mode;
mod random;
mod runs;
mod score;
mod simulate;
mod snapshot;
mod step;
mod swaps;
mod text;
mod tile;
pub mod wire;

pub use blast::{Blast, BlastKind, Preview};
pub use board::Board;
pub use cell::{Cell, Swap};
pub use cells::Cells;
pub use event::{CallOut, Clear, Event, Fall, Placed, Reshuffle, Slide};
pub use game::{Ending, Game, History, PlayError};
pub use mode::{BoardError, Mode};
pub use score::{ArcadeLevel, MAX_SCORE, Milestone};
pub use simulate::{Averages, simulate_coached_play, simulate_random_play};
pub use step::{StepError, Stepped, step};
pub use text::ParseError;
pub use tile::{Colour, Tile};
