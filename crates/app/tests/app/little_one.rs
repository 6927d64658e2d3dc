//! A little one's Journey: what her games count for, and what the switch does to a game.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::expeditions::{self, backup_of_expedition};
use crate::journey_player::{HOPELESS, backup_of_game};
use crate::player::{Player, list};
use crate::requests::*;

fn little_one() -> Player {
    let player = Player::new();
    player.choose("littleOne", true);
    player
}

fn follow_hand(player: &Player, view: &Value) -> Value {
    let hand = &view["hand"];
    player.view(match hand["to"] {
        Value::Null => fire(view, hand["from"].clone()),
        _ => swap(view, hand),
    })
}

fn finish(player: &Player, mut view: Value) -> Value {
    while view["result"].is_null() {
        view = follow_hand(player, &view);
    }
    assert_eq!(view["result"]["ending"], "won");
    view
}

fn win_level(player: &Player, level: u32) -> Value {
    finish(player, player.open_level(level))
}

fn freed(player: &Player) -> usize {
    list(&player.overview()["zoo"]["animals"]).iter().filter(|one| one["freed"] == true).count()
}

#[test]
fn her_win_carries_a_balloon_opens_the_next_level_and_touches_no_other_record() {
    let player = little_one();
    let ordinary = player.records()["journey"].take();
    let won = win_level(&player, 1);
    assert_eq!([&won["littleOne"], &won["canReview"]], [true, false]);
    assert_eq!([&won["movesLeft"], &won["hintsLeft"], &won["extraMoves"]], [&Value::Null; 3]);
    assert!(won["result"]["stars"] == 0 && won["result"]["newBest"] == false);
    player.refused(think(&review(game("journey", "level"))), "notAllowed");

    assert_eq!(player.states(3), ["won", "open", "locked"]);
    let level = player.map()["levels"][0].take();
    assert!(level["balloon"] == true && level["stars"] == 0 && level["best"] == 0);
    let mut expected = with(ordinary, "balloons", 1);
    expected["regionBalloons"][0] = 1.into();
    assert_eq!(player.records()["journey"], expected);
    assert_eq!(player.records()["history"][0]["littleOne"], true);
}

#[test]
fn she_can_free_every_animal_of_a_region_and_the_switch_takes_none_away() {
    let player = little_one();
    win_level(&player, 1);
    assert_eq!(freed(&player), 1);
    (2..=15).for_each(|level| _ = win_level(&player, level));
    assert_eq!(freed(&player), 6);

    let before = player.map();
    player.choose("littleOne", false);
    assert_eq!((freed(&player), player.map()), (6, before));
    assert_eq!(player.open_level(16)["littleOne"], false);
}

#[test]
fn a_later_ordinary_win_is_an_ordinary_one_and_a_later_balloon_leaves_it_whole() {
    let player = little_one();
    win_level(&player, 1);
    player.choose("littleOne", false);
    let won = player.win(1);
    assert!(won["result"]["stars"] == 3 && won["best"] == won["score"]);
    let records = player.records()["journey"].take();
    assert_eq!([&records["played"], &records["levelsWon"], &records["balloons"]], [1, 1, 1]);

    player.choose("littleOne", true);
    win_level(&player, 1);
    assert_eq!(player.records()["journey"], records);
    assert_eq!(player.map()["levels"][0]["best"], won["score"]);
}

#[test]
fn her_game_goes_on_as_hers_after_the_switch_is_off_and_after_a_restart() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    player.choose("littleOne", true);
    let begun = follow_hand(&player, &player.start_level(1, 1));
    player.choose("littleOne", false);
    player.ok(json!({"type": "flush"}));
    drop(player);

    let player = Player::on(&disk);
    assert_eq!(player.overview()["journey"]["inProgress"], json!({"level": 1, "movesLeft": null}));
    assert_eq!(player.open_level(1), begun);
    assert_eq!(begun["onRestart"], "discards");
    finish(&player, begun);
    assert_eq!(player.map()["levels"][0]["stars"], 0);
}

