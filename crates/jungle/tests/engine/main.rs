//! The engine and the puzzles, tested through the public API.

mod brute_force;
mod claims;
mod coach;
mod deeds;
mod endings;
mod exact_play;
mod lessons;
mod levels;
mod lines;
mod mistakes;
mod network;
mod parrot;
mod puzzles;
mod rating;
mod refutations;
mod review;
mod search;
mod two_pieces;

#[allow(dead_code, reason = "the tests of the rules use the rest")]
#[path = "../rules/model.rs"]
mod model;

#[allow(dead_code, reason = "the tests of the rules use the rest")]
#[path = "../rules/support.rs"]
mod support;

use std::sync::atomic::AtomicBool;

use menagerie_jungle::{Game, Jumps, Move, Options};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

static NEVER: AtomicBool = AtomicBool::new(false);
static AT_ONCE: AtomicBool = AtomicBool::new(true);

const ALL_JUMPS: [Jumps; 3] = [Jumps::Sideways, Jumps::Lion, Jumps::Both];

/// Red is lost, but for an endless attack.
const CHASE: &str = "1p2w2/2t2L1/7/7/7/7/3l3/4R2/1T5 w";

/// A finished game of random moves, under options that depend on the seed.
fn random_game(seed: u64) -> Game {
    let options = Options::from(ALL_JUMPS[seed as usize % 3]);
    let mut game = Game::new(Options { no_chasing: seed % 2 == 1, ..options });
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let mut moves = game.legal_moves();
        // Going forward now and then makes the sides meet before the game is drawn.
        let is_red = game.history().len().is_multiple_of(2);
        moves.extend(moves.clone().iter().filter(|legal| (legal.to > legal.from) == is_red));
        let Some(&chosen) = moves.choose(&mut random) else { return game };
        game.play(chosen.into()).unwrap();
    }
}

/// The game at each of its earlier positions, latest first.
fn earlier(mut game: Game) -> impl Iterator<Item = Game> {
    std::iter::from_fn(move || game.undo().map(|_| game.clone()))
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}
