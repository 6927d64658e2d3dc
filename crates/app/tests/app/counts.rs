//! Games played on several devices add up.

use std::fs;

use menagerie_app::Folder;
use serde_json::Value;

use crate::player::Player;
use crate::requests::*;

pub const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub fn runs_played(player: &Player) -> Value {
    player.records()["modes"]["endless"]["played"].take()
}

pub fn copy_of(folder: &tempfile::TempDir) -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

#[test]
fn sixty_five_games_are_sixty_five_in_any_order_of_imports() {
    let a = Player::new();
    a.finish_runs(5);
    let devices = [a.second_device(), a.second_device(), a];
    for (device, runs) in devices.iter().zip([27, 25, 8]) {
        device.finish_runs(runs);
    }
    let backups = devices.each_ref().map(Player::profile);
    for order in ORDERS {
        let player = Player::new();
        order.repeat(2).into_iter().for_each(|index| _ = player.import(&backups[index]));
        assert_eq!(runs_played(&player), 65);
    }
}

#[test]
fn wins_and_losses_add_up_too() {
    let (a, b) = (Player::new(), Player::new());
    for player in [&a, &a, &a, &b, &b] {
        player.lose(1);
        player.ok(resign(&player.start_computer("rat", "blue", None), "red"));
        player.ok(resign(&player.start_jungle(None), "blue"));
        player.finish_flip(None, 1);
    }
    assert_eq!(a.map()["levels"][0]["canSkip"], false);
    a.import(b.profile());
    assert_eq!(a.map()["levels"][0]["canSkip"], true);
    let records = a.records();
    let flips = ["wins", "draws", "losses"]
        .map(|end| &records["tallies"].as_array().unwrap().last().unwrap()[end]);
    assert_eq!(flips.map(crate::player::number).iter().sum::<u64>(), 5);
    for count in ["/journey/played", "/jungleLevels/0/losses", "/jungle/redWins"] {
        assert_eq!(records.pointer(count).unwrap(), 5, "{count}");
    }
}

#[test]
fn a_copy_of_the_folder_is_another_device_and_a_restart_is_not() {
    let first = tempfile::tempdir().unwrap();
    let open = |data: &tempfile::TempDir| Player::with(Folder::new(data.path()));
    (0..3).for_each(|_| open(&first).finish_runs(1));
    let copy = copy_of(&first);
    let (a, b) = (open(&first), open(&copy));
    a.finish_runs(2);
    b.finish_runs(4);
    a.import(b.profile());
    assert_eq!(runs_played(&a), 9);

    let backup: Value = serde_json::from_str(&a.profile()).unwrap();
    let devices = &backup["profile"]["records"]["match3"]["endless"]["counts"]["added"];
    assert_eq!(devices.as_object().unwrap().len(), 2);
}

#[test]
fn games_that_a_damaged_save_lost_come_back_from_a_backup_and_add_to_later_ones() {
    let data = tempfile::tempdir().unwrap();
    let open = || Player::with(Folder::new(data.path()));
    let player = open();
    player.finish_runs(1);
    drop(player);
    let saved = fs::read(data.path().join("save-a.json")).unwrap();
    let player = open();
    player.finish_runs(3);
    let backup = player.profile();
    drop(player);
    fs::write(data.path().join("save-a.json"), saved).unwrap();
    fs::write(data.path().join("save-b.json"), "damaged").unwrap();

    let player = open();
    let kept = crate::player::number(&runs_played(&player));
    assert!(kept <= 1);
    player.finish_runs(2);
    player.import(backup);
    assert_eq!(runs_played(&player), 6);
}
