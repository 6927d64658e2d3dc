//! The eight levels, and hints.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Engine;
use super::limits::{Limits, is_set};
use super::root::{Choice, Question};
use super::score::{MAX_ESTIMATE, Score};
use crate::{Animal, Game, Move};

/// A slow phone stops here, which leaves time to show the move within a second and a half.
const TIME_CAP: Duration = Duration::from_millis(1300);
const HINT_NODES: u64 = 600_000;

/// For this many plies every level has at least this much whim, so that openings vary.
const OPENING_PLIES: usize = 8;
const OPENING_WHIM: Score = 30;

struct Level {
    nodes: u64,
    /// The most by which it overrates a move.
    whim: Score,
    /// The percentage of moves that it makes without thinking of the reply.
    oversights: u32,
}

const LEVELS: [Level; 8] = [
    Level { nodes: 100, whim: 1500, oversights: 100 },
    Level { nodes: 100, whim: 700, oversights: 50 },
    Level { nodes: 200, whim: 400, oversights: 20 },
    Level { nodes: 500, whim: 200, oversights: 8 },
    Level { nodes: 2_000, whim: 100, oversights: 0 },
    Level { nodes: 15_000, whim: 40, oversights: 0 },
    Level { nodes: 150_000, whim: 10, oversights: 0 },
    Level { nodes: 2_000_000, whim: 0, oversights: 0 },
];

/// Levels below this one keep the no-chasing rule even when the game does not ask for it.
const FIRST_TO_CHASE: Animal = Animal::Lion;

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
        let Level { nodes, mut whim, oversights } = LEVELS[level as usize];
        let plies = game.history().len();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed ^ (plies as u64) << 48);
        if plies < OPENING_PLIES {
            whim = whim.max(OPENING_WHIM);
        }
        let mut question = Question::to_win(game)?;
        for choice in &mut question.choices {
            choice.whim = random.random_range(0..=whim);
        }
        if level < FIRST_TO_CHASE {
            question.forgo_chasing();
        }
        let chosen = if random.random_ratio(oversights, 100) || question.choices.len() == 1 {
            self.at_a_glance(&question)
        } else {
            self.forget();
            self.think(question, nodes, stop)
        };
        chosen.filter(|_| !is_set(stop))
    }

    /// A strong move, soon. `None` if the game is over or `stop` was set.
    pub fn hint(&mut self, game: &Game, stop: &AtomicBool) -> Option<Move> {
        self.forget();
        self.think(Question::impartial(game)?, HINT_NODES, stop).filter(|_| !is_set(stop))
    }

    fn think(&mut self, question: Question, nodes: u64, stop: &AtomicBool) -> Option<Move> {
        let limits = Limits { time: Some(TIME_CAP), ..Limits::nodes(nodes) };
        Some(self.answer(question, limits, stop, |_| {})?.best)
    }

    /// The move that looks best to someone who does not ask what the other side will do next.
    fn at_a_glance(&self, question: &Question) -> Option<Move> {
        let (position, jumps) = (question.game.position(), question.options.jumps);
        let appeal = |&&Choice { ply, whim }: &&Choice| {
            let after = position.after(ply.piece.animal, ply.into());
            if after.den_is_entered(after.turn()) || after.count_moves(jumps) == 0 {
                return 2 * MAX_ESTIMATE;
            }
            whim + self.network.evaluate(&after.after_passing(), jumps)
        };
        question.choices.iter().max_by_key(appeal).map(|choice| choice.ply.into())
    }
}

impl Question<'_> {
    fn forgo_chasing(&mut self) {
        self.options.no_chasing = true;
        if !self.choices.iter().all(|choice| self.game.chases(choice.ply)) {
            self.choices.retain(|choice| !self.game.chases(choice.ply));
        }
    }
}
