//! Saving on a disk that is healthy, slow, full, read-only or unreadable.

use std::fs;

use menagerie_app::Folder;
use serde_json::{Value, json};

use crate::disk::{A, B, Disk, Fault, eventually};
use crate::player::{MODES, Player};
use crate::requests::*;

#[test]
fn every_game_resumes_exactly_down_to_the_tiles_to_come() {
    let disk = Disk::default();
    let before = Player::on(&disk);
    before.fill_every_slot(1);
    before.ok(act(&before.open(game("jungle", "friend")), "undo"));
    before.ok(mark_seen("lesson", "lesson", "jungle"));
    assert!(before.app.flush());

    let after = Player::on(&disk.copy());
    assert_eq!((after.overview(), after.records()), (before.overview(), before.records()));
    for mode in MODES {
        assert_eq!(after.resume(mode), before.resume(mode));
        assert_eq!(after.play(mode, 10), before.play(mode, 10));
    }
    for (kind, slot) in [("daily", "2026-02-10"), ("daily", "2026-03-02"), ("match3", "practice")] {
        assert_eq!(after.play_slot(kind, slot, 10), before.play_slot(kind, slot, 10));
    }
    for slot in ["computer", "practice", "puzzle"] {
        assert_eq!(after.open(game("jungle", slot)), before.open(game("jungle", slot)));
    }
    let practice = open(game("journey", "practice"));
    assert_eq!(after.ok(practice.clone()), before.ok(practice));
    let redo = act(&before.open(game("jungle", "friend")), "redo");
    assert_eq!(after.ok(redo.clone()), before.ok(redo));
}

#[test]
fn a_move_is_saved_without_being_asked() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let view = player.play("endless", 1);
    eventually(|| Player::on(&disk.copy()).resume("endless") == view);
}

#[test]
fn the_two_files_take_turns() {
    let disk = Disk::default();
    for (generation, name) in [(1, A), (2, B), (3, A), (4, B)] {
        Player::on(&disk).choose("hints", generation % 2 == 0);
        assert_eq!(disk.json(name)["generation"], generation);
    }
}

#[test]
fn looking_around_writes_nothing() {
    let data = tempfile::tempdir().unwrap();
    Player::with(Folder::new(data.path().join("new"))).records();
    assert!(!data.path().join("new").exists());

    let disk = Disk::default();
    Player::on(&disk).fill_every_slot(1);
    let files = disk.files();
    let player = Player::on(&disk);
    player.ok(json!({"type": "visit", "place": "records"}));
    assert_eq!(player.overview()["place"], "records");
    player.resume("arcade");
    player.think(&hint(&player.open(game("jungle", "friend"))));
    player.calendar("2027-01-01", None);
    player.choose("music", false);
    player.import(player.profile());
    drop(player);
    assert_eq!(disk.files(), files);
    assert_eq!(Player::on(&disk).overview()["place"], Value::Null);
}

#[test]
fn replies_do_not_wait_for_the_disk() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let hang = disk.lock();
    let view = player.play("endless", 50);
    drop(hang);
    drop(player);
    assert_eq!(Player::on(&disk).resume("endless"), view);
}

#[test]
fn play_goes_on_when_the_disk_fails_and_saving_resumes_by_itself() {
    for fault in [Fault::Full, Fault::ReadOnly] {
        let disk = Disk::default();
        let saved = Player::on(&disk).play("arcade", 2);
        disk.set_fault(Some(fault));
        let player = Player::on(&disk);
        for _ in 0..3 {
            player.play("arcade", 1);
            assert!(!player.app.flush());
        }
        assert_eq!(player.notices(), ["cannotSave"]);
        assert_eq!(Player::on(&disk.copy()).resume("arcade"), saved);

        disk.set_fault(None);
        eventually(|| player.notices().is_empty());
        assert_eq!(Player::on(&disk.copy()).resume("arcade")["movesPlayed"], 5);
    }
}

#[test]
fn a_dismissed_notice_returns_only_if_the_trouble_does() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let notices_after_a_move = |fault| {
        disk.set_fault(fault);
        player.play("endless", 1);
        player.app.flush();
        player.notices()
    };
    assert_eq!(notices_after_a_move(Some(Fault::Full)), ["cannotSave"]);
    player.ok(mark_seen("notice", "code", "cannotSave"));
    assert!(notices_after_a_move(Some(Fault::Full)).is_empty());
    assert!(notices_after_a_move(None).is_empty());
    assert_eq!(notices_after_a_move(Some(Fault::Full)), ["cannotSave"]);
}

