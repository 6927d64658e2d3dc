//! Setting up a position of Jungle, playing on from it, and sending it.

use serde_json::{Value, json};

use crate::jungle_link_player::*;
use crate::player::{Player, list, text};
use crate::requests::*;

/// Red enters the den with d8d9.
const WIN_IN_ONE: &str = "l6/3L3/7/7/7/7/7/7/7 w";
const BLUE_TO_MOVE: &str = "l6/7/7/7/7/7/7/7/6T b";

fn options() -> Value {
    with(friend_spec(None)["options"].take(), "dogBeatsWolf", true)
}

fn judge(position: Option<&str>) -> Value {
    let which = json!({"kind": "jungleDraft", "position": position, "options": options()});
    json!({"type": "catalog", "which": which})
}

fn study_of(position: &str) -> Value {
    let source = json!({"kind": "position", "position": position, "options": options()});
    start(json!({"kind": "study", "source": source}))
}

fn invitation_from(position: &str, side: &str) -> Value {
    start(with(invitation_spec(side), "position", position))
}

impl Player {
    fn send_position(&self, study: &Value) -> String {
        let subject = json!({"kind": "study", "id": study["id"], "foot": "blue"});
        text(&self.ok(json!({"type": "send", "subject": subject}))["link"]).to_owned()
    }

    fn take_position(&self, link: &str) -> Value {
        let id = self.ok(with_link("acceptLink", link))["accepted"]["id"].take();
        self.open(json!({"kind": "study", "id": id}))
    }

    fn position_offer(&self, link: &str) -> Value {
        self.ok(with_link("readLink", link))["preview"]["offer"]["offer"].take()
    }

    fn count_studies(&self) -> usize {
        list(&self.ok(json!({"type": "catalog", "which": {"kind": "studies"}}))["studies"]).len()
    }
}

#[test]
fn a_draft_comes_back_with_its_flaws_and_the_ranks_of_its_rules() {
    let player = Player::new();
    let usual = player.ok(judge(None))["draft"].take();
    assert_eq!(usual["flaws"], json!([]));
    assert_eq!(usual["pieces"].as_object().unwrap().len(), 16);
    assert_eq!(usual["animals"][6], json!({"side": "red", "animal": "dog", "rank": 4}));

    let flawed = player.ok(judge(Some("7/7/7/7/1L5/7/7/7/7 b")))["draft"].take();
    let flaws = json!([
        {"cause": {"kind": "inRiver"}, "cells": ["b5"]},
        {"cause": {"kind": "noAnimals", "side": "blue"}, "cells": []},
    ]);
    assert_eq!([&flawed["flaws"], &flawed["turn"]], [&flaws, &json!("blue")]);
    for bad in ["", "7/7 w", "LL5/7/7/7/7/7/7/7/7 w"] {
        player.refused(judge(Some(bad)), "badPosition");
    }
}

#[test]
fn the_player_takes_either_side_when_playing_on() {
    let player = Player::new();
    let study = player.view(study_of(BLUE_TO_MOVE));
    for (side, computer) in [("red", "blue"), ("blue", "red")] {
        let spec = with(practice_spec(study["game"].clone(), 0), "level", "lion");
        let view = player.view(replace(with(spec, "side", side)));
        assert_eq!(view["opponent"], json!({"level": "lion", "side": computer}));
        assert_eq!(view["awaitsComputer"], computer == "blue");
        assert_eq!([&view["position"], &view["options"]], [&study["position"], &study["options"]]);
    }
}

