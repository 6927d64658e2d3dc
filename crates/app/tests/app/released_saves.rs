//! The saves and backups of each released format open whole.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::facts::{self, say_each};
use crate::family_facts;
use crate::family_player::{Clock, change};
use crate::fixtures::{data_folder, fixture};
use crate::player::Player;
use crate::requests::{game, identify};

/// Each format of one player, with the day on which its files were written.
const FORMATS: [(&str, &str); 2] = [("v1", "2026-12-25"), ("v2", "2026-12-26")];

/// The day on which the family's files were written, and a time later on that day.
const FORMAT_3: (&str, u64) = ("2027-01-02", 1_798_891_200);

/// A later release may know more facts, about its new animals, levels and settings.
fn expected_facts(format: &str) -> BTreeMap<String, Value> {
    serde_json::from_slice(&fixture(&format!("saves/{format}.expected.json"))).unwrap()
}

fn assert_family_is_whole(device: &Player) {
    assert!(device.notices().is_empty());
    let found = family_facts::of_family(device, FORMAT_3.0);
    for (name, expected) in expected_facts("v3") {
        assert_eq!(found.get(&name), Some(&expected), "{name}");
    }
}

fn assert_facts_hold(player: &Player, format: &str, today: &str) {
    assert!(player.notices().is_empty());
    let found = facts::of_profile(player, today);
    for (name, expected) in expected_facts(format) {
        let found = match name.split_once(" after ") {
            Some((game, moves)) => facts::after_moves(player, game, moves),
            None => found.get(&name).cloned().into(),
        };
        assert_eq!(found, expected, "{format}: {name}");
    }
}

#[test]
fn each_formats_data_folder_opens_with_everything_in_it() {
    for (format, today) in FORMATS {
        assert_facts_hold(&Player::on(&data_folder(format)), format, today);
    }
}

#[test]
fn each_formats_backup_imports_with_everything_in_it() {
    for (format, today) in FORMATS {
        let player = Player::new();
        player.import(fixture(&format!("backups/{format}.json")));
        assert_facts_hold(&player, format, today);
    }
}

#[test]
fn a_familys_data_folder_opens_with_everyone_in_it() {
    let device = Clock::at(FORMAT_3.1).launch(&data_folder("v3"));
    assert_family_is_whole(&device);
    let removed = say_each(&device.family()["removed"], "{player/number} {player/name}");
    assert_eq!(removed, json!(["4 Max"]));
    device.ok(change("restore", 4));
    assert_eq!(device.switch(4).in_progress(game("match3", "arcade"))["moves"], 3);
}

#[test]
fn a_familys_backup_imports_with_everyone_in_it() {
    let device = Clock::at(FORMAT_3.1).launch(&Default::default());
    device.preview(fixture("backups/v3.json"));
    device.ok(identify(0, &json!(1)));
    for index in [1, 2] {
        device.ok(json!({"type": "identify", "index": index, "destination": {"kind": "new"}}));
    }
    device.ok(json!({"type": "import"}));
    assert_family_is_whole(&device);
}

#[test]
fn a_profile_from_before_the_computer_and_the_coach_still_loads() {
    let mut file: Value = serde_json::from_slice(&fixture("backups/v1.json")).unwrap();
    let mut remove = |path: &str| {
        let (parent, key) = path.rsplit_once('/').unwrap();
        file["profile"].pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(key).unwrap()
    };
    let later = "/jungleOpponent /records/daily /records/jungle/computer /records/jungle/puzzle
        /games/daily /games/match3/classic/hints /games/journey/level/hints";
    later.split_whitespace().for_each(|path| _ = remove(path));
    let level = remove("/games/journey/level");
    file["profile"]["games"]["journey"] = json!({"current": level});

    let player = Player::new();
    player.import(file.to_string());
    assert_eq!(player.overview()["journey"]["inProgress"]["level"], level["game"]["level"]);
    assert_eq!(player.resume("classic")["hintsLeft"], 3);
}
