//! The old view plus the script is the new view, using nothing but the JSON.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Map, Value, json};

use crate::player::{MODES, Player, list, number, text};
use crate::requests::*;

pub type Board = Map<String, Value>;

pub fn lift(board: &mut Board, cell: &Value) -> Value {
    board.remove(text(cell)).expect("the cell is occupied")
}

pub fn place(board: &mut Board, cell: &Value, item: &Value) {
    assert_eq!(board.insert(text(cell).to_owned(), item.clone()), None, "{cell} is occupied");
}

pub fn slide(board: &mut Board, moves: &[Value]) {
    let lifted: Vec<_> = moves.iter().map(|step| lift(board, &step["from"])).collect();
    moves.iter().zip(lifted).for_each(|(step, tile)| place(board, &step["to"], &tile));
}

pub fn exchange(board: &mut Board, swap: &Value) {
    slide(board, &[swap.clone(), json!({"from": swap["to"], "to": swap["from"]})]);
}

pub fn place_all(board: &mut Board, tiles: &Value) {
    list(tiles).iter().for_each(|new| place(board, &new["cell"], &new["tile"]));
}

fn check_match3(old: &Value, reply: &Value) {
    let mut board = old["tiles"].as_object().unwrap().clone();
    let (mut score, mut level) = (number(&old["score"]), &old["level"]["number"]);
    for event in list(&reply["script"]) {
        match text(&event["type"]) {
            "swap" => exchange(&mut board, event),
            "clear" => {
                list(&event["cells"]).iter().for_each(|cell| _ = lift(&mut board, cell));
                place_all(&mut board, &event["made"]);
                score += number(&event["points"]);
            }
            "fall" => {
                slide(&mut board, list(&event["moves"]));
                place_all(&mut board, &event["spawns"]);
            }
            "reshuffle" => {
                slide(&mut board, list(&event["moves"]));
                assert_eq!(json!(board), event["tiles"]);
            }
            "levelUp" => level = &event["level"],
            other => panic!("unknown event {other}"),
        }
    }
    let new = &reply["view"];
    assert_eq!(
        json!([board, score, level]),
        json!([new["tiles"], new["score"], new["level"]["number"]])
    );
}

fn check_jungle(old: &Value, reply: &Value) {
    let mut board = old["pieces"].as_object().unwrap().clone();
    let mut history = list(&old["history"]).to_vec();
    for event in list(&reply["script"]) {
        let ply = &event["ply"];
        let captured = Some(&ply["captured"]).filter(|piece| !piece.is_null());
        if event["type"] == "move" {
            assert_eq!(board.remove(text(&ply["to"])).as_ref(), captured);
            assert_eq!(lift(&mut board, &ply["from"]), ply["piece"]);
            place(&mut board, &ply["to"], &ply["piece"]);
            history.push(ply.clone());
        } else {
            assert_eq!(lift(&mut board, &ply["to"]), ply["piece"]);
            place(&mut board, &ply["from"], &ply["piece"]);
            captured.inspect(|piece| place(&mut board, &ply["to"], piece));
            assert_eq!(history.pop().as_ref(), Some(ply));
        }
    }
    assert_eq!(json!([board, history]), json!([reply["view"]["pieces"], reply["view"]["history"]]));
}

#[test]
fn a_long_arcade_run_shows_every_kind_of_event() {
    let player = Player::new();
    let mut view = player.start("arcade", 1);
    let mut seen = BTreeSet::new();
    for _ in 0..5000 {
        // Firing specials at once leaves none to keep a dead board alive.
        let preview = list(&view["previews"]).first();
        let mut reply = player.ok(swap(&view, preview.unwrap_or(&view["swaps"][0])));
        check_match3(&view, &reply);
        if let Some(preview) = preview {
            let (clear, blast) = (&reply["script"][0], &reply["script"][0]["blasts"][0]);
            assert_eq!(blast["cells"], preview["cells"]);
            assert!(list(&clear["hits"]).is_empty() && list(&clear["collected"]).is_empty());
        }
        seen.extend(list(&reply["script"]).iter().map(|event| text(&event["type"]).to_owned()));
        view = reply["view"].take();
        if seen.len() == 5 {
            break;
        }
    }
    assert_eq!(json!(seen), json!(["clear", "fall", "levelUp", "reshuffle", "swap"]));
}

proptest! {
    #![proptest_config(crate::fixed_cases(8))]

    #[test]
    fn match3_scripts_lead_to_the_view(seed: u64, picks: [prop::sample::Index; 30]) {
        let player = Player::new();
        for mode in MODES {
            let mut view = player.start(mode, seed);
            for pick in &picks {
                if view["result"].is_null() {
                    let mut reply = player.ok(swap(&view, pick.get(list(&view["swaps"]))));
                    check_match3(&view, &reply);
                    view = reply["view"].take();
                }
            }
        }
    }

    #[test]
    fn jungle_scripts_lead_to_the_view(
        picks in prop::collection::vec((0..6, any::<prop::sample::Index>()), 100),
    ) {
        let player = Player::new();
        let mut view = player.start_jungle(Some("7/7/r1p1w1e/l2t2d/7/E2L2C/2W1P1R/7/7 w"));
        for (action, pick) in picks {
            let moves = list(&view["moves"]);
            let capture = moves.iter().find(|legal| legal["capture"] == true);
            let request = if view["canUndo"] == true && (action == 0 || moves.is_empty()) {
                act(&view, "undo")
            } else if view["canRedo"] == true && action < 3 {
                act(&view, "redo")
            } else {
                move_piece(&view, capture.unwrap_or(pick.get(moves)))
            };
            let mut reply = player.ok(request);
            check_jungle(&view, &reply);
            view = reply["view"].take();
        }
    }
}
