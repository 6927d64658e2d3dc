//! The JSON that passes between the UI and the app. `ui/src/protocol.ts` is generated from it.
//!
//! Every number fits a JavaScript number exactly, and times are Unix seconds.

mod coach;
mod daily;
mod date;
mod job;
mod journey;
mod jungle;
mod jungle_review;
mod match3;
mod overview;
mod records;
mod reply;
mod request;
mod script;
#[cfg(test)]
mod typescript;

pub use coach::*;
pub use daily::*;
pub use date::*;
pub use job::*;
pub use journey::*;
pub use jungle::*;
pub use jungle_review::*;
pub use match3::*;
pub use overview::*;
pub use records::*;
pub use reply::*;
pub use request::*;
pub use script::*;

/// A square of either kind of board, named as in chess: `a4`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell(String);

impl Cell {
    pub fn named(name: impl ToString) -> Self {
        Self(name.to_string())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
