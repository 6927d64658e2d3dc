use menagerie_match3::{Game, MAX_SCORE, Mode};
use serde_json::json;

use crate::support::*;

#[test]
fn a_snapshot_does_not_grow_with_the_game() {
    for mode in [Mode::Arcade, Mode::Endless] {
        assert!(serde_json::to_string(&played(mode, 1, 5_000)).unwrap().len() < 300);
    }
}

#[test]
fn a_seed_too_wide_for_javascript_is_a_string() {
    let snapshot = serde_json::to_value(Game::new(Mode::Classic, u64::MAX)).unwrap();
    assert_eq!(snapshot["history"], json!({ "seed": "18446744073709551615", "swaps": "" }));
}

#[test]
fn an_impossible_snapshot_is_refused_with_its_reason() {
    let classic = played(Mode::Classic, 1, 3);
    let arcade = played(Mode::Arcade, 1, 60);
    let endless = played(Mode::Endless, 1, 3);
    let history = |seed, swaps| json!({ "history": { "seed": seed, "swaps": swaps } });
    for (game, fields, reason) in [
        (&arcade, json!({ "mode": "zen" }), "expected a mode"),
        (&arcade, json!({ "board": "12/3" }), "expected 2 tiles in row 1"),
        (&arcade, json!({ "board": "12/34" }), "played on 8×8"),
        (&arcade, json!({ "board": QUIET }), "no legal swap"),
        (&arcade, json!({ "board": quiet_with(&[('1', "a1 a2 a3")]) }), "already has a run"),
        (&arcade, json!({ "generator": "00".repeat(32) }), "all zeros"),
        (&arcade, json!({ "generator": "0123" }), "length"),
        (&arcade, json!({ "score": MAX_SCORE + 1 }), "above the largest"),
        (&arcade, json!({ "score": -1 }), "invalid value"),
        (&arcade, json!({ "score": 0 }), "milestone score is above"),
        (&arcade, json!({ "movesPlayed": 49 }), "milestone score does not suit"),
        (&arcade, json!({ "movesPlayed": 1_u64 << 32 }), "invalid value"),
        (&arcade, json!({ "milestoneScore": null }), "milestone score does not suit"),
        (&arcade, history("1", ""), "history does not suit"),
        (&endless, json!({ "milestoneScore": 0 }), "milestone score does not suit"),
        (&endless, json!({ "board": "B2321/31232/23123/12321/31232" }), "does not exist"),
        (&classic, json!({ "history": null }), "history does not suit"),
        (&classic, json!({ "score": 99_990 }), "leads to another game"),
        (&classic, json!({ "stopped": true }), "leads to another game"),
        (&classic, json!({ "movesPlayed": 31 }), "leads to another game"),
        (&classic, history("1", ""), "leads to another game"),
        (&classic, history("1", "a1c1"), "cannot be played"),
        (&classic, history("1", "a1"), "expected a swap"),
        (&classic, history("-1", ""), "expected a 64-bit seed"),
    ] {
        let message = edited(game, fields.clone()).unwrap_err().to_string();
        assert!(message.contains(reason), "{fields}: {message}");
    }
}
