//! The game of a level from the Workshop. It has a slot of its own, and touches no record.

use menagerie_match3::journey::Level;

use super::session::JourneySession;
use super::{Journey, little_one, resumes};
use crate::host::Now;
use crate::protocol::{IfExists, JourneySlot, Seed};
use crate::store::{Answer, GameStore, Session};

const SLOT: JourneySlot = JourneySlot::Built;

pub struct Start {
    pub level: Level,
    pub seed: Option<Seed>,
    /// The score to beat.
    pub best: u64,
    /// Whether the game in the slot is the one that is asked for.
    pub is_the_same: bool,
}

pub fn start(
    store: &mut GameStore<Journey>,
    Start { level, seed, best, is_the_same }: Start,
    if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    // A game that was never begun is dealt again, since the level's stars may have moved.
    let is_begun = |old: &JourneySession| old.is_in_progress() || old.is_over();
    let is_wanted = |old: &JourneySession| {
        is_the_same && (is_begun(old) || old.game.level().star_scores() == level.star_scores())
    };
    if resumes(store, SLOT, if_exists, now, is_wanted) {
        return little_one::resume(store, SLOT, now);
    }
    let game = little_one::new_game(&level, now.seed(seed), now)?;
    store.start(SLOT, JourneySession::new(game, best), if_exists, now)
}
