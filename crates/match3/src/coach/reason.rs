//! Why a move is good: the weightiest thing that it is certain to do, and that another is not.
//!
//! That the other is not is shown by a trial of it, on some refill, in which it falls short.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::effect::Effect;
use crate::cells::Cells;
use crate::event::Placed;
use crate::journey::{Obstacle, Target};
use crate::tile::Tile;
use crate::wire;

/// Something that a move does whichever new tiles come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub gain: Gain,
    /// Where to look, on the board before the move.
    pub cells: Cells,
}

/// What a move does. A `count` is the least that it gives, whichever new tiles come. The move
/// that it is set against gives just `instead` on some refill, and so is sure of no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(strum::EnumCount))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Gain {
    /// It meets the last of the goals.
    Wins,
    /// It clears a fuse that had so many moves left.
    SavesFuse {
        moves_left: u8,
    },
    /// It swaps two specials with each other.
    Pairs {
        specials: [wire::Tile; 2],
    },
    Makes {
        special: wire::Tile,
    },
    /// It leaves on the board a special that the other move fires.
    Keeps {
        special: wire::Tile,
    },
    /// It gathers things that count towards a goal.
    Collects {
        target: wire::Target,
        count: u32,
        instead: u32,
    },
    /// It takes layers off an obstacle.
    Hits {
        obstacle: Obstacle,
        count: u32,
        instead: u32,
    },
    /// It brings coconuts down by so many rows in all.
    LowersCoconut {
        count: u32,
        instead: u32,
    },
    /// It clears tiles, in a cascade of at least `chain` steps.
    Clears {
        count: u32,
        instead: u32,
        chain: u32,
    },
    /// It makes tiles fall, any of which may land in a match.
    Stirs {
        count: u32,
        instead: u32,
    },
}

/// What matters in the game as it stands.
pub(crate) struct Stakes {
    /// `None` in a game with no limit.
    pub moves_left: Option<u32>,
    /// The goals that are not met.
    pub wanted: Vec<Target>,
}

// The weights only choose which of several true things to say. A tile cleared counts for 3.
const WIN: u32 = 10_000;
const TILE: u32 = 3;
const WANTED_TILE: u32 = 10;
const WANTED_THING: u32 = 24;
const WANTED_LAYER: u32 = 25;
const OTHER_LAYER: u32 = 9;
const COCONUT_ROW: u32 = 22;
const PAIRING: u32 = 150;
const SPECIAL_KEPT: u32 = 8;
const LAST_MOMENT_OF_A_FUSE: u32 = 600;
/// Fewer extra falling tiles than this are not worth a word.
const NOTICEABLE_FALL: u32 = 3;

/// A reason that weighs less than this is given only when no move has a weightier one.
pub(super) const CONVINCING: u32 = 9;

/// A reason with its weight.
pub(crate) type WeightedReason = (u32, Reason);

/// Everything that speaks for `good` against the `trials` of another move, the weightiest first.
pub(crate) fn reasons(good: &Effect, trials: &[Effect], stakes: &Stakes) -> Vec<WeightedReason> {
    let mut comparison = Comparison { good, trials, stakes, found: Vec::new() };
    comparison.endings();
    comparison.specials();
    comparison.goals();
    comparison.tiles();
    comparison.found.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
    comparison.found
}

struct Comparison<'a> {
    good: &'a Effect,
    /// Never empty. They share their first clear, in which alone specials are fired.
    trials: &'a [Effect],
    stakes: &'a Stakes,
    found: Vec<WeightedReason>,
}

