//! The rules of Jungle (斗兽棋), as `docs/rules.md` states them.
//!
//! A [`Position`] is the pieces and the side to move, and knows how animals move. A [`Game`] adds
//! all that depends on the past: undo and redo, draws, the no-chasing option and resignation.
//! Neither can hold anything that breaks the rules, whether it was played, parsed or deserialized.
//! The [`engine`] plays and reviews games, and the [`coach`] says why a move is good or bad.
//! [`endings`] of few animals are solved exactly.
//! [`lessons`] teach the rules, and [`puzzles`] are positions with one proven answer.
//! A player's own [`mistakes`] make puzzles too.
//!
//! ```
//! use menagerie_jungle::{Game, Options, PlayError, Reason, Side};
//!
//! let mut game = Game::new(Options::default());
//! assert_eq!(game.legal_moves().len(), 24);
//! game.play("a3a4".parse()?)?;
//! game.play("a7a6".parse()?)?;
//!
//! // A refused move says why, and changes nothing.
//! let Err(PlayError::Refused(refusal)) = game.play("a4b4".parse()?) else { unreachable!() };
//! assert_eq!(refusal.reason, Reason::CannotSwim);
//!
//! // A game saves as its moves, and is replayed to load.
//! let saved = serde_json::to_string(&game)?;
//! let mut loaded: Game = serde_json::from_str(&saved)?;
//! assert_eq!(loaded, game);
//!
//! loaded.resign(Side::Red)?;
//! assert_eq!(loaded.outcome().unwrap().winner, Some(Side::Blue));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

pub mod analysis;
pub mod coach;
pub mod endings;
pub mod engine;
pub mod lessons;
pub mod mistakes;
pub mod puzzles;
pub mod rating;
pub mod remarks;
pub mod tree;

mod board;
mod danger;
mod draft;
mod game;
mod movegen;
mod moves;
mod notation;
mod odds;
mod options;
mod outcome;
mod perft;
mod piece;
mod position;
mod referee;
mod repetition;
mod snapshot;
mod text;

pub use board::{ParseSquareError, Square, Terrain};
pub use draft::{Draft, DraftFlaw};
pub use game::{Game, GameOver, LegalMove, PlayError, QUIET_PLY_LIMIT, Undone};
pub use moves::{Move, ParseMoveError, Ply};
pub use odds::{MOST_ODDS, Odds, OddsError};
pub use options::{HouseRule, Jumps, Options, ParseHouseRuleError, ParseJumpsError};
pub use outcome::{Ending, Outcome};
pub use perft::{TooDeep, perft};
pub use piece::{Animal, Piece, Side};
pub use position::{Position, PositionError};
pub use referee::{Reason, Refusal};
pub use text::{MOST_GAME_TEXT_BYTES, ParseGameError};
