//! Measuring a built level, and searching for a win.

use std::sync::atomic::AtomicBool;

use menagerie_match3::journey::workshop::{MEASURING_ROUNDS, Painting, ROUNDS, Round, measure};
use menagerie_match3::journey::{self, Level, Player, Tuning};

use crate::support::level_of;

fn round(level: &Level, number: u32) -> Round {
    measure(level, number, &AtomicBool::new(false)).unwrap()
}

fn plain(lines: &str) -> Level {
    level_of(lines, &[". . . . . . ."; 7].join("/"))
}

#[test]
fn the_first_round_proves_every_built_in_level() {
    for level in (1..).map_while(journey::level) {
        let win = round(level, 0).win;
        assert!(win.is_some_and(|win| level.proof(&win).is_some()), "{}", level.number());
    }
}

#[test]
fn the_last_figure_and_the_suggested_moves_hold_on_other_seeds() {
    let level = Painting::default().level().unwrap();
    let wins = |level: &Level| {
        (0..1000).filter(|&seed| Player::Casual.play(level, seed).is_won()).count() as u32
    };
    let tally = round(&level, MEASURING_ROUNDS - 1).tally.unwrap();
    assert!((1000 * tally.wins / tally.games).abs_diff(wins(&level)) < 50, "{tally:?}");
    let suggested = level.retuned(&Tuning::with_moves(tally.best_moves.unwrap())).unwrap();
    assert!(wins(&suggested).abs_diff(600) < 80, "{tally:?}");
    assert!(tally.stars.is_some_and(|[two, three]| 0 < two && two < three));
}

#[test]
fn the_search_finds_a_win_that_the_casual_player_never_has() {
    let level = plain("goals: 7 bomb\nmoves: 25");
    assert!((0..MEASURING_ROUNDS).all(|number| round(&level, number).win.is_none()));
    let win = (MEASURING_ROUNDS..ROUNDS).find_map(|number| round(&level, number).win);
    assert!(level.proof(&win.unwrap()).is_some());
}

#[test]
fn a_hopeless_level_gets_no_win_and_no_suggestion() {
    let level = plain("goals: 999 bomb\nmoves: 3");
    let tally = round(&level, 0).tally.unwrap();
    assert!(tally.games > 0);
    assert_eq!((tally.wins, tally.best_moves, tally.stars), (0, None, None));
    assert_eq!(round(&level, ROUNDS - 1), Round { tally: None, win: None });
}

#[test]
fn every_round_stops_when_it_is_cancelled() {
    let level = plain("goals: 20 colour1");
    assert!((0..ROUNDS).all(|number| measure(&level, number, &AtomicBool::new(true)).is_none()));
}
