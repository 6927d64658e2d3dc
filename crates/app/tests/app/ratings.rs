//! The rating for games: what counts, and what no undo, new game, merge or clock can change.

use std::sync::atomic::AtomicBool;

use menagerie_jungle::engine::{Engine, rating_of};
use menagerie_jungle::rating::{LOWEST, Rating, Score};
use menagerie_jungle::{Animal, Game};
use serde::Serialize;
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::fixtures::{data_folder, fixture};
use crate::player::{Player, list, text};
use crate::requests::*;

impl Player {
    /// The history of the rating for `games` or for `puzzles`.
    pub fn rating(&self, of: &str) -> Value {
        self.ok(json!({"type": "catalog", "which": {"kind": "ratings"}}))["ratings"][of].take()
    }

    fn rated_games(&self) -> usize {
        list(&self.rating("games")["values"]).len() - 1
    }

    /// Plays as the Tiger would, with no help from the app, for so many turns or to the end.
    fn play_well(&self, mut view: Value, turns: usize) -> Value {
        let mut engine = Engine::new();
        for _ in 0..turns {
            let game: Game = text(&view["text"]).parse().unwrap_or(Game::new(Default::default()));
            let Some(best) = engine.reply(&game, Animal::Tiger, 1, &AtomicBool::new(false)) else {
                break;
            };
            view = self.move_and_reply(&view, &cells(&best.to_string()));
        }
        view
    }

    fn begin_with_the_rat(&self, turns: usize) -> Value {
        self.play_well(self.start_computer("rat", "blue", None), turns)
    }

    fn win_from(&self, view: Value) -> Value {
        let end = self.play_well(view, 200);
        assert_eq!(end["result"]["winner"], "red");
        end
    }

    fn computer_game(&self) -> Value {
        self.open(game("jungle", "computer"))
    }
}

/// A backup that holds only these rated games.
fn with_log(lines: &[impl Serialize]) -> String {
    let mut file: Value = serde_json::from_str(&Player::new().profile()).unwrap();
    file["profile"]["records"]["jungle"]["gameRatings"] = json!(lines);
    file.to_string()
}

fn saved_log(player: &Player) -> Value {
    let mut saved: Value = serde_json::from_str(&player.profile()).unwrap();
    saved["profile"]["records"]["jungle"]["gameRatings"].take()
}

/// So many results against the Dog, an hour apart, won and lost by turns.
fn even_results(count: u32) -> Vec<String> {
    let word = |game: u32| {
        let (at, sign) = (1_700_000_000 + game * 3600, ["+", "-"][game as usize % 2]);
        format!("{at}:{:x}{sign}985", u32::MAX - game)
    };
    (0..count).map(word).collect()
}

#[test]
fn an_unaided_win_raises_the_rating_and_says_by_how_much() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let start = player.start_computer("rat", "blue", None);
    assert_eq!(start["stake"], json!({"kind": "open", "leavingLoses": false}));
    let won = player.win_from(start);

    let against = rating_of(Animal::Rat);
    let value = Rating::NEW.after(against, Score::Win).value();
    let stake = json!({
        "kind": "counted", "verdict": "win", "against": against, "change": value - LOWEST,
        "rating": {"value": value, "provisional": true},
    });
    assert_eq!(won["stake"], stake);
    player.ok(resign(&player.begin_with_the_rat(1), "red"));
    assert_eq!(player.open(json!({"kind": "past", "id": won["id"]}))["stake"], stake);

    let history = player.rating("games");
    assert_eq!(list(&history["values"])[..2], [LOWEST, value]);
    assert_eq!(json!([history["wins"], history["best"]]), json!([1, null]));
    drop(player);
    assert_eq!(Player::on(&disk).rating("games"), history);
}

#[test]
fn help_odds_a_position_a_friend_and_practice_are_not_rated() {
    let player = Player::new();
    let hinted = player.think(&hint(&player.begin_with_the_rat(0)))["view"].take();
    assert_eq!(player.view(resign(&hinted, "red"))["stake"]["kind"], "aided");
    let undone = player.view(act(&player.begin_with_the_rat(2), "undo"));
    assert_eq!(player.view(resign(&undone, "red"))["stake"]["kind"], "aided");

    let at_odds = |giver| {
        with(
            computer_spec("rat", "blue", None),
            "odds",
            json!({"giver": giver, "animals": ["cat"]}),
        )
    };
    for request in [
        practise(game("jungle", "computer"), 0),
        replace(at_odds("red")),
        replace(at_odds("blue")),
        replace(computer_spec("rat", "blue", Some("7/3C3/7/7/7/7/7/3c3/7 w"))),
        replace(friend_spec(None)),
    ] {
        let view = player.view(request.clone());
        assert_eq!(view["stake"], Value::Null, "{request}");
        player.ok(resign(&view, "red"));
    }
    assert_eq!(player.rated_games(), 0);
}

#[test]
fn the_parrot_is_rated_at_the_strength_that_it_played() {
    let player = Player::new();
    player.import(with_log(&even_results(40)));
    let offered = player.ok(catalog("jungleLobby", "2026-03-01"))["lobby"]["parrotRating"].take();
    let view = player.start_computer("parrot", "blue", None);
    player.import(with_log(&["1800000000:1+2000"]));
    assert_eq!(player.view(resign(&view, "red"))["stake"]["against"], offered);
}

