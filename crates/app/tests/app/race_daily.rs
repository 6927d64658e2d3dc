//! A challenge on a daily board, where the race is the day's attempt.

use serde_json::{Value, json};

use crate::player::{Player, list};
use crate::race_player::*;
use crate::requests::*;

const TOMORROW: &str = "2026-03-02";

fn dare_on(fox: &Player, date: &str) -> String {
    fox.dare_with(&fox.finish(fox.open_day(date, date), last_swap)["game"])
}

#[test]
fn the_race_counts_just_as_an_attempt_from_the_calendar_does() {
    let (koala, twin) = (Player::new(), Player::new());
    let links = [(); 2].map(|()| dare_on(&Player::new(), TODAY));
    let ids = links.map(|link| koala.take_up(&link));
    koala.refused(open(race_ref(&ids[0])), "notAllowed");
    let ended = koala.finish(koala.resume_race(&ids[0]), first_swap);
    assert_eq!(ended["daily"], twin.play_day(TODAY, TODAY, 30)["daily"]);
    assert_eq!(koala.records()["daily"], twin.records()["daily"]);
    assert_eq!(koala.calendar(TODAY, None)["streak"], 1);
    assert_eq!(
        ids.map(|id| koala.race(&id)["mine"]["score"].take()),
        [(); 2].map(|()| ended["score"].clone())
    );
    assert_eq!(koala.race_stages(), ["toAnswer", "toAnswer"]);
}

#[test]
fn a_half_played_attempt_goes_on_and_a_finished_one_stands() {
    let (link, koala, panda) = (dare_on(&Player::new(), TODAY), Player::new(), Player::new());
    let half = koala.play_day(TODAY, TODAY, 4);
    assert_eq!(koala.challenge_in(&link)["race"]["mine"]["moves"], 4);
    assert_eq!(koala.resume_race(&koala.take_up(&link)), half);

    let counted = panda.play_day(TODAY, TODAY, 30);
    panda.finish(panda.open_day(TODAY, TODAY), last_swap);
    let race = panda.race(&panda.take_up(&link));
    assert_eq!(
        json!([race["stage"], race["mine"]["score"]]),
        json!(["toAnswer", counted["score"]])
    );
}

#[test]
fn an_attempt_that_was_ended_early_is_sent_and_compared_as_it_is() {
    let (fox, koala) = (Player::new(), Player::new());
    let id = koala.take_up(&fox.dare_with(&fox.end(&fox.play_day(TODAY, TODAY, 2))["game"]));
    koala.play_on(koala.resume_race(&id), 3);
    koala.ok(replace_day(TODAY, TODAY));
    let ended = koala.resume_race(&id);
    assert_eq!(json!([ended["result"]["ending"], ended["swaps"]]), json!(["stopped", []]));
    koala.refused(swap(&ended, &cells("a1a2")), "gameOver");

    let id = fox.take_up(&koala.answer_race(&id));
    let (race, both) = (fox.race(&id), fox.think(&review(race_ref(&id)))["review"].take());
    for (side, moves) in [("mine", 2), ("theirs", 3)] {
        assert_eq!(
            (race[side]["ending"].as_str(), list(&both[side]["moves"]).len()),
            (Some("endedEarly"), moves)
        );
    }
}

#[test]
fn a_board_is_never_shown_before_its_day() {
    let (link, koala) = (dare_on(&Player::new(), TOMORROW), Player::new());
    assert_eq!(koala.challenge_in(&link)["race"]["stage"], "locked");
    let id = koala.take_up(&link);
    for (today, group, badge) in [(TODAY, "later", 0), (TOMORROW, "yours", 1)] {
        assert_eq!(koala.ok(overview_on(today))["overview"]["waiting"]["friends"], badge);
        assert_eq!(koala.overview()["waiting"]["friends"], badge, "the date is remembered");
        assert_eq!(koala.ok(friends_catalog(today))["list"]["rows"][0]["whoseMove"], group);
    }
    koala.refused(start_race(&id, TODAY), "locked");
    koala.refused(start_day(TOMORROW, TODAY), "locked");
    let guess = json!({"game": race_ref(&id), "revision": 0});
    for request in [open(race_ref(&id)), think(&hint(&guess)), swap(&guess, &cells("a1a2"))] {
        koala.refused(request, "notAllowed");
    }
    let ended = koala.finish(koala.view(start_race(&id, TOMORROW)), first_swap);
    assert_eq!(ended["daily"]["streak"], 1);

    let (answer, stranger) = (koala.answer_race(&id), Player::new());
    assert_eq!(stranger.challenge_in(&answer)["news"], "tooEarly");
    stranger.refused(on_link("acceptLink", &answer, TODAY), "notAllowed");
    stranger.ok(on_link("acceptLink", &answer, TOMORROW));
}

#[test]
fn an_attempt_outlasts_the_history_in_a_race_but_a_forgotten_one_cannot_be_raced() {
    let koala = Player::new();
    let kept = koala.take_up(&dare_on(&Player::new(), TODAY));
    let counted = koala.end(&koala.play_day(TODAY, TODAY, 2));
    for day in 1..=20 {
        koala.end(&koala.play_day(&format!("2026-02-{day:02}"), TODAY, 1));
    }
    assert_eq!(koala.race(&kept)["mine"]["score"], counted["score"]);
    let late = koala.take_up(&dare_on(&Player::new(), TODAY));
    let race = koala.race(&late);
    assert_eq!(
        json!([race["stage"], race["mine"]["score"], race["verdict"]]),
        json!(["forgotten", counted["score"], Value::Null])
    );
    koala.refused(start_race(&late, TODAY), "notAllowed");
}

#[test]
fn two_friends_who_challenge_each_other_on_one_day_have_one_result() {
    let (fox, koala) = (Player::new(), Player::new());
    let foxs = dare_on(&fox, TODAY);
    let koalas = koala.dare_with(&koala.play_day(TODAY, TODAY, 30)["game"]);
    let foxs_answer = fox.answer_race(&fox.take_up(&koalas));
    let koalas_race = koala.take_up(&foxs_answer);
    assert_eq!(koala.challenge_in(&foxs)["news"], "sameDay");
    assert_eq!(koala.take_up(&foxs), koalas_race);

    let (owl, panda) = (Player::new(), Player::new());
    let links = [&owl, &panda].map(|player| dare_on(player, TODAY));
    let owls_race = owl.take_up(&links[1]);
    owl.take_up(&panda.answer_race(&panda.take_up(&links[0])));
    assert_eq!(owl.race_scores(), [json!({"wins": 0, "draws": 1, "losses": 0})]);
    owl.ok(remove_race(&owls_race));
    assert_eq!(owl.race_scores(), [json!({"wins": 0, "draws": 1, "losses": 0})]);
}
