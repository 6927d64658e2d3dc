//! The expedition that an earlier release left in its slot. It can be finished, and tried again
//! until it is won, but no other can be started.

use super::session::JourneySession;
use super::{Journey, little_one, resumes};
use crate::host::Now;
use crate::protocol::{ErrorCode, Failure, IfExists, JourneySlot, Seed};
use crate::store::{Answer, GameStore, Session};

const SLOT: JourneySlot = JourneySlot::Expedition;

pub fn start(
    store: &mut GameStore<Journey>,
    number: u32,
    seed: Option<Seed>,
    if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    let is_the_same = |old: &JourneySession| old.expedition() == Some(number);
    if resumes(store, SLOT, if_exists, now, |old| is_the_same(old) && seed.is_none()) {
        return little_one::resume(store, SLOT, now);
    }
    let in_slot = store.slots.get(SLOT).ok().map(|old| &old.session);
    let old = in_slot.filter(|old| is_the_same(old) && !old.game.is_won()).ok_or_else(|| {
        Failure::new(ErrorCode::NoGame, format!("expedition {number} is not waiting to be won"))
    })?;
    let game = little_one::new_game(old.game.level(), now.seed(seed), now)?;
    store.start(SLOT, JourneySession::new(game, 0), if_exists, now)
}

/// It may be one that is already won, if the player has brought it back after an import.
pub fn to_resume(store: &GameStore<Journey>) -> Option<u32> {
    let session = &store.slots.get(SLOT).ok()?.session;
    session.expedition().filter(|_| session.is_in_progress() || session.game.can_extend())
}
