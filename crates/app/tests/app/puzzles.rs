//! Puzzles, played without relying on what any built-in one holds.

use serde_json::{Value, json};

use crate::journey_player::backup_with;
use crate::player::{Player, list, number};
use crate::requests::*;

/// Puzzle 3 as another release had it: a cat two steps from the den, with four moves to get there.
fn stroll() -> Value {
    json!({
        "id": 1, "revision": 0, "faceToFace": false,
        "opponent": {"level": "elephant", "side": "blue"},
        "puzzle": {"number": 3, "winIn": 5},
        "game": {
            "start": "7/7/7/3C3/7/7/r6/7/7 w", "moves": "d6d7 a3a4",
            "options": {"jumps": "both", "noChasing": false},
        },
    })
}

fn backup_of(puzzle: Value) -> String {
    backup_with("/games/jungle", json!({"puzzle": puzzle}))
}

fn strolling() -> (Player, Value) {
    let player = Player::new();
    player.import(backup_of(stroll()));
    let view = player.view(start(numbered("puzzle", 3)));
    (player, view)
}

fn entries(player: &Player) -> Vec<Value> {
    list(&player.ok(catalog("puzzles", "2026-03-01"))["list"]["puzzles"]).to_vec()
}

#[test]
fn hints_solve_a_puzzle_in_exactly_its_moves() {
    let player = Player::new();
    let total = entries(&player).len() as u32;
    for number in [1, 101] {
        let solved = player.solve(number);
        let entry = &entries(&player)[number as usize - 1];
        assert_eq!(json!([entry["solved"], solved["result"]["winner"]]), json!([true, "red"]));
        let state = json!({
            "number": number, "aim": "win", "winIn": entry["winIn"], "movesLeft": 0,
            "solved": true,
        });
        assert_eq!(solved["puzzle"], state);
    }
    player.solve(1);
    assert_eq!(player.overview()["puzzles"], json!({"solved": 2, "total": total}));
    assert_eq!(player.records()["puzzlesSolved"], 2);
    assert_eq!(player.records()["jungleLevels"], Player::new().records()["jungleLevels"]);
    for number in [0, total + 1] {
        player.refused(start(numbered("puzzle", number)), "outOfRange");
    }
}

#[test]
fn any_line_that_wins_in_time_is_accepted() {
    for line in ["d7d8 d8d9", "d7c7 c7c8 c8c9 c9d9", "d7e7 e7e8 e8d8 d8d9"] {
        let (player, view) = strolling();
        let end =
            line.split(' ').fold(view, |view, step| player.move_and_reply(&view, &cells(step)));
        assert_eq!(end["result"]["winner"], "red", "{line}");
        assert_eq!(player.records()["puzzlesSolved"], 1);
    }
}

#[test]
fn a_move_that_is_too_slow_is_refuted_even_if_it_was_the_last() {
    for (line, slow, moves) in [("d7c7", "c7b7", 5), ("d7c7 c7c8 c8c9", "c9c8", 3)] {
        let (player, view) = strolling();
        let before =
            line.split(' ').fold(view, |view, step| player.move_and_reply(&view, &cells(step)));
        let waiting = player.view(move_piece(&before, &cells(slow)));
        assert_eq!(
            number(&waiting["puzzle"]["movesLeft"]) + 1,
            number(&before["puzzle"]["movesLeft"])
        );

        let result = player.think(&reply(&waiting));
        let (wrong, defence) = (list(&waiting["history"]).last(), &result["script"][0]["ply"]);
        let event = |kind: &str, ply| json!({"type": kind, "ply": ply});
        let undone = [event("takeBack", Some(defence)), event("takeBack", wrong)];
        assert_eq!(result["script"], json!([event("move", Some(defence)), undone[0], undone[1]]));
        let before = with(before, "revision", result["view"]["revision"].clone());
        assert_eq!(result["view"], with(before, "flaw", json!({"code": "slower", "moves": moves})));
    }
}

#[test]
fn opening_resumes_only_the_unfinished_puzzle() {
    let (player, view) = strolling();
    assert_eq!(view["puzzle"]["movesLeft"], 4);
    assert_eq!(player.in_progress(game("jungle", "puzzle"))["puzzle"], 3);
    player.refused(start(numbered("puzzle", 1)), "inTheWay");
    for _ in 0..2 {
        let view = player.view(replace(numbered("puzzle", 1)));
        assert_eq!(view["history"], json!([]));
        assert_eq!(player.follow_hint(&view), player.view(start(numbered("puzzle", 1))));
    }
    player.solve(1);
    assert_eq!(player.view(start(numbered("puzzle", 1)))["history"], json!([]));
}

#[test]
fn a_puzzle_cannot_be_resigned_played_on_or_reviewed() {
    let (player, view) = strolling();
    player.refused(resign(&view, "red"), "notAllowed");
    player.refused(practise(game("jungle", "puzzle"), 0), "notAllowed");
    player.solve(1);
    player.refused(think(&review(game("jungle", "puzzle"))), "notAllowed");
}

#[test]
fn an_impossible_puzzle_is_left_out() {
    for (path, value) in [
        ("/puzzle/number", json!(0)),
        ("/puzzle/winIn", json!(1)),
        ("/puzzle/winIn", json!(99)),
        ("/puzzle", Value::Null),
        ("/opponent/side", json!("red")),
        ("/game/options/noChasing", json!(true)),
    ] {
        let mut saved = stroll();
        *saved.pointer_mut(path).unwrap() = value;
        let preview = Player::new().import(backup_of(saved));
        let left_out = preview["unreadableGames"].as_array().unwrap().len();
        assert_eq!((left_out, &preview["changesAnything"]), (1, &json!(false)), "{path}");
    }
}

#[test]
fn solved_puzzles_are_combined_and_those_of_a_later_release_kept() {
    let player = Player::new();
    player.solve(1);
    player.import(backup_with("/records/jungle/puzzle/solved", json!([2, 999])));
    assert_eq!(player.records()["puzzlesSolved"], 2);
    let saved: Value = serde_json::from_str(&player.profile()).unwrap();
    assert_eq!(saved["profile"]["records"]["jungle"]["puzzle"]["solved"], json!([1, 2, 999]));
}
