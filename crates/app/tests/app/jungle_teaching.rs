//! Jungle's ladder, crowns, lessons, reasons, draw warnings, house rules and pasted games.

use menagerie_jungle::Animal;
use menagerie_jungle::engine::rating_of;
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list, number, text};
use crate::requests::*;

const TODAY: &str = "2026-03-09";

fn paste(text: &str) -> Value {
    replace(text_spec(text))
}

fn lobby(player: &Player) -> Value {
    player.ok(catalog("jungleLobby", TODAY))["lobby"].take()
}

fn puzzle_list(player: &Player) -> Value {
    player.ok(catalog("puzzles", TODAY))["list"].take()
}

/// A script as `+a3a4 -a3a4`, for a move and its taking back.
fn story(script: &Value) -> String {
    let tell = |event: &Value| {
        let sign = if event["type"] == "move" { '+' } else { '-' };
        format!("{sign}{}{}", text(&event["ply"]["from"]), text(&event["ply"]["to"]))
    };
    list(script).iter().map(tell).collect::<Vec<_>>().join(" ")
}

/// Beats the Rat with an engine of the test's own, so that the app sees no hint.
pub fn beat_the_rat(player: &Player, mut view: Value) -> Value {
    use menagerie_jungle::engine::{Engine, Limits};
    let mut engine = Engine::new();
    while view["result"].is_null() {
        let game = text(&view["text"]).parse().unwrap();
        let best = engine.search(&game, Limits::nodes(5000), &false.into()).unwrap().best;
        view = player.move_and_reply(&view, &cells(&best.to_string()));
    }
    assert_eq!(view["result"]["winner"], "red");
    view
}

#[test]
fn an_unaided_win_earns_a_crown_that_outlasts_a_restart_an_undo_and_a_move_of_device() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    assert_eq!(lobby(&player)["next"], "rat");
    let view = player.start_computer("rat", "blue", None);
    assert_eq!(json!([view["crown"], view["remark"]["fact"]]), json!(["atStake", "greeting"]));
    let won = beat_the_rat(&player, view);
    assert_eq!(json!([won["crown"], won["remark"]["fact"]]), json!(["won", "beaten"]));
    player.ok(act(&won, "undo"));
    drop(player);

    let other = Player::new();
    other.import(text(&Player::on(&disk).ok(json!({"type": "export"}))["text"]));
    assert_eq!(
        lobby(&other)["ladder"][0],
        json!({"level": "rat", "rating": rating_of(Animal::Rat), "beaten": true, "crowned": true})
    );
    assert_eq!(other.overview()["jungleNext"], "cat");

    let again = other.start_computer("rat", "blue", None);
    assert_eq!(again["crown"], Value::Null);
    assert_eq!(other.think(&hint(&again))["view"]["crown"], Value::Null);
}

#[test]
fn a_hint_or_an_undo_forfeits_the_crown_but_not_the_win() {
    let player = Player::new();
    let view = player.start_computer("rat", "blue", None);
    let cancelled = player.start_job(&hint(&view));
    player.ok(json!({"type": "cancel", "job": cancelled["id"]}));
    assert_eq!(player.open(game("jungle", "computer"))["crown"], "atStake");
    let hinted = player.think(&hint(&view))["view"].take();
    assert_eq!(hinted["crown"], "forfeited");
    assert_eq!(hinted["advice"]["reason"]["line"][0]["to"], hinted["advice"]["move"]["to"]);
    let aided = with(with(view, "crown", "forfeited"), "stake", json!({"kind": "aided"}));
    assert_eq!(player.open(game("jungle", "computer")), aided);

    let view = player.move_and_reply(&player.start_computer("rat", "blue", None), &cells("a3a4"));
    let won = beat_the_rat(&player, player.view(act(&view, "undo")));
    assert_eq!(won["crown"], "forfeited");
    assert_eq!(
        lobby(&player)["ladder"][0],
        json!({"level": "rat", "rating": rating_of(Animal::Rat), "beaten": true, "crowned": false})
    );
}

#[test]
fn a_game_from_a_chosen_position_earns_no_crown() {
    let player = Player::new();
    let view = player.start_computer("elephant", "blue", Some("r6/3C3/7/7/7/7/7/7/7 w"));
    assert_eq!(player.move_and_reply(&view, &cells("d8d9"))["crown"], Value::Null);
    assert_eq!(lobby(&player)["ladder"][7]["crowned"], false);
}

