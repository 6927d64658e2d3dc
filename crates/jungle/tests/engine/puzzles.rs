//! The solver, and the proof of every puzzle.

use std::collections::HashSet;

use menagerie_jungle::puzzles::{self, Aim, Solver, Theme};
use menagerie_jungle::{Game, Jumps, Move, Side};

use crate::support::{game, play, position};
use crate::{AT_ONCE, NEVER, earlier, mv, random_game};

/// Plain minimax on the game itself: the moves that win within `moves`, found as they are asked for.
fn winning_moves(game: &Game, moves: u32) -> impl Iterator<Item = Move> {
    sequels(game).filter(move |(_, next)| is_lost(next, moves - 1)).map(|(legal, _)| legal)
}

/// Whether the side that has just moved has won, or wins within `moves` more.
fn is_lost(game: &Game, moves: u32) -> bool {
    match game.outcome() {
        Some(outcome) => outcome.winner == Some(game.position().turn().opponent()),
        None if moves == 0 => false,
        None => sequels(game).all(|(_, next)| winning_moves(&next, moves).next().is_some()),
    }
}

fn sequels(game: &Game) -> impl Iterator<Item = (Move, Game)> {
    game.legal_moves().into_iter().map(|legal| {
        let mut next = game.clone();
        (next.play(legal.into()).unwrap().into(), next)
    })
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    let mut wins = 0;
    for game in (0..12).flat_map(|seed| earlier(random_game(seed)).take(6)) {
        let fresh = Game::from_position(*game.position(), game.options());
        let mut solver = Solver::new(game.options(), &NEVER);
        for moves in [3, 1, 2] {
            let mut found = solver.winning_moves(game.position(), moves).unwrap();
            let mut expected: Vec<_> = winning_moves(&fresh, moves).collect();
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
    let found = Solver::new(Jumps::Sideways.into(), &NEVER)
        .winning_moves(&position("Wa3 Pb2 Ec1 ca1 da2"), 1);
    assert_eq!(found, Ok(vec![mv("c1b1")]));
}

#[test]
fn the_best_defence_holds_out_longest() {
    let mut game = game("Cd7 db8 ea1");
    play(&mut game, "d7d8");
    let mut solver = Solver::new(Jumps::Sideways.into(), &NEVER);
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
        Solver::new(puzzle.jumps.into(), &AT_ONCE)
            .winning_move(&puzzle.position, puzzle.win_in)
            .is_err()
    );
}

#[test]
fn there_are_four_hundred_different_puzzles_of_every_length_and_theme() {
    let book = puzzles::book();
    assert!(book.iter().map(|puzzle| puzzle.number).eq(1..=400));
    assert_eq!(book.iter().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len(), 400);
    assert_eq!([0, 1, 400, 401].map(puzzles::numbered), [None, book.first(), book.last(), None]);
    assert!((1..=6).all(|length| puzzles::all().iter().any(|puzzle| puzzle.win_in == length)));
    for theme in Theme::ALL {
        assert!(book.iter().any(|puzzle| puzzle.themes().contains(theme)), "{theme}");
    }
    assert!(puzzles::all().iter().eq(book.iter().filter(|puzzle| puzzle.aim == Aim::Win)));
}

#[test]
fn the_released_puzzles_keep_their_numbers() {
    let start = |number| puzzles::numbered(number).unwrap().position.to_string();
    assert_eq!(start(1), "1Ld2w1/3e3/7/7/7/4r2/3WE2/7/7 w");
    assert_eq!(start(100), "d3pw1/2cr3/4Lt1/T6/7/7/1C3W1/3PD2/7 w");
}

#[test]
fn each_puzzle_has_one_solution_of_its_length_and_with_its_themes() {
    for puzzle in puzzles::book() {
        let (position, length) = (&puzzle.position, puzzle.win_in);
        let mut solver = Solver::new(puzzle.jumps.into(), &NEVER);
        let solved = puzzle.solution(&mut solver).unwrap();
        let solutions = if puzzle.aim == Aim::Win {
            assert_eq!(solved.history().len() as u32, 2 * length - 1, "{puzzle:?}");
            assert_eq!(solved.outcome().unwrap().winner, Some(Side::Red), "{puzzle:?}");
            solver.winning_moves(position, length)
        } else {
            assert!(solver.threat(position, length).unwrap().is_some(), "{puzzle:?}");
            assert_eq!(solved.outcome(), None, "{puzzle:?}");
            solver.saving_moves(position, length)
        };
        assert_eq!(solutions, Ok(vec![solved.history()[0].into()]), "{puzzle:?}");
        assert_eq!(puzzle.work_out_themes(&mut solver).unwrap(), puzzle.themes(), "{puzzle:?}");
    }
}

#[test]
fn no_puzzle_of_the_day_comes_again_for_months() {
    let numbers: HashSet<_> =
        (2_461_400..).take(250).map(|day| puzzles::of_the_day(day).number).collect();
    assert_eq!(numbers.len(), 250);
    assert!([i32::MIN, i32::MAX].iter().all(|&day| puzzles::of_the_day(day).win_in > 1));
}
