//! Random beginnings, so that no two games are alike.

use menagerie_jungle::{Game, Move, Options};
use rand::seq::IndexedRandom;

use super::Random;

/// `None` if the game is over.
pub fn random_move(game: &Game, random: &mut Random) -> Option<Move> {
    game.legal_moves().choose(random).map(|&legal| legal.into())
}

/// A game that is still going after this many random plies.
pub fn random_opening(options: Options, plies: u32, random: &mut Random) -> Game {
    loop {
        let mut game = Game::new(options);
        for _ in 0..plies {
            if let Some(chosen) = random_move(&game, random) {
                game.play(chosen).expect("the move is legal");
            }
        }
        if game.outcome().is_none() {
            return game;
        }
    }
}
