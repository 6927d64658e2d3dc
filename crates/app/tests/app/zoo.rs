//! What frees each animal, and how often one comes.

use menagerie_match3::journey::{self, level_count};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::fixtures::data_folder;
use crate::journey_player::{backup_of_levels, level_record};
use crate::player::{Player, list, text};
use crate::requests::*;

impl Player {
    pub fn zoo(&self) -> Value {
        self.overview()["zoo"].take()
    }

    /// The names of the animals of which a field is true.
    fn animals(&self, field: &str) -> Vec<String> {
        let zoo = self.zoo();
        let animals = list(&zoo["animals"]).iter().filter(|one| one[field] == true);
        animals.map(|one| text(&one["animal"]).to_owned()).collect()
    }

    pub fn earn(&self, stars: impl IntoIterator<Item = (u32, u8)>) {
        let record = |(level, stars)| (level, level_record(stars, 1, 0, false));
        self.import(backup_of_levels(stars.into_iter().map(record)));
    }
}

fn seen(animals: &[&str]) -> Value {
    mark_seen("animals", "animals", animals)
}

fn companion(animal: impl Into<Value>) -> Value {
    json!({"type": "change", "change": {"kind": "setCompanion", "animal": animal.into()}})
}

#[test]
fn one_star_wins_free_the_first_animal_by_level_three_and_three_in_every_region() {
    let player = Player::new();
    assert_eq!((player.animals("freed").len(), player.zoo()["next"].take()), (0, json!("rabbit")));
    player.earn((1..=3).map(|level| (level, 1)));
    assert_eq!(
        (player.animals("freed"), player.zoo()["next"].take()),
        (vec!["rabbit".into()], json!("sheep"))
    );
    player.earn((4..=14).map(|level| (level, 1)));
    assert_eq!(player.zoo()["next"], "duck");
    player.earn([(15, 1)]);
    assert_eq!(player.zoo()["next"], "penguin");
    player.earn((16..=level_count()).map(|level| (level, 1)));
    assert_eq!(
        (player.animals("freed").len(), player.zoo()["next"].take()),
        (40, json!("hedgehog"))
    );
    player.earn((1..=level_count()).map(|level| (level, 3)));
    assert_eq!(player.animals("freed").len(), 60);
}

#[test]
fn each_boss_holds_the_animal_that_its_defeat_frees() {
    let player = Player::new();
    let map = player.map();
    let bosses: Vec<_> = list(&map["levels"]).iter().filter(|one| !one["boss"].is_null()).collect();
    assert_eq!(bosses.len(), 10);
    for level in bosses {
        let before = player.animals("freed");
        player.earn([(level["number"].as_u64().unwrap() as u32, 1)]);
        let mut new = player.animals("freed");
        new.retain(|animal| !before.contains(animal));
        assert_eq!(new, [text(&level["boss"]["captive"])]);
    }
}

#[test]
fn a_captive_is_in_its_cage_until_the_first_win() {
    let player = Player::new();
    player.earn((1..=14).map(|level| (level, 3)));
    assert_eq!(player.zoo()["next"], "fox");
    assert_eq!(player.open_level(15)["boss"]["captive"], "fox");
    assert_eq!(player.map()["levels"][14]["boss"]["isBeaten"], false);
    player.win(15);
    assert_eq!(player.map()["levels"][14]["boss"]["isBeaten"], true);
    assert_eq!(player.start_level(15, 1)["boss"]["captive"], Value::Null);
}

#[test]
fn a_casual_player_never_goes_more_than_eight_levels_without_a_new_animal() {
    let zoo = Player::new().zoo();
    for player in 0..3 {
        let (mut stars, mut last_freed) = ([0; 10], 0);
        for level in (1..).map_while(journey::level) {
            let attempts =
                (0..).map(|attempt| journey::Player::Casual.play(level, player << 32 | attempt));
            let won = attempts.map(|game| game.stars()).find(|&stars| stars > 0).unwrap();
            let total = &mut stars[level.region() as usize];
            let gained = *total + 1..=*total + u64::from(won);
            *total = *gained.end();
            let is_freed = |one: &Value| {
                one["need"] == json!({"kind": "stars", "region": level.region()})
                    && gained.contains(&one["wanted"].as_u64().unwrap())
            };
            assert!(level.number() - last_freed <= 8, "player {player} after level {last_freed}");
            if list(&zoo["animals"]).iter().any(is_freed) {
                last_freed = level.number();
            }
        }
    }
}

#[test]
fn an_upgrade_brings_every_animal_already_earned_and_each_is_new_once() {
    let disk = data_folder("v1");
    let player = Player::on(&disk);
    let earned = player.animals("freed");
    assert!(["rabbit", "pig", "ladybird"].iter().all(|name| earned.contains(&name.to_string())));
    assert_eq!(player.animals("isNew"), earned);
    player.ok(seen(&earned.iter().map(String::as_str).collect::<Vec<_>>()));
    let elsewhere = Player::new();
    elsewhere.import(player.profile());
    drop(player);
    for player in [Player::on(&disk), elsewhere] {
        assert_eq!((player.animals("freed"), player.animals("isNew")), (earned.clone(), vec![]));
    }
}

#[test]
fn an_animal_stays_though_its_win_is_taken_back() {
    let player = Player::new();
    let view = player.start_computer("dog", "blue", Some("l6/3C3/7/7/7/7/7/7/7 w"));
    let won = player.move_and_reply(&view, &json!({"from": "d8", "to": "d9"}));
    player.ok(act(&won, "undo"));
    assert_eq!(player.animals("freed"), ["zebra", "rhino"]);
}

#[test]
fn only_a_freed_animal_can_be_met_or_chosen() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    player.earn([(1, 3)]);
    player.refused(seen(&["rabbit", "sheep"]), "locked");
    player.refused(companion("unicorn"), "locked");
    player.ok(companion("rabbit"));
    drop(player);
    let player = Player::on(&disk);
    assert_eq!(player.zoo()["companion"], "rabbit");
    assert_eq!(player.ok(companion(Value::Null))["overview"]["zoo"]["companion"], Value::Null);
}

#[test]
fn every_animal_has_one_power_and_no_power_names_any_other() {
    let zoo = Player::new().zoo();
    let mut in_the_zoo: Vec<_> =
        list(&zoo["animals"]).iter().map(|one| text(&one["animal"])).collect();
    let mut with_a_power: Vec<_> = journey::Animal::all().map(journey::Animal::name).collect();
    in_the_zoo.sort_unstable();
    with_a_power.sort_unstable();
    assert_eq!(in_the_zoo, with_a_power);
}
