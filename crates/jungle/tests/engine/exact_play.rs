//! Solved endings in real games, with their histories and the draw rules.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use menagerie_jungle::coach::{Coach, Why};
use menagerie_jungle::endings::{Solution, Verdict, WholeEnding};
use menagerie_jungle::engine::{Engine, Fault, Limits};
use menagerie_jungle::{Animal, Game, Move, Options, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::brute_force::{Goal, forces};
use crate::claims::check;
use crate::endings::whole_ending;
use crate::support::{game, play, position};
use crate::{AT_ONCE, NEVER, earlier, mv};

/// Red's win is too long for a search to see, and most moves throw it away.
const LONG_WIN: &str = "Pf3 Tb7 wa7 la8";

fn solve(game: &Game) -> Solution {
    Engine::new().solve_ending(game, &NEVER).unwrap()
}

/// Whether it is a win, a draw or a loss.
fn kind(verdict: Verdict) -> Ordering {
    verdict.cmp(&Verdict::Draw)
}

fn after(game: &Game, played: impl Into<Move>) -> Game {
    let mut game = game.clone();
    game.play(played.into()).unwrap();
    game
}

/// A game of aimless moves, many of them taken straight back, that neither take nor end it early.
fn aimless(start: &str, seed: u64) -> Game {
    let (mut game, mut random) = (game(start), Xoshiro256PlusPlus::seed_from_u64(seed));
    loop {
        let is_idle = |each: &Move| {
            let next = after(&game, *each);
            next.outcome().is_none() && next.captured().count() == 0
        };
        let idle: Vec<_> = game.legal_moves().into_iter().map(Move::from).filter(is_idle).collect();
        let back = game.history().iter().nth_back(1).map(|ply| Move { from: ply.to, to: ply.from });
        let back = back.filter(|back| idle.contains(back) && random.random_ratio(2, 3));
        let Some(next) = back.or_else(|| idle.choose(&mut random).copied()) else { return game };
        game.play(next).unwrap();
    }
}

/// The result of a game's last move, found by playing every line to its end or to a capture.
fn played_out(game: &Game, smaller: &WholeEnding) -> Ordering {
    if let Some(outcome) = game.outcome() {
        return if outcome.winner.is_some() { Greater } else { Equal };
    } else if game.captured().count() > 0 {
        return smaller
            .result(game.position())
            .map_or(Equal, |it| if it.wins { Less } else { Greater });
    }
    let mut worst = Greater;
    for reply in game.legal_moves() {
        if worst > Less {
            worst = worst.min(played_out(&after(game, reply), smaller).reverse());
        }
    }
    worst
}

#[test]
fn near_the_limit_on_quiet_plies_each_verdict_is_that_of_every_line_played_out() {
    let (mut engine, mut saved_by_limit, mut won_by_capture) = (Engine::new(), 0, 0);
    for (start, games) in [("Ed4 cd6 dc7", 60), ("Rd3 Ld7 cd5 tc7", 2)] {
        let ending = whole_ending(&position(start), Options::default());
        let late = |seed| earlier(aimless(start, seed)).take_while(|it| it.plies_to_draw() <= 5);
        for then in (0..games).flat_map(late) {
            for (ply, verdict) in engine.solve_ending(&then, &NEVER).unwrap().moves {
                let next = after(&then, ply);
                assert_eq!(kind(verdict), played_out(&next, &ending), "{next}");
                let is_late = ending.result(next.position()).is_some_and(|it| it.plies > 5);
                saved_by_limit += u32::from(is_late && kind(verdict) == Equal);
                won_by_capture +=
                    u32::from(is_late && kind(verdict) != Equal && ply.captured.is_none());
            }
        }
    }
    assert!(saved_by_limit > 50 && won_by_capture > 10, "{saved_by_limit} {won_by_capture}");
}

#[test]
fn after_any_history_a_verdict_holds_one_move_later_and_needs_no_fresh_engine() {
    let (mut engine, mut changed_by_repeats) = (Engine::new(), 0);
    for (start, seed) in [("Ed4 ld6", 1), ("Ed4 Ca3 ld6", 2), ("Rb4 ed6 cg7", 3)] {
        for then in earlier(aimless(start, seed)) {
            let solution = engine.solve_ending(&then, &NEVER).unwrap();
            assert_eq!(solution, solve(&then), "{then}");
            for &(ply, verdict) in &solution.moves {
                let Some(next) = engine.solve_ending(&after(&then, ply), &NEVER) else { continue };
                match (verdict, next.verdict()) {
                    (Verdict::Win(now), Verdict::Loss(later)) => assert!(later < now, "{then}"),
                    (Verdict::Loss(now), Verdict::Win(later)) => assert!(later <= now, "{then}"),
                    pair => assert_eq!(pair, (Verdict::Draw, Verdict::Draw), "{then}"),
                }
            }
            if let Verdict::Win(moves @ ..=4) = solution.verdict() {
                let is_forced = |n| forces(&then, None, then.position().turn(), Goal::Win, n);
                assert!(is_forced(moves) && !is_forced(moves - 1), "{then}");
            }
            let unplayed = Game::from_position(*then.position(), then.options());
            let is_changed = engine.solve_ending(&unplayed, &NEVER) != Some(solution);
            changed_by_repeats += u32::from(is_changed && then.plies_to_draw() > 60);
        }
    }
    assert!(changed_by_repeats > 10, "{changed_by_repeats}");
}

#[test]
fn a_win_that_would_pass_through_a_third_repetition_is_a_draw() {
    let mut game = game("Cc9 ce2");
    play(&mut game, "c9b9 e2f2");
    assert_eq!(solve(&game).of(mv("b9c9")), Some(Verdict::Win(2)));
    // Now the blue cat can step back, and so bring about the start for the third time.
    play(&mut game, "b9c9 f2e2 c9b9 e2f2");
    assert_eq!(solve(&game).of(mv("b9c9")), Some(Verdict::Draw));
}

#[test]
fn the_top_level_and_a_hint_keep_a_long_win_which_comes_as_soon_as_promised() {
    let (mut engine, mut game) = (Engine::new(), game(LONG_WIN));
    let Verdict::Win(promised @ 25..) = solve(&game).verdict() else { panic!("not a long win") };
    while let Some(solution) = engine.solve_ending(&game, &NEVER) {
        let reply = engine.reply(&game, Animal::Elephant, 1, &NEVER).unwrap();
        let hint = engine.hint(&game, &NEVER).unwrap();
        let glance = engine.search(&game, Limits::nodes(1), &NEVER).unwrap();
        assert_eq!(glance.win_in(), solution.verdict().win_in());
        assert_eq!(
            [reply, hint, glance.best].map(|it| solution.of(it)),
            [Some(solution.verdict()); 3]
        );
        game.play(reply).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Side::Red));
    assert_eq!(game.history().len() as u32, 2 * promised - 1);
}

