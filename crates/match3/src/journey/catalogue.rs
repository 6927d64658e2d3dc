//! The levels built into the game, and their regions.

use std::sync::OnceLock;

use strum::IntoEnumIterator;

use super::level::Level;
use super::vocabulary::Mechanic;

/// How many levels make a region.
pub const LEVELS_PER_REGION: u32 = 15;

/// The scenery changes after so many expeditions.
pub(super) const EXPEDITIONS_PER_REGION: u32 = 5;

/// The files in `levels/`, as listed by `build.rs`.
const TEXTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

static LEVELS: [OnceLock<Level>; TEXTS.len()] = [const { OnceLock::new() }; TEXTS.len()];

/// How many levels are built in. They are numbered from 1.
pub fn level_count() -> u32 {
    TEXTS.len() as u32
}

/// The built-in level with this number. Its text is read the first time it is asked for.
pub fn level(number: u32) -> Option<&'static Level> {
    let index = number.checked_sub(1)? as usize;
    let read = || Level::parse(number, TEXTS[index]).expect("the tests read every built-in level");
    Some(LEVELS.get(index)?.get_or_init(read))
}

/// All that the built-in levels have or teach, from the first to the one with this number.
pub fn mechanics_up_to(last: u32) -> Vec<Mechanic> {
    let levels = (1..=last).map_while(level);
    let met: Vec<_> = levels.flat_map(|level| level.mechanics().chain(level.teaches())).collect();
    Mechanic::iter().filter(|mechanic| met.contains(mechanic)).collect()
}

impl Level {
    /// Its region, from 0. Expeditions pass through them all in turn.
    pub fn region(&self) -> u32 {
        let Some(expedition) = self.expedition() else {
            return (self.number() - 1) / LEVELS_PER_REGION;
        };
        (expedition.number - 1) / EXPEDITIONS_PER_REGION % (level_count() / LEVELS_PER_REGION)
    }
}
