//! Jungle against the computer, its hints and reviews, and playing on.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, about, cells, jungle_move, list, new_jungle, with};
use crate::thinker::{challenge, think};

/// Red's cat is one step from the den, and so is blue's.
const RACE: &str = "7/3C3/7/7/7/7/7/3c3/7 w";

fn kinds(script: &Value) -> Vec<&Value> {
    list(script).iter().map(|event| &event["type"]).collect()
}

fn results(player: &Player, level: usize) -> Value {
    let record = &player.records()["jungleLevels"][level];
    json!([record["level"], record["wins"], record["draws"], record["losses"]])
}

#[test]
fn the_computer_answers_only_on_its_turn_and_the_player_only_on_theirs() {
    let player = Player::new();
    let start = player.challenge("dog", "blue", None);
    player.refused(think(&about(&start, "jungleReply")), "notAllowed");

    let waiting = player.view(jungle_move(&start, &cells("a3a4")));
    assert_eq!(json!([waiting["awaitsComputer"], waiting["moves"]]), json!([true, []]));
    let error = player.refused(jungle_move(&waiting, &cells("a7a6")), "refusedMove");
    assert_eq!(error["refusal"]["reason"], "notYourTurn");
    player.refused(think(&about(&waiting, "jungleHint")), "notAllowed");
    player.refused(think(&about(&start, "jungleReply")), "stale");

    let result = player.think(&about(&waiting, "jungleReply"));
    assert_eq!(result["view"], player.open_slot("computer"));
    assert_eq!(result["script"], json!([{"type": "move", "ply": result["view"]["history"][1]}]));
    assert_eq!(
        json!([result["view"]["turn"], result["view"]["awaitsComputer"]]),
        json!(["red", false])
    );
}

#[test]
fn a_game_needs_the_right_players_and_the_opponent_is_remembered() {
    let player = Player::new();
    assert_eq!(player.overview()["jungleOpponent"], json!({"level": "rat", "side": "blue"}));
    let request = challenge("wolf", "red", None);
    player.refused(with(request.clone(), "opponent", Value::Null), "badRequest");
    player.refused(with(request.clone(), "slot", "friend"), "badRequest");
    for slot in ["practice", "puzzle"] {
        player.refused(with(request.clone(), "slot", slot), "notAllowed");
    }

    player.start_jungle(None);
    let friend = player.play_jungle("a3a4");
    player.reply(&player.view(request.clone()));
    assert_eq!(player.open_jungle(), friend);
    let overview = player.overview();
    assert_eq!(overview["jungleOpponent"], request["opponent"]);
    assert_eq!(
        overview["jungleGames"][1],
        json!({"slot": "computer", "plies": 1, "turn": "blue", "opponent": request["opponent"], "puzzle": null})
    );
}

#[test]
fn undo_and_redo_go_from_one_of_the_players_turns_to_the_next() {
    let player = Player::new();
    let opened = player.reply(&player.challenge("rat", "red", None));
    assert_eq!(opened["canUndo"], false);
    player.refused(about(&opened, "jungleUndo"), "notAllowed");

    let answered = player.exchange(&opened, &cells("g7g6"));
    let undone = player.ok(about(&answered, "jungleUndo"));
    assert_eq!(kinds(&undone["script"]), ["takeBack", "takeBack"]);
    assert_eq!(undone["view"]["position"], opened["position"]);
    let redone = player.ok(about(&undone["view"], "jungleRedo"));
    assert_eq!(kinds(&redone["script"]), ["move", "move"]);
    assert_eq!(redone["view"]["position"], answered["position"]);

    let waiting = player.view(jungle_move(&redone["view"], &redone["view"]["moves"][0]));
    let undone = player.ok(about(&waiting, "jungleUndo"));
    assert_eq!(kinds(&undone["script"]), ["takeBack"]);
    assert_eq!(player.view(about(&undone["view"], "jungleRedo"))["awaitsComputer"], true);
}

#[test]
fn a_job_that_is_ended_before_a_poll_changes_nothing() {
    let ways: [fn(&Player, &Value, &Value); 5] = [
        |player, _, job| _ = player.ok(json!({"type": "jobCancel", "id": job["id"]})),
        |player, _, _| assert!(player.app.suspend()),
        |player, view, _| _ = player.begin(&about(view, "jungleReply")),
        |player, view, _| _ = player.ok(about(view, "jungleUndo")),
        |player, _, _| _ = player.challenge("rat", "red", None),
    ];
    for end in ways {
        let player = Player::new();
        let view =
            player.view(jungle_move(&player.challenge("elephant", "blue", None), &cells("a3a4")));
        let job = player.begin(&about(&view, "jungleReply"));
        end(&player, &view, &job);
        let before = player.profile();
        let job = player.poll(&job);
        assert_eq!(json!([job["state"], job["result"]]), json!(["cancelled", null]));
        assert_eq!(player.profile(), before);
    }
}