#[test]
fn a_game_undone_to_its_start_is_in_progress_while_it_can_be_redone() {
    let player = Player::new();
    player.start_jungle(None);
    assert_eq!(player.overview()["inProgress"], json!([]));
    player.ok(act(&player.play_jungle("a3a4"), "undo"));
    assert_eq!(player.overview()["inProgress"][0]["moves"], 0);

    let other = Player::new();
    other.import(text(&player.ok(json!({"type": "export"}))["text"]));
    assert_eq!(other.open(game("jungle", "friend"))["canRedo"], true);
}

#[test]
fn the_move_that_would_let_the_opponent_draw_is_marked() {
    let player = Player::new();
    player.start_jungle(Some("7/2d1w2/3p3/7/7/7/T2E2L/1C3D1/7 w"));
    let marked = |view: &Value, field: &str| -> Vec<String> {
        let moves = list(&view["moves"]).iter().filter(|each| each[field] == "repetition");
        moves.map(|each| format!("{}{}", text(&each["from"]), text(&each["to"]))).collect()
    };
    let view = player.play_jungle("g3g4 c8c7 g4g3 c7c8 g3g4 c8c7");
    assert_eq!(
        (marked(&view, "allowsDraw"), marked(&view, "draws")),
        (vec!["g4g3".into()], vec![])
    );
    let view = player.view(move_piece(&view, &cells("g4g3")));
    assert_eq!(marked(&view, "draws"), ["c7c8"]);
}

#[test]
fn the_last_ten_plies_without_a_capture_are_counted_down() {
    // The two laps differ in length, so no position comes a third time.
    let red = "a1b1 b1b2 b2b3 b3a3 a3a2 a2a1".split(' ').cycle();
    let blue = "a7b7 b7c7 c7d7 d7e7 e7e8 e8d8 d8c8 c8b8 b8a8 a8a7".split(' ').cycle();
    let plies: Vec<_> = red.zip(blue).flat_map(<[_; 2]>::from).take(100).collect();
    let player = Player::new();
    for (played, left) in
        [(89, json!(null)), (90, json!(5)), (91, json!(5)), (99, json!(1)), (100, json!(null))]
    {
        let view =
            player.view(paste(&format!("red cat a1 blue cat a7 {}", plies[..played].join(" "))));
        assert_eq!(view["drawIn"], left, "{played}");
    }
}

#[test]
fn house_rules_are_played_saved_and_carried_by_the_text() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let mut request = replace(friend_spec(Some("l6/7/7/7/7/7/7/w6/D6 w")));
    request["spec"]["options"]["dogBeatsWolf"] = true.into();
    let view = player.view(request);
    assert_eq!(json!([view["pieces"]["a1"]["rank"], view["attacked"]]), json!([4, ["a2"]]));
    let view = player.view(move_piece(&view, &cells("a1a2")));
    drop(player);

    let player = Player::on(&disk);
    assert_eq!(player.open(game("jungle", "friend")), view);
    assert_eq!(player.overview()["jungleOptions"]["dogBeatsWolf"], true);
    let pasted =
        player.view(replace(with(text_spec(&text(&view["text"]).to_uppercase()), "level", "wolf")));
    for field in ["position", "history", "captured", "text"] {
        assert_eq!(pasted[field], view[field]);
    }
    assert_eq!(pasted["opponent"], json!({"level": "wolf", "side": "red"}));
}

#[test]
fn friends_and_the_ladder_each_keep_their_own_rules() {
    let player = Player::new();
    let usual = player.overview()["ladderOptions"].take();
    let by_rule = |mut spec: Value, rule| {
        spec["options"][rule] = true.into();
        player.view(replace(spec))["options"].take()
    };
    let friends = by_rule(friend_spec(None), "dogBeatsWolf");
    assert_eq!(player.overview()["ladderOptions"], usual);
    let ladder = by_rule(computer_spec("rat", "blue", None), "ratsCrossBank");

    let elsewhere = Player::new();
    let view = player.open(game("jungle", "computer"));
    player.ok(resign(&player.view(move_piece(&view, &cells("a3a4"))), "red"));
    elsewhere.import(player.profile());
    for home in [player.overview(), elsewhere.overview()] {
        assert_eq!([&home["jungleOptions"], &home["ladderOptions"]], [&friends, &ladder]);
    }
}

