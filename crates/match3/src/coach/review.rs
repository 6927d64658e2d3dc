//! Splitting a finished game's result into what was to be expected, choices and luck.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use super::reason::CONVINCING;
use super::{CoachError, Coachable, Gain, Outcome, Reason, check_cancelled, rank};
use crate::random::Generator;

const COSTLIEST_MOVES: usize = 3;
/// A review takes three means a move, each of this fraction of the samples that advice took.
const SAMPLE_DIVISOR: u32 = 3;
/// How far down the coach's ranking a review looks for a move whose merit it can prove.
const MOVES_TO_EXPLAIN: usize = 8;
/// The most by which the measured losses are scaled up to account for a result.
const MOST_STRETCH: f64 = 2.0;

/// The coach's verdict on a game whose moves are `M`.
///
/// Amounts are points in Classic, and percentage points of the chance to win in Journey.
/// `expected + choices + luck` is the score, or in Journey 100 for a win and 0 for a loss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review<M> {
    pub moves: Vec<ReviewedMove<M>>,
    /// 100 if every move was the coach's or as good. Random play gets less than half.
    pub accuracy: u32,
    /// What the coach's own play would average from this opening.
    pub expected: i32,
    /// The moves' losses added up, as a number that is never above 0.
    pub choices: i32,
    /// The moves' luck added up. Over many games it averages 0, however they are played.
    pub luck: i32,
    /// Where in `moves` the three greatest losses are, worst first, leaving out any of 0.
    pub costliest: Vec<usize>,
    /// Where in `moves` the player's best one is: that of the greatest certain effect, among those
    /// that lose little. In a level it is the one that was sure to do most for the goals.
    pub finest: Option<usize>,
    /// Where in `moves` the one that mattered most is. Unless it is `finest`, it is a missed chance.
    pub key_move: Option<usize>,
}

impl<M: Copy> Review<M> {
    /// The moves of a game that the coach does not judge, such as one that was ended early.
    pub fn unjudged(moves: &[M]) -> Self {
        Self {
            moves: moves.iter().copied().map(ReviewedMove::unjudged).collect(),
            accuracy: 0,
            expected: 0,
            choices: 0,
            luck: 0,
            costliest: Vec::new(),
            finest: None,
            key_move: None,
        }
    }
}

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove<M> {
    pub played: M,
    /// The coach's advice. If the player's move does the same, it is written as `played` is.
    pub best: M,
    /// What the player's move gave up against the coach's.
    pub loss: u32,
    /// What the refill gave above its average.
    pub luck: i32,
    /// The move to show in place of the player's. It is `best`, unless that is better only in the
    /// long run, and another that also ranks above the player's has a convincing reason. In a
    /// level it may be one that does more for the goals.
    pub better: M,
    /// Why `better` is better, if it is another move and something certain speaks for it.
    pub reason: Option<Reason>,
    /// The most that the player's move was certain to do.
    pub credit: Option<Reason>,
    /// What the player's move was certain to do for each of a level's goals, the most first.
    pub achieved: Vec<Gain>,
    /// Where `better` is certain to outdo the player's move as it really fell, which is what each
    /// `instead` here counts. The first is the gain of `reason`.
    pub missed: Vec<Gain>,
    /// The first few of the moves that the coach ranks above the player's.
    pub(crate) rivals: Vec<M>,
}

impl<M: Copy> ReviewedMove<M> {
    fn unjudged(played: M) -> Self {
        Self {
            played,
            best: played,
            loss: 0,
            luck: 0,
            better: played,
            reason: None,
            credit: None,
            achieved: Vec::new(),
            missed: Vec::new(),
            rivals: Vec::new(),
        }
    }
}

