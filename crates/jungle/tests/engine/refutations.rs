//! Every wrong move in a puzzle is refuted, and a search that knows only the rules agrees why.

use std::collections::HashSet;
use std::mem::discriminant;

use menagerie_jungle::puzzles::{self, Flaw, Refutation, Solver, Task, Verdict};
use menagerie_jungle::{Animal, Ending, Game, Move, Options, Ply, Square, Terrain};

use crate::NEVER;
use crate::brute_force::{Goal, achieves, forces, lead};
use crate::model::place;

/// The brute-force search is too slow for a claim about more moves than this.
const LONGEST_CHECK: u32 = 4;

/// Judges every move of the player's, checks each verdict, and gives the flaws.
pub fn check_every_move(task: Task, game: &Game) -> Vec<Flaw> {
    let mut solver = Solver::new(game.options(), &NEVER);
    let right = task.solutions(game, &mut solver).unwrap();
    assert!(right.contains(&task.hint(game, &mut solver).unwrap().unwrap()));
    let mut flaws = Vec::new();
    for each in game.legal_moves().into_iter().map(Move::from) {
        let mut after = game.clone();
        after.play(each).unwrap();
        let about = format!("{task:?} {} {each}", game.position());
        assert_eq!(does_task(task, game, each), right.contains(&each), "{about}");
        match task.judge(&after, &mut solver).unwrap() {
            Verdict::Wrong(refutation) => {
                assert!(!right.contains(&each), "{about}");
                assert!(is_true(task, &after, &refutation), "{about} {refutation:?}");
                flaws.push(refutation.flaw);
            }
            Verdict::Answer(_) | Verdict::Solved => assert!(right.contains(&each), "{about}"),
        }
    }
    flaws
}

/// What the side that attacks plays for.
fn goal(task: Task, game: &Game) -> Goal {
    let (start, us) = (game.after(0).unwrap(), game.start().turn());
    match task {
        Task::Win { .. } | Task::SaveDen { .. } => Goal::Win,
        Task::WinAnimal { .. } => Goal::Gain(lead(&start, us)),
        Task::KeepAnimals { .. } => Goal::Gain(lead(&start, us.opponent())),
    }
}

fn does_task(task: Task, game: &Game, first: Move) -> bool {
    let (us, goal) = (game.start().turn(), goal(task, game));
    match task {
        Task::Win { .. } | Task::WinAnimal { .. } => {
            forces(game, Some(first), us, goal, task.turns_left(game))
        }
        _ => !forces(game, Some(first), us.opponent(), goal, task.moves()),
    }
}

/// `game` ends with the wrong move.
fn is_true(task: Task, game: &Game, Refutation { flaw, line }: &Refutation) -> bool {
    let (us, them) = (game.start().turn(), game.position().turn());
    let (goal, left) = (goal(task, game), task.turns_left(game));
    let mut end = game.clone();
    let plies: Vec<Ply> = line.iter().map(|&each| end.play(each).unwrap()).collect();
    let reply = plies[0];
    let is_by = |theirs| plies.len() == 1 && reply.piece.animal == theirs;
    let takes = |ply: &Ply, ours, theirs| {
        let is_ours = ply.captured.is_some_and(|piece| (piece.side, piece.animal) == (us, ours));
        is_ours && ply.piece.animal == theirs
    };
    let holds = || !forces(&end, None, us, goal, left);
    let passed = || {
        let text = game.position().to_string();
        let turn = if text.ends_with('w') { 'b' } else { 'w' };
        let position = format!("{}{turn}", &text[..text.len() - 1]).parse().unwrap();
        Game::from_position(position, game.options())
    };
    let reaches = |game: &Game, square| game.legal_moves().iter().any(|legal| legal.to == square);
    match *flaw {
        Flaw::OpensDen { moves } | Flaw::Loses { moves } => {
            let is_by_den = end.outcome().is_some_and(|outcome| outcome.ending == Ending::Den);
            is_by_den == matches!(flaw, Flaw::OpensDen { .. })
                && achieves(game, line, them, Goal::Win)
                && forces(game, None, them, Goal::Win, moves)
                && !forces(game, None, them, Goal::Win, moves - 1)
        }
        Flaw::LosesAnimal { ours, theirs } => {
            plies.iter().any(|ply| takes(ply, ours, theirs)) && achieves(game, line, them, goal)
        }
        Flaw::Slower { moves } => {
            let is_exact = || {
                forces(game, None, us, goal, moves - 1) && !forces(&end, None, us, goal, moves - 2)
            };
            moves > left + 1 && (moves > LONGEST_CHECK || is_exact())
        }
        Flaw::Taken { ours, theirs } => takes(&reply, ours, theirs) && holds(),
        Flaw::OutOfMoves => left == 0,
        Flaw::NoThreat => holds() && !forces(&passed(), None, us, goal, left),
        Flaw::BlocksJump => {
            let jumps = |game: &Game| {
                game.legal_moves().iter().filter(|legal| apart(legal.from, legal.to) > 1).count()
            };
            is_by(Animal::Rat) && jumps(&end) < jumps(&passed()) && holds()
        }
        Flaw::Escapes { theirs } => {
            is_by(theirs) && reaches(&passed(), reply.from) && !reaches(&end, reply.to) && holds()
        }
        Flaw::GuardsTrap { theirs } => {
            let mut traps = Square::all().filter(|at| at.terrain() == Some(Terrain::Trap(them)));
            is_by(theirs) && traps.any(|trap| apart(trap, reply.to) <= 1) && holds()
        }
        Flaw::Defends { theirs } => is_by(theirs) && holds(),
    }
}