#[test]
fn a_reply_is_played_once_however_often_it_is_polled() {
    let player = Player::new();
    let job = player.begin(&about(&player.challenge("rat", "red", None), "jungleReply"));
    let result = player.wait(job.clone());
    player.ok(json!({"type": "jobCancel", "id": job["id"]}));
    assert_eq!(player.poll(&job)["result"], result);
    assert_eq!(player.open_slot("computer"), result["view"]);
    assert_eq!(player.poll(&json!({"id": 77}))["state"], "cancelled");
}

#[test]
fn a_pending_turn_resumes_and_gets_the_same_answer() {
    let disk = Disk::default();
    let before = Player::on(&disk);
    let waiting = before.view(jungle_move(&before.challenge("cat", "blue", None), &cells("a3a4")));
    before.begin(&about(&waiting, "jungleReply"));
    assert!(before.app.suspend());

    let after = Player::on(&disk.copy());
    assert_eq!(after.open_slot("computer"), waiting);
    assert_eq!(after.reply(&waiting), before.reply(&waiting));
}

#[test]
fn results_are_kept_by_level_and_a_game_counts_once() {
    let player = Player::new();
    let won = player.exchange(&player.challenge("tiger", "blue", Some(RACE)), &cells("d8d9"));
    assert_eq!(results(&player, 5), json!(["tiger", 1, 0, 0]));
    player.exchange(&player.view(about(&won, "jungleUndo")), &cells("d8d7"));
    assert_eq!(results(&player, 5), json!(["tiger", 0, 0, 1]));

    let view = player.challenge("rat", "red", None);
    player.refused(with(about(&view, "jungleResign"), "side", "red"), "notAllowed");
    player.ok(with(about(&view, "jungleResign"), "side", "blue"));
    assert_eq!(results(&player, 0), json!(["rat", 0, 0, 1]));
    assert_eq!(player.records()["jungle"]["played"], 0);
}

#[test]
fn results_by_level_from_two_devices_are_combined() {
    let (here, there) = (Player::new(), Player::new());
    for (player, level) in [(&here, "rat"), (&there, "rat"), (&there, "cat")] {
        player.exchange(&player.challenge(level, "blue", Some(RACE)), &cells("d8d9"));
    }
    here.import(there.profile());
    assert_eq!(
        [0, 1].map(|level| results(&here, level)),
        [json!(["rat", 2, 0, 0]), json!(["cat", 1, 0, 0])]
    );
    assert_eq!(here.import(there.profile())["changesAnything"], false);
}

#[test]
fn a_hint_finds_the_win_and_changes_nothing() {
    let player = Player::new();
    let view = player.start_jungle(Some(RACE));
    let before = player.profile();
    assert_eq!(player.think(&about(&view, "jungleHint"))["move"], cells("d8d9"));
    assert_eq!(player.profile(), before);
    player.refused(think(&about(&player.play_jungle("d8d9"), "jungleHint")), "gameOver");
}

#[test]
fn the_view_names_the_pieces_that_can_be_taken() {
    let view = Player::new().view(new_jungle(Some("7/7/Dc3lW/7/7/7/7/7/7 w")));
    assert_eq!(view["attacked"], json!(["b7", "g7"]));
}

#[test]
fn a_review_marks_the_missed_win_and_is_remembered() {
    let player = Player::new();
    player.start_jungle(Some(RACE));
    let task = json!({"type": "jungleReview", "slot": "friend"});
    player.refused(think(&task), "notAllowed");
    let lost = player.play_jungle("d8d7 d2d1");

    let result = player.think(&task);
    assert_eq!(result["review"]["revision"], lost["revision"]);
    let [first, second, last] = list(&result["review"]["steps"]) else { panic!("{result}") };
    assert_eq!(
        json!([first["advantage"], first["winIn"], first["fault"]]),
        json!([100, 1, "blunder"])
    );
    assert_eq!((&first["played"], &first["better"]["to"]), (&lost["history"][0], &json!("d9")));
    assert_eq!(
        json!([second["advantage"], second["fault"], second["better"]]),
        json!([-100, null, null])
    );
    assert_eq!((&last["pieces"], &last["played"]), (&lost["pieces"], &Value::Null));
    assert_eq!(player.begin(&task)["result"], result);
}

#[test]
fn playing_on_keeps_the_opponent_and_touches_neither_the_game_nor_the_records() {
    let player = Player::new();
    let start = player.challenge("lion", "blue", Some(RACE));
    let lost = player.exchange(&start, &cells("d8d7"));
    let records = player.records();
    let from_ply = |ply: u32| with(about(&lost, "junglePlayOn"), "ply", ply);
    player.refused(from_ply(3), "outOfRange");
    assert_eq!(player.view(from_ply(1))["awaitsComputer"], true);

    let practice = player.view(from_ply(0));
    for field in ["position", "options", "opponent", "canRedo"] {
        assert_eq!(practice[field], start[field]);
    }
    let won = player.exchange(&practice, &cells("d8d9"));
    assert_eq!(json!([won["slot"], won["result"]["winner"]]), json!(["practice", "red"]));
    assert_eq!((player.open_slot("computer"), player.records()), (lost, records));
}
