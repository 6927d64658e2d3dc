//! A game of Jungle by link, between two players who do as they should.

use serde_json::{Value, json};

use crate::jungle_link_player::*;
use crate::player::{Player, list, number, text};
use crate::requests::*;

#[test]
fn a_whole_game_travels_and_counts_for_nothing_but_the_score() {
    let (red, blue, links) = played_by_link(RED_WINS);
    let last = blue.take_jungle(links.last().unwrap());
    assert_eq!(last["result"], json!({"winner": "red", "ending": "den"}));
    assert_eq!(red.only_jungle()["history"], last["history"]);
    assert_eq!([red.jungle_score(), blue.jungle_score()], [json!([[1, 0, 0]]), json!([[0, 0, 1]])]);
    assert_eq!(red.records(), Player::new().records());
    assert_eq!(red.overview()["inProgress"], json!([]));
}

#[test]
fn a_review_marks_only_the_players_own_faults() {
    let (_, blue, links) = played_by_link(RED_WINS);
    let game = blue.take_jungle(links.last().unwrap())["game"].take();
    let marked = blue.think(&review(game))["review"]["marked"].take();
    assert!(!list(&marked).is_empty() && list(&marked).iter().all(|step| number(step) % 2 == 1));
}

#[test]
fn an_invitation_holds_the_rules_and_the_odds_and_needs_no_move() {
    let (host, guest) = (Player::new(), Player::new());
    let odds = json!({"giver": "blue", "animals": ["lion", "cat"]});
    let view = host.view(start(with(invitation_spec("blue"), "odds", odds.clone())));
    assert_eq!([&view["link"]["stage"], &view["moves"]], [&json!("unsent"), &json!([])]);
    host.refused(resign(&view, "blue"), "notAllowed");
    let link = host.send_jungle(&view);

    let offer = guest.jungle_offer(&link);
    assert_eq!(json!([offer["arrival"], offer["side"]]), json!(["invitation", "red"]));
    assert_eq!(json!([offer["odds"], offer["options"]["jumps"]]), json!([odds, "lion"]));
    let reply = guest.answer_jungle(&link, "a3a4");
    assert_eq!(host.jungle_offer(&reply)["arrival"], "answer");
    host.take_jungle(&reply);
    assert_eq!(host.only_jungle()["link"]["stage"], "yourMove");

    let too_many = json!({"giver": "red", "animals": ["lion", "cat", "rat", "dog"]});
    host.refused(start(with(invitation_spec("red"), "odds", too_many)), "badPosition");
}

#[test]
fn a_move_an_offer_and_a_resignation_can_be_taken_back_until_they_are_sent() {
    let (red, _, links) = played_by_link("a3a4 a7a6");
    let first = red.take_jungle(&links[1]);
    red.refused(act(&first, "undo"), "notAllowed");
    red.refused(act(&first, "offerDraw"), "notAllowed");
    red.refused(act(&first, "acceptDraw"), "notAllowed");
    red.refused(resign(&first, "blue"), "notAllowed");
    let deeds = ["g3g4", "offerDraw", "resign"];
    let mut view = deeds.iter().fold(first.clone(), |view, deed| red.deed(&view, deed));
    assert_eq!(red.jungle_score(), json!([]));
    for _ in deeds {
        assert_eq!(view["link"]["stage"], "unsent");
        assert_eq!(red.overview()["waiting"]["friends"], 1);
        view = red.deed(&view, "undo");
    }
    assert_eq!(view["link"], first["link"]);
    red.refused(move_piece(&first, &cells("g3g4")), "stale");

    let link = red.send_jungle(&red.deed(&view, "g1g2"));
    let sent = red.only_jungle();
    assert_eq!(red.overview()["waiting"]["friends"], 0);
    red.refused(act(&sent, "undo"), "notAllowed");
    red.refused(move_piece(&sent, &cells("a6a5")), "refusedMove");
    assert_eq!((red.send_jungle(&sent), red.only_jungle()), (link, sent));
}

#[test]
fn an_offer_of_a_draw_lapses_with_the_next_move_or_ends_the_game() {
    let (red, blue, links) = played_by_link("a3a4 a7a6");
    let offered = red.answer_jungle(&links[1], "g3g4 offerDraw");
    let declined = red.take_jungle(&blue.answer_jungle(&offered, "g7g6"));
    assert_eq!(declined["link"]["news"]["drawOffer"], Value::Null);

    // An offer can also follow a move that has been sent.
    blue.take_jungle(&red.send_jungle(&red.deed(&declined, "g1g2")));
    let offered = red.send_jungle(&red.deed(&red.only_jungle(), "offerDraw"));
    let drawn = red.take_jungle(&blue.answer_jungle(&offered, "acceptDraw"));
    assert_eq!(drawn["result"], json!({"winner": null, "ending": "agreed"}));
    assert!(text(&drawn["text"]).ends_with("Draw agreed"));
    assert_eq!([red.jungle_score(), blue.jungle_score()], [json!([[0, 1, 0]]), json!([[0, 1, 0]])]);
}

