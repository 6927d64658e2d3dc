//! The solver, and the proof of every puzzle.

use std::collections::HashSet;

use menagerie_jungle::puzzles::{self, Solver};
use menagerie_jungle::{Game, Jumps, Move, Side};

use crate::support::{game, play, position};
use crate::{AT_ONCE, NEVER, earlier, mv, random_game};

/// Plain minimax on the game itself: the moves that win within `moves`.
fn winning_moves(game: &Game, moves: u32) -> Vec<Move> {
    let attacker = game.position().turn();
    let sequels = |game: &Game| -> Vec<(Move, Game)> {
        let after = |legal| {
            let mut next = game.clone();
            (next.play(legal).unwrap().into(), next)
        };
        game.legal_moves().into_iter().map(Move::from).map(after).collect()
    };
    let wins = |next: &Game| match next.outcome() {
        Some(outcome) => outcome.winner == Some(attacker),
        None if moves == 1 => false,
        None => sequels(next).iter().all(|(_, then)| !winning_moves(then, moves - 1).is_empty()),
    };
    sequels(game).into_iter().filter(|(_, next)| wins(next)).map(|(legal, _)| legal).collect()
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    let mut wins = 0;
    for game in (0..12).flat_map(|seed| earlier(random_game(seed)).take(6)) {
        let fresh = Game::from_position(*game.position(), game.options());
        let mut solver = Solver::new(game.options().jumps, &NEVER);
        for moves in [3, 1, 2] {
            let mut found = solver.winning_moves(game.position(), moves).unwrap();
            let mut expected = winning_moves(&fresh, moves);
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{:?} in {moves}", game.position());
            wins += found.len();
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn leaving_no_move_is_a_win() {
    let found =
        Solver::new(Jumps::Sideways, &NEVER).winning_moves(&position("Wa3 Pb2 Ec1 ca1 da2"), 1);
    assert_eq!(found, Ok(vec![mv("c1b1")]));
}

#[test]
fn the_best_defence_holds_out_longest() {
    let mut game = game("Cd7 db8 ea1");
    play(&mut game, "d7d8");
    let mut solver = Solver::new(Jumps::Sideways, &NEVER);
    assert_eq!(solver.is_lost(game.position(), 1), Ok(true));
    assert_eq!(solver.is_lost(game.position(), 0), Ok(false));

    let mut game = crate::support::game("Cd6 db8 ea1");
    play(&mut game, "d6d7");
    assert_eq!(solver.best_defence(game.position(), 2), Ok(Some(mv("b8c8"))));
}

#[test]
fn a_stopped_solver_says_so() {
    let puzzle = puzzles::all().last().unwrap();
    assert!(
        Solver::new(puzzle.jumps, &AT_ONCE).winning_move(&puzzle.position, puzzle.win_in).is_err()
    );
}

#[test]
fn there_are_a_hundred_different_puzzles_from_short_to_long() {
    let all = puzzles::all();
    assert!(all.iter().map(|puzzle| puzzle.number).eq(1..=100));
    assert!(all.is_sorted_by_key(|puzzle| puzzle.win_in));
    assert_eq!((all[0].win_in, all[99].win_in), (2, 6));
    assert_eq!(all.iter().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len(), 100);
    assert_eq!([0, 1, 100, 101].map(puzzles::numbered), [None, all.first(), all.last(), None]);
}

#[test]
fn each_puzzle_has_one_solution_which_lasts_its_length_against_the_best_defence() {
    for puzzle in puzzles::all() {
        let (mut solver, mut game) = (Solver::new(puzzle.jumps, &NEVER), puzzle.game());
        let solutions = solver.winning_moves(&puzzle.position, puzzle.win_in).unwrap();
        assert_eq!(solutions.len(), 1, "{puzzle:?}");
        for left in (0..puzzle.win_in).rev() {
            game.play(solver.winning_move(game.position(), left + 1).unwrap().unwrap()).unwrap();
            assert_eq!(game.outcome().is_some(), left == 0, "{puzzle:?}");
            if let Some(defence) = solver.best_defence(game.position(), left).unwrap() {
                game.play(defence).unwrap();
            }
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Side::Red), "{puzzle:?}");
    }
}
