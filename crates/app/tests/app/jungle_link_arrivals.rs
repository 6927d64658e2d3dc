//! Links that are old, stray, crossed or forged.

use menagerie_jungle::{Game, Side};
use serde_json::json;

use crate::jungle_link_player::*;
use crate::player::Player;

fn game(text: &str) -> Game {
    format!("jumps lion {text}").parse().unwrap()
}

#[test]
fn an_old_link_the_same_link_and_ones_own_change_nothing() {
    let (red, blue, links) = played_by_link("a3a4 a7a6 g3g4");
    blue.deed(&blue.take_jungle(&links[2]), "g7g6");
    for (link, arrival) in links.iter().zip(["old", "own", "same"]) {
        blue.is_unmoved_by(link, arrival);
    }
    for (link, arrival) in links.iter().zip(["own", "old", "own"]) {
        red.is_unmoved_by(link, arrival);
    }
    assert_eq!(moves_of(&blue.only_jungle()), "a3a4 a7a6 g3g4 g7g6");
}

#[test]
fn a_link_cannot_rewrite_the_game_resign_for_us_or_agree_an_unoffered_draw() {
    let (_, blue, links) = played_by_link("a3a4 a7a6 g3g4");
    for (text, arrival) in [
        ("g3g4 a7a6 a3a4", "rewritten"),
        ("a3a4 g7g6 g3g4", "rewritten"),
        ("g3g4 red resigns", "rewritten"),
        ("DogBeatsWolf a3a4 a7a6 g3g4", "otherTerms"),
        ("red cat a1 blue rat a7", "otherTerms"),
        ("a3a4 a7a6 blue resigns", "resignsForYou"),
        ("a3a4 a7a6 g3g4 g7g6 blue resigns", "resignsForYou"),
        ("a3a4 a7a6 draw agreed", "unofferedDraw"),
        ("a3a4 a7a6 g3g4 draw agreed", "unofferedDraw"),
    ] {
        blue.is_unmoved_by(&forge(&links[2], |link| link.game = game(text)), arrival);
    }
    blue.is_unmoved_by(&forge(&links[2], |link| link.sender_side = Side::Blue), "otherTerms");

    // The friend cannot make our offer for us, and one that has lapsed cannot be accepted.
    let ours = forge(&links[2], |link| (link.game, link.offers_draw) = (game("a3a4 a7a6"), true));
    blue.is_unmoved_by(&ours, "same");
    blue.send_jungle(&blue.deed(&blue.only_jungle(), "offerDraw"));
    blue.take_jungle(&links[2]);
    let late = forge(&links[2], |link| link.game = game("a3a4 a7a6 draw agreed"));
    blue.is_unmoved_by(&late, "unofferedDraw");
    assert_eq!(blue.jungle_score(), json!([]));
}

#[test]
fn an_answer_cannot_change_the_invitation() {
    let (red, _, links) = played_by_link("a3a4 a7a6");
    red.is_unmoved_by(&forge(&links[1], |link| link.game = game("g3g4 a7a6")), "rewritten");
    let other_rules = forge(&links[1], |link| link.game = game("NoChasing a3a4 a7a6"));
    red.is_unmoved_by(&other_rules, "otherTerms");
}

#[test]
fn moves_made_in_another_browser_come_home_and_the_friend_stays_the_same() {
    let (red, blue, links) = played_by_link("a3a4 a7a6 g3g4");
    let friend = red.only_jungle()["link"]["friend"].take();
    blue.deed(&blue.take_jungle(&links[2]), "a9a8");

    let in_a_chat = Player::new();
    let offer = in_a_chat.jungle_offer(&links[2]);
    assert_eq!(json!([offer["isForAnother"], offer["movesElsewhere"]]), json!([true, 1]));
    let from_the_chat = in_a_chat.answer_jungle(&links[2], "g7g6");
    assert_eq!(red.jungle_offer(&from_the_chat)["friend"], friend);
    let next = red.answer_jungle(&from_the_chat, "g1g2");
    assert_eq!(red.only_jungle()["link"]["friend"], friend);

    for (link, arrival) in [(&from_the_chat, "ownAhead"), (&next, "news")] {
        let offer = blue.jungle_offer(link);
        let told = json!([offer["arrival"], offer["movesElsewhere"], offer["dropsUnsent"]]);
        assert_eq!(told, json!([arrival, 1, true]));
        assert_eq!(offer["isForAnother"], false);
    }
    assert_eq!(moves_of(&blue.take_jungle(&next)), "a3a4 a7a6 g3g4 g7g6 g1g2");
}

