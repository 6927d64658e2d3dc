//! Journey in saves and backups.

use menagerie_match3::journey::level_count;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::disk::{A, Disk};
use crate::journey_player::{
    HOPELESS, backup_of_game, backup_of_levels, backup_of_skips, level_record,
};
use crate::player::{Player, list, number};
use crate::requests::*;

/// Has won a level, skipped the next and begun the third.
fn player_at_level_three(disk: &Disk) -> Player {
    let player = Player::on(disk);
    player.win(1);
    (0..5).for_each(|_| _ = player.lose(2));
    player.ok(skip_level(2));
    player.import(backup_of_game(3, HOPELESS));
    assert!(player.app.flush());
    player
}

/// A disk whose only file holds this backup.
fn saved(backup: String) -> Disk {
    let disk = Disk::default();
    Player::on(&disk).import(backup);
    disk
}

#[test]
fn progress_survives_a_relaunch_and_a_move_to_a_new_phone() {
    let disk = Disk::default();
    let old = player_at_level_three(&disk);
    let (relaunched, new) = (Player::on(&disk.copy()), Player::new());
    assert_eq!(list(&new.import(old.profile())["games"]).len(), 1);
    for player in [relaunched, new] {
        assert_eq!(player.states(3), ["won", "skipped", "open"]);
        assert_eq!((player.map(), player.profile()), (old.map(), old.profile()));
    }
}

#[test]
fn a_level_resumes_exactly_down_to_the_tiles_still_to_come() {
    for level in (1..=level_count()).step_by(7) {
        let disk = saved(backup_of_skips(level));
        let player = Player::on(&disk);
        player.start_level(level, 1);
        let view = player.play_level(level, 1);
        assert!(player.app.flush());
        let resumed = Player::on(&disk.copy());
        if view["result"].is_null() {
            assert_eq!(resumed.open_level(level), view);
            assert_eq!(resumed.play_level(level, 5), player.play_level(level, 5));
        }
    }
}

#[test]
fn a_saved_game_keeps_its_own_definition_and_a_retry_gets_todays() {
    let player = Player::on(&saved(backup_of_game(1, HOPELESS)));
    let view = player.open_level(1);
    assert_eq!(
        json!([view["width"], view["height"], view["movesLeft"], view["goals"][0]["total"]]),
        json!([5, 4, 3, 200])
    );
    assert_eq!(player.play_level(1, 3)["result"]["ending"], "outOfMoves");
    let (retry, todays) = (player.start_level(1, 1), Player::new().start_level(1, 1));
    for field in ["tiles", "goals", "movesLeft", "starScores"] {
        assert_eq!(retry[field], todays[field]);
    }
}

#[test]
fn an_invalid_level_in_progress_costs_only_that_game() {
    let intact = player_at_level_three(&Disk::default());
    intact.play("classic", 1);
    for (path, value) in [
        ("/level/game/definition", json!("board:")),
        ("/level/game/history", json!("1 a1a1")),
        ("/level/game/score", json!(1)),
        ("/level/game/level", json!(0)),
        ("/level/bestBefore", json!(u64::MAX)),
        ("", json!([])),
    ] {
        let disk = saved(intact.profile());
        disk.reseal(A, |file| {
            *file["profile"]["games"]["journey"].pointer_mut(path).unwrap() = value
        });
        let player = Player::on(&disk);
        assert_eq!(player.notices(), ["gameLost"], "{path}");
        let mut expected = intact.overview();
        expected["journey"]["inProgress"] = Value::Null;
        expected["inProgress"].as_array_mut().unwrap().retain(|game| game["level"].is_null());
        assert_eq!((player.overview(), player.records()), (expected, intact.records()));
        assert_eq!(player.map()["levels"], intact.map()["levels"]);
    }
}

#[test]
fn a_profile_with_no_journey_in_it_starts_at_the_first_level() {
    let mut file: Value =
        serde_json::from_str(&player_at_level_three(&Disk::default()).profile()).unwrap();
    for part in ["records", "games", "history", "tombstones"] {
        file["profile"][part].as_object_mut().unwrap().remove("journey").unwrap();
    }
    assert_eq!(Player::new().import(file.to_string())["changesAnything"], false);
}

