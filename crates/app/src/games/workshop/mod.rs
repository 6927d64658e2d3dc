//! The Workshop: the player's drafts, and the levels that friends have sent, on one shelf.
//!
//! The engine's `journey::workshop` has the rules of painting and measuring. `shelf.rs` makes and
//! removes levels, `editor.rs` changes a draft, `measuring.rs` is the job, `play.rs` ties a level to
//! its Journey game, `links.rs` sends and receives, and `saving.rs` saves and merges.

mod built;
mod editor;
mod fault;
mod findings;
mod links;
pub mod measuring;
mod play;
mod saving;
mod shelf;
mod view;

use self::built::Built;
pub use self::view::board_of;
use crate::protocol::{BuiltId, ErrorCode, Failure};
use crate::store::Tombstones;

#[derive(Clone, Default)]
pub struct Workshop {
    /// The oldest comes first.
    levels: Vec<Built>,
    /// The marks of shared states that have since been changed or deleted.
    tombstones: Tombstones,
}

impl Workshop {
    fn index_of(&self, id: BuiltId) -> Result<usize, Failure> {
        let missing = || Failure::new(ErrorCode::NoGame, "no such level is in the Workshop");
        self.levels.iter().position(|built| built.id == id).ok_or_else(missing)
    }

    fn get(&self, id: BuiltId) -> Result<&Built, Failure> {
        Ok(&self.levels[self.index_of(id)?])
    }

    fn get_mut(&mut self, id: BuiltId) -> Result<&mut Built, Failure> {
        self.index_of(id).map(|index| &mut self.levels[index])
    }

    /// The first id from this number on that no level has.
    fn free_id(&self, from: u32) -> BuiltId {
        let mut id = BuiltId(from);
        while self.get(id).is_ok() {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }
}
