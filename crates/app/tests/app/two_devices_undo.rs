//! Undo, in a game that another device or a backup has too.

use menagerie_app::Folder;
use serde_json::{Value, json};

use crate::counts::copy_of;
use crate::player::{Player, list, outcomes};
use crate::requests::*;
use crate::two_devices::{exchange, history, moves_in, sharing};

/// Four plies with no capture, which may be played from the start.
const OPENING: &str = "a3a4 a7a6 g3g4 g7g6";

fn sharing_the_opening() -> (Player, Player) {
    sharing(|a| {
        a.start_jungle(None);
        a.play_jungle(OPENING);
    })
}

fn undo(player: &Player, times: usize) -> Value {
    let view = player.open(game("jungle", "friend"));
    (0..times).fold(view, |view, _| player.view(act(&view, "undo")))
}

fn red_resigns(player: &Player) {
    player.ok(resign(&player.open(game("jungle", "friend")), "red"));
}

/// The count, and the lengths of the two lists that must agree with it.
fn blue_wins(player: &Player) -> Value {
    let records = player.records();
    let lists = [&records["jungle"]["recent"], &records["history"]].map(|it| list(it).len());
    json!([records["jungle"]["blueWins"], lists[0], lists[1]])
}

#[test]
fn undoing_and_redoing_does_not_take_a_copy_further() {
    let (a, b) = sharing_the_opening();
    a.play_jungle("a4a5 g6g5 a1a2 a9a8 g1g2 g9g8 b2c2 b8c8 f2e2 f8e8 c3d3");
    let fiddle = |view, action| b.view(act(&view, action));
    ["undo", "redo"].repeat(6).into_iter().fold(b.open(game("jungle", "friend")), fiddle);
    let told = exchange(&a, &b);
    assert_eq!(told.each_ref().map(outcomes), [["behind"], ["furtherAlong"]]);
    for player in [&a, &b] {
        assert_eq!(moves_in(player, "jungle", "friend"), 15);
        assert_eq!(player.overview()["aside"], json!([]));
    }
}

#[test]
fn undoing_on_one_device_does_not_rewind_the_other() {
    let (a, b) = sharing_the_opening();
    undo(&b, 3);
    let told = exchange(&a, &b);
    assert_eq!(told.each_ref().map(outcomes), [["behind"], ["furtherAlong"]]);
    assert_eq!([&a, &b].map(|player| moves_in(player, "jungle", "friend")), [4, 4]);
}

#[test]
fn a_line_that_was_left_by_undo_is_kept_from_the_device_that_still_has_it() {
    let (a, b) = sharing_the_opening();
    undo(&b, 2);
    b.play_jungle("a1a2");
    assert_eq!(outcomes(&a.import(b.profile())), ["setAside"]);
    assert_eq!((moves_in(&a, "jungle", "friend"), a.aside("moves")), (json!(4), vec![json!(3)]));
}

#[test]
fn a_backup_with_moves_to_redo_does_not_outlive_its_game() {
    let (a, _) = sharing_the_opening();
    undo(&a, 1);
    let b = a.second_device();
    red_resigns(&a);
    let told = exchange(&a, &b);
    assert_eq!(told.each_ref().map(outcomes), [["endedHere"], ["endedThere"]]);
}

#[test]
fn a_game_that_ends_after_an_undo_stays_ended_here_and_goes_on_where_it_has_more_play() {
    let endings: [fn(&Player); 2] = [red_resigns, |player| _ = player.start_jungle(None)];
    for (end, plays_on) in endings.into_iter().flat_map(|end| [(end, false), (end, true)]) {
        let (a, b) = sharing_the_opening();
        undo(&a, 2);
        if plays_on {
            a.play_jungle("a1a2");
        }
        end(&a);
        assert_eq!(outcomes(&exchange(&a, &b)[0]), ["endedHere"]);
        assert_eq!(a.overview()["inProgress"], json!([]));
        assert_eq!(moves_in(&b, "jungle", "friend"), 4);
    }
}

#[test]
fn an_undo_takes_a_result_back_on_every_device_but_only_from_the_one_that_counted_it() {
    let (a, b) = sharing(|a| {
        a.start_jungle(None);
        a.play_jungle("a3a4");
    });
    let losses = |player: &Player| player.records()["jungle"]["blueWins"].take();
    red_resigns(&a);
    exchange(&a, &b);
    undo(&b, 1);
    exchange(&a, &b);
    assert_eq!([losses(&a), moves_in(&a, "jungle", "friend")], [1, 1]);

    let resigned = a.view(resign(&a.play_jungle("a7a6"), "red"));
    let c = a.second_device();
    assert_eq!(losses(&c), 2);
    a.ok(act(&resigned, "undo"));
    exchange(&a, &c);
    assert_eq!([losses(&c), moves_in(&c, "jungle", "friend")], [1, 2]);
    assert_eq!(history(&c, "moves"), [1]);
}

#[test]
fn a_result_that_both_counted_stands_until_both_take_it_back() {
    for knows_of_the_other in [false, true] {
        let (a, b) = sharing_the_opening();
        red_resigns(&b);
        red_resigns(&a);
        if knows_of_the_other {
            exchange(&a, &b);
        }
        undo(&a, 1);
        a.import(b.profile());
        assert_eq!(blue_wins(&a), json!([1, 1, 1]));
        undo(&b, 1);
        exchange(&a, &b);
        assert_eq!(blue_wins(&a), json!([0, 0, 0]));
    }
}

#[test]
fn a_result_in_a_copied_folder_is_taken_back_only_once() {
    let first = tempfile::tempdir().unwrap();
    let open = |data: &tempfile::TempDir| Player::with(Folder::new(data.path()));
    for _ in 0..3 {
        let player = open(&first);
        player.start_jungle(None);
        player.ok(resign(&player.play_jungle(OPENING), "red"));
    }
    let copy = copy_of(&first);
    let (a, b) = (open(&first), open(&copy));
    undo(&a, 1);
    undo(&b, 1);
    exchange(&a, &b);
    assert_eq!(blue_wins(&a), json!([2, 2, 2]));
}
