//! Studies in backups.

use serde_json::Value;

use crate::player::{Player, list, text};
use crate::requests::*;
use crate::study_player::*;

#[test]
fn two_devices_studies_of_one_game_become_one_with_all_their_branches() {
    let (phone, tablet) = (Player::new(), Player::new());
    let study = phone.try_line(&phone.view(study_of_text("a3a4 a7a6")), "a3a4 g7g6");
    let theirs = tablet.try_line(&tablet.view(study_of_text("a3a4 a7a6")), "g3g4");
    tablet.view(name_study(&theirs, "Openings"));
    look_at(&tablet, "b2b3");

    let backups = [phone.profile(), tablet.profile()];
    assert_eq!(phone.import(&backups[1])["studies"], 1);
    tablet.import(&backups[0]);
    for (device, line) in [(&phone, "a3a4 g7g6"), (&tablet, "g3g4")] {
        let merged = device.open_study(&study);
        assert_eq!([moves_of(&merged), line_of(&merged)], ["a3a4 (g3g4) a7a6 (g7g6)", line]);
        assert_eq!(merged["study"]["name"], "Openings");
        assert_eq!(device.studies().len(), 1);
    }
    for backup in [&backups[0], &backups[1], &tablet.profile()] {
        assert_eq!(phone.import(backup)["changesAnything"], false);
    }
}

#[test]
fn an_old_backup_brings_back_neither_a_deleted_branch_nor_a_deleted_study() {
    let phone = Player::new();
    let study = phone.try_line(&phone.try_line(&phone.view(empty_study()), "a3a4"), "g3g4");
    let (old, tablet) = (phone.profile(), phone.second_device());
    phone.view(edit_study(&study, "deleteBranch"));
    phone.import(&old);
    tablet.import(phone.profile());
    assert_eq!([&phone, &tablet].map(|device| moves_of(&device.open_study(&study))), ["a3a4"; 2]);

    phone.ok(discard(study["game"].clone()));
    phone.import(&old);
    phone.import(tablet.profile());
    tablet.import(phone.profile());
    assert!(phone.studies().is_empty() && tablet.studies().is_empty());
}

#[test]
fn a_deletion_takes_nothing_that_another_device_has_added_since() {
    let phone = Player::new();
    let study = phone.try_line(&phone.view(empty_study()), "a3a4");
    let tablet = phone.second_device();
    phone.ok(discard(study["game"].clone()));
    tablet.try_line(&study, "a3a4 a7a6");

    tablet.import(phone.profile());
    phone.import(tablet.profile());
    assert_eq!(
        [&phone, &tablet].map(|device| moves_of(&device.open_study(&study))),
        ["a3a4 a7a6"; 2]
    );
}

#[test]
fn a_study_that_is_deleted_and_made_again_outlasts_its_own_tombstone() {
    let phone = Player::new();
    let make = || phone.try_line(&phone.view(study_of_text("a3a4")), "g3g4");
    let study = make();
    let tablet = phone.second_device();
    phone.ok(discard(study["game"].clone()));
    tablet.import(phone.profile());
    make();
    phone.import(tablet.profile());
    tablet.import(phone.profile());
    assert_eq!([phone.studies().len(), tablet.studies().len()], [1, 1]);
}

#[test]
fn three_devices_that_add_lines_and_swap_backups_in_any_order_lose_none() {
    let moves = ["a3a4", "g3g4", "b2b3", "f2f3", "c3d3", "e3d3"];
    // Each digit is a device, which adds a line and then takes the next one's backup.
    for order in ["012012", "210210", "001122", "020110", "111202"] {
        let first = Player::new();
        let study = first.try_line(&first.view(empty_study()), "a1a2");
        let devices = [first.second_device(), first.second_device(), first];
        for (digit, added) in order.bytes().zip(moves) {
            let index = usize::from(digit - b'0');
            devices[index].try_line(&study, added);
            devices[index].import(devices[(index + 1) % 3].profile());
        }
        let backups = devices.each_ref().map(Player::profile);
        for device in &devices {
            backups.iter().for_each(|backup| _ = device.import(backup));
            let merged = moves_of(&device.open_study(&study));
            assert!(moves.iter().all(|added| merged.contains(added)), "{order}: {merged}");
            assert_eq!(device.studies().len(), 1);
        }
    }
}

#[test]
fn a_damaged_study_is_named_and_left_out_and_the_rest_arrive() {
    let phone = Player::new();
    for line in ["a3a4", "g3g4"] {
        phone.try_line(&phone.view(empty_study()), line);
    }
    let good: Value = serde_json::from_str(&phone.profile()).unwrap();
    for (field, damage) in [
        ("/tree/moves", "a3a5".into()),
        ("/tree/start", "7 w".into()),
        ("/tree/at", 2.into()),
        ("/name", "long".repeat(10).into()),
        ("/marks", Value::Array(Vec::new())),
        ("/changedAt", (1u64 << 50).into()),
    ] {
        let mut backup = good.clone();
        *backup["profile"]["studies"]["all"][0].pointer_mut(field).unwrap() = damage;
        let tablet = Player::new();
        let preview = tablet.import(backup.to_string());
        let [cause] = list(&preview["unreadableGames"]) else { panic!("{field}: {preview}") };
        assert!(text(cause).starts_with("profile.studies.all[0]"), "{cause}");
        assert_eq!((tablet.studies().len(), &preview["studies"]), (1, &1.into()));
    }

    let mut backup = good;
    backup["profile"]["studies"]["all"] = 7.into();
    assert_eq!(Player::new().preview(backup.to_string())["error"]["code"], "backupInvalid");
}
