//! A player of another style than the engine's. It counts animals and their steps toward the den,
//! looks a fixed number of plies ahead, and never overlooks anything within them.

use menagerie_jungle::{Game, Move, Piece, Side, Square};
use rand::seq::SliceRandom;

use super::Random;

const WIN: i32 = 100_000;
/// From the rat to the elephant, in steps.
const WORTH: [i32; 8] = [40, 20, 30, 40, 50, 80, 90, 100];

/// One of the moves that count best. `None` if the game is over.
pub fn choose(game: &Game, plies: u8, random: &mut Random) -> Option<Move> {
    let mut moves = moves_of(game);
    moves.shuffle(random);
    best_of(moves, &mut game.clone(), plies, (-2 * WIN, 2 * WIN)).1
}

fn moves_of(game: &Game) -> Vec<Move> {
    game.legal_moves().into_iter().map(Move::from).collect()
}

/// Plain alpha-beta.
fn best_of(
    moves: Vec<Move>,
    game: &mut Game,
    plies: u8,
    (mut alpha, beta): (i32, i32),
) -> (i32, Option<Move>) {
    let (mover, mut best) = (game.position().turn(), None);
    for tried in moves {
        game.play(tried).expect("the move is legal");
        let value = match game.outcome() {
            Some(outcome) => outcome.winner.map_or(0, |_| WIN + i32::from(plies)),
            None if plies == 1 => count(game, mover),
            None => -best_of(moves_of(game), game, plies - 1, (-beta, -alpha)).0,
        };
        game.undo();
        if value > alpha {
            (alpha, best) = (value, Some(tried));
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}

fn count(game: &Game, mover: Side) -> i32 {
    let value = |(square, Piece { side, animal }): (Square, Piece)| {
        let worth = WORTH[animal as usize] - i32::from(steps_to_win(square, side));
        if side == mover { worth } else { -worth }
    };
    game.position().pieces().map(value).sum()
}

/// How far an animal of this side is from the enemy's den.
pub fn steps_to_win(square: Square, side: Side) -> u8 {
    square.column().abs_diff(3) + square.row().abs_diff(if side == Side::Red { 8 } else { 0 })
}
