//! Two devices that share a backup, play apart, and import each other's.

use serde_json::{Value, json};

use crate::expeditions::{backup_of_expedition, win};
use crate::journey_player::{HOPELESS, backup_of_game};
use crate::jungle_teaching::beat_the_rat;
use crate::player::{Player, list, number, outcomes};
use crate::requests::*;

const DAY: &str = "2026-03-01";

pub fn sharing(play: impl FnOnce(&Player)) -> (Player, Player) {
    let a = Player::new();
    play(&a);
    let b = a.second_device();
    (a, b)
}

/// Each imports the other's backup. Gives what A was told, and then B.
pub fn exchange(a: &Player, b: &Player) -> [Value; 2] {
    let (from_a, from_b) = (a.profile(), b.profile());
    let told = [a.import(from_b), b.import(from_a)];
    assert_eq!(a.records(), b.records());
    told
}

pub fn moves_in(player: &Player, kind: &str, slot: &str) -> Value {
    player.in_progress(game(kind, slot))["moves"].take()
}

pub fn history(player: &Player, field: &str) -> Vec<Value> {
    list(&player.records()["history"]).iter().map(|game| game[field].clone()).collect()
}

#[test]
fn of_two_copies_of_a_run_the_later_wins() {
    let (a, b) = sharing(|a| _ = a.play("arcade", 1));
    let early = a.profile();
    assert_eq!(outcomes(&b.import(&early)), ["same"]);
    let later = b.play("arcade", 200);
    assert_eq!(outcomes(&b.import(&early)), ["behind"]);
    assert_eq!(outcomes(&a.import(b.profile())), ["furtherAlong"]);
    assert_eq!(with(a.resume("arcade"), "revision", later["revision"].clone()), later);

    b.end(&later);
    assert_eq!(outcomes(&b.import(a.profile())), ["endedHere"]);
    assert_eq!(outcomes(&a.import(b.profile())), ["endedThere"]);
    assert_eq!(a.overview()["inProgress"], json!([]));
}

#[test]
fn a_game_goes_on_when_a_shorter_copy_is_thrown_away() {
    let (a, b) = sharing(|a| {
        a.play("arcade", 3);
        a.import(backup_of_game(1, &HOPELESS.replace("moves: 4", "moves: 6")));
        a.play_level(1, 2);
    });
    a.play("arcade", 200);
    a.play_level(1, 2);
    b.start("arcade", 1);
    b.start_level(1, 1);
    exchange(&a, &b);
    for player in [&a, &b] {
        assert_eq!(moves_in(player, "match3", "arcade"), 203);
        assert_eq!(moves_in(player, "journey", "level"), 5);
    }
}

#[test]
fn a_win_stays_beside_a_longer_copy_that_is_unfinished() {
    let (a, b) = sharing(|a| {
        a.start_jungle(None);
        a.play_jungle("a3a4");
    });
    a.ok(resign(&a.open(game("jungle", "friend")), "blue"));
    b.play_jungle("a7a6 g3g4 g7g6");
    exchange(&a, &b);
    for player in [&a, &b] {
        assert_eq!(player.records()["jungle"]["redWins"], 1);
        assert_eq!(history(player, "moves"), [1]);
        assert_eq!(moves_in(player, "jungle", "friend"), 4);
    }
}

#[test]
fn both_endings_of_one_game_are_kept_and_the_better_is_the_best() {
    let (a, b) = sharing(|a| {
        a.start("classic", 1);
        a.play("classic", 3);
    });
    let ends = [a.play("classic", 27), b.play_apart(b.resume("classic"), 27)];
    let mut scores = ends.map(|end| number(&end["score"]));
    scores.sort();
    assert!(scores[0] < scores[1]);
    exchange(&a, &b);

    let record = a.records()["modes"]["classic"].take();
    assert_eq!([&record["played"], &record["bestScores"][0]["score"]], [2, scores[1]]);
    assert_eq!(list(&record["recent"]).len(), 2);
    let reopened = |summary| {
        let view = a.open(past(summary));
        assert_eq!([&view["id"], &view["score"]], [&summary["id"], &summary["score"]]);
        number(&view["score"])
    };
    let records = a.records();
    let mut kept: Vec<_> = list(&records["history"]).iter().map(reopened).collect();
    kept.sort();
    assert_eq!(kept, scores);
}

