//! Coaching Journey, where a move is worth the chance of winning that it leaves.

use std::sync::atomic::AtomicBool;

use super::Game;
use crate::coach::{
    CoachError, Coachable, Effect, Outcome, Reason, Stakes, distinct_swaps, rank, usual_swap,
};
use crate::event::Unrecorded;
use crate::journey::moves::Move;
use crate::journey::position::certainty::certainty;
use crate::journey::position::evaluation::Evaluator;
use crate::random::Generator;

const WON: f64 = 100.0;
/// Among wins the earlier is better, and among losses the nearer.
const MERIT_OF_A_SPARE_MOVE: f64 = 3.0;
const MERIT_OF_A_PERCENT_DONE: f64 = 0.5;

/// The quick rule that plays games out is weaker than the coach, and wins as often only with this
/// many more moves in a hundred. Remeasure it after changing the coach: see `docs/dev/coach.md`.
const HANDICAP_PERCENT: u32 = 80;

/// How many refills a move's head start is averaged over.
const GLANCES: u32 = 32;
/// The merit, summed over all samples, that a point of [`Evaluator::improvement`] is worth.
const MERIT_OF_IMPROVEMENT: f64 = 6.0;
/// Keeps a slim chance of winning at once from outweighing all the samples.
const MOST_IMPROVEMENT: i32 = 600;

/// How many of a ready power's best aims are weighed beside the moves.
const AIMS_OF_A_POWER: usize = 3;

/// Playing a move takes about as long as glancing at this many.
const WORK_OF_A_MOVE: u32 = 8;

impl Game {
    /// The move that the coach gives the best chance of winning, or the swap being taught.
    ///
    /// It follows from what the player can see, and knows nothing of the refill to come.
    pub fn advice(&self, cancel: &AtomicBool) -> Result<Move, CoachError> {
        if self.is_little_ones() {
            // Every move leads to her win, so there are no chances to weigh.
            return self.move_to_show().ok_or(CoachError::GameOver);
        }
        Ok(rank(self, Self::BUDGET, cancel)?.best())
    }

    /// Why `good` is a good move here, or a better one than `against`. It holds for every refill.
    ///
    /// `None` if a move is not legal, or if nothing that is certain speaks for `good`.
    pub fn reason_for(&self, good: Move, against: Option<Move>) -> Option<Reason> {
        self.reason(good, against)
    }
}

impl Coachable for Game {
    type Move = Move;

    const BUDGET: u32 = 80_000;

    fn candidates(&self) -> Vec<Move> {
        let swaps = distinct_swaps(self.legal_swaps(), self.fires()).map(Move::Swap);
        let powers = (0..self.team().len() as u8)
            .flat_map(|teammate| self.best_aims(teammate).into_iter().take(AIMS_OF_A_POWER));
        swaps.chain(self.fires().iter().map(Move::Fire)).chain(powers).collect()
    }

    fn usual_form(&self, played: Move) -> Move {
        match played {
            Move::Swap(swap) => usual_swap(swap, self.fires()).into(),
            Move::Fire(_) | Move::Power { .. } => played,
        }
    }

    fn visible_seed(&self) -> u64 {
        self.score().rotate_left(u32::BITS) ^ u64::from(self.moves_played())
    }

    fn imagine(&self, seed: u64) -> Self {
        let mut game = self.clone();
        game.generator = Generator::new(seed);
        let cover = game.position.field.cover();
        game.hidden.hide_anew(cover, &mut game.generator);
        game
    }

    fn make(&mut self, played: Move) {
        self.play_into(played, &mut Unrecorded).expect("the move is a legal one");
    }

    fn certainty(&self, played: Move) -> Option<Effect> {
        self.check(played).is_ok().then(|| certainty(&self.position, self.glimpsed(), played))
    }

    fn trial(mut self, played: Move) -> Effect {
        let before = self.board().clone();
        let goals: Vec<_> = self.goals().iter().map(|goal| goal.target).collect();
        let events = self.play(played).expect("the move is a legal one");
        Effect { wins: self.is_won(), ..Effect::of_trial(&before, played, &events, &goals) }
    }

    fn stakes(&self) -> Stakes {
        Stakes {
            moves_left: (!self.is_little_ones()).then(|| self.moves_left()),
            wanted: self.position.goals.unmet().collect(),
        }
    }

    /// Whole games are few and noisy, while what one move achieves is cheap to measure well.
    fn head_start(&self, candidate: Move, mut seeds: Generator) -> f64 {
        if self.swap_being_taught().is_some_and(|swap| self.usual_form(swap.into()) == candidate) {
            return f64::INFINITY;
        }
        let evaluator = Evaluator::from(&self.position);
        let glance = |_| {
            let mut game = self.imagine(seeds.seed());
            game.make(candidate);
            evaluator.improvement(&game.position).min(MOST_IMPROVEMENT)
        };
        let total: i32 = (0..GLANCES).map(glance).sum();
        MERIT_OF_IMPROVEMENT * f64::from(total) / f64::from(GLANCES)
    }

    fn play_out(mut self, seed: u64) -> Outcome {
        let unplayed = self.unplayed_moves();
        // A last move earns no handicap. The seed decides whether a fraction is rounded up.
        let extra = (unplayed.saturating_sub(1) * HANDICAP_PERCENT + (seed % 100) as u32) / 100;
        let mut moves_left = unplayed + extra;
        let mut work = WORK_OF_A_MOVE;
        loop {
            let evaluator = Evaluator::from(&self.position);
            let value = |&candidate: &Move| {
                work += 1;
                evaluator.evaluate(candidate)
            };
            let best = match self.power_ideas() {
                Some(ideas) => ideas.max_by_key(value),
                None => self.legal_moves().max_by_key(value),
            };
            let Some(chosen) = best else { break };
            moves_left = self.advance(chosen, moves_left, &mut Unrecorded);
            work += WORK_OF_A_MOVE;
        }
        let (result, margin) = if self.is_won() {
            (WON, MERIT_OF_A_SPARE_MOVE * f64::from(moves_left))
        } else {
            (0.0, MERIT_OF_A_PERCENT_DONE * f64::from(self.percent_done()))
        };
        Outcome { result, merit: result + margin, work }
    }
}