#[test]
fn an_unreadable_save_is_left_alone_and_loads_once_it_can() {
    let disk = Disk::default();
    Player::on(&disk).choose("language", "zh");
    disk.set_fault(Some(Fault::Unreadable(A)));
    let player = Player::on(&disk);
    assert_eq!(player.notices(), ["cannotSave"]);
    disk.set_fault(None);
    eventually(|| player.notices().is_empty());
    assert_eq!(player.overview()["settings"]["language"], "zh");
    assert_eq!(disk.files().len(), 1);
}

#[test]
fn play_without_an_unreadable_save_is_merged_with_it() {
    let disk = Disk::default();
    let long_run = Player::on(&disk).play("endless", 20);
    let files = disk.files();
    let newest = [A, B].into_iter().filter(|name| files.contains_key(*name));
    let newest = newest.max_by_key(|name| disk.json(name)["generation"].as_u64()).unwrap();
    disk.lock().retain(|name, _| name == newest);
    let files = disk.files();

    disk.set_fault(Some(Fault::Unreadable(newest)));
    let player = Player::on(&disk);
    let short_run = player.play("endless", 1);
    let classic = player.play("classic", 2);
    assert!(!player.app.flush());
    assert_eq!(disk.files(), files);

    disk.set_fault(None);
    assert!(player.app.flush());
    player.refused(swap(&short_run, &short_run["swaps"][0]), "stale");
    let next_launch = Player::on(&disk.copy());
    assert_eq!(next_launch.resume("endless")["tiles"], long_run["tiles"]);
    assert_eq!(next_launch.resume("classic"), classic);
}

#[test]
fn a_folder_never_reuses_the_name_of_a_file_set_aside() {
    let data = tempfile::tempdir().unwrap();
    for damage in ["first", "second"] {
        fs::write(data.path().join(A), damage).unwrap();
        Player::with(Folder::new(data.path())).choose("hints", false);
    }
    let read = |name| fs::read_to_string(data.path().join(name)).unwrap();
    assert_eq!(read("save-a.json.damaged-1"), "first");
    assert_eq!(read("save-a.json.damaged-2"), "second");
    assert_eq!(Player::with(Folder::new(data.path())).overview()["settings"]["hints"], false);
}

#[test]
fn a_folder_loads_what_another_writer_laid_out() {
    let data = tempfile::tempdir().unwrap();
    let folder = Folder::with_writer(data.path(), |file, entries| {
        let lines: Vec<_> = entries.iter().rev().map(|(k, v)| format!("\t{k:?} : {v}")).collect();
        fs::write(file, format!("{{\r\n{}\r\n}}", lines.join(",\r\n")))
    });
    let view = Player::with(folder).play("classic", 2);
    assert_eq!(Player::with(Folder::new(data.path())).resume("classic"), view);
}

#[test]
fn damaged_files_do_not_pile_up() {
    let data = tempfile::tempdir().unwrap();
    let files_after = |damage: &str, launches| {
        for _ in 0..launches {
            fs::write(data.path().join(A), damage).unwrap();
            Player::with(Folder::new(data.path())).choose("hints", false);
        }
        fs::read_dir(data.path()).unwrap().count()
    };
    assert_eq!(files_after("", 3), 1);
    assert_eq!(files_after("damaged", 12), 11);
}

#[test]
fn a_first_save_that_met_a_full_disk_is_no_damage() {
    for written in ["", r#"{"checksum": "1"#] {
        let data = tempfile::tempdir().unwrap();
        let player = Player::with(Folder::with_writer(data.path(), move |file, _| {
            fs::write(file, written).and(Err(std::io::ErrorKind::StorageFull.into()))
        }));
        player.play("classic", 1);
        assert!(!player.app.flush());
        assert_eq!(player.notices(), ["cannotSave"]);
        assert!(Player::with(Folder::new(data.path())).notices().is_empty());
    }
}

#[test]
fn a_kill_that_empties_the_first_save_is_no_damage_but_two_empty_saves_are() {
    let disk = Disk::default();
    disk.put(A, "");
    assert!(Player::on(&disk).notices().is_empty());
    disk.put(B, "");
    assert_eq!(Player::on(&disk).notices(), ["savesDamaged"]);
}