#[test]
fn copies_that_have_parted_are_both_kept_and_either_can_be_played() {
    for mode in ["classic", "arcade"] {
        let (a, b) = sharing(|a| {
            a.start(mode, 1);
            a.play(mode, 3);
        });
        let short = a.play(mode, 2);
        b.play_apart(b.resume(mode), 4);
        let told = exchange(&a, &b);
        let mut told_a = outcomes(&told[0]);
        told_a.sort();
        assert_eq!(
            (told_a, outcomes(&told[1])),
            (vec!["arrives", "oursSetAside"], vec!["setAside"])
        );
        for player in [&a, &b] {
            assert_eq!(moves_in(player, "match3", mode), 7);
            assert_eq!(player.aside("moves"), [5]);
        }

        a.ok(json!({"type": "change", "change": {"kind": "bringBack", "id": a.aside("id")[0]}}));
        assert_eq!(a.resume(mode)["tiles"], short["tiles"]);
        assert_eq!(a.import(b.profile())["changesAnything"], false);
        assert_eq!(a.aside("moves"), [7]);

        let longer = a.aside("id").remove(0);
        a.ok(json!({"type": "change", "change": {"kind": "discardAside", "id": longer}}));
        a.refused(
            json!({"type": "change", "change": {"kind": "bringBack", "id": longer}}),
            "noGame",
        );
        assert_eq!(a.import(b.profile())["changesAnything"], false);
    }
}

#[test]
fn the_same_moves_on_both_devices_are_one_game() {
    let (a, b) = sharing(|a| _ = a.play("classic", 3));
    a.play("classic", 2);
    b.play("classic", 4);
    exchange(&a, &b);
    assert_eq!((moves_in(&a, "match3", "classic"), a.aside("moves")), (json!(7), vec![]));
    a.play("classic", 23);
    b.play("classic", 23);
    exchange(&a, &b);
    assert_eq!(a.records()["modes"]["classic"]["played"], 1);
    assert_eq!(history(&a, "moves"), [30]);
}

#[test]
fn a_daily_attempt_goes_on_when_the_other_device_restarts_its_board() {
    let (a, b) = sharing(|a| _ = a.play_day(DAY, DAY, 1));
    a.play_day(DAY, DAY, 28);
    b.ok(replace_day(DAY, DAY));
    exchange(&a, &b);
    for player in [&a, &b] {
        assert_eq!(player.day(DAY, DAY)["state"], "playing");
        let end = player.play_day(DAY, DAY, 1);
        assert_eq!(json!([end["movesPlayed"], end["daily"]["counts"]]), json!([30, true]));
        assert_eq!(history(player, "score"), [end["score"].clone()]);
    }
}

#[test]
fn a_day_that_both_finish_has_one_result_everywhere() {
    for shared_moves in [0, 1] {
        let (a, b) = sharing(|a| _ = a.play_day(DAY, DAY, shared_moves));
        let rest = 30 - shared_moves;
        let ends = [a.play_day(DAY, DAY, rest), b.play_apart(b.open_day(DAY, DAY), rest)];
        let scores = ends.map(|end| number(&end["score"]));
        let best = scores[0].max(scores[1]);
        assert_ne!(scores[0], scores[1]);
        exchange(&a, &b);
        for (player, own) in [&a, &b].into_iter().zip(scores) {
            let day = player.day(DAY, DAY);
            assert_eq!(day["score"], best);
            assert_eq!(history(player, "score"), [best]);
            assert_eq!(player.open(json!({"kind": "past", "id": day["game"]}))["score"], best);
            assert_eq!(player.open(game("daily", DAY))["daily"]["counts"], own == best);
        }
    }
}

#[test]
fn a_game_that_has_ended_stays_ended_however_old_the_backup() {
    let player = Player::new();
    player.fill_every_slot(1);
    let (backup, other) = (player.profile(), player.second_device());
    // Some are played on first, and some are thrown away as they stand.
    player.play("classic", 27);
    player.end(&player.play("arcade", 2));
    player.end(&player.resume("endless"));
    player.play_slot("daily", "2026-02-10", 27);
    player.ok(discard(game("match3", "practice")));
    player.start_level(1, 1);
    player.start_computer("rat", "blue", None);
    for _ in 0..25 {
        player.finish_runs(1);
        player.start_jungle(None);
        player.ok(resign(&player.play_jungle("a3a4"), "red"));
    }
    let before = player.profile();
    assert_eq!(player.import(backup)["changesAnything"], false);
    assert_eq!(player.profile(), before);

    other.import(before);
    assert_eq!(other.overview()["inProgress"], player.overview()["inProgress"]);
}

fn game_for_a_crown(player: &Player) -> Value {
    player.move_and_reply(&player.start_computer("rat", "blue", None), &cells("a3a4"))
}

fn crown(player: &Player) -> Value {
    player.open(game("jungle", "computer"))["crown"].take()
}

