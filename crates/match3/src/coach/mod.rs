//! The coach, which advises on a move and reviews a finished game. `docs/dev/coach.md` tells how.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_match3::{Game, Mode};
//!
//! let cancel = AtomicBool::new(false);
//! let mut game = Game::new(Mode::Classic, 7);
//! game.play(game.advice(&cancel)?)?;
//! while let Some(swap) = game.wiggle() {
//!     game.play(swap)?;
//! }
//!
//! let review = game.review(&cancel, |_done, _total| {})?;
//! assert_eq!(review.moves[0].loss, 0);
//! assert_eq!(review.expected + review.choices + review.luck, game.score() as i32);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `ranking.rs` chooses a move and `review.rs` judges a game, for any game that is `Coachable`.
//! `points.rs` makes the score modes so, and `journey/game/coach.rs` Journey. `reason.rs` says why a
//! move is good, from what `effect.rs` proves of it and what `trial.rs` finds that another may lack.
//! `journey/game/review.rs` then relates a level's review to its goals.

mod effect;
#[cfg(test)]
mod goal_tests;
mod points;
mod ranking;
mod reason;
#[cfg(test)]
mod reason_tests;
mod review;
#[cfg(test)]
mod tests;
mod trial;

use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use effect::{Effect, clears};
pub(crate) use ranking::rank;
pub(crate) use reason::Stakes;
pub use reason::{Gain, Reason};
pub(crate) use review::review;
pub use review::{Review, ReviewedMove};

use crate::cell::Swap;
use crate::cells::Cells;
use crate::random::Generator;

/// On how many refills a move is tried, to find one on which it does little.
const TRIALS: u32 = 16;

/// Why the coach has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum CoachError {
    #[error("the coach was cancelled")]
    Cancelled,
    #[error("the game is over")]
    GameOver,
    /// The game has not ended, or its mode keeps no moves.
    #[error("only a finished Classic or Journey game can be reviewed")]
    NotReviewable,
}

/// What the coach needs of a game.
pub(crate) trait Coachable: Clone {
    type Move: Copy + PartialEq;

    /// The work to spend on one piece of advice, as [`Outcome::work`] counts it.
    const BUDGET: u32;

    /// The moves to choose from, each in its usual form. None once the game is over.
    fn candidates(&self) -> Vec<Self::Move>;

    /// One way of writing a move, for moves that do the same whichever cell is touched first.
    fn usual_form(&self, played: Self::Move) -> Self::Move;

    /// A seed that follows from what the player can see.
    fn visible_seed(&self) -> u64;

    /// A copy whose refills come from `seed`. The coach looks ahead only on such copies.
    fn imagine(&self, seed: u64) -> Self;

    fn make(&mut self, played: Self::Move);

    /// Plays an imagined game on by a quick rule. Games that share `seed` are treated alike.
    fn play_out(self, seed: u64) -> Outcome;

    /// What a move does whichever new tiles come. `None` if it is not legal.
    fn certainty(&self, played: Self::Move) -> Option<Effect>;

    /// Makes a legal move, and tells all that it did.
    fn trial(self, played: Self::Move) -> Effect;

    fn stakes(&self) -> Stakes;

    /// What a legal move did on each of several refills.
    fn trials(&self, played: Self::Move) -> Vec<Effect> {
        let mut seeds = Generator::new(self.visible_seed());
        (0..TRIALS).map(|_| self.imagine(seeds.seed()).trial(played)).collect()
    }

    /// All that speaks for `good` against the `trials` of another move, the weightiest first.
    fn reasons(&self, good: Self::Move, trials: &[Effect]) -> Vec<reason::WeightedReason> {
        let certain = self.certainty(good);
        certain.map_or_else(Vec::new, |good| reason::reasons(&good, trials, &self.stakes()))
    }

    /// All that speaks for `good` by itself.
    fn credits(&self, good: Self::Move) -> Vec<reason::WeightedReason> {
        self.reasons(good, &[Effect::default()])
    }

    fn reason(&self, good: Self::Move, against: Option<Self::Move>) -> Option<Reason> {
        let reasons = match against {
            Some(other) => {
                self.certainty(other).map(|_| self.reasons(good, &self.trials(other)))?
            }
            None => self.credits(good),
        };
        reasons.first().map(|&(_, reason)| reason)
    }

    /// The merit credited to a move before any game is played out.
    fn head_start(&self, _candidate: Self::Move, _seeds: Generator) -> f64 {
        0.0
    }

    /// One way in which the game might go after a move.
    fn sample(&self, first: Self::Move, seed: u64) -> Outcome {
        let mut game = self.imagine(seed);
        game.make(first);
        game.play_out(seed)
    }
}

/// How an imagined game went.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    /// The last score or, in Journey, 100 for a win and 0 for a loss.
    pub result: f64,
    /// The result with whatever tells equal results apart.
    pub merit: f64,
    /// What it took to find, in moves glanced at. Counting work keeps clocks out of the advice.
    pub work: u32,
}

/// A swap from its left or lower cell, unless it pairs two `specials`, whose order can matter.
pub(crate) fn usual_swap(swap: Swap, specials: Cells) -> Swap {
    if swap.from < swap.to || specials.covers(Cells::both(swap)) { swap } else { swap.reversed() }
}

/// The `legal` swaps, and each that pairs two `specials` in its other direction too.
pub(crate) fn distinct_swaps(
    legal: impl Iterator<Item = Swap>,
    specials: Cells,
) -> impl Iterator<Item = Swap> {
    let both_ways = legal.flat_map(|swap| [swap, swap.reversed()]);
    both_ways.filter(move |&swap| usual_swap(swap, specials) == swap)
}

fn check_cancelled(cancel: &AtomicBool) -> Result<(), CoachError> {
    if cancel.load(Ordering::Relaxed) { Err(CoachError::Cancelled) } else { Ok(()) }
}
