use menagerie_app::MAX_BACKUP_BYTES;
use serde_json::{Value, json};

use crate::player::{Player, text};

fn backup() -> String {
    let player = Player::new();
    player.play_main_games(1);
    player.profile()
}

fn edited(backup: &str, path: &str, value: Value) -> Vec<u8> {
    let mut file: Value = serde_json::from_str(backup).unwrap();
    *file.pointer_mut(path).unwrap() = value;
    file.to_string().into()
}

#[test]
fn each_refusal_has_its_cause_and_leaves_nothing_to_merge() {
    let good = backup();
    let player = Player::new();
    let holding = |profile: String| {
        format!(r#"{{"format": "menagerie-backup", "version": 2, "profile": {profile}}}"#).into()
    };
    let unmarked = |unit: fn(u16) -> [u8; 2]| good.encode_utf16().flat_map(unit).collect();
    let cases: Vec<(Vec<u8>, &str)> = vec![
        (vec![b' '; MAX_BACKUP_BYTES + 1], "backupTooLarge"),
        (holding(format!("[{}0]", r#"{"":0},"#.repeat(80_000))), "backupTooLarge"),
        (holding(format!("[{}0]", "0,".repeat(650_000))), "backupTooLarge"),
        (holding(json!(["a1 ".repeat(50_000)]).to_string()), "backupTooLarge"),
        (holding("[".repeat(100_000) + &"]".repeat(100_000)), "backupInvalid"),
        (vec![b'['; 100_000], "backupNotOurs"),
        (r#"["menagerie-backup", 2, {}]"#.into(), "backupNotOurs"),
        (unmarked(u16::to_le_bytes), "backupNotText"),
        (unmarked(u16::to_be_bytes), "backupNotText"),
        (vec![], "backupEmpty"),
        ("\u{feff} \r\n".into(), "backupEmpty"),
        (b"\x89PNG\r\n".into(), "backupNotText"),
        (vec![0; 64], "backupNotText"),
        (b"\xff\xfe{\0}".into(), "backupNotText"),
        ("Dear diary".into(), "backupNotJson"),
        (good[..good.len() / 2].into(), "backupNotJson"),
        (good.repeat(2).into(), "backupNotJson"),
        ("[1, 2]".into(), "backupNotOurs"),
        (json!({"note": format!("\"{}", "[".repeat(99))}).to_string().into(), "backupNotOurs"),
        (edited(&good, "/version", json!(4)), "backupNewer"),
        (edited(&good, "/version", json!("one")), "backupInvalid"),
        (edited(&good, "/profile", json!({})), "backupInvalid"),
    ];
    for (file, code) in cases {
        assert!(player.preview(&good)["ok"].is_object());
        assert_eq!(player.preview(file)["error"]["code"], code);
        player.refused(json!({"type": "import"}), "notAllowed");
    }
    assert_eq!(player.profile(), Player::new().profile());
}

#[test]
fn an_impossible_value_is_refused_by_name() {
    let (good, player) = (backup(), Player::new());
    for (path, value, name) in [
        ("/records/match3/arcade/bestScores/0/score", json!(-5), "arcade.bestScores[0].score"),
        ("/records/match3/arcade/bestScores/0/score", json!(1.5), "arcade.bestScores[0].score"),
        ("/records/match3/arcade/bestScores/0/score", json!(1_u64 << 53), "bestScores[0].score"),
        ("/records/match3/endless/recent/0/at", json!(1e15), "endless.recent[0].at"),
        ("/records/jungle/friend/recent", json!([{"at": 1, "plies": 2, "game": 3}]), "`winner`"),
        ("/settings/music", json!("loud"), "profile.settings"),
        ("/games", Value::Null, "profile.games"),
    ] {
        let error = &player.preview(edited(&good, &format!("/profile{path}"), value))["error"];
        assert_eq!(error["code"], "backupInvalid", "{path}");
        assert!(text(&error["detail"]).contains(name), "{error}");
    }
}

#[test]
fn a_game_that_cannot_be_replayed_costs_only_itself() {
    let good = backup();
    for (game, field, value) in [
        ("/games/jungle/friend", "moves", json!("a3a9")),
        ("/games/journey/level", "score", json!(1)),
        ("/history/journey/0", "score", json!(1)),
    ] {
        let (player, intact) = (Player::new(), Player::new());
        let preview = player.import(edited(&good, &format!("/profile{game}/game/{field}"), value));
        let name = game.replace("/0", "[0]").replace('/', ".");
        assert!(text(&preview["unreadableGames"][0]).contains(&name), "{preview}");

        let mut expected: Value = serde_json::from_str(&good).unwrap();
        let (list, key) = game.rsplit_once('/').unwrap();
        match expected["profile"].pointer_mut(list).unwrap() {
            Value::Array(games) => _ = games.remove(0),
            games => _ = games.as_object_mut().unwrap().remove(key),
        }
        intact.import(expected.to_string());
        assert_eq!(player.profile(), intact.profile());
    }
}

#[test]
fn the_size_limit_is_exact_and_holds_for_text_too() {
    let player = Player::new();
    let mut file = player.profile().into_bytes();
    file.resize(MAX_BACKUP_BYTES, b' ');
    assert_eq!(player.import(&file)["changesAnything"], false);
    file.push(b' ');
    let request = json!({"type": "preview", "text": String::from_utf8(file).unwrap()});
    player.refused(request, "backupTooLarge");
}
