//! What the score modes, the daily board and Journey share: moves, hints, reviews and practice.

pub mod board;
pub mod coach;
mod engine;
mod hints;
mod script;
mod session;
pub mod team;

pub use self::engine::Engine;
pub use self::session::TileSession;
