//! Fits ratings to matches, as those that make the results likeliest under Elo's formula.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use menagerie_jungle::Animal;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde_json::json;

use super::Random;
use super::players::Player;
use crate::arena::tally::{CONFIDENCE, expected_score};
use crate::input::each_line_of_file;

/// The beginner and the eight levels.
const RUNGS: usize = 9;
/// The Wolf and the Leopard are the middle of the ladder, and this is their mean.
const MIDDLE: f64 = 1400.0;
/// The errors come from fitting this many imagined replays of all the matches.
const REPLAYS: u32 = 200;
const MOST_GAMES: u32 = 1_000_000;

#[derive(Args)]
pub struct Command {
    /// Lines that `ladder` has printed. Matches of the same two players need different seeds
    file: PathBuf,
}

#[derive(Deserialize)]
struct Line {
    level: String,
    against: String,
    games: u32,
    score: f64,
}

/// All the games between two rungs.
#[derive(Clone, Copy)]
struct Match {
    rungs: [usize; 2],
    games: u32,
    /// The first rung's.
    points: f64,
}

impl Command {
    /// Prints a JSON line for each player. Its `margin` is the error at 95%.
    pub fn run(self) -> Result<()> {
        let mut matches = Vec::new();
        each_line_of_file(&self.file, |line| add(&mut matches, serde_json::from_str(line)?))?;
        for rung in 1..RUNGS {
            let [level, below] = [rung, rung - 1].map(Player::on_rung);
            let have_met = matches.iter().any(|played| played.rungs == [rung, rung - 1]);
            ensure!(have_met, "there is no match of the {level} against the {below}");
        }
        let ratings = fit(&matches, [MIDDLE; RUNGS]);
        for (rung, margin) in margins(&matches, ratings).into_iter().enumerate() {
            let own = matches.iter().filter(|played| played.rungs.contains(&rung));
            let line = json!({
                "player": Player::on_rung(rung).to_string(),
                "rating": ratings[rung].round() as i32,
                "margin": margin.round() as i32,
                "games": own.map(|played| played.games).sum::<u32>(),
            });
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(())
    }
}

fn add(matches: &mut Vec<Match>, Line { level, against, games, score }: Line) -> Result<()> {
    let rung_of = |name: &str| (0..RUNGS).find(|&rung| Player::on_rung(rung).to_string() == name);
    let rungs = match [rung_of(&level), rung_of(&against)] {
        [Some(high), Some(low)] if high > low => [high, low],
        _ => anyhow::bail!("`{level}` against `{against}` is not a level against a lower one"),
    };
    ensure!((1..=MOST_GAMES).contains(&games), "a match has 1 to {MOST_GAMES} games");
    ensure!((0.0..=1.0).contains(&score), "a score is from 0 to 1");
    let points = score * f64::from(games);
    match matches.iter_mut().find(|known| known.rungs == rungs) {
        Some(known) => (known.games, known.points) = (known.games + games, known.points + points),
        None => matches.push(Match { rungs, games, points }),
    }
    Ok(())
}

/// Zermelo's iteration. One imagined draw between neighbours keeps a clean sweep finite.
fn fit(matches: &[Match], mut ratings: [f64; RUNGS]) -> [f64; RUNGS] {
    let draws = (1..RUNGS).map(|rung| Match { rungs: [rung, rung - 1], games: 1, points: 0.5 });
    let matches: Vec<Match> = matches.iter().copied().chain(draws).collect();
    loop {
        let mut largest_step = 0.0_f64;
        for rung in 0..RUNGS {
            let (mut earned, mut expected) = (0.0, 0.0);
            for played in matches.iter().filter(|played| played.rungs.contains(&rung)) {
                let ([first, second], games) = (played.rungs, f64::from(played.games));
                let other = if rung == first { second } else { first };
                earned += if rung == first { played.points } else { games - played.points };
                expected += games * expected_score(ratings[rung] - ratings[other]);
            }
            let step = 400.0 * (earned / expected).log10();
            ratings[rung] += step;
            largest_step = largest_step.max(step.abs());
        }
        if largest_step < 0.001 {
            let middle = [Animal::Wolf, Animal::Leopard].map(|level| ratings[level as usize + 1]);
            return ratings.map(|rating| rating + MIDDLE - (middle[0] + middle[1]) / 2.0);
        }
    }
}

/// The replays have no draws, so they vary a little more than real games do.
fn margins(matches: &[Match], ratings: [f64; RUNGS]) -> [f64; RUNGS] {
    let (mut random, mut variances) = (Random::seed_from_u64(1), [0.0; RUNGS]);
    for _ in 0..REPLAYS {
        let replay = |&played: &Match| {
            let chance = expected_score(ratings[played.rungs[0]] - ratings[played.rungs[1]]);
            let wins = (0..played.games).filter(|_| random.random_bool(chance)).count();
            Match { points: wins as f64, ..played }
        };
        let refitted = fit(&Vec::from_iter(matches.iter().map(replay)), ratings);
        for (rung, variance) in variances.iter_mut().enumerate() {
            *variance += (refitted[rung] - ratings[rung]).powi(2) / f64::from(REPLAYS);
        }
    }
    variances.map(|variance| CONFIDENCE * variance.sqrt())
}
