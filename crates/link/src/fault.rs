//! Why a link cannot be read or written.

use crate::{MOST_CHARACTERS, MOST_TEXT_BYTES};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the text has no Menagerie link in it")]
    NoLink,
    #[error("the text is too long to search: it has more than {MOST_TEXT_BYTES} bytes")]
    TextTooLong,
    #[error("the link is too long: its game takes more than {MOST_CHARACTERS} characters")]
    TooLong,
    #[error("the link is cut short: part of it is missing")]
    Cut,
    #[error("the link has been altered since it was made")]
    Altered,
    #[error("the link is from a newer version of Menagerie")]
    Newer,
    /// Moves are counted from 1, and in Jungle they are plies.
    #[error("the link holds an illegal move: move {0} cannot be played")]
    IllegalMove(u32),
    #[error("the link's level cannot be played: {0}")]
    BadLevel(String),
    #[error("the link's level comes without a win")]
    NotWon,
}
