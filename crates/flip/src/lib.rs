//! The rules of Flip Jungle (翻翻棋), as `docs/rules.md` states them.
//!
//! A [`Position`] is what both players can see, and a [`Record`] is all that they have seen. Only
//! a [`Game`] knows what lies face down. The [`engine`] is given a record, so it cannot peek.
//!
//! ```
//! use menagerie_flip::{Game, Refusal, Seat, Turn};
//!
//! let mut game = Game::new(7);
//! let first = game.play(Turn::flip("b2".parse()?))?;
//! assert_eq!(game.record().side_of(Seat::First), Some(first.piece.side));
//!
//! // A refused turn says why, and changes nothing.
//! assert_eq!(game.play("b2b3".parse()?), Err(Refusal::NotYours));
//!
//! // A game saves as its deal and its turns, and is replayed to load.
//! let loaded: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
//! assert_eq!(loaded, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

pub mod engine;

mod danger;
mod game;
mod notation;
mod outcome;
mod pieces;
mod position;
mod record;
mod referee;
mod snapshot;
mod square;
mod turn;

pub use game::{BadDeal, Game};
pub use menagerie_jungle::{Animal, Piece, Side};
pub use notation::PositionError;
pub use outcome::{Ending, Outcome, QUIET_LIMIT};
pub use position::{Position, Tile};
pub use record::Record;
pub use referee::Refusal;
pub use square::{ParseSquareError, Square};
pub use turn::{ParseTurnError, Ply, Seat, Turn};