#[test]
fn no_backup_takes_back_a_hint() {
    let (a, b) = sharing(|a| {
        game_for_a_crown(a);
        a.play("classic", 1);
    });
    let before = a.profile();
    let hinted = a.think(&hint(&a.open(game("jungle", "computer"))))["view"].take();
    a.think(&hint(&a.resume("classic")));
    a.import(&before);
    assert_eq!(
        [crown(&a), a.resume("classic")["hintsUsed"].take()],
        [json!("forfeited"), json!(1)]
    );

    // B has played on, so its copies outlive those that had the hints.
    b.move_and_reply(&b.open(game("jungle", "computer")), &hinted["advice"]["move"]);
    b.play("classic", 1);
    a.start_computer("rat", "blue", None);
    a.start("classic", 1);
    assert_eq!(outcomes(&a.import(&before)), ["endedHere", "endedHere"]);
    a.import(b.profile());
    assert_eq!(a.resume("classic")["hintsUsed"], 1);
    assert_eq!(beat_the_rat(&a, a.open(game("jungle", "computer")))["crown"], "forfeited");
}

#[test]
fn advice_on_a_copy_of_the_live_game_costs_its_crown() {
    let player = Player::new();
    let advise: [fn(&Player, &Value); 4] = [
        |player, copy| _ = player.think(&hint(copy)),
        |player, copy| _ = player.think(&review(copy["game"].clone())),
        |player, copy| {
            let text = copy["text"].clone();
            let pasted = player.view(replace(json!({"kind": "pasted", "text": text})));
            player.think(&review(pasted["game"].clone()));
        },
        |player, copy| _ = player.reply(&player.view(move_piece(copy, &copy["moves"][0]))),
    ];
    for advise in advise {
        let live = game_for_a_crown(&player);
        let plies = list(&live["history"]).iter().map(|ply| [&ply["from"], &ply["to"]]);
        let plies: Vec<_> = plies.map(|cells| cells.map(crate::player::text).concat()).collect();
        let paste = |text: &str| player.view(replace(with(text_spec(text), "level", "rat")));
        advise(&player, &paste("g3g4 g7g6"));
        assert_eq!(crown(&player), "atStake");
        advise(&player, &paste(&plies.join(" ")));
        assert_eq!(crown(&player), "forfeited");
    }
}

#[test]
fn a_lost_level_comes_with_its_offer_and_stays_one_loss() {
    let (a, b) = sharing(|a| _ = a.lose(1));
    let lost = a.profile();
    let offer = b.open(game("journey", "level"));
    assert_eq!(offer["extraMoves"], 5);
    b.ok(act(&offer, "takeExtraMoves"));
    exchange(&a, &b);
    assert_eq!(a.open(game("journey", "level"))["extended"], true);
    assert_eq!(history(&a, "moves"), [0; 0]);

    a.play_level(1, 5);
    assert_eq!(a.import(lost)["changesAnything"], false);
    exchange(&a, &b);
    assert_eq!(b.records()["journey"]["played"], 1);
    assert_eq!(history(&b, "moves"), [9]);
}

#[test]
fn an_expedition_that_another_device_has_won_is_set_aside() {
    let a = Player::new();
    a.import(backup_of_expedition());
    let b = a.second_device();
    win(&a);
    b.play_slot("journey", "expedition", 1);
    assert_eq!(outcomes(&b.import(a.profile())), ["oursSetAside"]);
    assert_eq!(b.overview()["journey"]["expedition"], Value::Null);

    b.ok(json!({"type": "change", "change": {"kind": "bringBack", "id": b.aside("id")[0]}}));
    assert_eq!(b.import(a.profile())["changesAnything"], false);
    assert_eq!(b.overview()["journey"]["expedition"], 2);
}

#[test]
fn the_player_chooses_which_of_two_games_has_the_slot() {
    let backup = backup_of_game(92, HOPELESS);
    for (takes_theirs, in_slot, aside) in [(false, 1, 92), (true, 92, 1)] {
        let player = Player::new();
        player.import(backup_of_game(1, HOPELESS));
        let rivals =
            player.preview_as_own(&backup)["ok"]["preview"]["players"][0]["games"][0].take();
        assert_eq!(
            json!([rivals["outcome"], rivals["ours"]["level"], rivals["theirs"]["level"]]),
            json!(["rival", 1, 92])
        );
        let take = Vec::from_iter(takes_theirs.then_some(&rivals["theirs"]["id"]));
        player.ok(json!({"type": "import", "take": take}));
        assert_eq!(player.overview()["journey"]["inProgress"]["level"], in_slot);
        assert_eq!(player.aside("level"), [aside]);
        assert_eq!(player.import(&backup)["changesAnything"], false);
    }
}

#[test]
fn games_in_different_slots_are_not_copies_even_with_one_id() {
    let (a, b) = (Player::new(), Player::new());
    let id = a.play("classic", 1)["id"].take();
    b.think(&hint(&b.play("arcade", 1)));
    let mut backup: Value = serde_json::from_str(&b.profile()).unwrap();
    backup["profile"]["games"]["match3"]["arcade"]["id"] = id;
    assert_eq!(outcomes(&a.import(backup.to_string())), ["arrives"]);
    assert_eq!(["classic", "arcade"].map(|mode| a.resume(mode)["hintsUsed"].take()), [0, 1]);
}