#[test]
fn the_lower_levels_solve_nothing() {
    let mut engine = Engine::new();
    for level in &Animal::ALL[..7] {
        engine.reply(&game(LONG_WIN), *level, 1, &NEVER).unwrap();
    }
    assert_eq!(engine.ending_rounds(), 0);
}

#[test]
fn a_review_solves_its_ending_once_and_the_coach_tells_of_a_long_win() {
    let (mut engine, start) = (Engine::new(), game(LONG_WIN));
    let solution = engine.solve_ending(&start, &NEVER).unwrap();
    let (best, Verdict::Win(moves)) = solution.moves[0] else { panic!("not a win") };
    let &(slip, _) = solution.moves.iter().find(|it| it.1 <= Verdict::Draw).unwrap();
    let mut game = after(&start, slip);
    while let Some(found) = engine.search(&game, Limits::depth(1), &NEVER) {
        game.play(found.best).unwrap();
    }

    let mut reviewer = Engine::new();
    let steps = reviewer.review(&game.after(12).unwrap(), &NEVER, |_, _| {}).unwrap();
    assert!(reviewer.ending_rounds() < 70, "{}", reviewer.ending_rounds());
    let faults: Vec<_> = steps.iter().filter_map(|step| step.fault).collect();
    assert_eq!((faults, steps[0].advantage), (vec![(Fault::Blunder, best)], 100));

    let mut coach = Coach::new(&mut reviewer, &NEVER);
    assert_eq!(coach.proven_win(&start, &steps[0]), Some(moves));
    let praise = coach.praise(&start, best.into()).unwrap();
    assert_eq!(praise.why, Why::Wins { moves });
    let blame = coach.blame(&start, slip.into(), best.into()).unwrap();
    assert_eq!(blame.why, Why::MissesWin { moves });
    check(&start, &blame, Some(slip.into()), best.into());
    let lost = after(&start, best);
    let defence = coach.praise(&lost, lost.legal_moves()[0].into()).unwrap();
    assert_eq!(defence.why, Why::HoldsOut { moves: moves - 1 });
}

