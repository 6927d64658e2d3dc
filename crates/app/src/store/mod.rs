//! What a type of game provides, and all that every type gets in return: slots, revisions, a
//! history, tasks, saving and merging.

mod game_store;
mod game_type;
mod history;
mod merge;
mod preferences;
mod reading;
mod recent;
mod saving;
mod slots;
mod task;
mod wins_and_losses;

pub use self::game_store::GameStore;
pub use self::game_type::{Answer, GameType, SavedGame, Session, Stamp, Stats};
pub use self::merge::PrefersTheirs;
pub use self::preferences::Preferences;
pub use self::reading::{MAX_EXACT_NUMBER, at_most, parse_cell, read};
pub use self::recent::{BEST_SCORES, Finished, RECENT_RESULTS, Recent};
pub use self::task::{GameTask, Question};
pub use self::wins_and_losses::{Counts, WinsAndLosses};
