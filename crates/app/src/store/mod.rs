//! What a type of game provides, and all that every type gets in return: slots, revisions, a
//! history, counts, tasks, saving and merging. `docs/dev/merging.md` tells how a merge works.

mod aside;
mod copies;
mod counts;
mod digest;
mod game_store;
mod game_type;
mod history;
mod lasting;
mod lineage;
mod merge;
mod old_formats;
mod preferences;
mod reading;
mod recent;
mod saved_game;
mod saving;
mod slots;
mod task;
mod tombstones;

pub use self::counts::{Counts, Finish};
pub use self::digest::{Digest, crc32};
pub use self::game_store::GameStore;
pub use self::game_type::{Answer, GameType, Line, Session, Stats};
pub use self::lasting::Lasting;
pub use self::merge::PrefersTheirs;
pub use self::preferences::Preferences;
pub use self::reading::{MAX_EXACT_NUMBER, at_most, parse_cell, read, read_each, read_valid};
pub use self::recent::{BEST_SCORES, Finished, RECENT_RESULTS, Recent};
pub use self::saved_game::{SavedGame, Stamp, ensure_revision};
pub use self::task::{GameTask, Question};
pub use self::tombstones::Tombstones;