#[test]
fn ones_own_link_from_another_device_brings_the_game_with_its_resignation() {
    let (_, blue, links) = played_by_link("a3a4 a7a6 g3g4");
    let tablet = blue.second_device();
    let resigned = tablet.answer_jungle(&links[2], "resign");
    assert_eq!(blue.jungle_offer(&resigned)["arrival"], "ownAhead");
    assert_eq!(blue.take_jungle(&resigned)["link"]["side"], "blue");
    assert_eq!(blue.jungle_score(), json!([[0, 0, 1]]));
}

#[test]
fn an_unsent_move_outlasts_an_offer_that_comes_after_the_friends_move() {
    let (red, blue, links) = played_by_link("a3a4 a7a6 g3g4");
    blue.deed(&blue.take_jungle(&links[2]), "g7g6");
    let offered = red.send_jungle(&red.deed(&red.only_jungle(), "offerDraw"));
    assert_eq!(blue.jungle_offer(&offered)["dropsUnsent"], false);
    let view = blue.take_jungle(&offered);
    assert_eq!(moves_of(&view), "a3a4 a7a6 g3g4 g7g6");
    assert_eq!(blue.deed(&view, "undo")["link"]["news"]["drawOffer"], "red");
}

#[test]
fn a_resignation_stands_against_a_move_that_crosses_it() {
    let (red, blue, links) = played_by_link("a3a4 a7a6 g3g4");
    let resigned = red.send_jungle(&red.deed(&red.only_jungle(), "resign"));
    red.is_unmoved_by(&blue.answer_jungle(&links[2], "g7g6"), "alreadyOver");
    let won = blue.take_jungle(&resigned);
    assert_eq!(moves_of(&won), "a3a4 a7a6 g3g4 g7g6");
    blue.is_unmoved_by(&resigned, "same");
    assert_eq!([red.jungle_score(), blue.jungle_score()], [json!([[0, 0, 1]]), json!([[1, 0, 0]])]);
}

#[test]
fn each_guest_who_answers_one_invitation_has_a_game_of_their_own() {
    let (host, first, links) = played_by_link("a3a4 a7a6");
    let second = Player::new();
    let seconds = second.answer_jungle(&links[0], "a7a6");
    let to_first = host.answer_jungle(&links[1], "g3g4");
    let offer = host.jungle_offer(&seconds);
    assert_eq!(json!([offer["arrival"], offer["movesElsewhere"]]), json!(["anotherAnswer", 0]));
    let to_second = host.answer_jungle(&seconds, "g1g2");

    // All of it is posted to one group.
    for link in [&links[1], &to_first] {
        assert_eq!(second.jungle_offer(link)["isForAnother"], true);
    }
    assert_eq!(moves_of(&first.take_jungle(&to_first)), "a3a4 a7a6 g3g4");
    assert_eq!(moves_of(&second.take_jungle(&to_second)), "a3a4 a7a6 g1g2");
    let [one, other] = host.jungle_views().try_into().unwrap();
    assert_ne!(one["link"]["friend"], other["link"]["friend"]);
}

#[test]
fn a_finished_game_opens_in_an_empty_profile_for_its_review_and_counts_for_nothing() {
    let (stranger, last) = (Player::new(), played_by_link(RED_WINS).2.pop().unwrap());
    let view = stranger.take_jungle(&last);
    assert_eq!(json!([view["link"]["stage"], view["link"]["side"]]), json!(["over", "blue"]));
    stranger.send_jungle(&view);
    assert_eq!(stranger.jungle_score(), json!([]));
}

#[test]
fn a_removed_game_comes_back_by_its_link_and_its_result_counts_once() {
    let (red, blue, links) = played_by_link("a3a4 a7a6 g3g4");
    blue.remove_jungle(&blue.only_jungle());
    assert_eq!(blue.jungle_offer(&links[2])["wasRemoved"], true);
    let resigned = blue.answer_jungle(&links[2], "resign");

    red.remove_jungle(&red.take_jungle(&resigned));
    assert_eq!(red.jungle_score(), json!([[1, 0, 0]]));
    let offer = red.jungle_offer(&links[1]);
    assert_eq!(json!([offer["arrival"], offer["canOpen"]]), json!(["endedAndRemoved", false]));
    red.refused(with_link("acceptLink", &links[1]), "noGame");
    red.take_jungle(&resigned);
    assert_eq!(red.jungle_score(), json!([[1, 0, 0]]));
}
