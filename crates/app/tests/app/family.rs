//! Several players on one device: what is whose, and what a switch, damage or a removal costs.

use serde_json::{Value, json};

use crate::disk::{A, B, Disk, Fault, Files, eventually};
use crate::family_player::*;
use crate::fixtures::data_folder;
use crate::player::{Player, list};
use crate::requests::*;

const ROSTER: [&str; 2] = ["device-a.json", "device-b.json"];
const TODAY: &str = "2026-03-20";

fn family_disk() -> Disk {
    let disk = Disk::default();
    Player::on(&disk).with_family();
    disk
}

fn changed(before: &Files, disk: &Disk) -> Vec<String> {
    let is_changed = |(name, bytes): &(String, Vec<u8>)| before.get(name) != Some(bytes);
    disk.files().into_iter().filter(is_changed).map(|(name, _)| name).collect()
}

#[test]
fn someone_alone_is_asked_nothing_and_has_only_their_own_files() {
    let disk = Disk::default();
    Player::on(&disk).play("classic", 2);
    let family = Player::on(&disk).family();
    assert_eq!((&family["mustChoose"], list(&family["players"]).len()), (&json!(false), 1));
    assert!(disk.files().keys().all(|name| [A, B].contains(&name.as_str())));
}

#[test]
fn a_family_is_asked_who_is_playing_once_at_each_launch() {
    let disk = family_disk();
    Player::on(&disk).switch(2);
    let player = Player::on(&disk);
    assert_eq!(
        [&player.family()["mustChoose"], &player.family()["current"]],
        [&json!(true), &json!(2)]
    );
    let files = disk.files();
    assert_eq!(player.switch(2).family()["mustChoose"], false);
    drop(player);
    assert_eq!(disk.files(), files);
}

#[test]
fn games_and_the_language_are_a_players_own_and_the_sound_is_shared() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    player.choose("language", "zh");
    player.win(1);
    player.play_day(TODAY, TODAY, 30);
    let (overview, records) = (player.overview(), player.records());

    player.switch(player.add_player("chick", ""));
    assert_eq!(player.overview()["settings"]["language"], "zh");
    assert_eq!(player.records(), Player::new().records());
    assert_eq!(player.open_day(TODAY, TODAY)["daily"]["counts"], true);
    player.choose("language", "en");
    player.choose("sound", false);
    drop(player);

    let player = Player::on(&disk);
    assert_eq!(player.each("level"), json!([2, 1]));
    let back = player.switch(1).overview();
    assert_eq!((player.records(), &back["zoo"]), (records, &overview["zoo"]));
    assert_eq!(back["settings"], with(overview["settings"].clone(), "sound", false));
}

#[test]
fn a_move_writes_one_file_of_that_players() {
    let disk = family_disk();
    let player = Player::on(&disk);
    let view = player.switch(2).open_day(TODAY, TODAY);
    assert!(player.app.flush());
    let files = disk.files();
    player.play_on(view, 1);
    assert!(player.app.flush());
    assert!(matches!(&changed(&files, &disk)[..], [name] if name.starts_with("players/2-")));
}

#[test]
fn a_launch_reads_no_profile_but_one() {
    let disk = family_disk();
    disk.set_fault(Some(Fault::Unreadable("players/2-a.json")));
    let player = Player::on(&disk);
    assert_eq!(player.each("name"), json!([null, "Mei", null]));
    player.ok(json!({"type": "catalog", "which": {"kind": "familyScores", "date": TODAY}}));
    assert!(player.notices().is_empty());
    assert_eq!(player.switch(2).notices(), ["cannotSave"]);
}

#[test]
fn a_switch_answers_only_when_the_player_who_leaves_is_saved() {
    let disk = family_disk();
    let player = Player::on(&disk);
    player.play("endless", 20);
    player.switch(3);
    assert_eq!(Player::on(&disk.copy()).endless_moves(), [21, 2, 3]);
}

#[test]
fn a_switch_stops_the_computer_whose_move_then_reaches_nobody_else() {
    let player = Player::new().with_family();
    let [first, second] = [1, 2].map(|who| player.switch(who).start_computer("rat", "red", None));
    let old_job = player.start_job(&reply(&second));
    let job = player.switch(1).start_job(&reply(&first));
    assert_eq!(player.poll(&old_job)["state"], "cancelled");
    assert_eq!(player.wait(job)["view"]["turn"], "blue");

    assert_eq!(player.switch(2).open(game("jungle", "computer")), second);
    assert_eq!(player.reply(&second)["turn"], "blue");
}

