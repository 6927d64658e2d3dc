//! The analysis board.

use menagerie_jungle::tree::Tree;
use menagerie_jungle::{Options, Position};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list, number};
use crate::requests::*;
use crate::study_player::*;

#[test]
fn both_sides_are_moved_and_every_line_is_kept() {
    let player = Player::new();
    let study = player.try_line(&player.view(empty_study()), "a3a4 a7a6 a4a5");
    let mut view = player.try_line(&study, "a3a4 g7g6");
    assert_eq!(moves_of(&view), "a3a4 a7a6 (g7g6) a4a5");

    for (place, line, script) in [
        (json!("nextBranch"), "a3a4 g7g6", ""),
        (json!("previousBranch"), "a3a4 a7a6", "takeBack move"),
        (json!("forward"), "a3a4 a7a6 a4a5", "move"),
        (json!("forward"), "a3a4 a7a6 a4a5", ""),
        (json!("start"), "", ""),
        (json!("back"), "", ""),
        (json!("end"), "a3a4 a7a6 a4a5", ""),
        (json!("back"), "a3a4 a7a6", "takeBack"),
        (json!({"node": 4}), "a3a4 g7g6", "takeBack move"),
    ] {
        let mut answer = player.ok(go_to(&view, place.clone()));
        view = answer["view"].take();
        let events: Vec<_> = list(&answer["script"]).iter().map(|it| it["type"].clone()).collect();
        assert_eq!(line_of(&view), line, "{place}");
        assert_eq!(events, Vec::from_iter(script.split_whitespace()), "{place}");
    }

    player.refused(go_to(&view, json!({"node": 5})), "outOfRange");
    player.refused(move_piece(&view, &cells("a4b4")), "refusedMove");
    player.refused(go_to(&study, "back"), "stale");
    player.refused(resign(&view, "red"), "notAllowed");
    player.refused(think(&hint(&view)), "notAllowed");
}

#[test]
fn a_branch_is_promoted_and_deleted_and_comes_back_until_the_next_change() {
    let player = Player::new();
    let study = player.try_line(&player.view(empty_study()), "a3a4 a7a6");
    let view = player.view(edit_study(&player.try_line(&study, "a3a4 g7g6 g3g4"), "promote"));
    assert_eq!(moves_of(&view), "a3a4 g7g6 (a7a6) g3g4");

    let view = player.view(edit_study(&player.view(go_to(&view, "back")), "deleteBranch"));
    assert_eq!([moves_of(&view), line_of(&view)], ["a3a4 a7a6", "a3a4"]);
    let view = player.view(go_to(&player.try_line(&view, "a3a4 a7a6"), "start"));
    player.refused(edit_study(&view, "deleteBranch"), "notAllowed");
    let view = player.view(act(&view, "undo"));
    assert_eq!([moves_of(&view), line_of(&view)], ["a3a4 g7g6 (a7a6) g3g4", "a3a4 g7g6"]);

    let view = player.try_line(&player.view(edit_study(&view, "deleteBranch")), "b2b3");
    assert_eq!(view["canUndo"], false);
    player.refused(act(&view, "undo"), "notAllowed");
}

#[test]
fn a_game_is_analysed_once_it_is_over_and_goes_on_past_its_resignation() {
    let player = Player::new();
    player.start_jungle(None);
    let played = player.play_jungle("a3a4 a7a6");
    player.refused(study_of_game(played["game"].clone(), None), "notAllowed");
    player.view(resign(&played, "red"));

    let study = player.view(study_of_game(played["game"].clone(), None));
    assert_eq!([&study["result"], &study["options"]["jumps"]], [&Value::Null, &json!("lion")]);
    assert_eq!(line_of(&study), "a3a4 a7a6");
    assert!(player.studies().is_empty(), "a game that was only looked at is listed");
    player.view(move_piece(&study, &cells("a4a5")));
    assert_eq!(player.studies().len(), 1);

    let again = player.view(study_of_game(past(&played), Some(1)));
    assert_eq!(again["id"], study["id"]);
    assert_eq!([moves_of(&again), line_of(&again)], ["a3a4 a7a6 a4a5", "a3a4"]);
    player.refused(study_of_game(past(&played), Some(3)), "outOfRange");

    // With the player's own move gone, it is only the game again.
    player.view(edit_study(&player.view(go_to(&again, "end")), "deleteBranch"));
    assert!(player.studies().is_empty());
    assert_eq!(player.open(past(&played))["result"]["ending"], "resigned");
}

#[test]
fn a_deleted_branch_can_be_brought_back_after_the_game_is_opened_again() {
    let player = Player::new();
    let own = player.try_line(&look_at(&player, "a3a4 a7a6"), "a3a4 g7g6");
    player.view(edit_study(&player.view(go_to(&own, "back")), "deleteBranch"));
    let again = look_at(&player, "a3a4 a7a6");
    assert_eq!(moves_of(&player.view(act(&again, "undo"))), "a3a4 a7a6 (g7g6)");
}

