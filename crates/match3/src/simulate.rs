//! Many games played by chance or by the coach, for averages and for measuring speed.

use std::sync::atomic::AtomicBool;

use crate::cell::Swap;
use crate::event::Unrecorded;
use crate::game::Game;
use crate::mode::Mode;
use crate::random::Generator;

/// What a batch of games came to. An average over nothing is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Averages {
    pub moves: u64,
    pub fresh_legal_moves: f64,
    pub tiles_per_move: f64,
    pub chain_per_move: f64,
    pub mean_score: f64,
}

/// Plays `games` games of uniformly random legal swaps, each to its end or for `moves` moves.
pub fn simulate_random_play(mode: Mode, games: u32, moves: u32, seed: u64) -> Averages {
    simulate(mode, games, moves, seed, |game, player| game.open_swaps().choose(player))
}

/// Plays `games` games by [`Game::advice`], each to its end or for `moves` moves.
pub fn simulate_coached_play(mode: Mode, games: u32, moves: u32, seed: u64) -> Averages {
    simulate(mode, games, moves, seed, |game, _| game.advice(&AtomicBool::new(false)).ok())
}

fn simulate(
    mode: Mode,
    games: u32,
    moves: u32,
    seed: u64,
    choose: impl Fn(&Game, &mut Generator) -> Option<Swap>,
) -> Averages {
    // The player has a stream of its own, and so learns nothing of any refill.
    let mut player = Generator::new(seed);
    let (mut played, mut fresh_swaps, mut tiles, mut chain, mut score) = (0, 0, 0, 0, 0.0);
    for _ in 0..games {
        let mut game = Game::new(mode, player.seed());
        fresh_swaps += u64::from(game.open_swaps().count());
        for _ in 0..moves {
            let Some(swap) = choose(&game, &mut player) else { break };
            let tally = game.play_into(swap, &mut Unrecorded).expect("the swap is a legal one");
            played += 1;
            tiles += u64::from(tally.tiles);
            chain += u64::from(tally.chain);
        }
        score += game.score() as f64;
    }
    let mean = |total: f64, count: u64| total / count.max(1) as f64;
    Averages {
        moves: played,
        fresh_legal_moves: mean(fresh_swaps as f64, games.into()),
        tiles_per_move: mean(tiles as f64, played),
        chain_per_move: mean(chain as f64, played),
        mean_score: mean(score, games.into()),
    }
}
