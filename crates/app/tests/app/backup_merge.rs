use serde_json::{Value, json};

use crate::player::{Player, list, number};
use crate::requests::*;

fn player_with_games() -> Player {
    let player = Player::new();
    player.play_main_games(1);
    player
}

#[test]
fn a_new_phone_gets_everything() {
    let old = Player::new();
    old.fill_every_slot(1);
    old.ok(mark_seen("lesson", "lesson", "arcade"));
    old.ok(mark_seen("mechanic", "mechanic", "ice"));
    let file = old.ok(json!({"type": "export"}))["text"].take();

    let new = Player::new();
    let preview = new.ok(json!({"type": "preview", "text": file}))["preview"]["players"][0].take();
    let arrives = |game| json!({"outcome": "arrives", "ours": null, "theirs": game});
    let games: Vec<_> = list(&old.overview()["inProgress"]).iter().map(arrives).collect();
    assert_eq!(games.len(), 14);
    assert_eq!(
        preview,
        json!({
            "records": old.records(),  "changesAnything": true,
            "games": games, "unreadableGames": [], "gamesByLink": 0, "builtLevels": 0, "studies": 0,
            "builtInZoo": 0, "face": null, "name": null, "isKnown": false,
            "destination": {"kind": "player", "player": 1},
        })
    );
    assert_eq!(new.profile(), Player::new().profile());
    assert_eq!(new.ok(json!({"type": "import"}))["overview"], old.overview());
    assert_eq!(new.profile(), old.profile());
    assert_eq!(new.import(old.profile())["changesAnything"], false);
}

#[test]
fn settings_come_along_unless_already_chosen_here() {
    let (old, new) = (Player::new(), Player::new());
    old.choose("highContrast", true);
    old.choose("language", "en");
    old.choose("sound", false);
    new.choose("language", "zh");
    new.choose("sound", false);
    new.choose("sound", true);
    new.import(old.profile());
    let settings = &new.overview()["settings"];
    let merged = json!([settings["highContrast"], settings["language"], settings["sound"]]);
    assert_eq!(merged, json!([true, "zh", true]));
}

#[test]
fn games_fill_only_slots_with_nothing_to_continue() {
    let (old, new) = (player_with_games(), Player::new());
    let ours = new.play("classic", 1);
    let untouched = new.resume("endless");
    new.import(old.profile());
    assert_eq!(new.resume("classic")["tiles"], ours["tiles"]);
    assert_eq!(new.resume("arcade"), old.resume("arcade"));
    assert_eq!(new.resume("endless")["tiles"], old.resume("endless")["tiles"]);
    new.refused(swap(&untouched, &untouched["swaps"][0]), "stale");
    assert!(number(&new.resume("classic")["best"]) >= number(&old.resume("classic")["score"]));
}

#[test]
fn an_old_backup_does_not_bring_back_a_game_since_finished() {
    let player = Player::new();
    player.fill_every_slot(1);
    let backup = player.profile();
    player.play_slot("daily", "2026-02-10", 27);
    player.play_slot("match3", "practice", 26);
    for slot in ["computer", "practice"] {
        player.ok(resign(&player.open(game("jungle", slot)), "red"));
    }
    player.end(&player.play("arcade", 2));
    player.ok(resign(&player.open(game("jungle", "friend")), "red"));
    let before = player.profile();
    assert_eq!(player.import(backup)["changesAnything"], false);
    assert_eq!(player.profile(), before);
}

#[test]
fn a_file_that_an_editor_has_touched_is_the_same_backup() {
    let file = player_with_games().profile();
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let respelled = |spell: fn(f64) -> String| {
        let respell = |part: &str| match part.split([',', '\n']).next().unwrap().parse::<u64>() {
            Ok(whole) => part.replacen(&whole.to_string(), &spell(whole as f64), 1),
            Err(_) => part.to_owned(),
        };
        file.split("\": ").map(respell).collect::<Vec<_>>().join("\": ").into_bytes()
    };
    let marked = format!("\u{feff}{file}");
    let variants: [Vec<u8>; 11] = [
        marked.clone().into(),
        file.replace('\n', "\r\n").into(),
        file.replace("  ", "\u{a0} ").into(),
        file.replace('/', "\\/").into(),
        serde_json::from_str::<Value>(&file).unwrap().to_string().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        format!("\u{feff}{marked}").into(),
        file.replacen('{', r#"{"version": 3, "note": [],"#, 1).into(),
        respelled(|n| format!("{n:.1}")),
        respelled(|n| format!("{n:e}")),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_ne!(variant, file.as_bytes());
        let player = Player::new();
        player.import(variant);
        assert_eq!(player.profile(), file, "variant {index}");
    }
}