#[test]
fn an_impossible_record_is_refused_by_name() {
    for (level, record, name) in [
        (1, level_record(4, 0, 0, false), "levels.1.stars"),
        (1, level_record(1, 1 << 53, 0, false), "levels.1.best"),
        (1, json!({"stars": 1}), "`best`"),
        (0, level_record(1, 0, 0, false), "0 is not a level"),
        (1000, level_record(1, 0, 0, false), "1000 is not a level"),
    ] {
        let error = &Player::new().preview(backup_of_levels([(level, record)]))["error"];
        assert_eq!(error["code"], "backupInvalid");
        assert!(error["detail"].as_str().unwrap().contains(name), "{error}");
    }
}

#[test]
fn what_lies_beyond_the_last_level_is_kept_but_not_shown() {
    let (disk, beyond) = (Disk::default(), level_count() + 1);
    let player = Player::on(&disk);
    player.import(backup_of_levels([(beyond, level_record(3, 500, 1, false))]));
    player.import(backup_of_game(beyond, HOPELESS));
    let summary = &player.overview()["journey"];
    assert_eq!(json!([summary["stars"], summary["inProgress"]]), json!([0, null]));
    assert_eq!(list(&player.map()["levels"]).len() as u32, level_count());
    player.refused(start(numbered("level", beyond)), "outOfRange");
    drop(player);

    let file: Value = serde_json::from_str(&Player::on(&disk).profile()).unwrap();
    let Value::Object(profile) = &file["profile"] else { panic!("{file}") };
    let record = &profile["records"]["journey"]["levels"][beyond.to_string()];
    assert_eq!(*record, level_record(3, 500, 1, false));
    assert_eq!(profile["games"]["journey"]["level"]["game"]["level"], beyond);
}

#[test]
fn an_import_neither_replaces_a_level_in_progress_nor_brings_back_a_finished_one() {
    let player = player_at_level_three(&Disk::default());
    let (backup, view) = (player.profile(), player.open_level(3));
    player.import(backup_of_game(1, HOPELESS));
    assert_eq!(player.open_level(3), view);
    player.play_level(3, 3);
    assert_eq!(player.import(backup)["changesAnything"], false);
}

fn some_levels() -> impl Strategy<Value = String> {
    let record = (0..=3_u8, 0..9000_u64, 0..8_u32, any::<bool>())
        .prop_map(|(stars, best, losses, skipped)| level_record(stars, best, losses, skipped));
    prop::collection::btree_map(1..=12_u32, record, 0..8).prop_map(backup_of_levels)
}

/// For each level: its stars, its best, whether it is unlocked, and whether it is or can be passed.
fn standing(backup: &str) -> Vec<u64> {
    let player = Player::new();
    player.import(backup);
    let map = player.map();
    let figures = |level: &Value| {
        let skip = skip_level(level["number"].clone());
        let is_unlocked = level["state"] != "locked";
        let is_passable = is_unlocked && (level["state"] != "open" || can_skip(backup, skip));
        [number(&level["stars"]), number(&level["best"]), is_unlocked.into(), is_passable.into()]
    };
    list(&map["levels"]).iter().flat_map(figures).collect()
}

fn can_skip(backup: &str, skip: Value) -> bool {
    let player = Player::new();
    player.import(backup);
    player.send(skip)["ok"].is_object()
}

proptest! {
    #![proptest_config(crate::fixed_cases(24))]

    #[test]
    fn a_merge_lowers_nothing_and_locks_nothing(ours in some_levels(), theirs in some_levels()) {
        let merge = |first: &str, second: &str| {
            let player = Player::new();
            player.import(first);
            player.import(second);
            player
        };
        let player = merge(&ours, &theirs);
        let merged = player.profile();
        let standing_now = standing(&merged);
        for side in [&ours, &theirs] {
            prop_assert!(standing_now.iter().zip(standing(side)).all(|(&now, was)| now >= was));
            prop_assert_eq!(&player.import(side)["changesAnything"], false);
        }
        prop_assert_eq!(&player.profile(), &merged);
        prop_assert_eq!(merge(&theirs, &ours).profile(), merged);
    }
}
