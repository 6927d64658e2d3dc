//! The five more moves that a lost level offers.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::journey_player::{HOPELESS, backup_of_game};
use crate::player::{Player, list};
use crate::requests::*;

/// It is lost on its only move, and then won by firing the stripe that holes cut off.
const ONE_SHORT: &str = "
idea: One move short.
colours: 6
goals: ice
target: 25%
moves: 2
board:
  1~ - . . . . .
  -  - . . . . .
  S  - . . . . .
  2  - . . . . .
";

fn losses(player: &Player) -> Value {
    let saved: Value = serde_json::from_str(&player.profile()).unwrap();
    saved["profile"]["records"]["journey"]["counts"]["added"]
        .as_object()
        .unwrap()
        .values()
        .map(|own| own["lost 1"].as_u64().unwrap())
        .sum::<u64>()
        .into()
}

#[test]
fn a_win_with_them_opens_the_next_level_for_one_star() {
    let player = Player::new();
    player.import(backup_of_game(1, ONE_SHORT));
    let view = player.open_level(1);
    player.refused(act(&view, "takeExtraMoves"), "notAllowed");
    let plain = list(&view["swaps"]).iter().find(|swap| swap["from"] != "a1").unwrap();
    let lost = player.view(swap(&view, plain));
    assert_eq!([&lost["extraMoves"], &lost["extended"]], [&json!(5), &json!(false)]);

    let going_on = player.view(act(&lost, "takeExtraMoves"));
    assert_eq!([&going_on["movesLeft"], &going_on["result"]], [&json!(5), &Value::Null]);
    assert_eq!(player.open_level(1), going_on);
    assert_eq!(player.records()["history"], json!([]));
    player.refused(fire(&lost, "a2"), "stale");

    let won = player.play_level(1, 1);
    assert_eq!([&won["result"]["stars"], &won["result"]["next"]], [1, 2]);
    assert_eq!([&view["mostStars"], &going_on["mostStars"]], [3, 1]);
    assert_eq!(player.think(&review(past(&won)))["review"]["end"], won);
    assert_eq!(player.view(practise(past(&won), 1))["mostStars"], 0);
    assert_eq!(player.states(2), ["won", "open"]);
    assert_eq!(player.records()["journey"]["played"], 1);
}

#[test]
fn leaving_them_unplayed_is_said_to_be_a_loss_however_early_the_first_one_came() {
    let player = Player::new();
    player.import(backup_of_game(1, HOPELESS));
    let lost = player.play_level(1, 3);
    assert_eq!(player.view(act(&lost, "takeExtraMoves"))["onRestart"], "records");
    player.start_level(1, 1);
    assert_eq!(losses(&player), 1);
}

#[test]
fn the_offer_outlasts_a_restart_until_another_game_is_begun() {
    let disk = Disk::default();
    let lost = Player::on(&disk).lose(1);
    let player = Player::on(&disk);
    let home = player.overview()["journey"].take();
    assert_eq!(home["offer"], json!({"level": 1, "movesLeft": 5}));
    assert_eq!(home["inProgress"], Value::Null);
    assert_eq!(player.open_level(1), lost);

    assert_eq!(player.view(replace(numbered("level", 1)))["movesPlayed"], 0);
    assert_eq!(player.overview()["journey"]["offer"], Value::Null);
    assert_eq!(losses(&player), 1);
}

#[test]
fn they_come_once_and_the_attempt_is_one_loss() {
    let player = Player::new();
    player.ok(act(&player.lose(1), "takeExtraMoves"));
    let lost_again = player.play_level(1, 5);
    assert_eq!(lost_again["result"]["ending"], "outOfMoves");
    assert_eq!(lost_again["extraMoves"], Value::Null);
    player.refused(act(&lost_again, "takeExtraMoves"), "notAllowed");
    assert_eq!(player.overview()["journey"]["offer"], Value::Null);
    assert_eq!(player.open_level(1)["movesPlayed"], 0);
    assert_eq!(losses(&player), 1);
}

#[test]
fn a_game_that_took_them_moves_to_a_device_that_saw_it_lost() {
    let (here, there) = (Player::new(), Player::new());
    let lost = here.lose(1);
    there.import(here.profile());
    here.ok(act(&lost, "takeExtraMoves"));
    there.import(here.profile());
    assert_eq!(there.open_level(1)["extended"], true);
}