/// Reviews the `moves` that lead from the opening `game` to an ending.
pub(crate) fn review<G: Coachable>(
    mut game: G,
    moves: &[G::Move],
    budget: u32,
    cancel: &AtomicBool,
    mut progress: impl FnMut(u32, u32),
) -> Result<Review<G::Move>, CoachError> {
    let mut estimates = Vec::new();
    for &played in moves {
        progress(estimates.len() as u32, moves.len() as u32);
        estimates.push(play_and_measure(&mut game, played, budget, cancel)?);
    }
    progress(moves.len() as u32, moves.len() as u32);
    Ok(balance(&estimates, game.play_out(0).result))
}

/// What the samples say of one move, before the game's account is balanced.
struct Estimate<M> {
    /// All but its loss and its luck.
    verdict: ReviewedMove<M>,
    /// The share of the other moves that the coach ranked below the one played.
    standing: f64,
    after_played: Mean,
    after_best: Mean,
    /// After the move as it really fell.
    after_refill: Mean,
    /// The weight of all that the move was certain to do, apart from winning.
    effect: u32,
}

impl<M> Estimate<M> {
    fn loss(&self) -> f64 {
        (self.after_best.result - self.after_played.result).max(0.0)
    }

    /// The second term estimates the mean of the first, so this averages 0 for any move.
    fn luck(&self) -> f64 {
        self.after_refill.result - self.after_played.result
    }

    /// From 0 to 1. Rank still tells moves apart once a level is as good as won or lost, and is
    /// squared since the few best moves are worth far more than the rest.
    fn accuracy(&self) -> f64 {
        let as_good = self.after_played.merit >= self.after_best.merit;
        if as_good { 1.0 } else { self.standing * self.standing }
    }
}

/// The mean of many [`Outcome`]s.
#[derive(Clone, Copy)]
struct Mean {
    result: f64,
    merit: f64,
}

fn play_and_measure<G: Coachable>(
    game: &mut G,
    played: G::Move,
    budget: u32,
    cancel: &AtomicBool,
) -> Result<Estimate<G::Move>, CoachError> {
    let ranking = rank(game, budget, cancel)?;
    let before = game.clone();
    game.make(played);

    let samples = ranking.samples.div_ceil(SAMPLE_DIVISOR);
    let mean = |sample: &dyn Fn(u64) -> Outcome| {
        // New seeds, since the samples by which a move came first flatter it.
        let mut seeds = Generator::new(!before.visible_seed());
        let (mut result, mut merit) = (0.0, 0.0);
        for _ in 0..samples {
            check_cancelled(cancel)?;
            let outcome = sample(seeds.seed());
            result += outcome.result;
            merit += outcome.merit;
        }
        Ok(Mean { result: result / f64::from(samples), merit: merit / f64::from(samples) })
    };
    let after = |candidate| mean(&|seed| before.sample(candidate, seed));
    let chosen = before.usual_form(played);
    let advised = chosen == ranking.best();
    let after_best = after(ranking.best())?;
    let credits = before.credits(played);
    // Any last move of a won level wins it, which says nothing of how good it was.
    let effects = credits.iter().filter(|(_, credit)| credit.gain != Gain::Wins);
    let best = if advised { played } else { ranking.best() };
    let rivals: Vec<_> = ranking.above(chosen).take(MOVES_TO_EXPLAIN).collect();
    let (better, reason) = explain(&before, played, &rivals).unzip();
    let cleared = before.clone().trial(played).tiles;
    Ok(Estimate {
        verdict: ReviewedMove {
            best,
            better: better.unwrap_or(best),
            reason,
            credit: credits.first().map(|&(_, credit)| credit),
            missed: Vec::from_iter(reason.and_then(|reason| more_tiles(reason.gain, cleared))),
            rivals,
            ..ReviewedMove::unjudged(played)
        },
        effect: effects.map(|&(weight, _)| weight).sum(),
        standing: ranking.standing(chosen),
        after_played: if advised { after_best } else { after(played)? },
        after_best,
        after_refill: mean(&|seed| game.imagine(seed).play_out(seed))?,
    })
}

