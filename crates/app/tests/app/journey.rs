//! Journey's requests: the map, unlocking, losing and skipping.

use menagerie_match3::journey::{self, level_count};
use serde_json::{Value, json};

use crate::journey_player::{
    HOPELESS, backup_of_game, backup_of_levels, backup_of_skips, level_record,
};
use crate::player::{Player, list};
use crate::requests::*;

/// A stripe in a corner, cut off by holes from whatever the first move does.
const LONE_STRIPE: &str = "
idea: Something to fire.
colours: 6
goals: 200 colour1
target: 25%
board:
  1 - . . . . .
  2 - . . . . .
  - - . . . . .
  S - . . . . .
";

#[test]
fn a_new_player_has_only_the_first_level() {
    let player = Player::new();
    let map = player.map();
    let summary = json!({
        "current": 1, "region": 0, "balloons": 0, "stars": 0,
        "finished": false, "allWon": false, "inProgress": null, "offer": null,
        "expedition": null,
    });
    assert_eq!([&map["summary"], &player.overview()["journey"]], [&summary; 2]);
    let entry = |number| {
        let boss = journey::level(number).unwrap().boss();
        json!({
            "boss": boss.map(|kind| json!({"kind": kind, "captive": kind.captive(), "isBeaten": false})),
            "number": number, "region": (number - 1) / 15, "stars": 0, "best": 0,
            "state": if number == 1 { "open" } else { "locked" },
            "hard": journey::level(number).unwrap().is_hard(), "canSkip": false, "balloon": false,
        })
    };
    assert_eq!(map["levels"], (1..=level_count()).map(entry).collect::<Value>());
    assert_eq!(player.profile(), Player::new().profile());
}

#[test]
fn a_level_that_cannot_be_started_leaves_the_game_in_progress() {
    let player = Player::new();
    player.import(backup_of_game(1, HOPELESS));
    player.play_level(1, 2);
    let spec = |level: i64| with(numbered("level", 0), "number", level);
    for (level, code) in [
        (2, "locked"),
        (0, "outOfRange"),
        (i64::from(level_count()) + 1, "outOfRange"),
        (u32::MAX.into(), "outOfRange"),
        (-1, "badRequest"),
    ] {
        for request in [start(spec(level)), replace(spec(level)), skip_level(level)] {
            player.refused(request, code);
        }
    }
    player.refused(replace(seeded(spec(1), "x")), "badRequest");
}

#[test]
fn a_bad_move_gets_its_code_and_changes_nothing() {
    let player = Player::new();
    player.refused(fire(&json!({"game": game("journey", "level"), "revision": 0}), "a1"), "noGame");
    player.import(backup_of_game(1, LONE_STRIPE));
    let view = player.open_level(1);
    for (request, code) in [
        (swap(&view, &cells("g1h1")), "outOfRange"),
        (swap(&view, &cells("a1b1")), "outOfRange"),
        (swap(&view, &cells("a1c1")), "notAdjacent"),
        (swap(&view, &cells("a3a4")), "illegalSwap"),
        (fire(&view, "a4"), "illegalSwap"),
        (fire(&view, "b1"), "outOfRange"),
        (fire(&view, "象"), "outOfRange"),
    ] {
        player.refused(request, code);
    }
    assert_eq!(player.open_level(1), view);

    let fired = player.ok(fire(&view, "a1"));
    assert_eq!(fired["script"][0]["blasts"][0]["origin"], "a1");
    assert_eq!(fired["view"]["movesPlayed"], 2);
    player.refused(fire(&view, "a1"), "stale");
    player.start_level(1, 1);
    player.refused(fire(&fired["view"], "a1"), "stale");
    let over = player.lose(1);
    player.refused(swap(&over, &cells("a1a2")), "gameOver");
}

