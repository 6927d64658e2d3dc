//! Who a link is from, as the player who opens it sees them.

use std::collections::BTreeSet;

use crate::host::PlayerId;
use crate::protocol::Today;

#[derive(Clone, Copy)]
pub struct Postmark<'a> {
    pub sender: PlayerId,
    /// Every id that the player has had. A player who has never played has none.
    pub own_ids: &'a BTreeSet<PlayerId>,
    pub today: Today,
}

impl Postmark<'_> {
    pub fn is_own(&self) -> bool {
        self.is_players(self.sender.0)
    }

    /// Whether an id in a link is this player's.
    pub fn is_players(&self, id: u32) -> bool {
        self.own_ids.contains(&PlayerId(id))
    }
}
