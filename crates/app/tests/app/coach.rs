//! Hints, reviews and practice in the match-3 games.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::journey_player::{HOPELESS, backup_of_game};
use crate::player::{MODES, Player, list, number};
use crate::requests::*;

fn assert_adds_up(review: &Value, total: i64) {
    let part = |name: &str| review[name].as_i64().unwrap();
    assert_eq!(part("expected") + part("choices") + part("luck"), total);
    assert!(part("choices") <= 0 && (0..=100).contains(&part("accuracy")));
}

#[test]
fn a_game_has_three_hints_and_asking_again_before_moving_is_free() {
    for mode in MODES {
        let player = Player::new();
        let mut view = player.start(mode, 1);
        for left in [2, 1, 0] {
            let result = player.think(&hint(&view))["view"].take();
            assert_eq!(result["hintsLeft"], left);
            assert_eq!(player.think(&hint(&view))["view"], result);
            let shown = player.resume(mode);
            assert_eq!(
                (&shown["advice"], &shown["revision"]),
                (&result["advice"], &view["revision"])
            );
            view = player.view(swap(&view, &result["advice"]));
            assert_eq!(json!([view["advice"], view["hintsUsed"]]), json!([null, 3 - left]));
        }
        player.refused(think(&hint(&view)), "noHintsLeft");
        assert_eq!(player.start(mode, 1)["hintsLeft"], 3);
    }
}

#[test]
fn a_hint_that_never_arrives_costs_nothing() {
    let player = Player::new();
    let view = player.start("classic", 1);
    let job = player.start_job(&hint(&view));
    player.play("classic", 1);
    assert_eq!(player.poll(&job)["state"], "cancelled");
    player.refused(think(&hint(&view)), "stale");
    let finished = player.play("classic", 29);
    assert_eq!(finished["hintsLeft"], 3);
    player.refused(think(&hint(&finished)), "gameOver");
}

#[test]
fn a_journey_hint_is_saved_with_its_game() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let advice = player.think(&hint(&player.start_level(1, 1)))["view"]["advice"].take();
    drop(player);

    let player = Player::on(&disk);
    let view = player.open_level(1);
    assert_eq!(json!([view["advice"], view["hintsLeft"]]), json!([advice, 2]));
    assert_eq!(player.view(swap(&view, &advice))["advice"], Value::Null);
}

#[test]
fn hints_used_on_another_copy_of_a_game_stay_used() {
    let (here, there) = (Player::new(), Player::new());
    here.play_main_games(1);
    here.play_day("2026-03-01", "2026-03-01", 1);
    let unhinted = here.profile();
    there.import(&unhinted);
    let views = |player: &Player| {
        [player.resume("classic"), player.open(game("daily", "2026-03-01")), player.open_level(2)]
    };
    views(&there).iter().for_each(|view| _ = there.think(&hint(view)));
    for backup in [there.profile(), unhinted] {
        here.import(backup);
        assert_eq!(views(&here).map(|view| number(&view["hintsUsed"])), [1; 3]);
    }
}

#[test]
fn a_review_replays_the_game_and_accounts_for_its_score() {
    let player = Player::new();
    let start = player.start("classic", 1);
    let first = player.ok(swap(&start, &start["swaps"][0]));
    assert_eq!(first["view"]["canReview"], false);
    player.refused(think(&review(game("match3", "classic"))), "notAllowed");
    let end = player.play("classic", 29);
    assert_eq!(end["canReview"], true);

    let before = player.profile();
    let result = player.think(&review(game("match3", "classic")));
    let moves = list(&result["review"]["moves"]);
    assert_eq!(result["review"]["start"]["tiles"], start["tiles"]);
    assert_eq!((&moves[0]["played"], &moves[0]["script"]), (&start["swaps"][0], &first["script"]));
    assert_eq!(moves[29]["view"], end);
    assert_adds_up(&result["review"], number(&end["score"]) as i64);
    assert_eq!(list(&result["review"]["costliest"]).len(), 3);
    assert!(list(&result["review"]["costliest"]).contains(&result["review"]["keyMove"]));
    assert_eq!(player.start_job(&review(game("match3", "classic")))["result"], result);
    assert_eq!(player.profile(), before);
}

#[test]
fn a_lost_level_is_reviewed_as_no_chance_left() {
    let player = Player::new();
    let end = player.lose(1);
    let review = player.think(&review(game("journey", "level")))["review"].take();
    assert_eq!(review["start"]["movesPlayed"], 0);
    assert_eq!(review["moves"][3]["view"], end);
    assert_adds_up(&review, 0);
}

#[test]
fn a_run_with_no_move_limit_has_no_review() {
    let player = Player::new();
    assert_eq!(player.end(&player.play("arcade", 1))["canReview"], false);
    player.refused(think(&review(game("match3", "arcade"))), "notAllowed");
    player.refused(practise(game("match3", "arcade"), 0), "notAllowed");
    player.refused(think(&review(game("daily", "again"))), "noGame");
}

#[test]
fn trying_classic_again_replaces_no_game_and_touches_no_record() {
    let player = Player::new();
    player.refused(open(game("match3", "practice")), "noGame");
    player.start("classic", 1);
    let (tenth, end) = (player.play("classic", 10), player.play("classic", 20));
    player.refused(practise(game("match3", "classic"), 31), "outOfRange");

    let practice = player.view(practise(game("match3", "classic"), 10));
    assert_eq!(json!([practice["isPractice"], practice["mode"]]), json!([true, "classic"]));
    assert_eq!(practice["tiles"], tenth["tiles"]);
    assert_eq!(
        ["match3", "journey"].map(|kind| player.in_progress(game(kind, "practice"))["id"].take()),
        [practice["id"].clone(), Value::Null]
    );

    let (next, records) = (player.play("classic", 1), player.records());
    let again = player.play_on(practice, 20);
    assert_eq!(again["score"], end["score"]);
    assert_eq!(json!([again["result"]["newBest"], again["canReview"]]), json!([false, false]));
    assert_eq!((player.open(game("match3", "practice")), player.resume("classic")), (again, next));
    assert_eq!(player.records(), records);
}

#[test]
fn a_level_lost_in_practice_is_no_loss() {
    let player = Player::new();
    player.refused(open(game("journey", "practice")), "noGame");
    (0..5).for_each(|_| _ = player.lose(1));
    let practice = player.view(practise(game("journey", "level"), 3));
    assert_eq!(player.in_progress(game("journey", "practice"))["level"], 1);
    player.import(backup_of_game(1, HOPELESS));
    let (level, records) = (player.open_level(1), player.records());

    let lost = player.view(swap(&practice, &practice["wiggle"]));
    assert_eq!(json!([lost["result"]["canSkip"], lost["canReview"]]), json!([false, false]));
    assert_eq!(player.open(game("journey", "practice")), lost);
    assert_eq!((player.open_level(1), player.records()), (level, records));
}

#[test]
fn a_level_won_in_practice_leads_nowhere() {
    let player = Player::new();
    let won = player.win(1);
    let result = &player
        .view(practise(game("journey", "level"), number(&won["movesPlayed"]) as u32))["result"];
    assert_eq!(
        json!([result["ending"], result["next"], result["newBest"]]),
        json!(["won", null, false])
    );
}