#[test]
fn a_released_save_becomes_the_first_player_and_gives_the_device_its_settings() {
    for format in ["v1", "v2"] {
        let disk = data_folder(format);
        let files = disk.files();
        let alone = Player::on(&disk);
        let (settings, records) = (alone.overview()["settings"].take(), alone.records());
        assert!(["sound", "music", "haptics"].iter().any(|name| settings[name] == false));
        drop(alone);
        assert_eq!(disk.files(), files);

        // Two saves, so that neither file is of the old format any more.
        (0..2).for_each(|_| _ = Player::on(&disk).play_slot("match3", "endless", 1));
        assert_eq!(Player::on(&disk).overview()["settings"], settings);
        let player = Player::on(&disk);
        player.switch(player.add_player("fox", ""));
        drop(player);
        let player = Player::on(&disk);
        assert_eq!(player.overview()["settings"]["music"], settings["music"]);
        assert_eq!(player.switch(1).records()["journey"], records["journey"]);
    }
}

#[test]
fn damage_to_one_player_leaves_the_others_whole_and_that_one_their_face_and_name() {
    let disk = family_disk();
    ["players/2-a.json", "players/2-b.json"].iter().for_each(|name| disk.put(name, "torn"));
    let player = Player::on(&disk);
    assert_eq!(player.endless_moves(), [1, 0, 3]);
    assert!(player.notices().is_empty());
    assert_eq!(player.switch(2).notices(), ["savesDamaged"]);
    player.play("endless", 5);
    drop(player);
    let player = Player::on(&disk);
    assert_eq!(player.each("name"), json!([null, "Mei", null]));
    assert_eq!(player.endless_moves(), [1, 5, 3]);
}

#[test]
fn without_its_roster_a_device_finds_every_player_again() {
    let losses: [fn(&Disk, &str); 3] = [
        |disk, name| disk.put(name, "torn"),
        |disk, name| disk.put(name, ""),
        |disk, name| _ = disk.lock().remove(name),
    ];
    for lose in losses {
        let disk = family_disk();
        ROSTER.iter().for_each(|name| lose(&disk, name));
        let player = Player::on(&disk);
        assert!(player.notices().is_empty());
        assert_eq!(player.each("face"), json!(["lion", "fox", "owl"]));
        assert_eq!(player.add_player("cat", ""), 4);
        assert_eq!(player.endless_moves(), [1, 2, 3, 0]);
    }
}

#[test]
fn nobody_is_added_while_the_roster_is_out_of_reach_and_a_newer_one_stops_all_saving() {
    let disk = family_disk();
    disk.set_fault(Some(Fault::Unreadable(ROSTER[0])));
    let player = Player::on(&disk);
    player.refused(add("cat", ""), "savesOutOfReach");
    disk.set_fault(None);
    assert_eq!(player.add_player("cat", ""), 4);
    drop(player);

    disk.reseal(ROSTER[0], |file| file["version"] = 4.into());
    let files = disk.files();
    let player = Player::on(&disk);
    player.switch(2).play("endless", 1);
    assert_eq!(player.notices(), ["newerSave"]);
    player.refused(add("dog", ""), "savesOutOfReach");
    drop(player);
    assert_eq!(disk.files(), files);
}

#[test]
fn a_device_has_eight_players_each_with_a_face_of_their_own() {
    let player = Player::new();
    player.refused(add("lion", ""), "notAllowed");
    for _ in 0..7 {
        player.add_player(player.family()["freeFaces"][0].as_str().unwrap(), "");
    }
    player.refused(add("mouse", ""), "tooManyPlayers");
    player.refused(edit(2, details("lion", "")), "notAllowed");
    player.refused(change("switch", 9), "outOfRange");

    player.ok(change("remove", 2));
    player.add_player("fox", "");
    player.refused(change("restore", 2), "tooManyPlayers");
    player.ok(change("remove", 3));
    player.ok(change("restore", 2));
    assert_eq!(player.each("face")[1], "chick");
}