#[test]
fn a_search_that_runs_out_of_time_answers_and_the_next_goes_on_solving() {
    let readings = AtomicU32::new(0);
    let hours = |count: u32| count * Duration::from_secs(3600);
    let mut engine = Engine::new().with_clock(move || hours(readings.fetch_add(1, Relaxed)));
    let start = game(LONG_WIN);
    let mut search = || engine.search(&start, Limits::time(hours(12)), &NEVER).unwrap().win_in();
    let verdicts = [(); 6].map(|()| search());
    assert_eq!((verdicts[0], verdicts[5]), (None, solve(&start).verdict().win_in()));
}

#[test]
fn nothing_is_solved_when_stopped_or_over_or_with_five_animals() {
    let mut engine = Engine::new();
    assert_eq!(engine.solve_ending(&game(LONG_WIN), &AT_ONCE), None);
    assert_eq!(engine.solve_ending(&after(&game("Cc9 cd3"), mv("c9d9")), &NEVER), None);
    assert_eq!(engine.solve_ending(&game("Ra1 Cb1 Dg1 ra9 cb9"), &NEVER), None);
    assert_eq!(engine.ending_rounds(), 0);
}

#[test]
fn with_five_animals_a_long_search_knows_what_a_capture_leads_to() {
    let start = game("Pb3 Ta4 wc7 lg9 ca5");
    let found = Engine::new().search(&start, Limits::depth(4), &NEVER).unwrap();
    let Verdict::Loss(moves @ 20..) = solve(&after(&start, found.best)).verdict() else { panic!() };
    assert_eq!(found.win_in(), Some(moves as i32 + 1));

    let mut hurried = Engine::new();
    assert_eq!(hurried.search(&start, Limits::nodes(5_000), &NEVER).unwrap().win_in(), None);
    assert_eq!(hurried.ending_rounds(), 0);
}

#[test]
fn under_no_chasing_a_win_is_exact_and_a_draw_is_left_to_the_search() {
    let rules = Options { no_chasing: true, ..Options::default() };
    let search = |pieces| {
        let game = Game::from_position(position(pieces), rules);
        let mut engine = Engine::new();
        let found = engine.search(&game, Limits::depth(2), &NEVER).unwrap();
        (found, engine.solve_ending(&game, &NEVER))
    };
    assert_eq!(search(LONG_WIN).0.win_in(), solve(&game(LONG_WIN)).verdict().win_in());

    let drawn = "Pe1 Tb2 wb3 lg9";
    let ((found, solution), usual) = (search(drawn), solve(&game(drawn)));
    assert!(usual.moves.iter().any(|&(_, verdict)| kind(verdict) == Less));
    assert_eq!((usual.of(found.best), solution), (Some(Verdict::Draw), None));
}