#[test]
fn a_win_from_a_set_up_position_earns_nothing() {
    let (player, friend) = (Player::new(), Player::new());
    let study = player.view(study_of(WIN_IN_ONE));
    let before = player.records();
    for level in [json!("elephant"), Value::Null] {
        let spec = with(practice_spec(study["game"].clone(), 0), "level", level);
        let won = player.deed(&player.view(replace(spec)), "d8d9");
        assert_eq!([&won["result"]["winner"], &won["crown"]], [&json!("red"), &Value::Null]);
    }

    let invitation = player.send_jungle(&player.view(invitation_from(WIN_IN_ONE, "blue")));
    let lost = player.take_jungle(&friend.answer_jungle(&invitation, "d8d9"));
    let rematch = player.send_jungle(&player.deed(&player.view(rematch_of(&lost)), "d8d9"));
    assert_eq!(friend.take_jungle(&rematch)["link"]["isSetUp"], true);
    for each in [player, friend] {
        assert_eq!(each.records(), before);
        assert_eq!(each.jungle_score(), json!([]));
    }
}

#[test]
fn an_invitation_shows_its_position_and_several_can_answer_one_in_which_blue_begins() {
    let host = Player::new();
    let moved = host.deed(&host.view(invitation_from(BLUE_TO_MOVE, "blue")), "a9a8");
    let link = host.send_jungle(&moved);
    for (answer, arrival) in [("g1g2", "answer"), ("g1f1", "anotherAnswer")] {
        let guest = Player::new();
        let offer = guest.jungle_offer(&link);
        assert_eq!(offer["arrival"], "invitation");
        assert_eq!(offer["setUp"]["pieces"], moved["pieces"]);
        let reply = guest.answer_jungle(&link, answer);
        let offer = host.jungle_offer(&reply);
        assert_eq!([&offer["arrival"], &offer["movesElsewhere"]], [&json!(arrival), &json!(0)]);
        assert_eq!(moves_of(&host.take_jungle(&reply)), format!("a9a8 {answer}"));
    }
    let mirrored = host.view(invitation_from("t5l/1c3d1/e1w1p1r/7/7/7/R1P1W1E/1D3C1/L5T w", "red"));
    assert_eq!(mirrored["link"]["isSetUp"], false);
    host.refused(invitation_from("l2L3/7/7/7/7/7/7/7/7 b", "red"), "badPosition");
}

#[test]
fn a_position_that_is_sent_becomes_one_study_however_often_it_is_opened() {
    let (sender, friend) = (Player::new(), Player::new());
    let study = sender.deed(&sender.view(study_of(BLUE_TO_MOVE)), "a9a8");
    let link = sender.send_position(&study);

    let before = friend.profile();
    let offer = friend.position_offer(&link);
    assert_eq!(friend.profile(), before);
    assert_eq!([&offer["board"]["pieces"], &offer["isKept"]], [&study["pieces"], &json!(false)]);

    let opened = friend.take_position(&link);
    for field in ["position", "options", "history"] {
        assert_eq!(opened[field], study[field]);
    }
    assert_eq!(opened["study"]["nearSide"], "blue");
    friend.deed(&opened, "g1g2");
    assert_eq!(friend.position_offer(&link)["isKept"], true);
    let again = friend.take_position(&link);
    assert_eq!([&again["id"], &again["position"]], [&opened["id"], &study["position"]]);
    assert_eq!((list(&again["study"]["nodes"]).len(), friend.count_studies()), (3, 1));

    assert_eq!(sender.take_position(&link)["id"], study["id"]);
    assert_eq!(sender.count_studies(), 1);
    friend.refused(with_link("acceptLink", &link[..link.len() - 3]), "linkCut");
}

#[test]
fn a_deleted_study_comes_back_from_its_link_and_two_devices_merge_theirs() {
    let (sender, friend) = (Player::new(), Player::new());
    let link = sender.send_position(&sender.view(study_of(BLUE_TO_MOVE)));
    let tablet = friend.second_device();
    friend.ok(discard(friend.take_position(&link)["game"].take()));
    assert_eq!(friend.count_studies(), 0);
    friend.take_position(&link);
    tablet.take_position(&link);
    friend.import(tablet.profile());
    assert_eq!(friend.count_studies(), 1);
}
