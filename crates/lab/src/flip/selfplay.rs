//! Games of the engine against itself, printed as lessons: a position and what it was worth.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use menagerie_flip::engine::network::Network;
use menagerie_flip::engine::{Engine, Limits};
use menagerie_flip::{Game, Position, Record, Turn};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::half_points;
use crate::arena::weights::Weights;
use crate::arena::{NEVER, Random, progress};

/// A search meets many positions that good play avoids, so one turn in this many is random.
const EXPLORE: u32 = 12;
/// A game that has stalled this long has little more to teach.
const STALLED: u32 = 14;

#[derive(Args)]
pub struct Command {
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes for each turn
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// The percentage of a position's worth that comes from the next position's, not its own score
    #[arg(long, default_value_t = 70, value_parser = value_parser!(u8).range(0..=100))]
    hindsight: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    weights: Weights,
}

struct Step {
    position: Position,
    score: f32,
    /// The search looks at captures itself, so the network is not taught where one is best.
    is_quiet: bool,
    /// How much better than expected the best turn came out. `None` if another was played.
    luck: Option<f32>,
}

impl Command {
    /// A position's worth blends its own score with the later ones, less the luck of the flips in
    /// between: the method of temporal differences.
    pub fn run(self) -> Result<()> {
        let mut engine =
            Engine::with_network(self.weights.load(Network::built_in, Network::from_bytes)?);
        let mut random = Random::seed_from_u64(self.seed);
        let mut out = BufWriter::new(io::stdout().lock());
        let hindsight = f32::from(self.hindsight) / 100.0;
        for _ in progress(self.games, "games")?.wrap_iter(0..self.games) {
            let (steps, mut sequel) = self.play(&mut engine, &mut random)?;
            for Step { position, score, is_quiet, luck } in steps.into_iter().rev() {
                let worth = luck.map_or(score, |luck| score + hindsight * (-sequel - luck - score));
                if is_quiet {
                    writeln!(out, "{position}\t{worth:.3}")?;
                }
                sequel = worth;
            }
        }
        Ok(out.flush()?)
    }

    /// The steps of a game, and what its last position is worth to the mover.
    fn play(&self, engine: &mut Engine, random: &mut Random) -> Result<(Vec<Step>, f32)> {
        let (mut game, mut steps) = (Game::new(random.random()), Vec::new());
        while let Some(found) = engine.search(game.record(), Limits::nodes(self.nodes), &NEVER) {
            let position = *game.record().position();
            if position.quiet_plies() >= STALLED {
                return Ok((steps, found.expectation));
            }
            let turns: Vec<_> = position.turns().collect();
            let explores = random.random_ratio(1, EXPLORE);
            let turn =
                if explores { *turns.choose(random).context("no turn")? } else { found.best };
            game.play(turn)?;
            let after = game.record().position();
            let luck = (turn == found.best).then(|| luck(engine, position, turn, after));
            let is_quiet = !position.is_capture(found.best);
            steps.push(Step {
                position,
                score: found.expectation,
                is_quiet,
                luck: luck.transpose()?,
            });
        }
        let last = game.record().seat_to_move();
        Ok((steps, half_points(game.record(), last) as f32 - 1.0))
    }
}

/// For the player of `turn`, which led from `before` to `after`.
fn luck(engine: &mut Engine, before: Position, turn: Turn, after: &Position) -> Result<f32> {
    if !turn.is_flip() {
        return Ok(0.0);
    }
    let mut total = 0.0;
    for piece in before.hidden() {
        let mut record = Record::from(before);
        record.play(turn, || piece)?;
        total += engine.glance(record.position());
    }
    Ok(total / before.hidden().count() as f32 - engine.glance(after))
}