#[test]
fn a_pasted_study_is_kept_with_its_variations() {
    let player = Player::new();
    let study = player.view(study_of_text("1. a3a4 a7a6 (1... g7g6 2. g3g4) 2. a4a5"));
    assert_eq!(moves_of(&study), "a3a4 a7a6 (g7g6 g3g4) a4a5");
    assert_eq!(player.studies()[0]["id"], study["id"]);
}

#[test]
fn no_study_opens_on_a_live_game_an_unsolved_puzzle_or_a_bad_source() {
    let player = Player::new();
    let specs = [computer_spec("rat", "blue", None), numbered("puzzle", 1), mode_spec("classic")];
    let options = &friend_spec(None)["options"];
    let by_link = json!({"kind": "jungleInvitation", "options": options, "side": "red"});
    for spec in specs.into_iter().chain([by_link]) {
        let live = player.view(start(spec));
        player.refused(study_of_game(live["game"].clone(), None), "notAllowed");
    }
    player.refused(study_of_text("a3a4 a4a5"), "badGameText");
    let position = json!({"kind": "position", "options": options, "position": "7/7 w"});
    player.refused(study_of(position), "badPosition");
}

#[test]
fn a_study_is_seen_from_the_players_own_side() {
    let player = Player::new();
    let over = player.view(resign(&player.view(start(computer_spec("rat", "red", None))), "blue"));
    let study = player.view(study_of_game(over["game"].clone(), None))["study"].take();
    assert_eq!([&study["nearSide"], &study["origin"]], ["blue", "computer"]);
}

#[test]
fn a_study_comes_back_after_a_restart_at_the_same_node() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let study = player.try_line(&player.view(empty_study()), "a3a4 a7a6");
    player.try_line(&study, "g3g4");
    let own = player.view(name_study(&player.try_line(&study, "a3a4 g7g6"), "  Left  wing "));
    assert_eq!(own["study"]["name"], "Left wing");
    player.refused(name_study(&own, &"long".repeat(10)), "titleTooLong");
    let looked_at = player.view(go_to(&look_at(&player, "b2b3 b8b7"), "back"));
    let listed = player.studies();
    assert_eq!([&listed[0]["plies"], &listed[0]["branches"]], [2, 2]);
    drop(player);

    let player = Player::on(&disk);
    for old in [own, looked_at] {
        let new = player.open_study(&old);
        assert_eq!([moves_of(&new), line_of(&new)], [moves_of(&old), line_of(&old)]);
    }
    assert_eq!(player.studies(), listed);
}

#[test]
fn only_looking_fills_neither_the_list_nor_the_save() {
    let player = Player::new();
    let options = &friend_spec(None)["options"];
    let set_up =
        json!({"kind": "position", "options": options, "position": "l6/7/7/7/7/7/7/7/L6 b"});
    let set_up = player.view(study_of(set_up));
    (0..20).for_each(|_| _ = player.view(empty_study()));
    assert_eq!(Vec::from_iter(player.studies().iter().map(|row| &row["id"])), [&set_up["id"]]);
    let saved: Value = serde_json::from_str(&player.profile()).unwrap();
    assert_eq!(list(&saved["profile"]["studies"]["all"]).len(), 1 + 5);
}

#[test]
fn one_study_too_many_is_refused_until_another_is_deleted() {
    let player = Player::new();
    let most = number(&player.overview()["limits"]["studies"]);
    let named = |_| player.view(name_study(&player.view(empty_study()), "Mine"));
    let last = (0..most).map(named).fold(Value::Null, |_, study| study);

    let looked_at = player.view(go_to(&look_at(&player, "a3a4"), "back"));
    player.refused(move_piece(&looked_at, &cells("g3g4")), "tooManyStudies");
    player.try_line(&last, "g3g4");
    player.ok(discard(last["game"].clone()));
    player.refused(open(last["game"].clone()), "noGame");
    player.view(move_piece(&looked_at, &cells("g3g4")));
}

#[test]
fn a_full_study_takes_no_new_move_but_can_be_read_and_pruned() {
    let player = Player::new();
    let most = number(&player.overview()["limits"]["studyPlies"]) as usize;
    let mut tree = Tree::new(Position::start(), Options::default());
    for node in 0..most {
        tree.go_to(node);
        for legal in tree.game().legal_moves().into_iter().take(most - tree.count_plies()) {
            tree.play(legal.into()).unwrap();
            tree.go_to(node);
        }
    }
    let study = player.try_line(&player.view(empty_study()), "a3a4");
    let mut backup: Value = serde_json::from_str(&player.profile()).unwrap();
    backup["profile"]["studies"]["all"][0]["tree"] = json!(tree);
    let player = Player::new();
    player.import(backup.to_string());

    let at_end = player.view(go_to(&player.try_line(&study, "a3a4 a7a6"), "end"));
    let new_move = &at_end["moves"][0];
    player.refused(move_piece(&at_end, new_move), "studyFull");
    let pruned = player.view(edit_study(&at_end, "deleteBranch"));
    player.view(move_piece(&pruned, list(&at_end["history"]).last().unwrap()));
}
