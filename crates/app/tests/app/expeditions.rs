//! The endless trail: making, playing and saving expeditions.

use menagerie_match3::journey::Level;
use serde_json::{Value, json};

use crate::journey_player::{backup_of_skips, journey_move};
use crate::player::{Player, list, text};
use crate::requests::*;

pub fn player_past_first_region() -> Player {
    let player = Player::new();
    player.import(backup_of_skips(15));
    player
}

fn saved(player: &Player) -> Value {
    serde_json::from_str::<Value>(&player.profile()).unwrap()["profile"].take()
}

/// Plays the recorded win of the expedition that is in its slot.
pub fn win(player: &Player, number: u32) -> Value {
    let played = saved(player)["games"]["journey"]["expedition"]["game"].take();
    let level = Level::parse(999, text(&played["definition"])).unwrap();
    let win = level.recorded_win().unwrap();
    let start = player.view(replace(seeded(numbered("expedition", number), win.seed)));
    let play = |view, &played| player.view(journey_move(&view, played));
    win.moves.iter().fold(start, play)
}

#[test]
fn the_trail_opens_after_the_first_region_and_is_walked_in_order() {
    let beginner = Player::new();
    beginner.import(backup_of_skips(14));
    beginner.refused(think(&make_expedition(1)), "locked");
    beginner.refused(start(numbered("expedition", 1)), "locked");

    let player = player_past_first_region();
    assert_eq!(player.overview()["journey"]["expedition"], 1);
    player.refused(start(numbered("expedition", 0)), "outOfRange");
    player.refused(start(numbered("expedition", 1)), "noGame");
    player.refused(start(numbered("expedition", 2)), "locked");
    player.refused(think(&make_expedition(3)), "locked");
}

#[test]
fn the_next_is_made_while_one_is_played_and_only_a_count_is_kept() {
    let player = player_past_first_region();
    assert_eq!(player.think(&make_expedition(1)), json!({"type": "done"}));
    let first = player.view(start(numbered("expedition", 1)));
    assert_eq!([&first["mostStars"], &first["best"]], [0, 0]);
    let met = |mechanic: &Value| ["ice", "crate", "boss"].contains(&text(mechanic));
    assert!(list(&first["mechanics"]).iter().all(met));
    assert!((75..=85).contains(&first["expedition"]["winPercent"].as_u64().unwrap()));

    let making = player.start_job(&make_expedition(2));
    assert_eq!(win(&player, 1)["result"]["next"], 2);
    assert_eq!(player.wait(making), json!({"type": "done"}));
    let records = player.records();
    assert_eq!([&records["journey"]["expeditionsWon"], &records["journey"]["stars"]], [1, 0]);
    assert_eq!(records["history"][0]["expedition"], 1);
    assert_eq!(player.view(practise(game("journey", "expedition"), 1))["expedition"]["number"], 1);
    let second = player.view(start(numbered("expedition", 2)));
    let second = player.view(swap(&second, &second["wiggle"]));
    assert_eq!(saved(&player)["records"]["journey"]["levels"].as_object().unwrap().len(), 15);

    let elsewhere = Player::new();
    elsewhere.import(player.profile());
    assert_eq!(elsewhere.view(start(numbered("expedition", 2)))["tiles"], second["tiles"]);
    assert_eq!(elsewhere.view(replace(numbered("expedition", 2)))["movesPlayed"], 0);
}

#[test]
fn one_that_is_half_played_or_offers_extra_moves_is_marked_and_resumed() {
    let player = player_past_first_region();
    let is_marked = || player.overview()["journey"]["resumesExpedition"] == true;
    player.think(&make_expedition(1));
    let lose = |seed| {
        let mut view = player.view(replace(seeded(numbered("expedition", 1), seed)));
        assert!(!is_marked());
        while view["result"].is_null() {
            view = player.view(swap(&view, &view["swaps"][0]));
            assert_eq!(is_marked(), view["result"].is_null() || view["extraMoves"] == 5);
        }
        (view["extraMoves"] == 5).then_some(view)
    };
    let lost = (1..100).find_map(lose).unwrap();
    assert_eq!(player.view(start(numbered("expedition", 1))), lost);
}
