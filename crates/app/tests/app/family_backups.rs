//! Backups of one player or of all, and who an import takes each of them for.

use serde_json::{Value, json};

use crate::disk::{Disk, Fault};
use crate::family_player::*;
use crate::fixtures::fixture;
use crate::player::{Player, list, text};
use crate::requests::*;

fn import() -> Value {
    json!({"type": "import"})
}

fn place(index: usize, kind: &str) -> Value {
    json!({"type": "identify", "index": index, "destination": {"kind": kind}})
}

/// Where each player of a previewed backup would go: a number, "new", "leftOut" or null.
fn destinations(reply: &Value) -> Value {
    let short = |arrival: &Value| {
        let to = &arrival["destination"];
        to.get("player").unwrap_or(&to["kind"]).clone()
    };
    list(&reply["ok"]["preview"]["players"]).iter().map(short).collect()
}

#[test]
fn a_whole_family_moves_to_a_new_phone_with_no_question() {
    let old = Player::new().with_family();
    old.choose("music", false);
    old.ok(edit(3, with(details("owl", "奶奶"), "littleOne", true)));
    let disk = Disk::default();
    let new = Player::on(&disk);
    new.choose("language", "en");
    assert_eq!(destinations(&new.preview(old.family_backup())), json!([1, "new", "new"]));
    (0..2).for_each(|_| _ = new.ok(import()));
    drop(new);

    let new = Player::on(&disk);
    assert_eq!(new.family()["players"], old.family()["players"]);
    assert_eq!(new.overview()["settings"]["music"], false);
    assert_eq!(new.endless_moves(), [1, 2, 3]);
}

#[test]
fn a_backup_of_one_has_nothing_of_the_others() {
    let player = Player::new().with_family();
    assert!(!player.profile().contains("Mei") && player.family_backup().contains("Mei"));
    assert_eq!(player.switch(2).second_device().endless_moves(), [2]);
}

#[test]
fn a_player_who_is_known_goes_to_their_own_profile_whoever_is_playing() {
    let phone = Player::new().with_family();
    let tablet = phone.switch(2).second_device();
    tablet.ok(edit(1, details("cat", "May")));
    tablet.play("endless", 5);

    let reply = phone.switch(3).preview(tablet.profile());
    assert_eq!(
        (destinations(&reply), &reply["ok"]["preview"]["players"][0]["isKnown"]),
        (json!([2]), &json!(true))
    );
    assert_eq!(phone.ok(import())["overview"]["family"]["current"], 3);
    assert_eq!(phone.each("name")[1], "Mei");
    assert_eq!(phone.endless_moves(), [1, 7, 3]);
}

#[test]
fn a_stranger_is_asked_about_once() {
    let stranger = Player::new();
    stranger.play("classic", 4);
    for backup in
        [stranger.profile().into_bytes(), fixture("backups/v1.json"), fixture("backups/v2.json")]
    {
        for (answer, player) in [(identify(0, &json!(1)), 1), (place(0, "new"), 2)] {
            let disk = Disk::default();
            let here = Player::on(&disk);
            here.play("endless", 1);
            assert_eq!(destinations(&here.preview(&backup)), json!([null]));
            here.refused(import(), "notAllowed");
            here.ok(answer);
            here.ok(import());
            assert_eq!(here.each("face"), json!(["lion", "fox"][..player]));
            assert!(here.switch(player as u64).in_progress(game("match3", "classic")).is_object());
            drop(here);

            let again = Player::on(&disk).preview(&backup);
            assert_eq!(destinations(&again), json!([player]));
        }
    }
}

#[test]
fn two_players_of_a_backup_never_go_to_one_here() {
    let here = Player::new();
    here.play("classic", 1);
    assert_eq!(
        destinations(&here.preview(Player::new().with_family().family_backup())),
        json!([null, null, null])
    );
    here.ok(identify(0, &json!(1)));
    assert_eq!(destinations(&here.send(identify(1, &json!(1)))), json!([null, 1, null]));
    here.ok(place(0, "leftOut"));
    here.refused(import(), "notAllowed");
    here.ok(place(2, "new"));
    here.ok(import());
    assert_eq!((here.each("name"), here.endless_moves()), (json!(["Mei", null]), vec![2, 3]));
}

#[test]
fn a_known_player_who_is_imported_as_new_is_somebody_else_from_then_on() {
    let here = Player::new().with_family();
    let backup = here.switch(2).profile();
    here.preview(&backup);
    here.ok(place(0, "new"));
    here.ok(import());
    assert_eq!(destinations(&here.preview(here.family_backup())), json!([1, 2, 3, 4]));
}

#[test]
fn a_backup_brings_back_a_removed_player_if_there_is_room() {
    let here = Player::new().with_family();
    let backup = here.switch(2).profile();
    here.ok(change("remove", 2));
    for face in ["fox", "chick", "panda", "koala", "tiger", "cat"] {
        here.add_player(face, "");
    }
    assert_eq!(destinations(&here.preview(&backup)), json!([2]));
    here.refused(import(), "tooManyPlayers");
    here.ok(change("remove", 9));
    assert_eq!(here.preview(&backup)["ok"]["preview"]["players"][0]["changesAnything"], true);
    here.ok(import());
    assert_eq!(here.each("name")[1], "Mei");
}

#[test]
fn a_visitors_backup_leaves_a_familys_sound_alone() {
    let (here, visitor) = (Player::new().with_family(), Player::new());
    visitor.choose("sound", false);
    here.preview(visitor.profile());
    here.ok(place(0, "new"));
    assert_eq!(here.ok(import())["overview"]["settings"]["sound"], true);
}

#[test]
fn a_backup_never_passes_off_an_unreadable_player_as_empty() {
    let disk = Disk::default();
    let backup = Player::on(&disk).with_family().family_backup();
    disk.set_fault(Some(Fault::Unreadable("players/2-a.json")));
    let player = Player::on(&disk);
    player.refused(json!({"type": "export", "players": [1, 2, 3]}), "savesOutOfReach");
    player.preview(backup);
    player.refused(import(), "savesOutOfReach");
}

#[test]
fn a_fault_in_one_player_refuses_the_backup_and_says_whose_it_is() {
    let good: Value = serde_json::from_str(&Player::new().with_family().family_backup()).unwrap();
    for (path, value, cause) in [
        ("/profiles/1/player/name", json!("x".repeat(25)), "player 2: profile.player.name"),
        ("/profiles/2/player/face", json!("unicorn"), "player 3: profile.player.face"),
        ("/profiles", json!([]), "1 to 8 players"),
        ("/profiles", json!(vec![&good["profiles"][0]; 9]), "1 to 8 players"),
    ] {
        let mut file = good.clone();
        *file.pointer_mut(path).unwrap() = value;
        let error = &Player::new().preview(file.to_string())["error"];
        assert!(
            error["code"] == "backupInvalid" && text(&error["detail"]).contains(cause),
            "{error}"
        );
    }
}