#[test]
fn an_ending_stands_when_it_is_taken_back_and_played_again() {
    let player = Player::new();
    let won = player.win_from(player.begin_with_the_rat(0));
    let after_win = player.rating("games");
    let again = player.view(act(&player.view(act(&won, "undo")), "redo"));
    assert_eq!((&again["stake"]["kind"], player.rating("games")), (&json!("repeated"), after_win));

    let lost = player.view(resign(&player.begin_with_the_rat(2), "red"));
    let after_loss = player.rating("games");
    assert!(lost["stake"]["change"].as_i64().unwrap() < 0);
    assert_eq!(player.win_from(player.view(act(&lost, "undo")))["stake"]["kind"], "repeated");
    assert_eq!(player.rating("games"), after_loss);
}

#[test]
fn a_game_that_is_thrown_away_is_lost_once_both_have_made_five_moves() {
    let player = Player::new();
    let leaving_loses =
        || player.ok(catalog("jungleLobby", "2026-03-01"))["lobby"]["leavingLoses"].take();
    assert_eq!(player.begin_with_the_rat(4)["stake"]["leavingLoses"], false);
    assert_eq!(leaving_loses(), false);
    assert_eq!(player.begin_with_the_rat(5)["stake"]["leavingLoses"], true);
    assert_eq!((leaving_loses(), player.rated_games()), (json!(true), 0));

    let next = player.begin_with_the_rat(6);
    assert_eq!((player.rated_games(), &player.rating("games")["wins"]), (1, &json!(0)));
    player.ok(act(&next, "undo"));
    assert_eq!(leaving_loses(), false);
    player.begin_with_the_rat(0);
    assert_eq!(player.rated_games(), 1);
}

/// Copies a game to a second device, lets each do with it as it likes, and merges both ways.
fn part_and_merge(here: fn(&Player), there: fn(&Player)) -> Value {
    let first = Player::new();
    first.begin_with_the_rat(5);
    let second = first.second_device();
    here(&first);
    there(&second);
    let backups = [second.profile(), first.profile()];
    for (player, backup) in [&first, &second].into_iter().zip(&backups) {
        player.import(backup);
        player.import(backup);
    }
    assert_eq!(saved_log(&first), saved_log(&second));
    assert_eq!(first.rated_games(), 1);
    first.rating("games")["wins"].take()
}

#[test]
fn a_game_counts_once_on_two_devices_as_its_worse_ending_and_not_as_a_copy_thrown_away() {
    let win: fn(&Player) = |player| _ = player.win_from(player.computer_game());
    let lose: fn(&Player) = |player| _ = player.ok(resign(&player.computer_game(), "red"));
    let leave: fn(&Player) = |player| _ = player.begin_with_the_rat(0);
    assert_eq!(part_and_merge(win, win), 1);
    assert_eq!(part_and_merge(win, lose), 0);
    assert_eq!(part_and_merge(leave, win), 1);
}

#[test]
fn logs_merge_alike_in_any_order() {
    let logs = ["100:1+500 5:2+775 900000:3!985", "100:4=500 5:2-775", "105:3+985 0:1+500 0:5-500"];
    let orders = [[0, 1, 2, 0], [2, 1, 0, 1], [1, 2, 2, 0]];
    let merged = orders.map(|order| {
        let player = Player::new();
        order.iter().for_each(|&index| _ = player.import(with_log(&[logs[index]])));
        assert_eq!(saved_log(&player), json!(["100:1+500 0:4=500 5:2-775 0:3+985 0:5-500"]));
        player.rating("games")
    });
    assert!(merged.iter().all(|history| *history == merged[0]));
}

#[test]
fn a_result_comes_last_even_after_a_clock_that_was_far_ahead() {
    let player = Player::new();
    player.import(with_log(&["253402300799:1+985"]));
    let before = player.rating("games")["values"].take();
    let lost = player.view(resign(&player.begin_with_the_rat(1), "red"));
    let after = json!([before[0], before[1], lost["stake"]["rating"]["value"]]);
    assert_eq!(player.rating("games")["values"], after);
}

#[test]
fn years_of_results_are_all_kept_in_twenty_bytes_each() {
    let player = Player::new();
    let results = even_results(10_000);
    player.import(with_log(&results));
    assert!(saved_log(&player).to_string().len() < 20 * results.len());
    assert_eq!(player.second_device().rated_games(), results.len());
}

#[test]
fn the_family_sees_a_rating_only_once_it_has_settled() {
    for (count, is_settled) in [(3, false), (40, true)] {
        let player = Player::new();
        player.import(with_log(&even_results(count)));
        let current = player.rating("games")["current"].take();
        assert_eq!(current["provisional"], !is_settled);
        let shown = if is_settled { &current["value"] } else { &Value::Null };
        assert_eq!(&player.overview()["family"]["players"][0]["jungleRating"], shown);
    }
}

#[test]
fn a_log_that_cannot_be_read_is_refused_by_name() {
    for word in ["5:1", "5:1+4001", "x:1+500", "5:100000000+500", "5:1+-500"] {
        let error = Player::new().preview(with_log(&[word]))["error"].take();
        assert_eq!(error["code"], "backupInvalid", "{word}");
        assert!(text(&error["detail"]).contains(word), "{error}");
    }
}

#[test]
fn format_2_gives_the_unaided_games_of_its_history_and_format_1_none() {
    assert_eq!(Player::on(&data_folder("v1")).rated_games(), 0);
    let backup: Value = serde_json::from_slice(&fixture("backups/v2.json")).unwrap();
    let history = list(&backup["profile"]["history"]["jungle"]);
    let unaided = history.iter().filter(|game| game["unaided"] == true).count();
    assert!(unaided > 0 && unaided < history.len());

    let player = Player::on(&data_folder("v2"));
    assert_eq!(player.rated_games(), unaided);
    player.import(backup.to_string());
    assert_eq!(player.rated_games(), unaided);
    assert_eq!(player.rating("puzzles")["values"], json!([LOWEST]));
}
