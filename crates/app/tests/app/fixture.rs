//! Files that a release really wrote. Every later release must read them, so they never change.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::disk::{A, B, Disk};
use crate::journeyer::journey_swap;
use crate::player::{MODES, Player, about, list, number};

fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures");
    fs::read(folder.join(name)).unwrap()
}

/// A later release may show more than was recorded, but nothing less and nothing different.
fn assert_holds(actual: &Value, expected: &Value, path: &str) {
    match (actual, expected) {
        (_, Value::Object(fields)) => {
            fields
                .iter()
                .for_each(|(key, v)| assert_holds(&actual[key], v, &format!("{path}.{key}")));
        }
        (Value::Array(actual), Value::Array(expected)) if actual.len() == expected.len() => {
            actual.iter().zip(expected).for_each(|(item, v)| assert_holds(item, v, path));
        }
        _ => assert_eq!(actual, expected, "at {path}"),
    }
}

/// The saved game plays by its own definition, so this holds however the levels are retuned.
fn journey_as_seen(player: &Player) -> Value {
    let map = player.map();
    let now = player.open_level(number(&map["summary"]["inProgress"]["level"]) as u32);
    let later =
        (0..3).fold(now.clone(), |view, _| player.view(journey_swap(&view, &view["swaps"][0])));
    json!({"firstRegion": list(&map["levels"])[..15], "now": now, "threeMovesOn": later})
}

fn assert_has_the_v1_profile(player: &Player) {
    assert!(player.notices().is_empty());
    let mut seen = json!({"overview": player.overview(), "records": player.records()});
    for mode in MODES {
        let (now, later) = (player.open(mode), player.play(mode, 5));
        seen[mode] = json!({"now": now, "fiveMovesOn": later});
    }
    seen["journey"] = journey_as_seen(player);
    let now = player.open_jungle();
    seen["jungle"] = json!({"redone": player.view(about(&now, "jungleRedo")), "now": now});
    let expected = serde_json::from_slice(&fixture("saves/v1.expected.json")).unwrap();
    assert_holds(&seen, &expected, "");
}

#[test]
fn the_v1_data_folder_opens_with_everything_in_it() {
    let disk = Disk::default();
    for name in [A, B] {
        disk.put(name, fixture(&format!("saves/v1/{name}")));
    }
    assert_has_the_v1_profile(&Player::on(&disk));
}

#[test]
fn the_v1_backup_imports_with_everything_in_it() {
    let player = Player::new();
    player.import(fixture("backups/v1.json"));
    assert_has_the_v1_profile(&player);
}
