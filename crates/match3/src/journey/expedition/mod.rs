//! Expeditions: an endless series of levels, each designed, tuned and won by simulation.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_match3::journey::{self, Expedition};
//!
//! let known = journey::mechanics_up_to(15);
//! let level = Expedition::make(3, &known, &AtomicBool::new(false)).expect("it was not cancelled");
//! assert!(level.is_proven());
//! assert_eq!(level.expedition().map(|expedition| expedition.number), Some(3));
//! ```
//!
//! `design.rs` drafts a level from the stencils in `stencils.rs`, and `trial.rs` tunes the draft or
//! turns it down. Only whole numbers and the portable generator decide, so every device agrees.

mod design;
pub(super) mod ideas;
pub(super) mod stencils;
mod trial;

use std::sync::atomic::AtomicBool;

use self::design::Designer;
use self::trial::Trials;
use super::catalogue::EXPEDITIONS_PER_REGION;
use super::level::{Expedition, Level};
use super::vocabulary::Mechanic;

/// The casual player's target win rates through each region. A boss waits at the last.
const TARGETS: [u32; EXPEDITIONS_PER_REGION as usize] = [80, 70, 60, 50, 38];
/// A draft this near its target, in percentage points, ends the search.
const NEAR_ENOUGH: u32 = 2;
/// No further draft is tried after this many simulated moves, once there is a level to show.
const MOST_WORK: u32 = 32_000;

impl Expedition {
    /// The level with this number, made of the `known` mechanics, unless `cancel` is raised.
    pub fn make(number: u32, known: &[Mechanic], cancel: &AtomicBool) -> Option<Level> {
        let place = number.saturating_sub(1) as usize % TARGETS.len();
        let (target, wants_boss) = (TARGETS[place], place == TARGETS.len() - 1);
        let mut designer = Designer::new(number, target, wants_boss, known);
        let mut trials = Trials::new(number, cancel);
        let off = |level: &Level| {
            level.expedition().map_or(u32::MAX, |tuned| tuned.win_percent.abs_diff(target))
        };
        let mut best: Option<Level> = None;
        while best.as_ref().is_none_or(|best| off(best) > NEAR_ENOUGH && trials.work < MOST_WORK) {
            let tuned = trials.tune(&designer.draft()).ok()?;
            best = best.into_iter().chain(tuned).min_by_key(off);
        }
        best
    }
}
