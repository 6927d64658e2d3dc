//! The endless trail. A job makes each level, and only the one being played is saved.

use menagerie_match3::journey::{self as rules, Expedition, Level};
use serde::{Deserialize, Serialize};

use super::session::JourneySession;
use super::stats::JourneyStats;
use super::{Journey, little_one, resumes};
use crate::host::{Control, Now};
use crate::protocol::{ErrorCode, Failure, IfExists, JourneySlot, Response, Seed};
use crate::store::{Answer, GameStore};

const SLOT: JourneySlot = JourneySlot::Expedition;

/// A level on its way from the job that made it, perhaps as JSON.
#[derive(Serialize, Deserialize)]
pub struct LevelFile {
    level: u32,
    text: String,
}

pub fn start(
    store: &mut GameStore<Journey>,
    number: u32,
    seed: Option<Seed>,
    if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    let is_the_same = |old: &JourneySession| old.expedition() == Some(number) && seed.is_none();
    if resumes(store, SLOT, if_exists, now, is_the_same) {
        return little_one::resume(store, SLOT, now);
    }
    ensure_within_reach(&store.stats, number, 0)?;
    // A retry keeps its level, even if the player has met new elements since it was made.
    let in_slot = store.slots.get(SLOT).ok().map(|old| old.session.game.level());
    let mut levels = in_slot.into_iter().chain(&store.stats.prepared);
    let level = levels.find(|level| level.expedition().is_some_and(|made| made.number == number));
    let level = level.ok_or_else(|| {
        Failure::new(ErrorCode::NoGame, format!("expedition {number} has yet to be made"))
    })?;
    let session = JourneySession::new(little_one::new_game(level, now.seed(seed), now)?, 0);
    store.start(SLOT, session, if_exists, now)
}

/// Refuses an expedition that is more than `ahead` beyond the first that is not won.
pub fn ensure_within_reach(stats: &JourneyStats, number: u32, ahead: u32) -> Result<(), Failure> {
    match stats.next_expedition() {
        _ if number == 0 => Err(Failure::new(ErrorCode::OutOfRange, "expeditions start at 1")),
        Some(next) if number <= next.saturating_add(ahead) => Ok(()),
        _ => Err(Failure::new(ErrorCode::Locked, format!("expedition {number} is locked"))),
    }
}

pub fn make(number: u32, furthest_level: u32, control: &Control) -> Option<LevelFile> {
    let level = Expedition::make(number, &rules::mechanics_up_to(furthest_level), control.stop)?;
    Some(LevelFile { level: level.number(), text: level.text().to_owned() })
}

pub fn hold(stats: &mut JourneyStats, file: &LevelFile) -> Answer {
    let level = Level::parse(file.level, &file.text);
    stats.prepared = Some(level.map_err(|error| Failure::new(ErrorCode::JobFailed, error))?);
    Ok(Response::Done)
}