#[test]
fn a_game_pasted_for_review_stays_whole_while_it_is_played_on() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let practice = player.view(paste("g3g4"));
    let race = "red cat d6 blue cat d4 d6d7 d4d3 d7c7";
    let pasted = player.view(start(json!({"kind": "pasted", "text": race})));
    assert_eq!(player.open(game("jungle", "practice")), practice);
    assert_eq!(player.in_progress(game("jungle", "pasted")), Value::Null);
    player.refused(act(&pasted, "undo"), "notAllowed");

    let spec = with(practice_spec(game("jungle", "pasted"), 2), "level", "wolf");
    let view = player.view(replace(spec));
    assert_eq!(view["opponent"], json!({"level": "wolf", "side": "blue"}));
    player.ok(move_piece(&view, &cells("d7d8")));
    drop(player);

    let player = Player::on(&disk);
    assert_eq!(player.open(game("jungle", "pasted")), pasted);
    assert_eq!(list(&player.think(&review(game("jungle", "pasted")))["review"]["steps"]).len(), 4);
}

#[test]
fn a_practice_game_that_is_taken_up_from_its_own_review_can_be_redone() {
    let player = Player::new();
    let whole = player.view(paste("a3a4 a7a6 a4a5 Blue resigns"));
    let rewound = player.view(practise(game("jungle", "practice"), 1));
    assert_eq!(json!([list(&rewound["history"]).len(), rewound["result"]]), json!([1, null]));
    let redone = (0..2).fold(rewound, |view, _| player.view(act(&view, "redo")));
    assert_eq!(redone["history"], whole["history"]);
}

#[test]
fn a_bad_paste_names_its_fault_and_leaves_the_practice_game() {
    let player = Player::new();
    let kept = player.view(paste("a3a4"));
    let refusal = json!({"reason": "cannotSwim", "animal": "wolf", "target": null});
    for (bad, fault) in [
        (
            "1. a3a4 a7a6 2. C3-C4",
            json!({"kind": "refused", "number": 3, "word": "C3-C4", "refusal": refusal}),
        ),
        ("a3a4 <b> a7a6", json!({"kind": "unreadable", "word": "b"})),
        ("a3a4 (g3g4 a7a6", json!({"kind": "unclosed", "word": "("})),
        ("La3-a4", json!({"kind": "wrongAnimal", "word": "La3-a4"})),
        ("7/7/7/7/7/7/7/1c5/D6", json!({"kind": "noTurn"})),
        ("7/7/7/7/7/7/1c5/D6 w", json!({"kind": "badRows"})),
        ("3d3/7/7/7/7/7/7/1c5/D6 w", json!({"kind": "badStart", "cause": "inOwnDen"})),
        (" \n", json!({"kind": "empty"})),
    ] {
        assert_eq!(player.refused(paste(bad), "badGameText")["textFault"], fault);
    }
    assert_eq!(player.open(game("jungle", "practice")), kept);
}

#[test]
fn a_review_marks_and_explains_the_players_faults_alone() {
    let player = Player::new();
    // Each side throws the race away once, and it is blue's turn, so the computer is red.
    let race = "red cat d6 blue cat d4 d6d7 d4d3 d7c7 d3c3 c7d7";
    let review_of = |request| {
        player.ok(request);
        player.think(&review(game("jungle", "practice")))["review"].take()
    };
    let both = review_of(paste(race));
    assert_eq!(both["marked"], json!([2, 3]));
    assert_eq!(both["best"]["reason"]["why"], json!({"code": "wins", "moves": 3}));
    let reason = &both["steps"][2]["reason"];
    assert_eq!(reason["why"], json!({"code": "missesWin", "moves": 2}));
    assert_eq!(list(&reason["line"]).last().unwrap()["to"], "d9");

    let blues = review_of(replace(with(text_spec(race), "level", "rat")));
    assert_eq!(json!([blues["marked"], blues["steps"][2]["reason"]]), json!([[3], null]));
}

#[test]
fn every_lesson_can_be_finished_and_is_never_a_game_in_progress() {
    let player = Player::new();
    let mut next = lobby(&player)["lessons"][0]["id"].take();
    while !next.is_null() {
        let mut view = player.view(start(lesson_spec(next)));
        for turn in 0..number(&view["lesson"]["turns"]) {
            assert_eq!(
                json!([view["lesson"]["turn"], view["lesson"]["done"]]),
                json!([turn, false])
            );
            assert_eq!(player.overview()["inProgress"], json!([]));
            view = player.follow_hint(&view);
        }
        assert_eq!(json!([view["lesson"]["done"], view["moves"]]), json!([true, []]));
        player.refused(move_piece(&view, &cells("g5g4")), "gameOver");
        next = view["lesson"]["next"].take();
        assert_eq!(view["lesson"]["allDone"], next.is_null());
    }
    let other = Player::new();
    other.import(text(&player.ok(json!({"type": "export"}))["text"]));
    assert!(list(&lobby(&other)["lessons"]).iter().all(|lesson| lesson["done"] == true));
    assert_eq!(player.records(), Player::new().records());
}

