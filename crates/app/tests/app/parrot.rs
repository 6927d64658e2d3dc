//! The Parrot in the app: the strength that it takes and keeps, and what a win against it earns.

use menagerie_jungle::Animal;
use menagerie_jungle::engine::rating_of;
use menagerie_jungle::rating::LOWEST;
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list, number};
use crate::requests::*;

/// Red's cat is one step from the den.
const NEARLY_WON: &str = "l6/3C3/7/7/7/7/7/7/7 w";

impl Player {
    /// Imports thirty draws with an opponent of this rating, and gives the rating that results.
    fn draw_often_with(&self, opponent: u16) -> u64 {
        let draw = |game: u32| format!("{}:{game:x}={opponent}", 1_700_000_000 + game * 3600);
        let mut file: Value = serde_json::from_str(&Player::new().profile()).unwrap();
        file["profile"]["records"]["jungle"]["gameRatings"] = (1..=30).map(draw).collect();
        self.import(file.to_string());
        number(&self.rating("games")["current"]["value"])
    }

    /// As it is saved with the game in this slot.
    fn parrot_rating(&self, slot: &str) -> Value {
        let saved: Value = serde_json::from_str(&self.profile()).unwrap();
        let game = &saved["profile"]["games"]["jungle"][slot];
        game.get("session").unwrap_or(game)["parrotRating"].clone()
    }

    fn beat_the_parrot(&self) -> Value {
        self.move_and_reply(
            &self.start_computer("parrot", "blue", Some(NEARLY_WON)),
            &cells("d8d9"),
        )
    }
}

#[test]
fn it_keeps_the_rating_that_the_player_had_as_the_game_started() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let view =
        player.move_and_reply(&player.start_computer("parrot", "blue", None), &cells("a3a4"));
    let risen = player.draw_often_with(1000);
    assert!(risen > 800 && player.app.suspend());

    let player = Player::on(&disk.copy());
    assert_eq!(player.parrot_rating("computer"), LOWEST);
    let lost = player.view(resign(&player.open(view["game"].clone()), "red"));
    assert_eq!(lost["stake"]["against"], LOWEST);

    player.ok(practise(game("jungle", "computer"), 0));
    assert_eq!(player.parrot_rating("practice"), LOWEST);
    let now = player.rating("games")["current"]["value"].take();
    player.start_computer("parrot", "blue", None);
    assert_eq!(player.parrot_rating("computer"), now);
}

#[test]
fn it_plays_on_from_a_text_at_the_players_rating() {
    let player = Player::new();
    let rating = player.draw_often_with(1000);
    player.ok(start(with(text_spec("a3a4 a7a6"), "level", "parrot")));
    assert_eq!(player.parrot_rating("practice"), rating);
}

#[test]
fn a_win_has_its_own_row_and_does_nothing_for_the_ladder_or_the_zoo() {
    let player = Player::new();
    assert_eq!(player.start_computer("parrot", "blue", None)["crown"], Value::Null);
    player.beat_the_parrot();
    let records = player.records();
    let row = json!({"level": "parrot", "wins": 1, "draws": 0, "losses": 0, "crowned": false});
    assert_eq!(records["jungleLevels"][8], row);
    assert_eq!(records["history"][0]["opponent"]["level"], "parrot");
    let overview = player.overview();
    assert_eq!(json!([records["jungleBestBeaten"], overview["jungleNext"]]), json!([null, "rat"]));
    assert!(list(&overview["zoo"]["animals"]).iter().all(|animal| animal["freed"] == false));

    let other = Player::new();
    other.import(player.profile());
    assert_eq!(other.records()["jungleLevels"][8], row);
}

#[test]
fn a_win_pays_once_as_the_highest_level_that_it_has_reached() {
    let player = Player::new();
    let won = player.beat_the_parrot();
    player.move_and_reply(&player.view(act(&won, "undo")), &cells("d8d9"));
    assert_eq!(player.coins(), 2);

    let rating = player.draw_often_with(rating_of(Animal::Dog));
    assert!((rating_of(Animal::Cat).into()..rating_of(Animal::Dog).into()).contains(&rating));
    player.beat_the_parrot();
    assert_eq!(player.coins(), 2 + 3);
}

#[test]
fn an_unknown_opponent_is_refused_by_name() {
    let refusal = Player::new().refused(start(computer_spec("owl", "blue", None)), "badRequest");
    assert!(refusal.to_string().contains("`owl` is not a level"), "{refusal}");
}
