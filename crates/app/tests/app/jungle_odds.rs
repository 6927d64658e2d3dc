//! Jungle at odds: how it starts, where the odds go with it, and what its result counts for.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list, text};
use crate::requests::*;

fn odds(giver: &str) -> Value {
    json!({"giver": giver, "animals": ["wolf", "dog", "cat"]})
}

/// The player is red.
fn against_rat(giver: &str) -> Value {
    replace(with(computer_spec("rat", "blue", None), "odds", odds(giver)))
}

/// Wins against the Rat unaided. A backup brings the game to its last move.
fn beat_rat(giver: &str) -> (Player, Value) {
    let dealer = Player::new();
    dealer.ok(against_rat(giver));
    let mut backup: Value = serde_json::from_str(&dealer.profile()).unwrap();
    backup["profile"]["games"]["jungle"]["computer"]["game"]["moves"] =
        json!("e3d3 a7a6 d3d4 a6a5 d4d5 a5a4 d5d6 a4b4 d6d7 b4b5 d7d8 b5b6");
    let player = Player::new();
    player.import(backup.to_string());
    let won = player.view(move_piece(&player.open(game("jungle", "computer")), &cells("d8d9")));
    assert_eq!(won["result"]["winner"], "red");
    (player, won)
}

/// Against the Rat: in even games, with odds given and with odds received.
fn counted(player: &Player, result: &str) -> Value {
    let records = player.records();
    let tables = ["jungleLevels", "jungleOddsGiven", "jungleOddsReceived"];
    json!(tables.map(|table| &records[table][0][result]))
}

/// Whether the Rat is beaten, its crown taken and the zebra freed, and who is next.
fn honours(player: &Player) -> Value {
    let lobby = player.ok(catalog("jungleLobby", "2026-03-01"))["lobby"].take();
    let zoo = player.overview()["zoo"].take();
    let zebra = list(&zoo["animals"]).iter().find(|one| one["animal"] == "zebra").unwrap();
    let rat = &lobby["ladder"][0];
    json!([rat["beaten"], rat["crowned"], zebra["freed"], lobby["next"]])
}

#[test]
fn odds_that_cannot_be_given_are_refused() {
    let player = Player::new();
    let start = |odds| replace(with(friend_spec(None), "odds", odds));
    let giving = |animals: &[&str]| start(json!({"giver": "red", "animals": animals}));
    player.refused(giving(&[]), "badPosition");
    player.refused(giving(&["rat", "cat", "dog", "wolf"]), "badPosition");
    player.refused(giving(&["lion", "lion"]), "badPosition");
    player.refused(giving(&["dragon"]), "badRequest");
    let from_a_position = friend_spec(Some("l6/3C3/7/7/7/7/7/7/7 w"));
    player.refused(replace(with(from_a_position, "odds", odds("red"))), "badPosition");
}

#[test]
fn the_odds_go_wherever_the_game_does() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let begun = player.view(replace(with(friend_spec(None), "odds", odds("blue"))));
    assert_eq!(begun["position"], "l5t/7/r1p3e/7/7/7/E1W1P1R/1C3D1/T5L w");
    let undone = player.view(act(&player.play_jungle("a3a4"), "undo"));
    assert_eq!(undone["position"], begun["position"]);
    player.play_jungle("g3g4 a7a6");
    drop(player);

    let player = Player::on(&disk).second_device();
    let unfinished = player.in_progress(game("jungle", "friend"));
    let ended = player.view(resign(&player.open(game("jungle", "friend")), "blue"));
    let steps = player.think(&review(past(&ended)))["review"]["steps"].take();
    assert_eq!(steps[0]["pieces"], begun["pieces"]);
    for copy in [
        undone,
        unfinished,
        player.records()["history"][0].take(),
        player.open(past(&ended)),
        player.view(practise(past(&ended), 1)),
        player.view(replace(text_spec(text(&ended["text"])))),
    ] {
        assert_eq!(copy["odds"], odds("blue"), "{copy}");
    }
}

#[test]
fn the_same_moves_at_other_odds_are_another_game_to_an_import() {
    let [ours, theirs] = ["red", "blue"].map(|giver| {
        let player = Player::new();
        player.ok(replace(with(friend_spec(None), "odds", odds(giver))));
        player.play_jungle("a3a4");
        player
    });
    ours.import(theirs.profile());
    assert_eq!(ours.open(game("jungle", "friend"))["odds"], odds("red"));
    assert_eq!(ours.aside("odds"), [odds("blue")]);
}

#[test]
fn a_win_with_odds_received_is_recorded_apart_and_beats_nobody() {
    assert_eq!(Player::new().view(against_rat("blue"))["crown"], Value::Null);
    let (player, won) = beat_rat("blue");
    assert_eq!(won["crown"], Value::Null);
    for device in [&player.second_device(), &player] {
        assert_eq!(counted(device, "wins"), json!([0, 0, 1]));
        assert_eq!(honours(device), json!([false, false, false, "rat"]));
    }
    player.ok(act(&won, "undo"));
    assert_eq!(counted(&player, "wins"), json!([0, 0, 0]));
}

#[test]
fn a_win_with_odds_given_is_recorded_apart_and_earns_all_that_an_even_one_does() {
    let (player, won) = beat_rat("red");
    assert_eq!(won["crown"], "won");
    for device in [&player.second_device(), &player] {
        assert_eq!(counted(device, "wins"), json!([0, 1, 0]));
        assert_eq!(honours(device), json!([true, true, true, "cat"]));
    }
}

#[test]
fn losses_at_odds_add_up_across_devices_and_stay_out_of_the_even_record() {
    let lose = |player: &Player, giver| {
        let view = player.move_and_reply(&player.view(against_rat(giver)), &cells("a3a4"));
        player.ok(resign(&view, "red"));
    };
    let (phone, tablet) = (Player::new(), Player::new());
    lose(&phone, "red");
    lose(&phone, "blue");
    lose(&tablet, "blue");
    for _ in 0..2 {
        phone.import(tablet.profile());
        assert_eq!(counted(&phone, "losses"), json!([0, 1, 2]));
    }
}

#[test]
fn the_mirrored_start_is_played_for_a_crown_and_keeps_its_odds_and_its_text() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let mut spec = with(computer_spec("rat", "blue", None), "odds", odds("red"));
    spec["options"]["mirrored"] = true.into();
    let view = player.view(replace(spec));
    assert_eq!(view["position"], "t5l/1c3d1/e1w1p1r/7/7/7/R1P3E/7/L5T w");
    assert_eq!(json!([view["crown"], view["odds"]]), json!(["atStake", odds("red")]));
    drop(player);

    let player = Player::on(&disk);
    assert_eq!(player.overview()["ladderOptions"]["mirrored"], true);
    let pasted = player.view(replace(text_spec(text(&view["text"]))));
    assert_eq!(json!([pasted["options"]["mirrored"], pasted["odds"]]), json!([true, view["odds"]]));
}