fn apart(one: Square, other: Square) -> i32 {
    (place(one).0 - place(other).0).abs() + (place(one).1 - place(other).1).abs()
}

#[test]
fn every_wrong_move_in_the_short_puzzles_of_the_book_is_refuted_for_a_true_reason() {
    let is_sampled = |puzzle: &&puzzles::Puzzle| {
        puzzle.win_in <= 2 || puzzle.win_in == 3 && puzzle.number.is_multiple_of(4)
    };
    let mut flaws = Vec::new();
    for puzzle in puzzles::book().iter().filter(is_sampled) {
        flaws.extend(check_every_move(puzzle.aim.task(puzzle.win_in), &puzzle.game()));
    }
    let kinds: HashSet<_> = flaws.iter().map(discriminant).collect();
    assert!(flaws.len() > 1500 && kinds.len() >= 6, "{} of {} kinds", flaws.len(), kinds.len());
}

#[test]
fn each_simple_defence_is_called_by_its_name() {
    for (position, task, wrong, flaw) in [
        ("7/2l4/7/3D3/7/7/7/7/6R w", Task::Win { moves: 3 }, "g1g2", Flaw::NoThreat),
        (
            "7/1l5/7/3D3/7/7/7/7/6R w",
            Task::Win { moves: 3 },
            "d6d7",
            Flaw::GuardsTrap { theirs: Animal::Lion },
        ),
        ("7/7/7/7/Lr5/7/7/7/7 w", Task::Win { moves: 5 }, "a5a6", Flaw::BlocksJump),
        (
            "7/7/7/7/c6/7/D6/7/7 w",
            Task::WinAnimal { moves: 2 },
            "a3a4",
            Flaw::Escapes { theirs: Animal::Cat },
        ),
        ("7/7/7/1r5/L2w3/7/7/7/7 w", Task::WinAnimal { moves: 1 }, "a5a4", Flaw::OutOfMoves),
        ("7/7/7/7/7/7/3c3/7/L6 w", Task::SaveDen { moves: 2 }, "a1a2", Flaw::OpensDen { moves: 2 }),
    ] {
        let mut game = Game::from_position(position.parse().unwrap(), Options::default());
        game.play(wrong.parse().unwrap()).unwrap();
        let verdict = task.judge(&game, &mut Solver::new(game.options(), &NEVER)).unwrap();
        let Verdict::Wrong(refutation) = verdict else { panic!("{position}: {verdict:?}") };
        assert_eq!(refutation.flaw, flaw, "{position}");
        assert!(is_true(task, &game, &refutation), "{position}");
    }
}
