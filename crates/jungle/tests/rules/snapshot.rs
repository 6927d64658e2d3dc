//! Saving and loading a game.

use menagerie_jungle::{Game, Jumps, Options, Side};
use serde_json::{Value, from_value, json, to_value};

use crate::support::play;

/// Saves in this form exist on players' devices: it must load for ever.
fn saved() -> Value {
    json!({
        "start": "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w",
        "options": { "jumps": "lion", "noChasing": true },
        "moves": "a3a4 a7a6",
        "redo": "a4a5 a6a5",
        "resigned": "blue",
    })
}

#[track_caller]
fn load_error(changes: Value) -> String {
    let mut snapshot = saved();
    snapshot.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    from_value::<Game>(snapshot).unwrap_err().to_string()
}

#[test]
fn the_save_format_is_stable() {
    let mut game = Game::new(Options { no_chasing: true, ..Jumps::Lion.into() });
    play(&mut game, "a3a4 a7a6 a4a5 a6a5");
    game.undo();
    game.undo();
    game.resign(Side::Blue).unwrap();
    assert_eq!(to_value(&game).unwrap(), saved());
    assert_eq!(from_value::<Game>(saved()).unwrap(), game);
}

#[test]
fn a_bad_start_is_refused() {
    let error = load_error(json!({ "start": "7/7 w" }));
    assert_eq!(error, "start position: a position has 9 rows, not 2");
}

#[test]
fn a_bad_move_is_refused_with_its_number() {
    let unreadable = load_error(json!({ "moves": "a3a4 what" }));
    assert_eq!(unreadable, "move 2: a move is two squares from a1 to g9, such as a3a4");
    let illegal = load_error(json!({ "moves": "a3a4 a4a5" }));
    assert_eq!(illegal, "move 2 (a4a5): it is the other side's turn");
}

#[test]
fn moves_to_redo_are_checked_too() {
    assert_eq!(load_error(json!({ "redo": "a4b4" })), "move 3 (a4b4): only the rat can swim");
}

#[test]
fn nothing_may_follow_the_end() {
    let drawn = "a3a4 a7a6 a4a3 a6a7 a3a4 a7a6 a4a3 a6a7";
    let moved = load_error(json!({ "moves": drawn, "redo": "a3a4" }));
    assert_eq!(moved, "move 9 (a3a4): the game is over");
    let resigned = load_error(json!({ "moves": drawn, "redo": "" }));
    assert_eq!(resigned, "blue resigned a game that was already over");
}

#[test]
fn a_banned_chase_is_refused() {
    let chase = "a1b1 b2a2 b1a1 a2b2 a1b1 b2a2 b1a1";
    let error = load_error(json!({ "start": "7/7/7/7/7/7/7/1c5/D6 w", "moves": chase }));
    assert_eq!(error, "move 7 (b1a1): endless chasing is not allowed");
}
