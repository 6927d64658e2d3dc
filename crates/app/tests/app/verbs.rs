//! What `start`, `open`, `act` and `discard` do alike in every game.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::expeditions::backup_of_expedition;
use crate::journey_player::{HOPELESS, backup_of_game, backup_of_skips};
use crate::player::{Player, list, number, text};
use crate::requests::*;

const DAY: &str = "2026-03-01";
/// Red's cat is two steps from the den.
const NEARLY_WON: &str = "l6/7/3C3/7/7/7/7/7/7 w";

/// Has a finished game of each type that can be practised, and none unfinished.
fn player_with_everything_open() -> Player {
    static BACKUP: LazyLock<String> = LazyLock::new(|| {
        let player = Player::new();
        player.import(backup_of_skips(15));
        player.play("classic", 30);
        player.lose(1);
        player.profile()
    });
    let player = Player::new();
    player.import(&*BACKUP);
    player
}

/// A request to start each kind of game, and whether asking again goes back to an unfinished one.
fn starts(player: &Player) -> Vec<(Value, bool)> {
    let history = player.records()["history"].take();
    let practice = list(&history).iter().map(|ended| (practice_spec(past(ended), 0), false));
    let specs = [
        (mode_spec("classic"), true),
        (mode_spec("arcade"), true),
        (seeded(mode_spec("endless"), 1), false),
        (numbered("level", 2), true),
        (numbered("puzzle", 101), true),
        (friend_spec(None), false),
        (computer_spec("rat", "blue", None), false),
        (text_spec("a3a4 a7a6"), false),
        (flip_spec(None, "first"), false),
        (flip_spec(Some("chick"), "first"), false),
    ];
    let specs = specs.into_iter().chain(practice).map(|(spec, resumes)| (start(spec), resumes));
    specs.chain([(start_day(DAY, DAY), true)]).collect()
}

/// Puts any game in progress. With tiles a hint does so, since a lucky swap might end the game.
fn begin(player: &Player, view: &Value) -> Value {
    if view["tiles"].is_object() {
        player.think(&hint(view))["view"].take()
    } else {
        player.view(flip_or_move(view, &view["moves"][0]))
    }
}

fn asking(request: &Value, if_exists: &str) -> Value {
    with(request.clone(), "ifExists", if_exists)
}

fn state(view: &Value) -> [&Value; 2] {
    [&view["inProgress"], &view["isOver"]]
}

#[test]
fn a_game_in_progress_is_resumed_or_in_the_way_until_it_is_replaced() {
    let player = player_with_everything_open();
    for (request, resumes) in starts(&player) {
        let fresh = player.view(request.clone());
        assert_eq!(state(&fresh), [request["spec"]["kind"] == "text", false], "{request}");
        let mut begun = begin(&player, &fresh);
        assert_eq!(state(&begun), [true, false], "{request}");
        if begun["daily"].is_object() {
            begun = player.play_on(begun, 1);
        }

        for again in [request.clone(), asking(&request, "continue"), asking(&request, "reopen")] {
            if resumes {
                assert_eq!(player.view(again), begun);
            } else {
                let error = player.refused(again, "inTheWay");
                assert_eq!(error["inTheWay"], player.in_progress(begun["game"].clone()));
                assert_eq!(error["inTheWay"]["id"], begun["id"]);
            }
        }
        let replaced = player.view(asking(&request, "replace"));
        assert_ne!(replaced["id"], begun["id"], "{request}");
        assert_eq!(state(&replaced), state(&fresh), "{request}");
    }
}

#[test]
fn another_game_for_the_same_slot_is_refused_and_leaves_no_loss_result_or_setup_behind() {
    let player = player_with_everything_open();
    player.import(backup_of_expedition());
    player.import(backup_of_game(2, HOPELESS));
    player.play_level(2, 2);
    player.play("arcade", 1);
    for spec in [numbered("puzzle", 1), friend_spec(None)] {
        begin(&player, &player.view(start(spec)));
    }
    player.ok(start(text_spec("a3a4")));

    let mut other_rules = friend_spec(None);
    other_rules["options"]["noChasing"] = true.into();
    for spec in [
        numbered("level", 1),
        seeded(numbered("level", 2), 1),
        seeded(mode_spec("arcade"), 1),
        seeded(numbered("expedition", 2), 1),
        numbered("puzzle", 2),
        other_rules,
        practice_spec(game("jungle", "friend"), 1),
    ] {
        for if_exists in ["continue", "reopen"] {
            player.refused(asking(&start(spec.clone()), if_exists), "inTheWay");
        }
    }
}

#[test]
fn a_finished_game_is_shown_again_only_by_reopening_or_for_its_offer_and_is_never_in_the_way() {
    let player = player_with_everything_open();
    player.start_jungle(Some(NEARLY_WON));
    for (request, ended, reopens) in [
        (start(mode_spec("arcade")), player.end(&player.play("arcade", 1)), true),
        (start_day(DAY, DAY), player.end(&player.play_day(DAY, DAY, 1)), true),
        (start(numbered("level", 1)), player.lose(1), true),
        (start(numbered("puzzle", 1)), player.solve(1), true),
        (start(friend_spec(None)), player.play_jungle("d7d8 a9a8 d8d9"), false),
        (start(flip_spec(None, "first")), player.finish_flip(None, 1), false),
    ] {
        assert_eq!(state(&ended), [false, true], "{request}");
        assert_eq!(player.view(asking(&request, "reopen")) == ended, reopens, "{request}");
        let has_offer = ended["extraMoves"].is_number();
        assert_eq!(state(&player.view(request.clone())), [false, has_offer], "{request}");
    }
}

