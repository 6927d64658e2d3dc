//! What each game pays, and that it pays once.

use serde_json::{Value, json};

use crate::disk::{A, B, Disk};
use crate::fixtures::{data_folder, fixture};
use crate::jungle_link_player::{RED_WINS, played_by_link};
use crate::player::Player;
use crate::race_player::{TODAY, first_swap, last_swap, remove_race};
use crate::requests::*;
use crate::trail_player::at_first_fork;

const ONE_STEP_FROM_THE_DEN: &str = "l6/3C3/7/7/7/7/7/7/7 w";

fn red_wins() -> String {
    Vec::from_iter(RED_WINS.split_whitespace()).join(" ")
}

impl Player {
    fn enter_the_den(&self, view: &Value) -> Value {
        self.move_and_reply(view, &cells("d8d9"))
    }
}

#[test]
fn a_level_pays_for_its_stars_once_and_a_puzzle_one_coin() {
    let player = Player::new();
    let stars = player.win(1)["result"]["stars"].take();
    player.win(1);
    assert_eq!(json!(player.coins()), stars);

    let player = Player::new();
    player.solve(1);
    player.solve(1);
    assert_eq!(player.coins(), 1);
}

#[test]
fn the_score_modes_pay_for_moves_and_not_for_ending_a_run() {
    let player = Player::new();
    player.finish_runs(14);
    assert_eq!(player.coins(), 0);
    player.play("endless", 1);
    assert_eq!(player.coins(), 1);
    player.play("classic", 30);
    assert_eq!(player.coins(), 3);
    player.play_on(player.view(practise(game("match3", "classic"), 0)), 30);
    assert_eq!(player.coins(), 3);
}

#[test]
fn a_win_against_the_computer_pays_once_however_often_it_is_undone_or_copied() {
    let player = Player::new();
    let view = player.start_computer("dog", "blue", Some(ONE_STEP_FROM_THE_DEN));
    let won = player.enter_the_den(&view);
    assert_eq!(player.coins(), 4);
    let undone = player.view(act(&won, "undo"));
    assert_eq!(player.coins(), 4);

    let other = player.second_device();
    other.enter_the_den(&other.open(game("jungle", "computer")));
    player.enter_the_den(&undone);
    player.import(other.profile());
    assert_eq!((player.coins(), other.coins()), (4, 4));
}

#[test]
fn a_game_for_two_pays_both_players_unless_it_is_given_up_at_the_start() {
    let player = Player::on(&Disk::default()).with_family();
    let before = [1, 2, 3].map(|who| player.switch(who).coins());
    player.switch(1).seat("jungle", json!([1, 2])).start_jungle(None);
    player.ok(resign(&player.play_jungle("a3a4"), "blue"));
    assert_eq!(player.coins(), before[0]);
    player.start_jungle(None);
    player.play_jungle(&red_wins());
    let after = [1, 2, 3].map(|who| player.switch(who).coins());
    assert_eq!(after, [before[0] + 3, before[1] + 3, before[2]]);
}

#[test]
fn a_game_of_flip_jungle_for_two_pays() {
    let player = Player::new();
    let mut view = player.view(replace(flip_spec(None, "first")));
    while view["isOver"] == false {
        view = player.view(flip_or_move(&view, &view["moves"][0]));
    }
    assert_eq!(player.coins(), 3);
}

#[test]
fn games_with_friends_pay_both_sides_even_after_they_are_removed() {
    let (red, blue, links) = played_by_link(RED_WINS);
    blue.take_jungle(links.last().unwrap());
    assert_eq!((red.coins(), blue.coins()), (5, 5));

    let (host, guest) = (Player::new(), Player::new());
    let id = host.take_up(&guest.race_and_answer(&host.dare(1), last_swap));
    host.ok(remove_race(&id));
    // The host's game of Classic has paid too.
    assert_eq!((host.coins(), guest.coins()), (4, 2));
}

#[test]
fn a_trail_pays_as_its_stops_are_won() {
    let (player, fork) = at_first_fork();
    let before = player.coins();
    let run = player.go_on(player.go_on(fork));
    assert!(player.coins() > before);
    assert_eq!(json!(player.coins() - before), run["coins"]);
}

#[test]
fn a_day_pays_for_its_medal() {
    let player = Player::new();
    let view = player.finish(player.view(start_day(TODAY, TODAY)), first_swap);
    let medals = [Value::Null, json!("bronze"), json!("silver"), json!("gold")];
    let medal = medals.iter().position(|medal| *medal == view["daily"]["medal"]).unwrap();
    assert_eq!(player.coins(), [0, 2, 3, 4][medal]);
}

#[test]
fn an_upgrade_pays_for_past_play_and_importing_it_again_pays_nothing() {
    // Journey, medals, the modes' games and moves, puzzles and lessons, wins, and games for two.
    let sums = [("v1", 25 + 42 + 128 + 33 + 3 + 7 + 72), ("v2", 90 + 2 + 2 + 1 + 3 + 4 + 6)];
    for (version, coins) in sums {
        let player = Player::on(&data_folder(version));
        assert_eq!(player.coins(), coins, "{version}");
        player.import(fixture(&format!("backups/{version}.json")));
        player.import(player.profile());
        assert_eq!((player.coins(), player.second_device().coins()), (coins, coins), "{version}");
    }
}

#[test]
fn a_game_that_format_2_finished_does_not_pay_again_after_an_undo() {
    let disk = data_folder("v2");
    for name in [A, B] {
        disk.reseal(name, |save| {
            let game = &mut save["profile"]["games"]["jungle"]["friend"]["game"];
            *game =
                json!({"start": game["start"], "options": game["options"], "moves": red_wins()});
        });
    }
    let player = Player::on(&disk);
    let coins = player.coins();
    let won = player.open(game("jungle", "friend"));
    let undone = player.view(act(&won, "undo"));
    assert_eq!((&won["isOver"], player.coins()), (&json!(true), coins));
    assert_eq!(player.view(act(&undone, "redo"))["isOver"], true);
    assert_eq!(player.coins(), coins);
}
