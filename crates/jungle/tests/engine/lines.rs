//! The analysis board's lines: their order, their chances, and what they say is forced.

use std::time::Duration;

use menagerie_jungle::analysis::{Analyser, ChanceModel, Chances, Line};
use menagerie_jungle::endings::Verdict;
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::puzzles::{self, Solver};
use menagerie_jungle::{Game, Move, Options, Side};

use crate::brute_force::{Goal, forces};
use crate::support::{game, play, wander};
use crate::{NEVER, earlier, mv, random_game};

fn analysed(engine: &mut Engine, game: &Game, rounds: u32, nodes: u64) -> Analyser {
    let mut analyser = Analyser::new(game.clone()).unwrap();
    (0..rounds).for_each(|_| analyser.deepen(engine, Limits::nodes(nodes), &NEVER));
    analyser
}

fn verdicts(engine: &mut Engine, game: &Game) -> Vec<Option<Verdict>> {
    analysed(engine, game, 2, 30_000).lines().iter().map(|line| line.forced).collect()
}

#[test]
fn three_different_moves_come_in_order_and_rounds_deepen_them() {
    let (mut engine, start) = (Engine::new(), Game::new(Options::default()));
    let [early, late] = [1, 12].map(|rounds| analysed(&mut engine, &start, rounds, 10_000));
    assert!(late.depth() > early.depth() && !late.is_exhausted());
    let [a, b, c] = late.lines()[..] else { panic!("{:?}", late.lines()) };
    assert!(a.ply != b.ply && b.ply != c.ply && a.ply != c.ply);
    assert!(a.score >= b.score && b.score >= c.score);
}

#[test]
fn each_line_has_its_own_score() {
    // Only taking the elephant in the trap saves the den.
    let choice = game("Lc2 Ra1 Dg1 ed2 cg8 da9 wg9");
    let lines = analysed(&mut Engine::new(), &choice, 1, 30_000).lines();
    assert_eq!(Move::from(lines[0].ply), mv("c2d2"));
    assert!(lines[0].forced.is_none() && lines[0].score > Some(0));
    assert_eq!([lines[1].forced, lines[2].forced], [Some(Verdict::Loss(1)); 2]);
}

#[test]
fn there_are_lines_whatever_the_limits_but_no_more_than_moves() {
    let mut cornered = Analyser::new(game("Ca1 db1 ea9 lb9 tc8")).unwrap();
    cornered.deepen(&mut Engine::new(), Limits::nodes(0), &NEVER);
    assert!(matches!(cornered.lines()[..], [only] if mv("a1a2") == only.ply.into()));

    let mut over = Game::new(Options::default());
    over.resign(Side::Red).unwrap();
    assert!(Analyser::new(over).is_none());
}

#[test]
fn a_puzzles_win_is_proved_and_never_said_to_be_shorter_than_it_is() {
    let mut engine = Engine::new();
    let wins = puzzles::all().iter().filter(|puzzle| puzzle.aim == puzzles::Aim::Win);
    let sample: Vec<_> = wins.filter(|puzzle| !puzzle.position.is_ending()).step_by(9).collect();
    assert!(sample.iter().any(|puzzle| puzzle.win_in == 6));
    for puzzle in sample {
        let game = puzzle.game();
        let mut analyser = analysed(&mut engine, &game, 1, 20_000);
        for _ in 0..100 {
            if analyser.lines()[0].forced != Some(Verdict::Win(puzzle.win_in)) {
                analyser.deepen(&mut engine, Limits::nodes(20_000), &NEVER);
            }
        }
        let lines = analyser.lines();
        let key = Solver::new(game.options(), &NEVER).winning_move(&puzzle.position, puzzle.win_in);
        assert_eq!(Some(lines[0].ply.into()), key.unwrap(), "{}", puzzle.position);
        assert_eq!(lines[0].forced, Some(Verdict::Win(puzzle.win_in)), "{}", puzzle.position);
        assert!(lines[1..].iter().all(|other| other.forced < lines[0].forced));
    }
}

#[test]
fn whatever_is_said_to_be_forced_is_so_by_brute_force() {
    let (mut engine, mut checked) = (Engine::new(), [0; 2]);
    for then in (0..12).flat_map(|seed| earlier(random_game(seed)).step_by(3).take(8)) {
        let us = then.position().turn();
        for Line { ply, forced, .. } in analysed(&mut engine, &then, 1, 4_000).lines() {
            let (winner, moves) = match forced {
                Some(Verdict::Win(moves @ ..=3)) => (us, moves),
                Some(Verdict::Loss(moves @ ..=3)) => (us.opponent(), moves),
                _ => continue,
            };
            assert!(forces(&then, Some(ply.into()), winner, Goal::Win, moves), "{then} {ply:?}");
            checked[usize::from(winner == us)] += 1;
        }
    }
    assert!(checked.iter().all(|&count| count >= 20), "{checked:?}");
}

#[test]
fn a_win_that_the_draw_comes_before_is_not_claimed() {
    let mut engine = Engine::new();
    let mut late = game("Ca1 Lf8 Rg4 da7 ra5");
    wander(&mut late, 96);
    let fresh = Game::from_position(*late.position(), late.options());
    assert_eq!(verdicts(&mut engine, &fresh)[0], Some(Verdict::Win(3)));
    assert!(verdicts(&mut engine, &late).iter().all(|&each| each <= Some(Verdict::Draw)));
}

#[test]
fn a_move_that_repeats_for_the_third_time_is_a_forced_draw() {
    let mut behind = game("Ca2 ea9 lb8 tg9 pg8");
    play(&mut behind, "a2a1 a9a8 a1b1 a8a9 b1a1 a9a8 a1b1 a8a9");
    let best = analysed(&mut Engine::new(), &behind, 1, 5_000).lines()[0];
    assert_eq!((best.ply.into(), best.forced), (mv("b1a1"), Some(Verdict::Draw)));
    assert_eq!(best.chances, Chances { win: 0, draw: 100, loss: 0 });
}

#[test]
fn an_ending_has_lines_before_it_is_solved_and_exact_ones_afterward() {
    let (mut engine, ending) = (Engine::new(), game("Ld3 Ca1 ed7"));
    let mut analyser = analysed(&mut engine, &ending, 1, 1_000);
    assert!(analyser.lines().len() == 3 && engine.ending_rounds() == 0);

    analyser.deepen(&mut engine, Limits::time(Duration::ZERO), &NEVER);
    assert!(analyser.is_solving() && !analyser.is_exhausted());
    analyser.deepen(&mut engine, Limits::default(), &NEVER);
    assert!(analyser.is_exhausted());
    let solution = engine.solve_ending(&ending, &NEVER).unwrap();
    for (line, (_, verdict)) in analyser.lines().iter().zip(&solution.moves) {
        assert_eq!([line.forced, solution.of(line.ply.into())], [Some(*verdict); 2]);
    }
}

#[test]
fn chances_add_up_grow_with_the_score_and_are_never_certain() {
    for then in earlier(random_game(3)).step_by(10) {
        let of = |score| ChanceModel::BUILT_IN.chances(&ChanceModel::terms(&then, score));
        for score in (-3_000..3_000).step_by(20).chain([-30_000, 30_000]) {
            let Chances { win, draw, loss } = of(score);
            assert!(win + draw + loss == 100 && (1..100).contains(&win), "{score}");
            assert!(of(score + 20).win >= win && of(-score).loss == win, "{score}");
            // A review's graph leans by the sign of the same score.
            assert!(if score > 0 { win >= loss } else { win <= loss }, "{score}");
        }
    }
}