#[test]
fn a_lesson_starts_afresh_unless_it_is_reopened() {
    let player = Player::new();
    let request = start(lesson_spec("den"));
    let mut view = player.view(request.clone());
    while view["isOver"] == false {
        view = player.follow_hint(&view);
        assert_eq!(view["inProgress"], false);
        assert_eq!(player.view(asking(&request, "reopen")), view);
    }
    assert_eq!(view["lesson"]["done"], true);
    for if_exists in ["continue", "replace"] {
        let fresh = player.view(asking(&request, if_exists));
        assert_eq!(json!([fresh["history"], fresh["isOver"]]), json!([[], false]));
        begin(&player, &fresh);
    }
    let other = player.view(asking(&start(lesson_spec("ranks")), "reopen"));
    assert_eq!(other["lesson"]["id"], "ranks");
}

fn every_action() -> [Value; 9] {
    [
        with(cells("a1a2"), "type", "swap"),
        json!({"type": "fire", "cell": "a1"}),
        json!({"type": "end"}),
        json!({"type": "takeExtraMoves"}),
        with(cells("a1a2"), "type", "move"),
        json!({"type": "flip", "cell": "a1"}),
        json!({"type": "undo"}),
        json!({"type": "redo"}),
        json!({"type": "resign", "side": "red"}),
    ]
}

#[test]
fn an_action_that_a_game_lacks_is_refused() {
    let player = player_with_everything_open();
    for (request, _) in starts(&player) {
        let view = begin(&player, &player.view(request));
        let has: &[&str] = match text(&view["game"]["kind"]) {
            "match3" | "daily" => &["swap", "end"],
            "journey" => &["swap", "fire", "takeExtraMoves"],
            "jungle" => &["move", "undo", "redo", "resign"],
            _ => &["move", "flip", "undo"],
        };
        for action in every_action().into_iter().filter(|each| !has.contains(&text(&each["type"])))
        {
            player.refused(act(&view, action), "notAllowed");
        }
        assert_eq!(player.open(view["game"].clone()), view);
    }
}

#[test]
fn a_game_in_the_history_takes_no_action_hint_or_reply() {
    let player = Player::new();
    player.start_jungle(None);
    let resigned = player.view(resign(&player.play_jungle("a3a4"), "red"));
    for ended in [player.play("classic", 30), player.lose(1), resigned, player.finish_flip(None, 1)]
    {
        let view = with(player.open(past(&ended)), "game", past(&ended));
        for action in every_action() {
            player.refused(act(&view, action), "notAllowed");
        }
        player.refused(discard(past(&ended)), "notAllowed");
        player.refused(think(&hint(&view)), "gameOver");
        assert!(player.send(think(&reply(&view)))["error"].is_object());
    }
}

#[test]
fn discarding_empties_a_practice_slot_and_no_other() {
    let player = player_with_everything_open();
    let starts = starts(&player);
    player.end(&player.play_day("2026-02-01", DAY, 1));
    let again = (start_day("2026-02-01", DAY), true);
    let mut discarded = Vec::new();
    for (request, _) in starts.into_iter().chain([again]) {
        let game = begin(&player, &player.view(request))["game"].take();
        if game["slot"] != "practice" && game["slot"] != "again" {
            player.refused(discard(game), "notAllowed");
            continue;
        }
        let mut expected = player.overview();
        expected["inProgress"].as_array_mut().unwrap().retain(|other| other["game"] != game);
        if game["kind"] != "daily" {
            let tab = if game["kind"] == "jungle" { "jungle" } else { "games" };
            expected["waiting"][tab] = (number(&expected["waiting"][tab]) - 1).into();
        }
        assert_eq!(player.ok(discard(game.clone()))["overview"], expected);
        player.refused(open(game.clone()), "noGame");
        player.refused(discard(game.clone()), "noGame");
        discarded.push(text(&game["kind"]).to_owned());
    }
    discarded.sort();
    assert_eq!(discarded, ["daily", "journey", "jungle", "match3"]);
}

#[test]
fn a_hint_gives_the_game_with_advice_that_can_be_followed() {
    let player = player_with_everything_open();
    for (request, _) in starts(&player) {
        let view = player.view(request);
        let mut result = player.think(&hint(&view));
        let hinted = result["view"].take();
        assert_eq!(json!([view["advice"], result["script"]]), json!([null, []]));
        assert_eq!([&hinted["game"], &hinted["revision"]], [&view["game"], &view["revision"]]);
        let advice = &hinted["advice"];
        let next = player.view(match advice.get("move") {
            Some(best) => flip_or_move(&hinted, best),
            None if advice["to"].is_null() => fire(&hinted, advice["from"].clone()),
            None => swap(&hinted, advice),
        });
        assert_eq!(next["advice"], Value::Null);
    }
}
