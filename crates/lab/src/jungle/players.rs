//! The simulated players that the lab matches against each other.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use menagerie_jungle::engine::Engine;
use menagerie_jungle::{Animal, Game, Move, Options, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::openings::random_move;
use super::{NEVER, Random, counter, half_points};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// Takes what it can, and otherwise moves at random.
    Beginner,
    Level(Animal),
    /// Looks so many plies ahead, counting animals and their steps. It shares no code with the engine.
    Counter(u8),
    /// At this rating.
    Parrot(u16),
}

impl Player {
    /// The beginner is 0, and the levels are 1 to 8.
    pub fn on_rung(rung: usize) -> Self {
        rung.checked_sub(1).map_or(Self::Beginner, |index| Self::Level(Animal::ALL[index]))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Beginner => f.write_str("beginner"),
            Self::Level(level) => level.fmt(f),
            Self::Counter(plies) => write!(f, "counter{plies}"),
            Self::Parrot(_) => f.write_str("parrot"),
        }
    }
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        let mut players =
            (0..=Animal::ALL.len()).map(Self::on_rung).chain((1..=4).map(Self::Counter));
        let player = players.find(|player| player.to_string() == name);
        player
            .context("a player is beginner, a level from rat to elephant, or counter1 to counter4")
    }
}

/// Where games are played from the usual start. A seed gives the same games on any machine.
pub struct Table {
    engine: Engine,
    options: Options,
    random: Random,
}

impl Table {
    pub fn new(options: Options, seed: u64) -> Self {
        // The clock stands still, so that a busy machine does not cut a level's search short.
        let engine = Engine::new().with_clock(|| Duration::ZERO);
        Self { engine, options, random: Random::seed_from_u64(seed) }
    }

    /// The half points that `player` earns as red, and then as blue.
    pub fn play_pair(&mut self, player: Player, other: Player) -> Result<[usize; 2]> {
        let mut points = |side| anyhow::Ok(half_points(&self.play(player, side, other)?, side));
        Ok([points(Side::Red)?, points(Side::Blue)?])
    }

    /// A whole game, in which `player` has `side`.
    pub fn play(&mut self, player: Player, side: Side, other: Player) -> Result<Game> {
        let mut game = Game::new(self.options);
        while game.outcome().is_none() {
            let mover = if game.position().turn() == side { player } else { other };
            game.play(self.choose(mover, &game).context("a player has no move")?)?;
        }
        Ok(game)
    }

    fn choose(&mut self, player: Player, game: &Game) -> Option<Move> {
        let Self { engine, random, .. } = self;
        match player {
            Player::Beginner => beginner(game, random),
            Player::Level(level) => engine.reply(game, level, random.random(), &NEVER),
            Player::Counter(plies) => counter::choose(game, plies, random),
            Player::Parrot(rating) => engine.parrot_reply(game, rating, random.random(), &NEVER),
        }
    }
}

fn beginner(game: &Game, random: &mut Random) -> Option<Move> {
    let mut captures = game.legal_moves();
    captures.retain(|legal| legal.capture);
    captures.choose(random).map(|&capture| capture.into()).or_else(|| random_move(game, random))
}
