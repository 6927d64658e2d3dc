//! Finding the best move by successive halving: after each round of samples, the worse half goes.

use std::sync::atomic::AtomicBool;

use super::{CoachError, Coachable, check_cancelled};
use crate::random::Generator;

#[derive(PartialEq)]
pub(crate) struct Ranking<M> {
    /// Every candidate, best first. There is at least one.
    moves: Vec<M>,
    /// How many samples the budget paid for.
    pub samples: u32,
}

impl<M: Copy + PartialEq> Ranking<M> {
    pub fn best(&self) -> M {
        self.moves[0]
    }

    /// The moves that rank above `candidate`, best first.
    pub fn above(&self, candidate: M) -> impl Iterator<Item = M> {
        self.moves.iter().copied().take_while(move |&other| other != candidate)
    }

    /// The share of the other moves that rank below `candidate`, from 0 to 1.
    pub fn standing(&self, candidate: M) -> f64 {
        let above = self.above(candidate).count();
        // A power may have been aimed in a way that was not a candidate, and is then below them all.
        (1.0 - above as f64 / (self.moves.len() - 1).max(1) as f64).max(0.0)
    }
}

pub(crate) fn rank<G: Coachable>(
    game: &G,
    budget: u32,
    cancel: &AtomicBool,
) -> Result<Ranking<G::Move>, CoachError> {
    let mut seeds = Generator::new(game.visible_seed());
    let glances = Generator::new(seeds.seed());
    let with_merit = |candidate| (candidate, game.head_start(candidate, glances.clone()));
    let mut field: Vec<_> = game.candidates().into_iter().map(with_merit).collect();
    if field.is_empty() {
        return Err(CoachError::GameOver);
    }

    let rounds = field.len().next_power_of_two().ilog2().max(1);
    let (mut running, mut work, mut samples) = (field.len(), 0, 0);
    for round in 1..=rounds {
        while work < budget / rounds * round {
            check_cancelled(cancel)?;
            // Every move meets the same refills, so that less of the difference is chance.
            let seed = seeds.seed();
            for (candidate, merit) in &mut field[..running] {
                let outcome = game.sample(*candidate, seed);
                *merit += outcome.merit;
                work += outcome.work;
                samples += 1;
            }
        }
        field[..running].sort_by(|(_, one), (_, other)| other.total_cmp(one));
        running = running.div_ceil(2);
    }
    Ok(Ranking { moves: field.into_iter().map(|(candidate, _)| candidate).collect(), samples })
}