#[test]
fn the_last_lesson_alone_is_not_all_of_them() {
    let player = Player::new();
    let race = player.view(start(lesson_spec("race")));
    let lesson = (0..3).fold(race, |view, _| player.follow_hint(&view))["lesson"].take();
    assert_eq!([&lesson["done"], &lesson["allDone"]], [true, false]);
}

#[test]
fn a_pasted_game_that_is_over_was_played_by_nobody_here() {
    let player = Player::new();
    let opponent_in =
        |text| player.view(replace(with(text_spec(text), "level", "rat")))["opponent"].take();
    assert_eq!(opponent_in("a3a4 a7a6")["side"], "blue");
    assert_eq!(opponent_in("a3a4 a7a6 Blue resigns"), Value::Null);
}

#[test]
fn a_wrong_move_in_a_lesson_is_punished_and_taken_back() {
    let player = Player::new();
    for (id, wrong, told) in [("den", "d6d5", "-d6d5"), ("raiding", "e8d8", "+c8d8 -c8d8 -e8d8")] {
        let start = player.view(replace(lesson_spec(id)));
        let asked = player.view(move_piece(&start, &cells(wrong)));
        let answer = player.think(&reply(&asked));
        assert_eq!(story(&answer["script"]), told);
        assert_eq!(answer["view"], with(start, "revision", answer["view"]["revision"].clone()));
    }
    player.refused(think(&review(game("jungle", "lesson"))), "notAllowed");
}

#[test]
fn the_den_is_saved_by_one_move_and_lost_after_any_other() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let start = player.view(start(numbered("puzzle", 400)));
    assert_eq!(
        json!([start["puzzle"]["aim"], start["puzzle"]["movesLeft"]]),
        json!(["saveDen", 1])
    );
    let key = player.think(&hint(&start))["view"]["advice"]["move"].take();
    let wrong = list(&start["moves"]).iter().find(|each| each["from"] != key["from"]).unwrap();
    let asked = player.view(move_piece(&start, wrong));
    let answer = player.think(&reply(&asked));
    assert!(story(&answer["script"]).contains("d1 -"), "{}", story(&answer["script"]));
    assert_eq!(answer["view"]["position"], start["position"]);

    let saved = player.move_and_reply(&answer["view"], &key);
    assert_eq!(
        json!([saved["puzzle"]["solved"], saved["result"], saved["moves"]]),
        json!([true, null, []])
    );
    drop(player);
    let player = Player::on(&disk);
    assert_eq!(player.open(game("jungle", "puzzle")), saved);
    assert_eq!(puzzle_list(&player)["puzzles"][399]["solved"], true);
    assert_eq!(player.view(act(&saved, "undo"))["moves"], start["moves"]);
}

#[test]
fn the_list_names_the_half_solved_puzzle_and_the_puzzle_of_the_day() {
    let player = Player::new();
    let start = player.view(start(numbered("puzzle", 1)));
    assert_eq!(puzzle_list(&player)["halfSolved"], Value::Null);
    player.follow_hint(&start);
    let all = puzzle_list(&player);
    assert_eq!(all["halfSolved"], 1);
    assert_eq!(all["puzzles"][number(&all["daily"]) as usize - 1], lobby(&player)["dailyPuzzle"]);
}

#[test]
fn undo_leaves_neither_a_solved_puzzle_nor_an_untouched_one_half_solved() {
    let player = Player::new();
    let tried = player.follow_hint(&player.view(start(numbered("puzzle", 1))));
    player.refused(start(numbered("puzzle", 2)), "inTheWay");
    player.ok(act(&tried, "undo"));
    assert_eq!(puzzle_list(&player)["halfSolved"], Value::Null);
    player.ok(start(numbered("puzzle", 2)));

    let undone = player.view(act(&player.solve(1), "undo"));
    assert_eq!(json!([undone["isOver"], undone["canUndo"]]), json!([false, true]));
    assert_eq!(puzzle_list(&player)["halfSolved"], Value::Null);
    player.ok(start(numbered("puzzle", 2)));
}
