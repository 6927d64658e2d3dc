//! The JSON that passes between the UI and the app. `ui/src/protocol.ts` is generated from it.
//!
//! Every number fits a JavaScript number exactly, and times are Unix seconds.

mod building;
mod coach;
mod common;
mod daily;
mod date;
mod flip;
mod friends;
mod job;
mod journey;
mod jungle;
mod jungle_link;
mod jungle_lobby;
mod jungle_review;
mod match3;
mod overview;
mod play;
mod players;
mod race;
mod records;
mod reply;
mod request;
mod script;
mod summary;
mod team;
mod workshop;
mod workshop_editor;
mod zoo;

pub use building::*;
pub use coach::*;
pub use common::*;
pub use daily::*;
pub use date::*;
pub use flip::*;
pub use friends::*;
pub use job::*;
pub use journey::*;
pub use jungle::*;
pub use jungle_link::*;
pub use jungle_lobby::*;
pub use jungle_review::*;
pub use match3::*;
pub use overview::*;
pub use play::*;
pub use players::*;
pub use race::*;
pub use records::*;
pub use reply::*;
pub use request::*;
pub use script::*;
pub use summary::*;
pub use team::*;
pub use workshop::*;
pub use workshop_editor::*;
pub use zoo::*;