#[test]
fn a_game_of_hers_with_no_move_gives_way_once_the_switch_is_off() {
    let player = little_one();
    assert_eq!(player.open_level(1)["littleOne"], true);
    player.choose("littleOne", false);
    assert_eq!(player.open_level(1)["littleOne"], false);
}

#[test]
fn the_switch_alone_changes_no_game_but_she_takes_over_one_that_she_opens() {
    let player = Player::new();
    player.import(backup_of_game(1, HOPELESS));
    let ordinary = player.open_level(1);
    player.choose("littleOne", true);
    player.choose("littleOne", false);
    assert_eq!(player.open_level(1), ordinary);

    player.choose("littleOne", true);
    let hers = player.open_level(1);
    assert!(hers["littleOne"] == true && hers["tiles"] == ordinary["tiles"]);
    assert!(player.play_on(hers, 10)["result"].is_null());
}

#[test]
fn she_takes_over_a_game_that_was_already_on_the_screen_with_her_first_legal_move() {
    let player = Player::new();
    player.import(backup_of_game(1, HOPELESS));
    let last_move = player.play_level(1, 2);
    assert_eq!(last_move["movesLeft"], 1);
    player.choose("littleOne", true);
    player.refused(fire(&last_move, "h8"), "outOfRange");
    let hers = player.play_on(last_move, 1);
    assert!(hers["littleOne"] == true && hers["result"].is_null());
}

#[test]
fn she_carries_on_a_lost_game_that_waits_with_its_offer() {
    let player = Player::new();
    let lost = player.lose(1);
    player.choose("littleOne", true);
    let hers = player.open_level(1);
    assert!(hers["littleOne"] == true && hers["result"].is_null());
    assert_eq!(hers["goals"], lost["goals"]);
    assert!(player.play_on(hers, 10)["result"].is_null());
}

#[test]
fn her_hints_are_the_hands_move_and_never_run_out() {
    let player = little_one();
    player.import(backup_of_game(1, HOPELESS));
    let mut view = player.open_level(1);
    for _ in 0..5 {
        let hinted = player.think(&hint(&view))["view"].take();
        let ends = |advice: &Value| [advice["from"].clone(), advice["to"].clone()];
        assert_eq!(ends(&hinted["advice"]), ends(&view["hand"]));
        assert_eq!(hinted["hintsUsed"], 0);
        view = follow_hand(&player, &hinted);
    }
}

#[test]
fn backups_merge_balloons_stars_and_her_game_in_either_order() {
    let (child, parent) = (little_one(), Player::new());
    (1..=2).for_each(|level| _ = win_level(&child, level));
    let begun = follow_hand(&child, &child.open_level(3));
    parent.win(1);
    let (from_child, from_parent) = (child.profile(), parent.profile());
    child.import(from_parent);
    parent.import(from_child);

    assert_eq!(child.map(), parent.map());
    let records = parent.records()["journey"].take();
    assert_eq!([&records["stars"], &records["balloons"], &records["levelsWon"]], [3, 2, 1]);
    let carried = parent.open_level(3);
    assert!(carried["littleOne"] == true && carried["tiles"] == begun["tiles"]);
}

#[test]
fn her_expedition_has_a_balloon_and_an_ordinary_win_of_it_takes_the_balloons_place() {
    let tally = |player: &Player| {
        let record = player.records()["journey"].take();
        json!([record["expeditionsWon"], record["expeditionBalloons"]])
    };
    let (child, parent) = (Player::new(), Player::new());
    child.import(backup_of_expedition());
    child.choose("littleOne", true);
    finish(&child, child.view(start(numbered("expedition", 2))));
    assert_eq!(tally(&child), json!([1, 1]));

    parent.import(backup_of_expedition());
    expeditions::win(&parent);
    let (from_child, from_parent) = (child.profile(), parent.profile());
    child.import(from_parent);
    parent.import(from_child);
    assert_eq!([tally(&child), tally(&parent)], [json!([2, 0]), json!([2, 0])]);
}
