//! Play by link: who the friends are, the links that come and go, and the list of all that is shared.
//!
//! Each kind of link has a folder of its own beside this one, and is reached by exhaustive matches.

mod links;
mod list;
mod people;
mod postmark;

pub use self::people::People;
pub use self::postmark::Postmark;
