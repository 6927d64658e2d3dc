use serde_json::{Value, json};

use crate::player::{Player, list};
use crate::requests::*;

/// Red's cat is one step from the den.
const NEARLY_WON: &str = "l6/3C3/7/7/7/7/7/7/7 w";

fn tallies(player: &Player) -> Value {
    let record = &player.records()["jungle"];
    json!([record["played"], record["redWins"], record["blueWins"], list(&record["recent"]).len()])
}

#[test]
fn a_bad_request_gets_its_code_and_changes_nothing() {
    let player = Player::new();
    player.refused(open(game("jungle", "friend")), "noGame");
    let earlier = player.start_jungle(None);
    let view = player.start_jungle(None);
    player.refused(move_piece(&earlier, &cells("a3a4")), "stale");
    player.refused(move_piece(&view, &cells("g3h3")), "outOfRange");
    player.refused(act(&view, "undo"), "notAllowed");
    player.refused(act(&view, "redo"), "notAllowed");
    let lion_in_the_river = replace(friend_spec(Some("t6/7/7/7/1L5/7/7/7/7 w")));
    player.refused(lion_in_the_river, "badPosition");

    player.play_jungle("a3a4");
    for kind in ["undo", "redo"] {
        player.refused(act(&view, kind), "stale");
    }
    player.refused(resign(&view, "red"), "stale");
}

#[test]
fn a_refused_move_names_the_rule_and_the_animals() {
    let player = Player::new();
    let view = player.start_jungle(Some("7/7/7/7/7/r6/E6/7/7 w"));
    let error = player.refused(move_piece(&view, &cells("a3a4")), "refusedMove");
    let refusal = json!({"reason": "elephantVersusRat", "animal": "elephant", "target": "rat"});
    assert_eq!(error["refusal"], refusal);
}

#[test]
fn a_finished_game_stays_in_its_slot_and_takes_no_more_moves() {
    let player = Player::new();
    assert_eq!(player.start_jungle(Some(NEARLY_WON))["trapped"], json!(["d8"]));
    let won = player.play_jungle("d8d9");
    assert_eq!(won["result"], json!({"winner": "red", "ending": "den"}));
    player.refused(move_piece(&won, &cells("a9a8")), "gameOver");
    player.refused(resign(&won, "blue"), "gameOver");
    assert_eq!(player.open(game("jungle", "friend")), won);
    assert_eq!(player.overview()["inProgress"], json!([]));
}

#[test]
fn a_game_counts_once_and_only_while_it_is_over() {
    let player = Player::new();
    player.start_jungle(Some(NEARLY_WON));
    let mut view = player.play_jungle("d8d9");
    for kind in ["undo", "redo", "undo"] {
        view = player.view(act(&view, kind));
    }
    assert_eq!(tallies(&player), json!([0, 0, 0, 0]));

    view = player.view(resign(&view, "red"));
    assert_eq!(view["result"], json!({"winner": "blue", "ending": "resigned"}));
    assert_eq!(tallies(&player), json!([1, 0, 1, 1]));
    assert_eq!(player.view(act(&view, "undo"))["result"], Value::Null);
    assert_eq!(tallies(&player), json!([0, 0, 0, 0]));

    player.start_jungle(Some(NEARLY_WON));
    player.play_jungle("d8d9");
    assert_eq!(tallies(&player), json!([1, 1, 0, 1]));
}

#[test]
fn home_remembers_the_options_and_the_game() {
    let player = Player::new();
    let options = player.start_jungle(None)["options"].take();
    let unasked = ["elephantTakesRat", "ratsCrossBank", "dogBeatsWolf", "mirrored"];
    let asked = friend_spec(None)["options"].take();
    assert_eq!(options, unasked.iter().fold(asked, |options, rule| with(options, rule, false)));
    let view = player.play_jungle("a3a4");
    let overview = player.overview();
    assert_eq!(overview["jungleOptions"], options);
    let [shown] = list(&overview["inProgress"]) else { panic!("{overview}") };
    assert_eq!(
        json!([shown["game"], shown["moves"], shown["opponent"], shown["puzzle"]]),
        json!([view["game"], 1, null, null])
    );
}
