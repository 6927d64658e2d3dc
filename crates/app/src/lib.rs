//! What a player does in Menagerie: requests come in, scripts and views go out, and the profile
//! is saved behind the scenes.
//!
//! ```
//! use menagerie_app::{App, Folder};
//!
//! let data = tempfile::tempdir()?;
//! let app = App::open(Folder::new(data.path()));
//! let reply = app.handle_json(r#"{"type": "match3Open", "mode": "classic"}"#);
//! assert_eq!(serde_json::to_value(reply)?["ok"]["view"]["movesLeft"], 30);
//! assert!(app.flush());
//! # Ok::<(), std::io::Error>(())
//! ```

mod app;
mod backup;
mod clock;
mod jobs;
mod play;
mod profile;
pub mod protocol;
mod saves;

pub use app::App;
pub use backup::MAX_BACKUP_BYTES;
pub use saves::{Entries, Folder, Storage};
