//! Fits the analysis board's chances to every other game, and measures them on the rest.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use menagerie_jungle::Game;
use menagerie_jungle::analysis::{Analyser, ChanceModel, Chances, Terms};
use menagerie_jungle::engine::{Engine, Limits};
use serde_json::{Value, json};

use super::record::Record;
use super::{NEVER, half_points, progress};

const FITTING_STEPS: u32 = 600;
const LEARNING_RATE: f64 = 0.5;
const MOMENTUM: f64 = 0.95;

#[derive(Args)]
pub struct Command {
    /// Files from `selfplay --whole`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// For each position that is analysed
    #[arg(long, default_value_t = 30_000, value_parser = value_parser!(u64).range(100..))]
    nodes: u64,
    /// Analyse one position in so many
    #[arg(long, default_value_t = 25, value_parser = value_parser!(u16).range(1..))]
    every: u16,
}

/// A position with no forced result, and how its game ended.
struct Sample {
    terms: Terms,
    /// For the side to move: 0 for a win, 1 for a draw and 2 for a loss.
    ending: usize,
}

impl Command {
    /// Prints a JSON line for each position, and one with the weights and the errors.
    pub fn run(self) -> Result<()> {
        let mut games = Vec::new();
        Record::read_all(&self.games, |record| games.push(record.game))?;
        let are_whole = games.iter().all(|game| game.outcome().is_some());
        ensure!(are_whole, "a game has no result: make them with selfplay --whole");

        let (mut engine, bar) = (Engine::new(), progress(games.len() as u32, "games")?);
        let mut halves = [Vec::new(), Vec::new()];
        for (number, game) in bar.wrap_iter(games.iter().enumerate()) {
            let every = usize::from(self.every);
            for plies in (number / 2 % every..game.history().len()).step_by(every) {
                let then = game.after(plies).context("the game is too short")?;
                let Some(score) = self.open_score(&mut engine, &then) else { continue };
                let points = half_points(game, then.position().turn());
                let terms = ChanceModel::terms(&then, score);
                halves[number % 2].push(Sample { terms, ending: 2 - points });
                let line = json!({
                    "game": number,
                    "position": then.position().to_string(),
                    "plies_to_draw": then.plies_to_draw(),
                    "score": score,
                    "half_points": points,
                });
                bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
            }
        }

        let [seen, held_out] = halves;
        ensure!(!seen.is_empty() && !held_out.is_empty(), "there are too few games");
        let model = fit(&seen);
        let summary = json!({
            "weights": model.0.map(|weight| (weight * 1000.0).round() / 1000.0),
            "fitted_positions": seen.len(),
            "held_out_positions": held_out.len(),
            "fitted": errors(&model, &held_out),
            "built_in": errors(&ChanceModel::BUILT_IN, &held_out),
        });
        Ok(writeln!(io::stdout(), "{summary}")?)
    }

    /// The best line's score, if the board would show it as a chance.
    fn open_score(&self, engine: &mut Engine, game: &Game) -> Option<i32> {
        let mut analyser = Analyser::new(game.clone()).filter(|it| !it.is_solving())?;
        analyser.deepen(engine, Limits::nodes(self.nodes), &NEVER);
        analyser.lines().first().filter(|line| line.forced.is_none())?.score
    }
}

/// Maximum likelihood, by gradient descent. The problem is convex, so the start does not matter.
fn fit(samples: &[Sample]) -> ChanceModel {
    let (mut model, mut velocity) = (ChanceModel::default(), ChanceModel::default().0);
    for _ in 0..FITTING_STEPS {
        velocity = velocity.map(|each| each * MOMENTUM);
        for Sample { terms, ending } in samples {
            for (each, share) in model.shares(terms).into_iter().enumerate() {
                let surprise = f64::from(each == *ending) - share;
                let step = LEARNING_RATE * surprise / samples.len() as f64;
                velocity.iter_mut().zip(terms[each]).for_each(|(speed, x)| *speed += step * x);
            }
        }
        model.0.iter_mut().zip(velocity).for_each(|(weight, speed)| *weight += speed);
    }
    model
}

/// A position gives two chances of winning, one for each side, and one of a draw.
fn errors(model: &ChanceModel, samples: &[Sample]) -> Value {
    let (mut wins, mut draws) = (Vec::new(), Vec::new());
    for Sample { terms, ending } in samples {
        let Chances { win, draw, loss } = model.chances(terms);
        wins.extend([(win, *ending == 0), (loss, *ending == 2)]);
        draws.push((draw, *ending == 1));
    }
    json!({"win": calibration(&wins), "draw": calibration(&draws)})
}

/// Sorts forecasts into bands of ten points, and compares what each band said with what happened.
fn calibration(forecasts: &[(u8, bool)]) -> Value {
    let tenths = |points: f64| (points * 10.0).round() / 10.0;
    let (mut bands, mut total, mut worst) = (Vec::new(), 0.0, 0_f64);
    for band in 0..10 {
        let within: Vec<_> = forecasts.iter().filter(|(said, _)| said / 10 == band).collect();
        if within.is_empty() {
            continue;
        }
        let count = within.len() as f64;
        let said = within.iter().map(|&&(said, _)| f64::from(said)).sum::<f64>() / count;
        let happened = 100.0 * within.iter().filter(|(_, did)| *did).count() as f64 / count;
        total += (said - happened).abs() * count;
        worst = worst.max((said - happened).abs());
        bands.push(
            json!({"said": tenths(said), "happened": tenths(happened), "count": within.len()}),
        );
    }
    let mean = total / forecasts.len() as f64;
    json!({"mean_error": tenths(mean), "worst_error": tenths(worst), "bands": bands})
}

#[cfg(test)]
mod tests {
    use menagerie_jungle::Options;

    use super::*;

    #[test]
    fn the_fit_finds_the_shares_that_the_games_had() {
        let terms = ChanceModel::terms(&Game::new(Options::default()), 200);
        let samples = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2].map(|ending| Sample { terms, ending });
        assert_eq!(fit(&samples).chances(&terms), Chances { win: 60, draw: 30, loss: 10 });
    }

    #[test]
    fn the_error_weighs_each_band_by_its_forecasts() {
        let report = calibration(&[(20, false), (20, false), (20, false), (60, true)]);
        assert_eq!([&report["mean_error"], &report["worst_error"]], [25.0, 40.0]);
    }
}
