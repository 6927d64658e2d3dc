//! Coaching Classic, Arcade and Endless, where a move is worth the points that it leads to.

use std::sync::atomic::AtomicBool;

use super::{
    CoachError, Coachable, Effect, Outcome, Reason, Review, Stakes, distinct_swaps, rank, review,
    usual_swap,
};
use crate::cell::Swap;
use crate::event::Unrecorded;
use crate::foresight::sure_tiles;
use crate::game::Game;
use crate::random::Generator;

/// How many moves are played out after the one being valued. Later ones add mostly noise.
const MOVES_AHEAD: u32 = 2;
/// The tiles credited for each move beyond those, so that an opening is valued at the coach's
/// mean score in Classic. Measure it again after changing the coach: see `docs/dev/coach.md`.
const PAR: f64 = 16.6;
/// How many moves a game without a limit is taken to have left, and so what ending it costs.
const OPEN_ENDED_MOVES: u32 = 30;
/// Playing a move takes about as long as glancing at this many.
const WORK_OF_A_MOVE: u32 = 4;

impl Game {
    /// The swap that the coach expects to lead to the most points.
    ///
    /// It follows from what the player can see, and knows nothing of the refill to come.
    pub fn advice(&self, cancel: &AtomicBool) -> Result<Swap, CoachError> {
        Ok(rank(self, Self::BUDGET, cancel)?.best())
    }

    /// Why `good` is a good move here, or a better one than `against`. It holds for every refill.
    ///
    /// `None` if a move is not legal, or if nothing that is certain speaks for `good`.
    pub fn reason_for(&self, good: Swap, against: Option<Swap>) -> Option<Reason> {
        self.reason(good, against)
    }

    /// Judges a finished game that kept its moves. `progress` hears how many are done, of how many.
    pub fn review(
        &self,
        cancel: &AtomicBool,
        progress: impl FnMut(u32, u32),
    ) -> Result<Review<Swap>, CoachError> {
        let history = self.ending().and(self.history()).ok_or(CoachError::NotReviewable)?;
        review(Self::new(self.mode, history.seed), &history.swaps, Self::BUDGET, cancel, progress)
    }
}

impl Coachable for Game {
    type Move = Swap;

    const BUDGET: u32 = 40_000;

    fn candidates(&self) -> Vec<Swap> {
        distinct_swaps(self.legal_swaps(), self.board.specials()).collect()
    }

    fn usual_form(&self, played: Swap) -> Swap {
        usual_swap(played, self.board.specials())
    }

    fn visible_seed(&self) -> u64 {
        self.score.rotate_left(u32::BITS) ^ u64::from(self.moves_played)
    }

    fn imagine(&self, seed: u64) -> Self {
        Self { board: self.board.clone(), generator: Generator::new(seed), history: None, ..*self }
    }

    fn make(&mut self, played: Swap) {
        self.play_into(played, &mut Unrecorded).expect("the swap is a legal one");
    }

    fn certainty(&self, played: Swap) -> Option<Effect> {
        let events = self.imagine(0).play(played).ok()?;
        let specials = self.mode.rules().specials;
        Some(Effect::on_plain_board(&self.board, played.into(), &events, specials))
    }

    fn trial(mut self, played: Swap) -> Effect {
        let before = self.board.clone();
        let events = self.play(played).expect("the swap is a legal one");
        Effect::of_trial(&before, played.into(), &events, &[])
    }

    fn stakes(&self) -> Stakes {
        Stakes { moves_left: self.moves_left(), wanted: Vec::new() }
    }

    fn play_out(mut self, _seed: u64) -> Outcome {
        let mut work = WORK_OF_A_MOVE;
        let mut tiles_to_come = 0.0;
        for ahead in 1..=MOVES_AHEAD {
            let swaps = self.open_swaps();
            let judged = swaps.iter().map(|swap| (swap, sure_tiles(&self.board, swap)));
            let Some((swap, tiles)) = judged.max_by_key(|&(_, tiles)| tiles) else { break };
            work += swaps.count() + WORK_OF_A_MOVE;
            if ahead < MOVES_AHEAD {
                self.make(swap);
            } else {
                // The last move is only counted, since its refill would add nothing but noise.
                let later_moves = self.moves_left().unwrap_or(OPEN_ENDED_MOVES) - 1;
                tiles_to_come = f64::from(tiles) + PAR * f64::from(later_moves);
            }
        }
        let result = self.score as f64 + tiles_to_come * self.level.points_per_tile() as f64;
        Outcome { result, merit: result, work }
    }
}
