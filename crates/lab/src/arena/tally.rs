//! The arithmetic of a match: score, Elo with its error, and the sequential probability ratio test.
//!
//! The two games of an opening are not independent, so a pair counts as one sample.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

/// 95% of a normal distribution lies within this many deviations of its mean.
pub const CONFIDENCE: f64 = 1.96;
/// ln(0.95 / 0.05): the test errs one time in twenty either way.
const DECISIVE: f64 = 2.944;
/// A few pairs can be all alike by chance, so the test waits for this many.
const FEWEST_PAIRS: u32 = 10;
/// Stands in for a variance of zero.
const LEAST_VARIANCE: f64 = 1e-3;

/// Results from the first player's side.
#[derive(Default)]
pub struct Tally {
    /// By half points: losses, draws and wins.
    games: [u32; 3],
    /// By half points in both games.
    pairs: [u32; 5],
}

impl Tally {
    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&half_points| self.games[half_points] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The share of the points.
    pub fn score(&self) -> f64 {
        self.mean(|score| score)
    }

    /// Elo is `null` where the score is 0 or 1.
    pub fn summary(&self) -> Value {
        let [losses, draws, wins] = self.games;
        let [low, high] =
            [-1.0, 1.0].map(|sign| (self.score() + sign * self.margin()).clamp(0.0, 1.0));
        json!({
            "games": wins + draws + losses, "wins": wins, "draws": draws, "losses": losses,
            "score": self.score(), "score_margin": (self.margin() * 1e4).round() / 1e4,
            "elo": elo(self.score()).round(), "elo_low": elo(low).round(), "elo_high": elo(high).round(),
        })
    }

    fn count(&self) -> u32 {
        self.pairs.iter().sum()
    }

    fn mean(&self, of_score: impl Fn(f64) -> f64) -> f64 {
        let terms = (0..)
            .zip(self.pairs)
            .map(|(half_points, count)| of_score(f64::from(half_points) / 4.0) * f64::from(count));
        terms.sum::<f64>() / f64::from(self.count())
    }

    fn variance(&self) -> f64 {
        self.mean(|score| (score - self.score()).powi(2))
    }

    fn margin(&self) -> f64 {
        CONFIDENCE * (self.variance() / f64::from(self.count())).sqrt()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        let (score, margin) = (100.0 * self.score(), 100.0 * self.margin());
        write!(
            f,
            "+{wins} ={draws} -{losses}, {score:.1}% ± {margin:.1}, {:+.0} Elo",
            elo(self.score())
        )
    }
}

pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

pub fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// Asks whether the first player is `high` Elo stronger, rather than `low`.
#[derive(Clone, Copy)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl Sprt {
    /// The logarithm of how much likelier the results are under `high`, by the normal approximation.
    pub fn log_ratio(self, tally: &Tally) -> f64 {
        let (low, high) = (expected_score(self.low), expected_score(self.high));
        let evidence = (high - low) * (2.0 * tally.score() - low - high);
        f64::from(tally.count()) * evidence / (2.0 * tally.variance().max(LEAST_VARIANCE))
    }

    /// Whether `high` is accepted, once the results say either way.
    pub fn verdict(self, tally: &Tally) -> Option<bool> {
        let log_ratio = self.log_ratio(tally);
        (tally.count() >= FEWEST_PAIRS && log_ratio.abs() >= DECISIVE).then_some(log_ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let form = "write two Elo differences, the lower first, such as 0,10";
        let (low, high) = text.split_once(',').context(form)?;
        let (low, high): (f64, f64) = (low.parse().context(form)?, high.parse().context(form)?);
        ensure!(low.is_finite() && high.is_finite() && low < high, form);
        Ok(Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], u32)]) -> Tally {
        let mut tally = Tally::default();
        for &(pair, count) in pairs {
            (0..count).for_each(|_| tally.add_pair(pair));
        }
        tally
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        // Pair scores of 1 and 0.5 deviate by 0.25, so the margin is 1.96 × 0.25 / √100.
        let expected = json!({
            "games": 200, "wins": 100, "draws": 100, "losses": 0, "score": 0.75, "score_margin": 0.049,
            "elo": 191.0, "elo_low": 148.0, "elo_high": 240.0,
        });
        assert_eq!(tally(&[([2, 2], 50), ([1, 1], 50)]).summary(), expected);
    }

    #[test]
    fn openings_that_decide_both_games_add_no_error() {
        assert_eq!(tally(&[([2, 0], 30), ([1, 1], 30)]).margin(), 0.0);
    }

    #[test]
    fn a_clean_sweep_has_no_elo() {
        assert_eq!(tally(&[([2, 2], 5)]).summary()["elo"], Value::Null);
    }

    #[test]
    fn the_test_ends_only_when_the_evidence_is_enough() {
        let sprt: Sprt = "0,10".parse().unwrap();
        let results = |ahead, behind| tally(&[([2, 1], ahead), ([0, 1], behind)]);
        // A score of 0.55 with variance 0.06, against 0.5 and 0.514387.
        assert!((sprt.log_ratio(&results(60, 40)) - 1.0264).abs() < 1e-3);
        assert_eq!(sprt.verdict(&results(60, 40)), None);
        assert_eq!(sprt.verdict(&results(180, 120)), Some(true));
        assert_eq!(sprt.verdict(&results(1000, 1000)), Some(false));
        assert_eq!(sprt.verdict(&results(2, 0)), None);
    }
}