#[test]
fn a_name_is_up_to_24_characters_as_people_count_them() {
    let disk = Disk::default();
    let (family, flag, accented) = ("👨‍👩‍👧‍👦", "🇨🇳", "e\u{301}");
    let unchanged =
        ["<b>Mei</b> & \"co\"", "奶奶", "می\u{200c}نا", "क्षत्रिय", "null"].map(String::from);
    let longest = ["a", "王", family, flag, accented].map(|character| character.repeat(24));
    let tidied = [
        ("  Grandpa \n\t Joe\u{a0}", json!("Grandpa Joe")),
        ("\u{feff}\u{202e}Mei\u{0}\u{200b}", json!("Mei")),
        (" \u{200b}\u{200d}\u{3000}", Value::Null),
    ];
    let kept = unchanged.iter().chain(&longest).map(|name| (name.as_str(), json!(name)));
    for (typed, name) in kept.chain(tidied) {
        Player::on(&disk).ok(edit(1, details("fox", typed)));
        let player = Player::on(&disk);
        assert_eq!(
            (&player.each("name")[0], &player.second_device().each("name")[0]),
            (&name, &name)
        );
    }
    for name in
        longest.map(|name| name + "!").into_iter().chain([format!("a{}", "\u{301}".repeat(600))])
    {
        Player::on(&disk).refused(edit(1, details("fox", &name)), "nameTooLong");
    }
}

#[test]
fn a_removal_can_be_undone_for_30_days_and_then_every_file_of_theirs_goes() {
    let (disk, clock) = (Disk::default(), Clock::new());
    let player = clock.launch(&disk).with_family();
    player.switch(2).ok(change("remove", 2));
    assert_eq!((player.each("number"), &player.family()["current"]), (json!([1, 3]), &json!(1)));
    assert_eq!(player.family()["removed"][0]["daysLeft"], 30);
    player.refused(change("switch", 2), "outOfRange");
    drop(player);
    disk.put("players/2-a.json.damaged-1", "torn");

    clock.advance(30 * DAY - 1);
    clock.launch(&disk).play("classic", 1);
    let in_time = clock.launch(&disk.copy());
    assert_eq!(in_time.family()["removed"][0]["daysLeft"], 1);
    in_time.ok(change("restore", 2));
    assert_eq!(in_time.endless_moves(), [1, 2, 3]);

    clock.advance(1);
    let late = clock.launch(&disk);
    assert_eq!(late.family()["removed"], json!([]));
    late.play("classic", 1);
    let has_trace = |(name, bytes): (String, Vec<u8>)| {
        name.starts_with("players/2") || String::from_utf8_lossy(&bytes).contains("Mei")
    };
    eventually(|| !disk.files().into_iter().any(has_trace));
    drop(late);
    assert_eq!(clock.launch(&disk).endless_moves(), [1, 3]);
}

#[test]
fn the_first_player_can_be_removed_but_not_the_last() {
    let (disk, clock) = (Disk::default(), Clock::new());
    let player = clock.launch(&disk).with_family();
    [1, 2].into_iter().for_each(|who| _ = player.ok(change("remove", who)));
    player.refused(change("remove", 3), "notAllowed");
    drop(player);
    clock.advance(31 * DAY);
    clock.launch(&disk).play("endless", 1);
    let player = clock.launch(&disk);
    assert_eq!(
        (player.family()["mustChoose"].take(), player.endless_moves()),
        (json!(false), vec![4])
    );
    assert!(!disk.files().contains_key(A));
}

#[test]
fn the_daily_table_has_everyones_first_attempt_on_any_day_best_first() {
    let disk = family_disk();
    let player = Player::on(&disk);
    let days: Vec<_> = (1..=9).map(|day| format!("2026-03-0{day}")).collect();
    let score = |who, day, moves| player.switch(who).play_day(day, TODAY, moves)["score"].take();
    let owl: Vec<_> = days.iter().map(|day| score(3, day, 1)).collect();
    let mei = score(2, &days[0], 30);
    player.play_day(&days[0], TODAY, 5);
    player.switch(1);
    drop(player);

    let table = |date: &str| {
        Player::on(&disk).ok(json!({"type": "catalog", "which": {"kind": "familyScores", "date": date}}))["scores"].take()
    };
    let line = |player, score: &Value| {
        let attempt =
            score.as_u64().map(|score| json!({"score": score, "inProgress": player == 3}));
        json!({"player": player, "attempt": attempt})
    };
    let none = &Value::Null;
    assert_eq!(table(&days[0]), json!([line(2, &mei), line(3, &owl[0]), line(1, none)]));
    assert_eq!(table(&days[8]), json!([line(3, &owl[8]), line(1, none), line(2, none)]));
}
