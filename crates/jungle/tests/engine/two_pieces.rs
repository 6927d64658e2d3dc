//! Endings of one animal against one, solved exactly on the plain model of the rules.

use std::collections::HashMap;

use menagerie_jungle::Animal::{Dog, Elephant, Lion, Rat, Tiger, Wolf};
use menagerie_jungle::HouseRule::DogBeatsWolf;
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::puzzles::Solver;
use menagerie_jungle::{Animal, Game, Options, Piece, Position, Side, Square};

use crate::NEVER;
use crate::endings::leiden;
use crate::model::{Board, den, is_water, place};
use crate::support::position;

/// The plies to the end with best play: odd if the mover wins. Drawn boards are left out.
type Table = HashMap<Board, u32>;

fn board(position: &Position) -> Board {
    let mut board = Board::of(position);
    board.pieces.sort_by_key(|(_, piece)| piece.side);
    board
}

/// Retrograde analysis of every placing of two animals.
fn solve(red: Animal, blue: Animal, rules: Options) -> Table {
    let placings = |side, animal| {
        let may_stand = move |&at: &_| at != den(side) && (animal == Rat || !is_water(at));
        Square::all().map(place).filter(may_stand).map(move |at| (at, Piece { side, animal }))
    };
    let mut boards = Vec::new();
    for ours in placings(Side::Red, red) {
        for theirs in placings(Side::Blue, blue).filter(|theirs| theirs.0 != ours.0) {
            boards.extend(
                [Side::Red, Side::Blue].map(|turn| Board { pieces: vec![ours, theirs], turn }),
            );
        }
    }
    let index: HashMap<_, _> = boards.iter().zip(0_usize..).collect();
    // A capture leads off the list, to an extra entry in which the mover has lost.
    let sequels = |board: &Board| -> Vec<_> {
        let find = |played| index.get(&board.after(played)).copied().unwrap_or(boards.len());
        board.moves(rules).into_iter().map(find).collect()
    };
    let mut open: Vec<_> = boards.iter().map(sequels).enumerate().collect();
    let mut plies = vec![None; boards.len()];
    plies.push(Some(0));
    for length in 0_u32.. {
        let before = open.len();
        let earlier = plies.clone();
        open.retain(|(board, sequels)| {
            let mut ends = sequels.iter().map(|&sequel| earlier[sequel]);
            let is_settled = match length % 2 {
                1 => ends.any(|end| end == Some(length - 1)),
                _ => ends.all(|end| end.is_some_and(|end| end % 2 == 1)),
            };
            plies[*board] = is_settled.then_some(length);
            !is_settled
        });
        if open.len() == before {
            break;
        }
    }
    boards.into_iter().zip(plies).filter_map(|(board, plies)| Some((board, plies?))).collect()
}

#[test]
fn a_cornered_elephant_wins_by_the_leiden_rules_and_loses_by_ours() {
    let corner: Position = "7/7/7/7/7/7/7/7/Er5 w".parse().unwrap();
    // One engine serves both, so what it remembers must not leak between them.
    let mut engine = Engine::new().without_endings();
    for (rules, wins) in [(leiden(), true), (Options::default(), false), (leiden(), true)] {
        assert_eq!(solve(Elephant, Rat, rules)[&board(&corner)] % 2 == 1, wins);
        let found = engine.search(&Game::from_position(corner, rules), Limits::depth(12), &NEVER);
        assert_eq!(found.unwrap().win_in().map(|moves| moves > 0), Some(wins));
    }
}

#[test]
fn the_search_and_the_puzzles_solver_agree_with_the_exact_tables() {
    let dogs = Options::default().with_house_rule(DogBeatsWolf, true);
    let mut engine = Engine::new().without_endings();
    for (letters, red, blue, rules) in [
        ("Er", Elephant, Rat, leiden()),
        ("Er", Elephant, Rat, Options::default()),
        ("Rr", Rat, Rat, leiden()),
        ("Dw", Dog, Wolf, dogs),
        ("Wd", Wolf, Dog, dogs),
        ("Tl", Tiger, Lion, leiden()),
    ] {
        let (table, mut solver) = (solve(red, blue, rules), Solver::new(rules, &NEVER));
        let (ours, theirs) = letters.split_at(1);
        let pairs = Square::all().flat_map(|red| Square::all().map(move |blue| (red, blue)));
        let mut checked = 0;
        for (red_at, blue_at) in pairs.step_by(5) {
            let pieces = [(red_at, Side::Red, red), (blue_at, Side::Blue, blue)];
            let pieces = pieces.map(|(at, side, animal)| (place(at), Piece { side, animal }));
            let exact = table.get(&Board { pieces: pieces.into(), turn: Side::Red });
            let is_playing = place(red_at) != den(Side::Blue);
            let Some(&plies) = exact.filter(|&&plies| plies > 0 && is_playing) else { continue };
            let start = position(&format!("{ours}{red_at} {theirs}{blue_at}"));
            let (wins, moves) = (plies % 2 == 1, plies.div_ceil(2));
            assert_eq!(solver.win_in(&start, moves), Ok(wins.then_some(moves)), "{start:?}");

            let game = Game::from_position(start, rules);
            let found = engine.search(&game, Limits::nodes(50_000), &NEVER).unwrap();
            // The engine may not see to the end of a long hunt, but it never names the wrong winner.
            let verdict = found.win_in().map(|moves| moves > 0);
            let is_excused = verdict.is_none() && moves > 7;
            assert!(verdict == Some(wins) || is_excused, "{start:?} {rules:?} in {moves}");
            checked += 1;
        }
        assert!(checked > 300, "{checked}");
    }
}

#[test]
fn when_the_dog_beats_the_wolf_the_engine_values_each_as_the_other() {
    let score = |pieces, rules| {
        let game = Game::from_position(position(pieces), rules);
        Engine::new().search(&game, Limits::depth(1), &NEVER).unwrap().score
    };
    let dogs = Options::default().with_house_rule(DogBeatsWolf, true);
    let (with_dog, with_wolf) = ("Dd3 Cb2 wd7 cf8", "Wd3 Cb2 dd7 cf8");
    assert_eq!(score(with_dog, dogs), score(with_wolf, Options::default()));
    assert_ne!(score(with_dog, dogs), score(with_dog, Options::default()));
}
