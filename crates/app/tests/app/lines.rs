//! The analysis board's lines, as a job.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list, number};
use crate::requests::*;

fn study(player: &Player, source: Value) -> Value {
    player.view(start(json!({"kind": "study", "source": source})))
}

fn study_of_text(player: &Player, text: &str) -> Value {
    study(player, json!({"kind": "text", "text": text}))
}

fn study_of_position(player: &Player, position: &str) -> Value {
    let options = &friend_spec(None)["options"];
    study(player, json!({"kind": "position", "options": options, "position": position}))
}

fn analyse(view: &Value) -> Value {
    json!({"type": "analyse", "id": view["game"]["id"]})
}

fn round(player: &Player, view: &Value) -> Value {
    player.think(&analyse(view))["lines"].take()
}

fn settled(player: &Player, view: &Value) -> Value {
    (0..1000).map(|_| round(player, view)).find(|lines| lines["isSettled"] == true).unwrap()
}

#[test]
fn rounds_deepen_three_playable_lines_and_then_stop() {
    let player = Player::new();
    let view = study_of_text(&player, "a3a4");
    let (first, last) = (round(&player, &view), settled(&player, &view));
    assert!(first["isSettled"] == false && number(&last["depth"]) > number(&first["depth"]));
    for lines in [first, last] {
        assert_eq!([&lines["text"], &lines["turn"]], [&view["text"], &view["turn"]]);
        assert_eq!(list(&lines["best"]).len(), 3);
        for line in list(&lines["best"]) {
            let is_it =
                |legal: &Value| ["from", "to"].iter().all(|end| legal[end] == line["ply"][end]);
            assert!(list(&view["moves"]).iter().any(is_it));
            assert_eq!(
                ["win", "draw", "loss"].map(|each| number(&line[each])).iter().sum::<u64>(),
                100
            );
        }
    }
}

#[test]
fn a_round_outlasts_a_move_and_says_which_game_it_was_about() {
    let player = Player::new();
    let before = study_of_text(&player, "a3a4");
    let job = player.start_job(&analyse(&before));
    let after = player.view(move_piece(&before, &cells("a7a6")));
    assert_eq!(player.wait(job)["lines"]["text"], before["text"]);
    let lines = round(&player, &after);
    assert_eq!(
        [&lines["text"], &lines["best"][0]["ply"]["piece"]["side"]],
        [&after["text"], &json!("red")]
    );
}

#[test]
fn a_small_ending_settles_on_its_exact_results() {
    let player = Player::new();
    let lines = settled(&player, &study_of_position(&player, "7/7/3l3/7/7/7/3L3/7/7 w"));
    assert!(list(&lines["best"]).iter().all(|line| line["forced"].is_object()), "{lines}");
}

#[test]
fn the_threats_are_captures_and_entries_of_the_den_and_a_finished_game_has_no_lines() {
    let player = Player::new();
    let view = study_of_position(&player, "6e/7/7/7/l6/C6/7/3d3/6T w");
    let lines = round(&player, &view);
    let targets: Vec<_> = list(&lines["threats"]).iter().map(|threat| &threat["to"]).collect();
    assert_eq!(targets, ["a4", "d1"]);
    assert_eq!(lines["best"][0]["forced"], json!({"result": "loss", "moves": 1}));

    let view = player.view(move_piece(&view, &cells("g1g2")));
    let over = round(&player, &player.view(move_piece(&view, &cells("d2d1"))));
    assert!(list(&over["best"]).is_empty() && list(&over["threats"]).is_empty());
    assert_eq!(over["isSettled"], true);
}

#[test]
fn analysing_a_live_games_position_costs_its_crown_once_and_that_is_saved() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let live = player.start_computer("rat", "blue", None);
    let live = player.move_and_reply(&live, &cells("a3a4"));
    let counts_as_help = |view| player.think(&analyse(view))["countsAsHelp"].take();
    let crown = |player: &Player| player.open(game("jungle", "computer"))["crown"].take();

    let [other, copy] =
        ["g3g4", live["text"].as_str().unwrap()].map(|it| study_of_text(&player, it));
    assert_eq!([counts_as_help(&other), crown(&player)], [json!(false), json!("atStake")]);
    let began_alike = study_of_text(&player, &format!("{} g1g2", live["text"].as_str().unwrap()));
    assert_eq!([counts_as_help(&began_alike), crown(&player)], [json!(false), json!("atStake")]);
    player.ok(json!({"type": "flush"}));
    assert_eq!([counts_as_help(&copy), counts_as_help(&copy)], [true, false]);
    drop(player);
    assert_eq!(crown(&Player::on(&disk)), "forfeited");
}

#[test]
fn a_study_that_is_not_there_is_refused() {
    Player::new().refused(think(&json!({"type": "analyse", "id": 7})), "noGame");
}
