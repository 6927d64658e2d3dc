//! Challenges by link: a friend's finished game, which the player races on the same board.
//!
//! A race has its own copy of the board, and touches no record. A daily board is the exception:
//! there the day's first attempt is the race, and is copied here when it ends.

mod arrival;
mod entry;
mod play;
mod run;
mod sending;
mod store;
pub mod thinking;
mod view;

pub use self::entry::Race;
pub use self::store::Races;
