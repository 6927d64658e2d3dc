//! Arcade's levels, milestone, reshuffle and limits.

use menagerie_match3::{Event, Game, MAX_SCORE, Mode};
use serde_json::json;

use crate::model::Model;
use crate::support::*;

fn with_score(score: u64) -> Game {
    edited(&arcade_on(&[('B', "a1 b1")]), json!({ "score": score })).unwrap()
}

#[test]
fn each_level_costs_a_hundred_more_and_pays_five_more_a_tile() {
    for (score, expected) in [
        (0, (1, 0, 100, 10)),
        (99, (1, 0, 100, 10)),
        (100, (2, 100, 300, 15)),
        (300, (3, 300, 600, 20)),
        (4_999, (10, 4_500, 5_500, 55)),
    ] {
        let level = with_score(score).level().unwrap();
        let found = (level.number(), level.starts_at(), level.next_at(), level.points_per_tile());
        assert_eq!(found, expected);
    }
}

#[test]
fn the_level_changes_once_after_the_move() {
    let mut game = with_score(100);
    let events = game.play(swap("a1b1")).unwrap();
    assert!(clears(&events).count() > 1);
    assert!(clears(&events).all(|clear| clear.points == 15 * u64::from(clear.cells.count())));
    let level = game.level().unwrap().number();
    assert!(level >= 5);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::LevelUp(_))).count(), 1);
    assert_eq!(events.last(), Some(&Event::LevelUp(level)));
}

#[test]
fn the_score_at_move_fifty_is_kept() {
    let mut game = played(Mode::Arcade, 1, 49);
    assert_eq!(game.milestone().map(|m| (m.at_move, m.score)), Some((50, None)));
    play_one(&mut game);
    let at_fifty = game.score();
    assert_eq!(game.milestone().unwrap().score, Some(at_fifty));
    play_one(&mut game);
    assert_eq!(game.milestone().unwrap().score, Some(at_fifty));
}

#[test]
fn a_dead_board_is_reshuffled_for_free() {
    let mut game = Game::new(Mode::Arcade, 1);
    let mut reshuffles = 0;
    for moves in 1..=20_000 {
        let (before, score) = (game.board().clone(), game.score());
        let events = play_one(&mut game);
        if events.iter().any(|event| matches!(event, Event::Reshuffle(_))) {
            reshuffles += 1;
            let mut model = Model::of(&before);
            events.iter().for_each(|event| model.apply(event));
            assert_eq!(model, Model::of(game.board()));
            assert!(model.runs().is_empty() && !model.legal_swaps().is_empty());
            assert_eq!(
                game.score() - score,
                clears(&events).map(|clear| clear.points).sum::<u64>()
            );
            assert_eq!((game.moves_played(), game.ending()), (moves, None));
        }
    }
    assert!(reshuffles >= 3, "only {reshuffles}");
}

#[test]
fn the_score_the_level_and_the_move_count_stop_at_their_limits() {
    let nearly = json!({ "score": MAX_SCORE - 1, "movesPlayed": u32::MAX - 1 });
    for mode in [Mode::Arcade, Mode::Endless] {
        let mut game = edited(&played(mode, 1, 50), nearly.clone()).unwrap();
        let level = game.level();
        for _ in 0..5 {
            play_one(&mut game);
        }
        assert_eq!((game.score(), game.moves_played()), (9_007_199_254_740_991, u32::MAX));
        assert_eq!(game.level(), level);
        assert_eq!(edited(&game, json!({})).unwrap(), game);
    }
}
