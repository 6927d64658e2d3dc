//! Games for two between the players of one device.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::family_player::change;
use crate::player::{Player, list};
use crate::requests::*;

impl Player {
    pub fn seat(&self, game: &str, seats: Value) -> &Self {
        self.ok(json!({"type": "changeFamily", "change": {"kind": "seat", "game": game, "seats": seats}}));
        self
    }

    fn lose_jungle(&self, side: &str) -> Value {
        self.start_jungle(None);
        self.view(resign(&self.play_jungle("a3a4"), side))
    }

    /// Each line is the game, the rival, and the wins, draws and losses.
    fn results_of(&self, player: u64) -> Value {
        let results = self
            .switch(player)
            .ok(json!({"type": "catalog", "which": {"kind": "headToHead"}}))["results"]
            .take();
        let line =
            |it: &Value| json!(["game", "rival", "wins", "draws", "losses"].map(|key| &it[key]));
        list(&results).iter().map(line).collect()
    }
}

#[test]
fn a_result_goes_to_both_players_even_on_a_third_ones_turn_at_the_phone() {
    let disk = Disk::default();
    Player::on(&disk).with_family().seat("jungle", json!([2, 3])).lose_jungle("blue");
    Player::on(&disk).lose_jungle("blue");
    let player = Player::on(&disk);
    let view = player.switch(3).seat("jungle", json!([3, 2])).lose_jungle("blue");
    let table =
        player.ok(json!({"type": "catalog", "which": {"kind": "table", "game": view["id"]}}));
    assert_eq!(
        json!([table["seats"], table["score"]["wins"], table["score"]["losses"]]),
        json!([[3, 2], 1, 2])
    );
    drop(player);

    let player = Player::on(&disk);
    assert_eq!(player.results_of(1), json!([]));
    assert_eq!(player.results_of(2), json!([["jungle", 3, 2, 0, 1]]));
    assert_eq!(player.results_of(3), json!([["jungle", 2, 1, 0, 2]]));
}

#[test]
fn flip_jungle_counts_for_the_near_and_the_far_seat() {
    let player = Player::new().with_family();
    let view = player.seat("flip", json!([1, 2])).finish_flip(None, 1);
    let tallies = player.records()["tallies"].take();
    let near = list(&tallies).iter().find(|tally| tally["level"].is_null()).unwrap();
    assert!(view["isOver"] == true && near["draws"] == 0);
    assert_eq!(player.results_of(1), json!([["flip", 2, near["wins"], 0, near["losses"]]]));
    assert_eq!(player.results_of(2), json!([["flip", 1, near["losses"], 0, near["wins"]]]));
}

#[test]
fn an_undo_takes_the_result_from_both_and_no_older_backup_brings_it_back() {
    let player = Player::new().with_family();
    let ended = player.seat("jungle", json!([1, 2])).lose_jungle("red");
    let backup = player.switch(2).profile();
    let view = player.switch(1).view(act(&ended, "undo"));
    player.switch(2).import(backup);
    assert_eq!([player.results_of(2), player.results_of(1)], [json!([]), json!([])]);
    player.view(resign(&view, "blue"));
    assert_eq!(player.results_of(2), json!([["jungle", 1, 0, 0, 1]]));
}

#[test]
fn a_game_keeps_its_seats_when_others_are_chosen_for_the_next() {
    let player = Player::new().with_family();
    assert_eq!(player.family()["nextSeats"]["jungle"], json!([1, null]));
    player.start_jungle(None);
    let view = player.play_jungle("a3a4");
    player.seat("jungle", json!([2, 3])).view(resign(&view, "blue"));
    assert_eq!(player.results_of(1), json!([["jungle", null, 1, 0, 0]]));
    assert_eq!(player.results_of(2), json!([]));

    player.refused(json!({"type": "changeFamily", "change": {"kind": "seat", "game": "flip", "seats": [2, 2]}}), "notAllowed");
    player.switch(1).ok(change("remove", 3));
    assert_eq!(player.family()["nextSeats"]["jungle"], json!([2, null]));
}

#[test]
fn a_player_who_was_removed_in_mid_game_comes_back_with_its_result() {
    let disk = Disk::default();
    let player = Player::on(&disk).with_family();
    player.seat("jungle", json!([1, 2])).start_jungle(None);
    let view = player.play_jungle("a3a4");
    player.ok(change("remove", 2));
    drop(player);
    Player::on(&disk).ok(resign(&view, "blue"));
    Player::on(&disk).switch(3).ok(change("restore", 2));
    assert_eq!(Player::on(&disk).results_of(2), json!([["jungle", 1, 0, 0, 1]]));
}

#[test]
fn one_players_backup_brings_the_other_the_result_and_it_counts_once() {
    let phone = Player::new().with_family();
    let tablet = Player::new();
    tablet.preview(phone.family_backup());
    tablet.ok(json!({"type": "import"}));
    tablet.seat("jungle", json!([1, 2])).lose_jungle("blue");
    phone.seat("jungle", json!([1, 2])).lose_jungle("red");

    for backup in [tablet.profile(), tablet.family_backup()] {
        phone.preview(backup);
        phone.ok(json!({"type": "import"}));
        assert_eq!(phone.results_of(2), json!([["jungle", 1, 1, 0, 1]]));
    }
}

#[test]
fn a_kill_between_the_two_saves_is_made_good_when_the_players_next_meet() {
    let disk = Disk::default();
    Player::on(&disk).with_family();
    let before = disk.files();
    Player::on(&disk).seat("jungle", json!([1, 2])).lose_jungle("red");
    disk.lock().extend(before.into_iter().filter(|(name, _)| name.starts_with("players/")));
    assert_eq!(Player::on(&disk).results_of(2), json!([["jungle", 1, 1, 0, 0]]));
}