/// A gain of tiles, set against those that the player's move really `cleared`, if they were fewer.
fn more_tiles(gain: Gain, cleared: u32) -> Option<Gain> {
    let Gain::Clears { count, chain, .. } = gain else { return None };
    (cleared < count).then_some(Gain::Clears { count, chain, instead: cleared })
}

/// The first of the `rivals` with a convincing reason, or else the first with any.
fn explain<G: Coachable>(
    game: &G,
    played: G::Move,
    rivals: &[G::Move],
) -> Option<(G::Move, Reason)> {
    let trials = game.trials(played);
    let explained = rivals.iter().filter_map(|&other| {
        let &(weight, reason) = game.reasons(other, &trials).first()?;
        Some((weight < CONVINCING, other, reason))
    });
    explained.min_by_key(|&(is_weak, ..)| is_weak).map(|(_, other, reason)| (other, reason))
}

/// Makes the estimates add up to `result`.
///
/// Luck is measured without bias, and losses are not: noise can only raise them, and a good move
/// left on the board is missed again and again. So the losses are scaled to the shortfall that
/// luck leaves unexplained. Only what they cannot take is spread over the luck.
fn balance<M: Copy>(estimates: &[Estimate<M>], result: f64) -> Review<M> {
    let total = |amount: fn(&Estimate<M>) -> f64| estimates.iter().map(amount).sum::<f64>();
    let expected = estimates.first().map_or(result, |first| first.after_best.result).round();
    let (measured_loss, measured_luck) = (total(Estimate::loss), total(Estimate::luck));
    let loss = (expected + measured_luck - result).clamp(0.0, MOST_STRETCH * measured_loss).round();
    let luck = result - expected + loss;

    let stretch = if loss > 0.0 { loss / measured_loss } else { 0.0 };
    let spread = (luck - measured_luck) / estimates.len() as f64;
    let losses = whole_numbers(estimates.iter().map(|estimate| estimate.loss() * stretch));
    let lucks = whole_numbers(estimates.iter().map(|estimate| estimate.luck() + spread));
    let moves: Vec<_> = (estimates.iter().zip(losses).zip(lucks))
        .map(|((estimate, loss), luck)| ReviewedMove {
            loss: loss.unsigned_abs(),
            luck,
            ..estimate.verdict.clone()
        })
        .collect();
    let (costliest, finest) = (costliest(&moves), finest(estimates, &moves));
    // A loss is an estimate, so one that the board can show comes before a greater one.
    let shown = costliest.iter().find(|&&index| !moves[index].missed.is_empty());
    let accuracy = 100.0 * total(Estimate::accuracy) / estimates.len() as f64;
    Review {
        accuracy: (accuracy as u32).min(if loss > 0.0 { 99 } else { 100 }),
        expected: expected as i32,
        choices: -(loss as i32),
        luck: luck as i32,
        key_move: shown.or(costliest.first()).copied().or(finest),
        finest,
        costliest,
        moves,
    }
}

/// Rounds each amount up or down so that the sum is kept. A 0 stays 0.
fn whole_numbers(amounts: impl Iterator<Item = f64>) -> impl Iterator<Item = i32> {
    amounts.scan(0.0, |sum: &mut f64, amount| {
        let before = sum.round();
        *sum += amount;
        Some((sum.round() - before) as i32)
    })
}

fn costliest<M>(moves: &[ReviewedMove<M>]) -> Vec<usize> {
    let mut costly: Vec<_> = (0..moves.len()).filter(|&index| moves[index].loss > 0).collect();
    costly.sort_by_key(|&index| Reverse(moves[index].loss));
    costly.truncate(COSTLIEST_MOVES);
    costly
}

fn finest<M>(estimates: &[Estimate<M>], moves: &[ReviewedMove<M>]) -> Option<usize> {
    let costliest = costliest(moves);
    let worth = |index: usize| f64::from(estimates[index].effect) * estimates[index].accuracy();
    (0..moves.len())
        .filter(|index| !costliest.contains(index))
        .max_by(|&one, &other| worth(one).total_cmp(&worth(other)))
}