#[test]
fn a_win_earns_stars_and_opens_the_next_level() {
    let player = Player::new();
    let won = player.win(1);
    let level = journey::level(1).unwrap();
    let stars = journey::Game::replay(level, level.recorded_win().unwrap()).unwrap().stars();
    let result = json!({
        "ending": "won", "stars": stars, "newBest": false, "percentDone": 100,
        "canSkip": false, "next": 2,
    });
    assert_eq!(won["result"], result);
    assert_eq!(player.states(3), ["won", "open", "locked"]);
    let map = player.map();
    assert_eq!([&map["levels"][0]["best"], &won["best"]], [&won["score"]; 2]);
    assert_eq!([&map["levels"][0]["stars"], &map["summary"]["stars"]], [stars; 2]);
    assert_eq!(map["summary"]["current"], 2);
    assert_eq!(
        player.records()["journey"],
        json!({
            "played": 1, "levelsWon": 1, "expeditionsWon": 0, "stars": stars,
            "regionStars": [stars, 0, 0, 0, 0, 0, 0, 0, 0, 0], "longestChain": won["longestChain"],
            "balloons": 0, "regionBalloons": vec![0; 10], "expeditionBalloons": 0,
            "bossesBeaten": [],
        })
    );
    assert_eq!(player.open_level(1)["movesPlayed"], 0);
}

#[test]
fn a_win_that_beats_an_earlier_one_is_a_new_best() {
    let player = Player::new();
    player.import(backup_of_levels([(1, level_record(1, 10, 0, false))]));
    assert_eq!(player.win(1)["result"]["newBest"], true);
}

#[test]
fn playing_a_level_again_never_lowers_its_record() {
    let player = Player::new();
    player.win(1);
    assert_eq!(player.win(1)["result"]["newBest"], false);
    player.import(backup_of_levels([(1, level_record(3, 1_000_000, 0, false))]));
    let map = player.map();
    assert_eq!(player.win(1)["result"]["newBest"], false);
    for _ in 0..5 {
        assert_eq!(player.lose(1)["result"]["canSkip"], false);
    }
    assert_eq!(player.map()["levels"], map["levels"]);
    player.refused(skip_level(1), "notAllowed");
}

#[test]
fn a_loss_shows_how_close_it_was_and_sets_no_best() {
    let player = Player::new();
    let lost = player.lose(1);
    let collected = 200 - lost["goals"][0]["left"].as_u64().unwrap();
    let result = json!({
        "ending": "outOfMoves", "stars": 0, "newBest": false, "percentDone": collected / 2,
        "canSkip": false, "next": null,
    });
    assert_eq!(lost["result"], result);
    assert_eq!(json!([lost["best"], lost["swaps"], lost["wiggle"]]), json!([0, [], null]));
    assert_eq!(player.states(2), ["open", "locked"]);
}

#[test]
fn five_losses_allow_a_skip_and_the_level_can_still_be_won() {
    let player = Player::new();
    for losses in 1..=5 {
        player.refused(skip_level(1), "notAllowed");
        assert_eq!(player.lose(1)["result"]["canSkip"], losses == 5);
    }
    assert_eq!(player.ok(skip_level(1))["map"], player.map());
    assert_eq!(player.states(3), ["skipped", "open", "locked"]);
    assert_eq!(player.overview()["journey"]["current"], 2);
    player.refused(skip_level(1), "notAllowed");
    player.refused(skip_level(2), "notAllowed");
    player.win(1);
    assert_eq!(player.states(3), ["won", "open", "locked"]);
}

#[test]
fn a_skip_leaves_nothing_to_go_back_to_on_its_level_and_spares_any_other() {
    // A game that is half played, one that is lost, and one on another level.
    for (level, more_moves, kept) in [(2, 0, Value::Null), (2, 3, Value::Null), (1, 0, json!(1))] {
        let player = Player::new();
        let levels = [(1, level_record(1, 10, 0, false)), (2, level_record(0, 0, 5, false))];
        player.import(backup_of_levels(levels));
        player.import(backup_of_game(level, HOPELESS));
        player.play_level(level, more_moves);
        let home = player.ok(skip_level(2))["map"]["summary"].take();
        assert_eq!(
            json!([home["current"], home["inProgress"]["level"], home["offer"]]),
            json!([3, kept, null])
        );
    }
}

