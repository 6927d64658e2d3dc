//! What a player does in Menagerie: requests come in, scripts and views go out, and the profile
//! is saved behind the scenes.
//!
//! ```
//! use menagerie_app::{App, Folder};
//!
//! let data = tempfile::tempdir()?;
//! let app = App::open(Folder::new(data.path()));
//! let reply = app.handle_json(r#"{"type": "start", "spec": {"kind": "mode", "mode": "classic"}}"#);
//! assert_eq!(serde_json::to_value(reply)?["ok"]["view"]["movesLeft"], 30);
//! assert!(app.flush());
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! [`App`] puts threads and a disk around the [`Device`], which a host without them can drive
//! itself. A device has its players, and a `Core` serves each.
//!
//! To read the source, start at `protocol/play.rs`, which names any game and any action, and then
//! at `games/play.rs`. Each module here imports only those that come after it: `app`,
//! `device`, `core`, `saves`, `zoo`, `games`, `store`, `name`, `host`, `protocol`.

mod app;
mod core;
mod device;
mod games;
mod host;
mod name;
pub mod protocol;
mod saves;
mod store;
#[cfg(test)]
mod typescript;
mod zoo;

pub use self::app::{
    App, Folder, FolderInUse, LockedFolder, ReadOnlyFolder, Storage, text_of_file,
};
pub use self::device::{Device, MAX_BACKUP_BYTES};
pub use self::games::{Work, WorkResult};
pub use self::host::{Control, Host};
pub use self::saves::{Entries, Files, Save, Saved};
