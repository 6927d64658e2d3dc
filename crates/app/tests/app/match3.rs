use serde_json::{Value, json};

use crate::player::{MODES, Player, list, number};
use crate::requests::*;

fn scores(dated: &Value) -> Vec<u64> {
    list(dated).iter().map(|entry| number(&entry["score"])).collect()
}

#[test]
fn a_bad_swap_gets_its_code_and_changes_nothing() {
    let player = Player::new();
    let view = player.start("endless", 1);
    for (cells, code) in [
        (cells("e5f5"), "outOfRange"),
        (cells("a1a0"), "outOfRange"),
        (cells("z9a1"), "outOfRange"),
        (json!({"from": "", "to": "象"}), "outOfRange"),
        (cells("a1c1"), "notAdjacent"),
        (cells("a1b2"), "notAdjacent"),
        (cells("a1a1"), "notAdjacent"),
        (cells("a1b1"), "illegalSwap"),
    ] {
        player.refused(swap(&view, &cells), code);
    }
    assert_eq!(player.resume("endless"), view);
}

#[test]
fn a_request_sent_twice_is_stale() {
    let player = Player::new();
    let view = player.start("arcade", 1);
    let request = swap(&view, &view["swaps"][0]);
    player.ok(request.clone());
    player.refused(request, "stale");
    player.refused(act(&view, "end"), "stale");
}

#[test]
fn a_revision_from_an_earlier_game_is_stale() {
    let player = Player::new();
    let earlier = player.start("endless", 1);
    assert_eq!(player.start("endless", 1)["tiles"], earlier["tiles"]);
    player.refused(swap(&earlier, &earlier["swaps"][0]), "stale");
}

#[test]
fn malformed_requests_are_refused() {
    let player = Player::new();
    let new = mode_spec("arcade");
    for seed in [json!("-1"), json!("18446744073709551616"), json!("x"), json!(7)] {
        player.refused(start(with(new.clone(), "seed", seed)), "badRequest");
    }
    player.refused(start(with(new.clone(), "sead", "7")), "badRequest");
    player.refused(with(start(new), "ifExists", "ask"), "badRequest");
    for mode in ["zen", "daily", "practice"] {
        player.refused(start(mode_spec(mode)), "badRequest");
    }
    player.refused(json!({"type": "visit", "place": "x".repeat(1025)}), "badRequest");
    player.refused(act(&json!({"game": game("match3", "arcade"), "revision": 0}), "end"), "noGame");
}

#[test]
fn classic_ends_after_thirty_moves_and_not_before() {
    let player = Player::new();
    let first = player.start("classic", 1);
    player.refused(act(&first, "end"), "notAllowed");
    let last = player.play("classic", 30);
    assert_eq!(last["result"], json!({"ending": "outOfMoves", "newBest": false}));
    assert_eq!((&last["swaps"], &last["wiggle"]), (&json!([]), &Value::Null));
    player.refused(swap(&last, &cells("a1a2")), "gameOver");
    player.refused(act(&last, "end"), "gameOver");

    let summary = json!({"best": last["score"], "inProgress": null});
    assert_eq!(player.overview()["modes"]["classic"], summary);
    assert_eq!(player.records()["modes"]["classic"]["played"], 1);
    let next = player.resume("classic");
    assert_eq!((&next["movesLeft"], &next["bestBefore"]), (&json!(30), &last["score"]));
}

#[test]
fn only_beating_an_earlier_best_is_a_new_best() {
    let player = Player::new();
    for (moves, is_new) in [(5, false), (5, false), (6, true)] {
        player.start("arcade", 1);
        let view = player.play("arcade", moves);
        assert_eq!(view["beatsBest"], is_new);
        let result = player.end(&view)["result"].take();
        assert_eq!(result, json!({"ending": "stopped", "newBest": is_new}));
    }
}

#[test]
fn a_discarded_game_keeps_its_best_and_counts_unless_it_is_classic() {
    let player = Player::new();
    for (mode, played) in MODES.into_iter().zip([0, 1, 1]) {
        player.start(mode, 1);
        let score = number(&player.play(mode, 3)["score"]);
        assert_eq!(scores(&player.records()["modes"][mode]["bestScores"]), [score]);
        player.start(mode, 2);
        player.start(mode, 3);
        let record = &player.records()["modes"][mode];
        assert_eq!(record["played"], played, "{mode}");
        assert_eq!(scores(&record["bestScores"]), [score], "{mode}");
    }
}

#[test]
fn records_keep_the_top_five_and_the_last_twenty() {
    let player = Player::new();
    let play_one = |seed| {
        player.start("endless", seed);
        player.end(&player.play("endless", 2))
    };
    let games: Vec<_> = (0..25).map(play_one).collect();
    let mut all = scores(&json!(games));
    let record = &player.records()["modes"]["endless"];
    assert_eq!(record["played"], 25);
    assert_eq!(
        record["longestChain"],
        games.iter().map(|g| number(&g["longestChain"])).max().unwrap()
    );
    assert_eq!(scores(&record["recent"]), all[5..]);
    all.sort_by(|a, b| b.cmp(a));
    assert_eq!(scores(&record["bestScores"]), all[..5]);
}

#[test]
fn arcade_keeps_the_score_at_move_fifty() {
    let player = Player::new();
    player.start("arcade", 1);
    assert_eq!(
        player.play("arcade", 49)["milestone"],
        json!({"move": 50, "best": 0, "score": null})
    );
    let score = player.play("arcade", 1)["score"].take();
    let milestone = json!({"move": 50, "best": score, "score": score});
    assert_eq!(player.play("arcade", 2)["milestone"], milestone);
    assert_eq!(player.records()["modes"]["arcade"]["bestAtMilestone"]["score"], score);
}

#[test]
fn home_offers_a_game_once_it_has_a_move() {
    let player = Player::new();
    player.start("classic", 1);
    assert_eq!(player.overview()["modes"]["classic"]["inProgress"], Value::Null);
    let progress = json!({"score": player.play("classic", 1)["score"], "movesLeft": 29});
    assert_eq!(player.overview()["modes"]["classic"]["inProgress"], progress);
}

#[test]
fn reopening_gives_a_finished_game_back_and_starts_none() {
    let player = Player::new();
    let reopen = open(game("match3", "classic"));
    player.refused(reopen.clone(), "noGame");
    player.start("classic", 1);
    let end = player.play("classic", 30);
    assert_eq!(player.view(reopen), end);
}

#[test]
fn the_swipe_is_known_after_a_lesson_in_it_or_a_move() {
    let knows = |player: &Player| player.overview()["knowsSwipe"] == true;
    let (taught, mover) = (Player::new(), Player::new());
    taught.ok(mark_seen("lesson", "lesson", "jungle"));
    let unplayed = mover.start("endless", 1);
    assert!(!knows(&taught) && !knows(&mover));

    taught.ok(mark_seen("lesson", "lesson", "arcade"));
    mover.play_on(unplayed, 1);
    assert!(knows(&taught) && knows(&mover));
}