#[test]
fn leaving_a_game_is_a_loss_once_half_its_moves_are_played() {
    for leave in [replace(numbered("level", 2)), replace(numbered("level", 1))] {
        for (moves_played, is_loss) in [(1, false), (2, true)] {
            let player = Player::new();
            let levels = [(1, level_record(1, 10, 0, false)), (2, level_record(0, 0, 4, false))];
            player.import(backup_of_levels(levels));
            player.import(backup_of_game(2, HOPELESS));
            player.play_level(2, moves_played - 1);
            assert_eq!(player.view(leave.clone())["movesPlayed"], 0);
            assert_eq!(player.records()["journey"]["played"], u32::from(is_loss));
            assert_eq!(player.send(skip_level(2))["ok"].is_object(), is_loss);
        }
    }
}

#[test]
fn home_offers_a_level_once_it_has_a_move() {
    let player = Player::new();
    let fresh = player.open_level(1);
    assert_eq!(player.open_level(1), fresh);
    assert_eq!(player.overview()["journey"]["inProgress"], Value::Null);
    player.import(backup_of_game(1, HOPELESS));
    assert_eq!(player.overview()["journey"]["inProgress"], json!({"level": 1, "movesLeft": 3}));
    player.play_level(1, 3);
    assert_eq!(player.overview()["journey"]["inProgress"], Value::Null);
}

#[test]
fn the_last_level_finishes_the_journey() {
    let (player, last) = (Player::new(), level_count());
    player.import(backup_of_skips(last - 1));
    let place = || {
        let summary = &player.overview()["journey"];
        json!([summary["current"], summary["region"], summary["finished"]])
    };
    assert_eq!(place(), json!([last, (last - 1) / 15, false]));
    assert_eq!(player.win(last)["result"]["next"], Value::Null);
    assert_eq!(place(), json!([last, (last - 1) / 15, true]));
}

#[test]
fn a_teaching_level_hints_at_its_lesson() {
    let player = Player::new();
    player.import(backup_of_skips(level_count()));
    for level in (1..).map_while(journey::level) {
        let view = player.start_level(level.number(), 1);
        let name = |mechanic| format!("{mechanic:?}").to_lowercase();
        assert_eq!(view["teaches"], json!(level.teaches().map(name)));
        assert_eq!(list(&view["mechanics"]), level.mechanics().map(name).collect::<Vec<_>>());
        if let Some(swap) = level.opening_swap() {
            assert_eq!(view["wiggle"], cells(&swap.to_string()));
        }
    }
}

#[test]
fn a_fuse_is_short_for_its_last_three_moves() {
    // Fuses keep coming, so some get short whichever are cleared.
    let level = LONE_STRIPE.replace("target:", "new fuses: 5 every 1\nmoves: 30\ntarget:");
    let player = Player::new();
    player.import(backup_of_game(1, &level));
    let (mut view, mut seen) = (player.open_level(1), [false; 2]);
    while view["isOver"] == false {
        let mut answer = player.ok(swap(&view, &view["swaps"][0]));
        view = answer["view"].take();
        let tiles = view["tiles"].as_object().unwrap().iter();
        let short = tiles.filter(|(_, tile)| tile["fuse"].as_u64().is_some_and(|left| left <= 3));
        let short: Vec<_> = short.map(|(cell, _)| json!(cell)).collect();
        assert_eq!(view["hasShortFuse"], !short.is_empty());
        for burn in list(&answer["script"]).iter().filter(|event| event["type"] == "burn") {
            let mut told = list(&burn["short"]).to_vec();
            told.sort_by_key(Value::to_string);
            assert_eq!(told, short);
            seen[usize::from(short.is_empty())] = true;
        }
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_journey_with_a_skipped_level_is_finished_but_not_all_won() {
    let player = Player::new();
    let won = |level| (level, level_record(1, 100, 0, false));
    let last = list(&player.map()["levels"]).len() as u32;
    player.import(backup_of_levels((2..=last).map(won).chain([(1, level_record(0, 0, 5, true))])));
    let journey = player.overview()["journey"].take();
    assert_eq!([&journey["finished"], &journey["allWon"]], [true, false]);
    player.win(1);
    assert_eq!(player.overview()["journey"]["allWon"], true);
}
