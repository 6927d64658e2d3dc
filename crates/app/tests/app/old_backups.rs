//! Merging backups of format 2, which know no device and no game's ancestors.

use serde_json::{Value, json};

use crate::counts::{ORDERS, runs_played};
use crate::fixtures::fixture;
use crate::journey_player::{HOPELESS, backup_of_game};
use crate::player::{MODES, Player, list, outcomes};
use crate::requests::*;

/// The backup that format 2 would have had, of match-3 and of Jungle between friends.
fn in_format_2(player: &Player) -> String {
    let mut file: Value = serde_json::from_str(&player.profile()).unwrap();
    file["version"] = 2.into();
    let (profile, shown) = (&mut file["profile"], player.records());
    let records = &mut profile["records"];
    for mode in MODES {
        records["match3"][mode]["played"] = shown["modes"][mode]["played"].clone();
    }
    records["journey"]["played"] = shown["journey"]["played"].clone();
    for tally in ["redWins", "blueWins", "draws"] {
        records["jungle"]["friend"][tally] = shown["jungle"][tally].clone();
    }
    strip(profile);
    file.to_string()
}

fn strip(value: &mut Value) {
    const NEW: [&str; 7] =
        ["counts", "order", "lineage", "aside", "covered", "tombstones", "oldEndings"];
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !NEW.contains(&name.as_str()));
            fields.values_mut().for_each(strip);
        }
        Value::Array(items) => items.iter_mut().for_each(strip),
        _ => {}
    }
}

/// A device that is upgraded, and then imports the others' backups of format 2.
fn merged(devices: &[&Player]) -> Player {
    let player = Player::new();
    devices.iter().for_each(|device| _ = player.import(in_format_2(device)));
    player
}

#[test]
fn games_add_up_as_far_as_the_recent_results_tell_them_apart() {
    let a = Player::new();
    a.finish_runs(25);
    let devices = [a.second_device(), a.second_device(), a];
    for (device, runs) in devices.iter().zip([20, 12, 8]) {
        device.finish_runs(runs);
    }
    for order in ORDERS {
        assert_eq!(runs_played(&merged(&order.map(|index| &devices[index]))), 65);
    }

    // One is upgraded and plays on, while another stays with the old release.
    let upgraded = merged(&devices.each_ref());
    upgraded.finish_runs(3);
    devices[0].finish_runs(15);
    upgraded.import(in_format_2(&devices[0]));
    assert_eq!(runs_played(&upgraded), 83);
}

#[test]
fn the_furthest_copy_goes_on_and_every_ending_stays() {
    let a = Player::new();
    a.start("classic", 1);
    MODES.iter().for_each(|mode| _ = a.play(mode, 3));
    a.start_jungle(None);
    a.play_jungle("a3a4");
    let b = a.second_device();
    a.play("arcade", 200);
    b.start("arcade", 1);
    a.play("classic", 27);
    b.play_apart(b.resume("classic"), 27);
    a.ok(resign(&a.open(game("jungle", "friend")), "blue"));
    b.play_jungle("a7a6 g3g4");
    b.play("endless", 9);

    for player in [merged(&[&a, &b]), merged(&[&b, &a])] {
        let moves = [("match3", "arcade"), ("match3", "endless"), ("jungle", "friend")]
            .map(|(kind, slot)| player.in_progress(game(kind, slot))["moves"].take());
        assert_eq!(moves, [203, 12, 3]);
        let records = player.records();
        assert_eq!([&records["jungle"]["redWins"], &records["modes"]["classic"]["played"]], [1, 2]);
        assert_eq!(list(&records["history"]).len(), 3);
        // With no moves and no ancestors to go by, the shorter run may have parted.
        assert_eq!(player.aside("moves"), [3]);
    }
}

#[test]
fn a_game_that_ended_after_the_upgrade_stays_ended() {
    let old = Player::new();
    MODES.iter().for_each(|mode| _ = old.play(mode, 1));
    old.start_jungle(None);
    old.play_jungle("a3a4");
    let early = in_format_2(&old);
    MODES.iter().for_each(|mode| _ = old.play(mode, 1));
    old.play_jungle("a7a6");

    let player = merged(&[&old]);
    player.start("classic", 1);
    player.end(&player.play("arcade", 1));
    player.ok(resign(&player.open(game("jungle", "friend")), "red"));
    for _ in 0..25 {
        player.finish_runs(1);
        player.start_jungle(None);
        player.ok(resign(&player.play_jungle("a3a4"), "red"));
    }
    assert_eq!(outcomes(&player.import(early)), ["endedHere"; 4]);
    assert_eq!(player.overview()["inProgress"], json!([]));
}

#[test]
fn an_ending_of_unknown_length_keeps_a_copy_out_but_ends_none_here() {
    let playing = Player::new();
    playing.import(backup_of_game(1, HOPELESS));
    let id = playing.in_progress(game("journey", "level"))["id"].take();
    let mut gave_up: Value = serde_json::from_str(&in_format_2(&Player::new())).unwrap();
    gave_up["profile"]["records"]["journey"]["recent"] = json!([{"at": 1, "game": id}]);

    let player = merged(&[&playing]);
    player.import(gave_up.to_string());
    assert_eq!(player.in_progress(game("journey", "level"))["id"], id);
    let player = Player::new();
    player.import(gave_up.to_string());
    assert_eq!(outcomes(&player.import(in_format_2(&playing))), ["endedHere"]);
}

#[test]
fn a_score_alone_ends_no_run_here() {
    let playing = Player::new();
    let id = playing.play("arcade", 16)["id"].take();
    let mut other: Value = serde_json::from_str(&in_format_2(&Player::new())).unwrap();
    other["profile"]["records"]["match3"]["arcade"]["recent"] =
        json!([{"at": 1, "game": id, "score": 1_000_000}]);
    let player = merged(&[&playing]);
    player.import(other.to_string());
    assert_eq!(player.in_progress(game("match3", "arcade"))["moves"], 16);
}

#[test]
fn throwing_a_longer_copy_away_does_not_end_one_that_has_parted() {
    let a = Player::new();
    a.start("classic", 1);
    a.play("classic", 3);
    let b = a.second_device();
    a.play("classic", 2);
    b.play_apart(b.resume("classic"), 9);
    let (a, b) = (merged(&[&a]), merged(&[&b]));
    b.start("classic", 2);
    a.import(b.profile());
    assert_eq!(a.in_progress(game("match3", "classic"))["moves"], 5);
}

#[test]
fn a_lost_level_and_its_extra_moves_are_listed_as_one_game() {
    let player = Player::new();
    player.lose(1);
    let lost = in_format_2(&player);
    player.ok(act(&player.open(game("journey", "level")), "takeExtraMoves"));
    player.play_level(1, 5);
    let player = merged(&[&player]);
    player.import(lost);
    assert_eq!(crate::two_devices::history(&player, "moves"), [9]);
}

#[test]
fn the_released_backups_give_the_same_records_in_either_order_and_merge_only_once() {
    let backups = ["v1", "v2"].map(|format| fixture(&format!("backups/{format}.json")));
    let [one, other] = [[0, 1], [1, 0]].map(|order| {
        let player = Player::new();
        order.iter().for_each(|&index| _ = player.import(&backups[index]));
        backups.iter().for_each(|it| assert_eq!(player.import(it)["changesAnything"], false));
        player.records()
    });
    assert_eq!(one, other);
}
