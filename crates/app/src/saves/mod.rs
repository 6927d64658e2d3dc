//! Keeping the profile on disk. `docs/saves.md` describes the format and the promises.

mod envelope;
mod keeper;
mod notices;
mod pair;
mod storage;

pub(crate) use keeper::Keeper;
pub use storage::{Entries, Folder, Storage};
