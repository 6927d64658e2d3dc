//! Quick games of the engine against itself.

use std::io::{self, Write};
use std::ops::Range;

use anyhow::Result;
use clap::{Args, value_parser};
use menagerie_jungle::engine::network::Network;
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::{Game, Jumps, Options};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::openings::random_opening;
use super::record::Record;
use super::{NEVER, Random, progress};
use crate::arena::weights::Weights;

/// This many plies in a row that look level and take nothing teach no more, and end the game.
const DULL_PLIES: usize = 40;
const LEVEL_SCORE: i32 = 80;

/// The random plies that begin a whole game.
const WHOLE_OPENING: Range<u32> = 4..20;

#[derive(Args)]
pub struct Command {
    #[arg(long)]
    games: u32,
    /// For each move
    #[arg(long, default_value_t = 3000, value_parser = value_parser!(u64).range(100..))]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Each game draws its jumps from this list
    #[arg(long, value_delimiter = ',', default_value = "sideways,lion,both")]
    jumps: Vec<Jumps>,
    /// Start near the usual position and play to the very end, as `calibrate` needs
    #[arg(long)]
    whole: bool,
    #[command(flatten)]
    weights: Weights,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let mut engine =
            Engine::with_network(self.weights.load(Network::built_in, Network::from_bytes)?)
                .without_endings();
        let mut random = Random::seed_from_u64(self.seed);
        let bar = progress(self.games, "games")?;
        for _ in bar.wrap_iter(0..self.games) {
            let jumps = self.jumps.choose(&mut random).copied().unwrap_or_default();
            let (start, patience) = if self.whole {
                let plies = random.random_range(WHOLE_OPENING);
                (random_opening(jumps.into(), plies, &mut random), usize::MAX)
            } else {
                (opening(jumps.into(), &mut random)?, DULL_PLIES)
            };
            let start = Game::from_position(*start.position(), start.options());
            let record = play(&mut engine, start, self.nodes, patience)?;
            bar.suspend(|| writeln!(io::stdout(), "{record}"))?;
        }
        Ok(())
    }
}

/// Half the games start with animals missing, so that every kind of ending is seen often.
fn opening(options: Options, random: &mut Random) -> Result<Game> {
    let plies = random.random_range(4..40);
    let text = random_opening(options, plies, random).position().to_string();
    let (rows, turn) = text.split_at(text.len() - 2);
    let mut rows = rows.to_owned();
    for _ in 0..random.random_range(-4..=5) {
        for is_own in [char::is_ascii_uppercase, char::is_ascii_lowercase] {
            let animals: Vec<_> = rows.chars().filter(is_own).collect();
            if let Some(&animal) = animals.choose(random).filter(|_| animals.len() > 2) {
                rows = rows.replace(animal, "1");
            }
        }
    }
    Ok(Game::from_position((rows + turn).parse()?, options))
}

fn play(engine: &mut Engine, mut game: Game, nodes: u64, patience: usize) -> Result<Record> {
    let (mut scores, mut dull) = (Vec::new(), 0);
    engine.forget();
    while dull < patience
        && let Some(found) = engine.search(&game, Limits::nodes(nodes), &NEVER)
    {
        let is_quiet = game.play(found.best)?.captured.is_none();
        dull = if is_quiet && found.score.abs() < LEVEL_SCORE { dull + 1 } else { 0 };
        scores.push(found.score);
    }
    Ok(Record { game, scores })
}
