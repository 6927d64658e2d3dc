//! What a view says of who can take whom.

use serde_json::{Value, json};

use crate::player::{Player, list};
use crate::requests::*;

#[test]
fn a_jungle_view_has_the_waiting_sides_captures_and_each_moves_hunters() {
    let view = Player::new().start_jungle(Some("7/7/7/7/7/7/7/l6/W1t4 w"));
    assert_eq!(view["threats"], json!([cells("a2a1")]));
    let [only] = list(&view["moves"]) else { panic!("{view}") };
    assert_eq!(json!([only["to"], only["hunters"]]), json!(["b1", ["c1"]]));
}

#[test]
fn a_flip_moves_hunters_are_just_those_that_can_take_it_next() {
    let (player, mut hunted) = (Player::new(), 0);
    let mut view = player.view(replace(seeded(flip_spec(None, "first"), 1)));
    while view["result"].is_null() {
        let moves = list(&view["moves"]);
        let turn = moves[7 * list(&view["history"]).len() % moves.len()].clone();
        view = player.view(flip_or_move(&view, &turn));
        let replies = list(&view["moves"]).iter().filter(|reply| reply["to"] == turn["to"]);
        let takers = replies.filter(|reply| reply["capture"] == true && turn["from"] != turn["to"]);
        assert_eq!(turn["hunters"], takers.map(|reply| reply["from"].clone()).collect::<Value>());
        hunted += list(&turn["hunters"]).len();
    }
    assert!(hunted > 0);
}
