//! The eight levels, and hints.

use std::sync::atomic::AtomicBool;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Engine;
use super::limits::{Limits, is_set};
use super::root::{Choice, SearchRequest};
use super::score::Score;
use crate::{Animal, Game, Move, Piece, Square};

const HINT_NODES: u64 = 600_000;

/// For this many plies every level has at least this much noise, so that openings vary.
const OPENING_PLIES: usize = 8;
const OPENING_NOISE: Score = 30;

/// What a glance sees in a capture, for each point of its prize, and in a step toward the den.
const PRIZE_VALUE: Score = 40;
const STEP_VALUE: Score = 40;

struct Level {
    nodes: u64,
    /// The most by which it overrates a move.
    noise: Score,
    /// The percentage of moves that it makes without thinking of the reply.
    oversights: u32,
}

const LEVELS: [Level; 8] = [
    Level { nodes: 100, noise: 700, oversights: 100 },
    Level { nodes: 100, noise: 600, oversights: 55 },
    Level { nodes: 200, noise: 450, oversights: 25 },
    Level { nodes: 400, noise: 260, oversights: 10 },
    Level { nodes: 1_000, noise: 130, oversights: 3 },
    Level { nodes: 5_000, noise: 50, oversights: 0 },
    Level { nodes: 60_000, noise: 20, oversights: 0 },
    Level { nodes: 1_500_000, noise: 0, oversights: 0 },
];

/// Levels below this one keep the no-chasing rule even when the game does not ask for it.
pub(super) const FIRST_TO_CHASE: Animal = Animal::Lion;

impl Engine {
    /// The move of a level, from rat to elephant. `None` if the game is over or `stop` was set.
    ///
    /// The same game, level and seed give the same move, unless the device is too slow for the
    /// level's nodes. One seed can serve a whole game.
    pub fn reply(
        &mut self,
        game: &Game,
        level: Animal,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        let Level { nodes, noise, oversights } = LEVELS[level as usize];
        let (mut random, noise) = (dice_for(game, seed), noise.max(opening_noise(game)));
        let mut request = SearchRequest::to_win(game)?;
        for choice in &mut request.choices {
            choice.noise = random.random_range(0..=noise);
        }
        request.is_exact = level == Animal::Elephant;
        if level < FIRST_TO_CHASE {
            request.forgo_chasing();
        }
        let chosen = if random.random_ratio(oversights, 100) || request.choices.len() == 1 {
            request.at_a_glance()
        } else {
            self.forget();
            self.think(request, nodes, stop)
        };
        chosen.filter(|_| !is_set(stop))
    }

    /// A strong move, soon. `None` if the game is over or `stop` was set.
    pub fn hint(&mut self, game: &Game, stop: &AtomicBool) -> Option<Move> {
        self.forget();
        let request = SearchRequest::impartial(game)?.exactly();
        self.think(request, HINT_NODES, stop).filter(|_| !is_set(stop))
    }

    pub(super) fn think(
        &mut self,
        request: SearchRequest,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        Some(self.search_root(request, Limits::capped(nodes), stop, |_| {})?.best)
    }
}

/// One seed gives each move of a game its own luck.
pub(super) fn dice_for(game: &Game, seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed ^ (game.history().len() as u64) << 48)
}

pub(super) fn opening_noise(game: &Game) -> Score {
    if game.history().len() < OPENING_PLIES { OPENING_NOISE } else { 0 }
}

impl SearchRequest<'_> {
    /// The move of someone who takes what is offered and heads for the den, blind to the reply.
    fn at_a_glance(&self) -> Option<Move> {
        let value = |&&Choice { ply, noise, .. }: &&Choice| {
            let distance =
                |square: Square| Score::from(square.steps_to_den(ply.piece.side.opponent()));
            let rank = |piece: Piece| Score::from(self.options.rank(piece.animal));
            let prize = ply.captured.map_or(0, |piece| 8 + rank(piece));
            let progress = distance(ply.from) - distance(ply.to);
            (distance(ply.to) == 0, noise + PRIZE_VALUE * prize + STEP_VALUE * progress)
        };
        self.choices.iter().max_by_key(value).map(|choice| choice.ply.into())
    }

    pub(super) fn forgo_chasing(&mut self) {
        self.options.no_chasing = true;
        if !self.choices.iter().all(|choice| self.game.chases(choice.ply)) {
            self.choices.retain(|choice| !self.game.chases(choice.ply));
        }
    }
}
