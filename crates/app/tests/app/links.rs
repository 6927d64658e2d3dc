//! What holds for a link of any kind: its sender, its address, and its refusal.

use menagerie_link::{APP_ADDRESS, Link, Sender};
use serde_json::{Value, json};

use crate::jungle_link_player::*;
use crate::player::{Player, text};
use crate::race_player::last_swap;
use crate::requests::*;

fn rename(player: &Player, face: &str, name: &str) {
    let details = json!({"face": face, "name": name, "littleOne": false});
    let change = json!({"kind": "edit", "player": 1, "details": details});
    player.ok(json!({"type": "changeFamily", "change": change}));
}

fn sender_of(link: &str, reader: &Player) -> Value {
    let sender = reader.ok(with_link("readLink", link))["preview"]["sender"].take();
    json!([sender["face"], sender["name"]])
}

fn friend_of(player: &Player) -> Value {
    let friend = player.jungle_list()["rows"][0]["friend"].take();
    json!([friend["face"], friend["name"]])
}

fn signed(link: &str, face: u8, name: &str) -> String {
    let sender = Sender { id: 9, face, name: Some(name.into()) };
    Link { sender, ..Link::find(link).unwrap() }.write(APP_ADDRESS).unwrap()
}

#[test]
fn a_bad_link_is_refused_with_its_cause_and_changes_nothing() {
    let (_, blue, links) = played_by_link("a3a4");
    let link = &links[0];
    let faults = [
        ("Hello!".to_owned(), "noLink"),
        (format!("{link}{}", " ".repeat(100_000)), "linkTextTooLong"),
        (format!("#link1{}", "a".repeat(3_000)), "linkTooLong"),
        (link[..link.len() - 3].to_owned(), "linkCut"),
        (link.replace("#link1", "#link2"), "linkAltered"),
        (signed(link, 0, &"x".repeat(25)), "linkAltered"),
    ];
    for (text, code) in faults {
        for request in ["readLink", "acceptLink"] {
            blue.refused(with_link(request, &text), code);
        }
    }
}

#[test]
fn a_link_names_each_face_by_a_place_that_never_changes() {
    let (_, blue, links) = played_by_link("a3a4");
    let faces = (0..13).map(|place| sender_of(&signed(&links[0], place, ""), &blue)[0].take());
    let expected = "lion fox chick owl panda koala tiger rabbit cat dog wolf mouse lion";
    assert_eq!(faces.collect::<Vec<_>>(), expected.split(' ').collect::<Vec<_>>());
}

#[test]
fn a_senders_name_is_tidied_like_a_typed_one() {
    let (_, blue, links) = played_by_link("a3a4");
    let name_in = |name| sender_of(&signed(&links[0], 0, name), &blue)[1].take();
    assert_eq!(name_in(" \u{202e}Mei  <b>"), "Mei <b>");
    assert_eq!(name_in("\u{200b} "), Value::Null);
}

#[test]
fn a_friend_goes_by_their_newest_name_whatever_old_link_or_backup_comes() {
    let (red, blue) = (Player::new(), Player::new());
    rename(&red, "fox", "Mei");
    let first = red.send_jungle(&red.deed(&red.view(start(invitation_spec("red"))), "a3a4"));
    let reply = blue.answer_jungle(&first, "a7a6");
    assert_eq!(friend_of(&blue), json!(["fox", "Mei"]));
    let (old_backup, tablet) = (blue.profile(), blue.second_device());

    rename(&red, "owl", "梅");
    blue.take_jungle(&red.answer_jungle(&reply, "g3g4"));
    blue.take_jungle(&first);
    blue.import(old_backup);
    tablet.import(blue.profile());
    assert_eq!(
        [friend_of(&blue), friend_of(&tablet)],
        [json!(["owl", "梅"]), json!(["owl", "梅"])]
    );
}

#[test]
fn a_move_is_not_sent_to_an_address_that_cannot_carry_it() {
    let red = Player::new();
    let view = red.deed(&red.view(start(invitation_spec("red"))), "a3a4");
    let to = |address: &str| json!({"type": "send", "subject": {"kind": "jungle", "id": view["id"]}, "address": address});
    for address in ["", "https://example.org/#home", "https://example.org/a b", &"x".repeat(401)] {
        red.refused(to(address), "badRequest");
    }
    let link = red.ok(to("https://example.org/play/"))["link"].take();
    assert!(text(&link).starts_with("https://example.org/play/#link1"), "{link}");
}

#[test]
fn a_link_to_another_player_of_the_device_is_theirs_alone() {
    let (_, blue, links) = played_by_link("a3a4 a7a6");
    let (red, reply) = (Player::new(), &links[1]);
    let move_for_blue = red.answer_jungle(reply, "a4a5");
    let answer = red.race_and_answer(&blue.dare(1), last_swap);
    let challenge = red.dare(2);
    let for_player = |link| blue.ok(with_link("readLink", link))["preview"]["forPlayer"].take();

    blue.switch(blue.add_player("owl", "Mei"));
    for link in [&move_for_blue, &answer] {
        assert_eq!(for_player(link), 1);
        blue.refused(with_link("acceptLink", link), "notAllowed");
    }
    assert_eq!(for_player(&challenge), Value::Null);
    blue.switch(1);
    assert_eq!([for_player(&move_for_blue), for_player(&answer)], [Value::Null, Value::Null]);
}

#[test]
fn a_preview_gives_the_link_without_the_message_round_it() {
    let link = played_by_link("a3a4").2.remove(0);
    let message = format!("{link} See you! {}", &link[..link.len() - 3]);
    let fragment = Player::new().ok(with_link("readLink", &message))["preview"]["fragment"].take();
    assert_eq!(format!("{APP_ADDRESS}{}", text(&fragment)), link);
}