#[test]
fn the_engine_has_no_part_in_a_game_until_its_end_is_sent() {
    let (red, _, links) = played_by_link("a3a4 a7a6");
    let live = red.take_jungle(&links[1]);
    let game = &live["game"];
    for view in [live.clone(), red.deed(&live, "resign")] {
        assert_eq!(view["text"], Value::Null);
        for task in [hint(&view), reply(&view), review(game.clone())] {
            red.refused(think(&task), "notAllowed");
        }
        red.refused(practise(game.clone(), 1), "notAllowed");
        red.refused(rematch_of(&view), "notAllowed");
    }
    red.send_jungle(&live);
    assert_eq!(list(&red.think(&review(game.clone()))["review"]["steps"]).len(), 3);
    assert_eq!(moves_of(&red.view(practise(game.clone(), 2))), "a3a4 a7a6");
}

#[test]
fn two_rematches_that_cross_are_one_game_with_the_sides_swapped_and_the_same_giver() {
    for first_to_open in 0..2 {
        let (host, guest) = (Player::new(), Player::new());
        let odds = json!({"giver": "blue", "animals": ["lion"]});
        let view = host.view(start(with(invitation_spec("blue"), "odds", odds)));
        let over = host.take_jungle(&guest.answer_jungle(&host.send_jungle(&view), "a3a4 resign"));

        let hosts = host.view(rematch_of(&over));
        assert_eq!(json!([hosts["link"]["side"], hosts["odds"]["giver"]]), json!(["red", "red"]));
        let (hosts, guests) = (host.deed(&hosts, "a3a4"), guest.view(rematch_of(&over)));
        let from_guest = guest.send_jungle(&guests);
        if first_to_open == 0 {
            assert_eq!(host.jungle_offer(&from_guest)["arrival"], "rematch");
            assert_eq!(host.take_jungle(&from_guest)["link"]["stage"], "unsent");
        }
        let from_host = host.send_jungle(&hosts);
        host.is_unmoved_by(&from_guest, "old");
        assert_eq!(guest.jungle_offer(&from_host)["arrival"], "rematch");
        let view = host.take_jungle(&guest.answer_jungle(&from_host, "a7a6"));
        assert_eq!(moves_of(&view), "a3a4 a7a6");
        assert_eq!(host.view(rematch_of(&over)), view);
        assert_eq!([host.jungle_views().len(), guest.jungle_views().len()], [2, 2]);
    }
}

#[test]
fn an_invitation_that_was_left_untouched_is_used_again() {
    let player = Player::new();
    let first = player.view(start(invitation_spec("blue")));
    assert_eq!(player.view(start(invitation_spec("blue"))), first);
    player.send_jungle(&first);
    assert_ne!(player.view(start(invitation_spec("blue")))["id"], first["id"]);
}

#[test]
fn a_game_past_the_limit_is_refused_until_one_is_removed() {
    let (player, invitation) = (Player::new(), played_by_link("a3a4").2.remove(0));
    let invite = |_| player.deed(&player.view(start(invitation_spec("red"))), "a3a4");
    let views: Vec<_> = (0..200).map(invite).collect();
    player.refused(start(invitation_spec("red")), "tooManyLinkGames");
    player.refused(with_link("acceptLink", &invitation), "tooManyLinkGames");
    player.remove_jungle(&views[0]);
    player.take_jungle(&invitation);
}

#[test]
fn the_mirrored_start_travels_with_its_odds_and_lasts_into_the_rematch() {
    let (host, guest) = (Player::new(), Player::new());
    let mut spec =
        with(invitation_spec("blue"), "odds", json!({"giver": "blue", "animals": ["lion"]}));
    spec["options"]["mirrored"] = true.into();
    let link = host.send_jungle(&host.view(start(spec)));
    assert_eq!(guest.jungle_offer(&link)["options"]["mirrored"], true);
    let over = host.take_jungle(&guest.answer_jungle(&link, "a3a4 resign"));
    let rematch = host.view(rematch_of(&over));
    assert_eq!(rematch["position"], "t5l/1c3d1/e1w1p1r/7/7/7/R1P1W1E/1D3C1/6T w");
}