impl Comparison<'_> {
    fn note(&mut self, weight: u32, gain: Gain, cells: Cells) {
        if weight > 0 {
            self.found.push((weight, Reason { gain, cells }));
        }
    }

    /// The least of something that the other move gave in any trial.
    fn least(&self, count: impl Fn(&Effect) -> u32) -> u32 {
        self.trials.iter().map(count).min().unwrap_or(0)
    }

    /// Notes a gain that is counted, if the good move has more of it.
    fn compare(
        &mut self,
        each: u32,
        count: impl Fn(&Effect) -> u32,
        gain: impl Fn(u32, u32) -> Gain,
    ) {
        let (count, instead) = (count(self.good), self.least(&count));
        self.note(each * count.saturating_sub(instead), gain(count, instead), self.good.cells);
    }

    fn endings(&mut self) {
        let Self { good, trials, .. } = *self;
        if good.wins && trials.iter().any(|trial| !trial.wins) {
            self.note(WIN, Gain::Wins, good.cells);
        }
        let may_stay = |taken: &&Placed| trials.iter().any(|trial| !trial.taken.contains(taken));
        for fuse in good.taken.iter().filter(may_stay) {
            let Tile::Fuse { count, .. } = fuse.tile else { continue };
            // A fuse that outlasts the level is no danger.
            if self.stakes.moves_left.is_some_and(|left| u32::from(count) <= left) {
                let weight = LAST_MOMENT_OF_A_FUSE / u32::from(count).pow(2).max(1);
                self.note(weight.max(1), Gain::SavesFuse { moves_left: count }, fuse.cell.into());
            }
        }
    }

    fn specials(&mut self) {
        let (good, other) = (self.good, &self.trials[0]);
        if let (Some(specials), None) = (good.paired, other.paired) {
            self.note(PAIRING, Gain::Pairs { specials: specials.map(Into::into) }, good.cells);
        }
        if self.stakes.moves_left == Some(1) {
            return;
        }
        let best_made = |effect: &Effect| effect.made.iter().copied().max_by_key(worth);
        if let Some(made) = best_made(good) {
            // The other move is not to be sure of this special, even beside a better one.
            let lacks = |trial: &Effect| trial.made.iter().all(|other| other.tile != made.tile);
            let others = self.trials.iter().filter(|trial| lacks(trial));
            let least = others.map(|trial| best_made(trial).as_ref().map_or(0, worth)).min();
            let weight = least.map_or(0, |least| worth(&made).saturating_sub(least));
            self.note(weight, Gain::Makes { special: made.tile.into() }, good.cells);
        }
        let spared = other.taken.iter().filter(|taken| !good.taken.contains(taken));
        let fires_one = good.taken.iter().any(|taken| taken.tile.is_special());
        if let Some(kept) = spared.max_by_key(|kept| worth(kept))
            && kept.tile.is_special()
            && !fires_one
            && !good.wins
        {
            self.note(SPECIAL_KEPT, Gain::Keeps { special: kept.tile.into() }, kept.cell.into());
        }
    }

    fn goals(&mut self) {
        for &wanted in &self.stakes.wanted {
            let each = if matches!(wanted, Target::Colour(_)) { WANTED_TILE } else { WANTED_THING };
            let each = if wanted == Target::Coconut { 4 * COCONUT_ROW } else { each };
            self.compare(
                each,
                |effect| effect.collected.iter().filter(|&&one| one == wanted).count() as u32,
                |count, instead| Gain::Collects { target: wanted.into(), count, instead },
            );
        }
        for obstacle in Obstacle::iter() {
            let properties = obstacle.properties();
            let is_wanted =
                properties.hides_animals() || self.stakes.wanted.contains(&properties.target);
            self.compare(
                if is_wanted { WANTED_LAYER } else { OTHER_LAYER },
                |effect| effect.hits.iter().filter(|hit| hit.obstacle == obstacle).count() as u32,
                |count, instead| Gain::Hits { obstacle, count, instead },
            );
        }
        self.compare(
            COCONUT_ROW,
            |effect| effect.coconut_rows,
            |count, instead| Gain::LowersCoconut { count, instead },
        );
    }

    fn tiles(&mut self) {
        let good = self.good;
        let clears = |count, instead| Gain::Clears { count, instead, chain: good.chain };
        self.compare(TILE, |effect| effect.tiles, clears);
        let instead = self.least(|effect| effect.falling);
        if good.falling >= instead + NOTICEABLE_FALL {
            self.note(1, Gain::Stirs { count: good.falling, instead }, good.cells);
        }
    }
}

fn worth(special: &Placed) -> u32 {
    match special.tile {
        Tile::Bomb => 120,
        Tile::Burst => 70,
        Tile::Stripe => 55,
        Tile::Bee => 40,
        _ => 0,
    }
}
