//! The expeditions that earlier releases made. The one in its slot can be finished, and no other begun.

use menagerie_match3::journey::Level;
use serde_json::{Value, json};

use crate::fixtures::{data_folder, fixture};
use crate::journey_player::{backup_with, journey_move};
use crate::player::{Player, text};
use crate::requests::*;

fn expedition_in(backup: &[u8]) -> Value {
    let mut file: Value = serde_json::from_slice(backup).unwrap();
    file["profile"]["games"]["journey"]["expedition"].take()
}

/// Holds only the second expedition, two moves in, as the release of format 2 left it.
pub fn backup_of_expedition() -> String {
    let released = expedition_in(&fixture("backups/v2.json"));
    backup_with("/games/journey", json!({"expedition": released}))
}

/// Plays the recorded win of the expedition that is in its slot.
pub fn win(player: &Player) -> Value {
    let played = expedition_in(player.profile().as_bytes());
    let level = Level::parse(999, text(&played["game"]["definition"])).unwrap();
    let win = level.recorded_win().unwrap();
    let start = player.view(replace(seeded(numbered("expedition", 2), win.seed)));
    let play = |view, &played| player.view(journey_move(&view, played));
    win.moves.iter().fold(start, play)
}

#[test]
fn one_that_a_release_left_half_played_is_finished_and_counts_and_is_the_last() {
    let player = Player::on(&data_folder("v2"));
    let offered =
        || [player.lobby()["expedition"].take(), player.map()["summary"]["expedition"].take()];
    assert_eq!(offered(), [2, 2]);
    assert_eq!(player.view(start(numbered("expedition", 2)))["movesPlayed"], 2);
    for other in [0, 1, 3] {
        player.refused(replace(numbered("expedition", other)), "noGame");
    }

    let won = win(&player);
    assert_eq!(won["result"]["next"], Value::Null);
    assert_eq!(player.records()["journey"]["expeditionsWon"], 2);
    assert_eq!(player.records()["history"][0]["expedition"], 2);
    assert_eq!(player.view(practise(game("journey", "expedition"), 1))["expedition"]["number"], 2);
    assert_eq!(offered(), [Value::Null, Value::Null]);
    for number in [2, 3] {
        player.refused(start(numbered("expedition", number)), "noGame");
    }
}

#[test]
fn one_that_is_lost_with_extra_moves_on_offer_is_resumed() {
    let player = Player::new();
    player.refused(start(numbered("expedition", 2)), "noGame");
    player.import(backup_of_expedition());
    let lose = |seed| {
        let mut view = player.view(replace(seeded(numbered("expedition", 2), seed)));
        while view["result"].is_null() {
            view = player.view(swap(&view, &view["swaps"][0]));
        }
        (view["extraMoves"] == 5).then_some(view)
    };
    let lost = (1..100).find_map(lose).unwrap();
    assert_eq!(player.overview()["journey"]["expedition"], 2);
    assert_eq!(player.view(start(numbered("expedition", 2))), lost);
}
