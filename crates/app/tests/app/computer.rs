//! Jungle against the computer, its hints and reviews, and playing on.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list};
use crate::requests::*;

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
    let start = player.start_computer("dog", "blue", None);
    player.refused(think(&reply(&start)), "notAllowed");

    let waiting = player.view(move_piece(&start, &cells("a3a4")));
    assert_eq!(json!([waiting["awaitsComputer"], waiting["moves"]]), json!([true, []]));
    let error = player.refused(move_piece(&waiting, &cells("a7a6")), "refusedMove");
    assert_eq!(error["refusal"]["reason"], "notYourTurn");
    player.refused(think(&hint(&waiting)), "notAllowed");
    player.refused(think(&reply(&start)), "stale");

    let result = player.think(&reply(&waiting));
    assert_eq!(result["view"], player.open(game("jungle", "computer")));
    assert_eq!(result["script"], json!([{"type": "move", "ply": result["view"]["history"][1]}]));
    assert_eq!(
        json!([result["view"]["turn"], result["view"]["awaitsComputer"]]),
        json!(["red", false])
    );
}

#[test]
fn the_computer_has_its_own_slot_and_the_opponent_is_remembered() {
    let player = Player::new();
    assert_eq!(player.overview()["jungleOpponent"], json!({"level": "rat", "side": "blue"}));
    let spec = computer_spec("wolf", "red", None);
    player.start_jungle(None);
    let friend = player.play_jungle("a3a4");
    player.reply(&player.view(start(spec.clone())));
    assert_eq!(player.open(game("jungle", "friend")), friend);
    let overview = player.overview();
    assert_eq!(overview["jungleOpponent"], spec["opponent"]);
    let shown = player.in_progress(game("jungle", "computer"));
    assert_eq!(
        json!([shown["moves"], shown["opponent"], shown["puzzle"]]),
        json!([1, spec["opponent"], null])
    );
}

#[test]
fn undo_and_redo_go_from_one_of_the_players_turns_to_the_next() {
    let player = Player::new();
    let opened = player.reply(&player.start_computer("rat", "red", None));
    assert_eq!(opened["canUndo"], false);
    player.refused(act(&opened, "undo"), "notAllowed");

    let answered = player.move_and_reply(&opened, &cells("g7g6"));
    let undone = player.ok(act(&answered, "undo"));
    assert_eq!(kinds(&undone["script"]), ["takeBack", "takeBack"]);
    assert_eq!(undone["view"]["position"], opened["position"]);
    let redone = player.ok(act(&undone["view"], "redo"));
    assert_eq!(kinds(&redone["script"]), ["move", "move"]);
    assert_eq!(redone["view"]["position"], answered["position"]);

    let waiting = player.view(move_piece(&redone["view"], &redone["view"]["moves"][0]));
    let undone = player.ok(act(&waiting, "undo"));
    assert_eq!(kinds(&undone["script"]), ["takeBack"]);
    assert_eq!(player.view(act(&undone["view"], "redo"))["awaitsComputer"], true);
}

#[test]
fn a_job_that_is_ended_before_a_poll_changes_nothing() {
    let ways: [fn(&Player, &Value, &Value); 5] = [
        |player, _, job| _ = player.ok(json!({"type": "cancel", "job": job["id"]})),
        |player, _, _| assert!(player.app.suspend()),
        |player, view, _| _ = player.start_job(&reply(view)),
        |player, view, _| _ = player.ok(act(view, "undo")),
        |player, _, _| _ = player.start_computer("rat", "red", None),
    ];
    for end in ways {
        let player = Player::new();
        let view = player
            .view(move_piece(&player.start_computer("elephant", "blue", None), &cells("a3a4")));
        let job = player.start_job(&reply(&view));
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
    let job = player.start_job(&reply(&player.start_computer("rat", "red", None)));
    let result = player.wait(job.clone());
    player.ok(json!({"type": "cancel", "job": job["id"]}));
    assert_eq!(player.poll(&job)["result"], result);
    assert_eq!(player.open(game("jungle", "computer")), result["view"]);
    assert_eq!(player.poll(&json!({"id": 77}))["state"], "cancelled");
}

#[test]
fn a_pending_turn_resumes_and_gets_the_same_answer() {
    let disk = Disk::default();
    let before = Player::on(&disk);
    let waiting =
        before.view(move_piece(&before.start_computer("cat", "blue", None), &cells("a3a4")));
    before.start_job(&reply(&waiting));
    assert!(before.app.suspend());

    let after = Player::on(&disk.copy());
    assert_eq!(after.open(game("jungle", "computer")), waiting);
    assert_eq!(after.reply(&waiting), before.reply(&waiting));
}

#[test]
fn results_are_kept_by_level_and_a_game_counts_once() {
    let player = Player::new();
    let won =
        player.move_and_reply(&player.start_computer("tiger", "blue", Some(RACE)), &cells("d8d9"));
    assert_eq!(results(&player, 5), json!(["tiger", 1, 0, 0]));
    player.move_and_reply(&player.view(act(&won, "undo")), &cells("d8d7"));
    assert_eq!(results(&player, 5), json!(["tiger", 0, 0, 1]));

    let view = player.start_computer("rat", "red", None);
    player.refused(resign(&view, "red"), "notAllowed");
    player.ok(resign(&view, "blue"));
    assert_eq!(results(&player, 0), json!(["rat", 0, 0, 1]));
    assert_eq!(player.records()["jungle"]["played"], 0);
}

#[test]
fn results_by_level_from_two_devices_are_combined() {
    let (here, there) = (Player::new(), Player::new());
    for (player, level) in [(&here, "rat"), (&there, "rat"), (&there, "cat")] {
        player.move_and_reply(&player.start_computer(level, "blue", Some(RACE)), &cells("d8d9"));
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
    assert_eq!(player.think(&hint(&view))["view"]["advice"]["move"], cells("d8d9"));
    assert_eq!(player.profile(), before);
    player.refused(think(&hint(&player.play_jungle("d8d9"))), "gameOver");
}

#[test]
fn the_view_names_the_pieces_that_can_be_taken() {
    let view = Player::new().view(replace(friend_spec(Some("7/7/Dc3lW/7/7/7/7/7/7 w"))));
    assert_eq!(view["attacked"], json!(["b7", "g7"]));
}

#[test]
fn a_review_marks_the_missed_win_and_is_remembered() {
    let player = Player::new();
    player.start_jungle(Some(RACE));
    let task = review(game("jungle", "friend"));
    player.refused(think(&task), "notAllowed");
    let lost = player.play_jungle("d8d7 d2d1");

    let result = player.think(&task);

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
    assert_eq!(player.start_job(&task)["result"], result);
}

#[test]
fn playing_on_keeps_the_opponent_and_touches_neither_the_game_nor_the_records() {
    let player = Player::new();
    let start = player.start_computer("lion", "blue", Some(RACE));
    let lost = player.move_and_reply(&start, &cells("d8d7"));
    let records = player.records();
    let from_ply = |ply: u32| practise(game("jungle", "computer"), ply);
    player.refused(from_ply(3), "outOfRange");
    assert_eq!(player.view(from_ply(1))["awaitsComputer"], true);

    let practice = player.view(from_ply(0));
    for field in ["position", "options", "opponent", "canRedo"] {
        assert_eq!(practice[field], start[field]);
    }
    let won = player.move_and_reply(&practice, &cells("d8d9"));
    assert_eq!(json!([won["slot"], won["result"]["winner"]]), json!(["practice", "red"]));
    assert_eq!((player.open(game("jungle", "computer")), player.records()), (lost, records));
}
