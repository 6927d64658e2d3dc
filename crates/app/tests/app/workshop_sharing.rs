//! Built levels on their way to friends by link, and to other devices by backup.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::fixed_cases;
use crate::jungle_link_player::with_link;
use crate::player::{Player, list, text};
use crate::race_player::TODAY;
use crate::requests::friends_catalog;
use crate::workshop_player::*;

fn link_of(title: &str) -> String {
    let maker = Player::new();
    maker.link_to(&maker.measure(&maker.easy_draft(title)))
}

fn rows(player: &Player) -> Value {
    player.ok(friends_catalog(TODAY))["list"]["rows"].take()
}

#[test]
fn a_received_level_is_checked_measured_again_played_and_remixed() {
    let (maker, friend) = (Player::new(), Player::new());
    let sent = maker.measure(&maker.edit(&maker.easy_draft("Pond"), ice("d4")));
    let link = maker.link_to(&sent);
    assert_eq!(maker.link_to(&maker.measure_fully(&sent)), link);

    let empty = friend.profile();
    let offer = friend.ok(with_link("readLink", &link))["preview"]["offer"].take();
    assert_eq!((&offer["level"]["title"], friend.profile()), (&json!("Pond"), empty));
    let level = friend.receive(&link);
    assert_eq!([&level["proof"], &level["measure"]], [&json!("recorded"), &Value::Null]);
    let measured = friend.measure(&level);
    for field in ["board", "goals", "stars", "measure"] {
        assert_eq!(measured[field], sent[field], "{field}");
    }

    assert_eq!(rows(&friend)[0]["whoseMove"], "yours");
    let won = friend.play_built(&level, 1);
    assert!(level["sender"].is_object() && won["built"]["sender"] == level["sender"]);
    let row = rows(&friend)[0].take();
    assert_eq!(
        [&row["whoseMove"], &row["detail"]["level"]["best"]["score"]],
        [&json!("nobodys"), &won["score"]]
    );

    friend.refused(edit(&level, ice("a1")), "notAllowed");
    let remix = friend.edit(&friend.draft_from(copy_of(&level)), ice("a1"));
    assert_eq!([&remix["sender"], &remix["best"]], [&Value::Null; 2]);
    assert_eq!(friend.reopen(&level)["board"], sent["board"]);
}

#[test]
fn a_received_level_is_answered_with_its_best_game() {
    let (maker, friend) = (Player::new(), Player::new());
    let level = friend.receive(&maker.link_to(&maker.measure(&maker.easy_draft("Pond"))));
    (1..4).for_each(|seed| _ = friend.play_built(&level, seed));
    let best = friend.reopen(&level)["best"].take();
    let score = friend.dare_with(&best["game"]);
    assert_eq!(
        [&maker, &Player::new()].map(|who| who.challenge_in(&score)["isOwnLevel"].take()),
        [true, false]
    );
    let race = maker.race(&maker.take_up(&score));
    assert_eq!(race["board"], json!({"kind": "built", "title": "Pond"}));
    assert_eq!(race["theirs"]["score"], best["score"]);
}

#[test]
fn a_lost_try_cannot_carry_an_unproved_level_to_a_friend() {
    let maker = Player::new();
    let hopeless = maker.edit(&maker.draft_from(blank()), json!({"type": "moves", "moves": 1}));
    let lost = maker.play_built(&hopeless, 1);
    assert_eq!(
        [&lost["result"]["ending"], &lost["challenge"]],
        [&json!("outOfMoves"), &Value::Null]
    );
    let subject = json!({"kind": "challenge", "game": lost["game"]});
    maker.refused(json!({"type": "send", "subject": subject, "address": null}), "notAllowed");
}

#[test]
fn a_backups_preview_counts_levels_and_games_by_link() {
    let (maker, friend) = (Player::new(), Player::new());
    let level = friend.receive(&link_of("Pond"));
    maker.easy_draft("Hill");
    maker.take_up(&friend.dare_with(&friend.play_built(&level, 1)["game"]));
    let preview = Player::new().ok(json!({"type": "preview", "text": maker.profile()}));
    let player = &preview["preview"]["players"][0];
    assert_eq!([&player["builtLevels"], &player["gamesByLink"]], [1, 1]);
}

#[test]
fn the_same_level_is_kept_once_and_ones_own_leads_to_its_draft() {
    let (maker, friend) = (Player::new(), Player::new());
    let draft = maker.measure(&maker.easy_draft("Pond"));
    let link = maker.link_to(&draft);
    let level = friend.receive(&link);
    for again in [&link, &link_of("Pond"), &friend.link_to(&level)] {
        assert_eq!(friend.receive(again), level);
    }
    assert_eq!(maker.receive(&link)["id"], draft["id"]);
    maker.ok(delete(&draft));
    maker.receive(&link);
    assert_eq!((maker.titles("drafts"), maker.titles("received")), (vec!["Pond".into()], vec![]));
}

#[test]
fn a_later_copy_replaces_an_earlier_and_parted_copies_are_both_kept() {
    let phone = Player::new();
    let level = phone.easy_draft("first");
    let (old, tablet) = (phone.profile(), phone.second_device());
    let score = phone.play_built(&level, 1)["score"].take();
    tablet.edit(&level, titled("later"));
    phone.import(tablet.profile());
    phone.import(&old);
    assert_eq!(phone.titles("drafts"), ["later"]);
    assert_eq!(phone.reopen(&level)["best"]["score"], score);

    phone.edit(&level, titled("phone"));
    tablet.edit(&level, titled("tablet"));
    phone.import(tablet.profile());
    assert_eq!(phone.titles("drafts"), ["phone", "tablet"]);
    phone.ok(delete(&level));
    tablet.edit(&level, titled("tablet again"));
    for backup in [tablet.profile(), old] {
        phone.import(backup);
    }
    assert_eq!(phone.titles("drafts"), ["tablet again"]);
}

#[test]
fn a_level_received_twice_merges_into_one_and_stays_removed_until_it_is_accepted_again() {
    let (phone, tablet, link) = (Player::new(), Player::new(), link_of("Pond"));
    let level = phone.receive(&link);
    let score = tablet.play_built(&tablet.receive(&link), 1)["score"].take();
    phone.import(tablet.profile());
    assert_eq!(phone.titles("received"), ["Pond"]);
    assert_eq!(phone.reopen(&level)["best"]["score"], score);

    phone.ok(json!({"type": "change", "change": {"kind": "removeShared", "shared": rows(&phone)[0]["shared"]}}));
    phone.import(tablet.profile());
    tablet.import(phone.profile());
    assert_eq!([rows(&phone), rows(&tablet)], [json!([]), json!([])]);
    phone.receive(&link);
    tablet.import(phone.profile());
    assert_eq!(tablet.titles("received"), ["Pond"]);
}

#[test]
fn a_damaged_level_costs_only_itself_and_a_false_proof_is_dropped() {
    let player = Player::new();
    for title in ["damaged", "forged"] {
        player.measure(&player.easy_draft(title));
    }
    let mut backup: Value = serde_json::from_str(&player.profile()).unwrap();
    let levels = &mut backup["profile"]["workshop"]["levels"];
    levels[0]["text"] = "board:".into();
    (levels[1]["proof"], levels[1]["tally"]["games"]) = (json!(["player", "1 a1h8"]), json!(0));
    let other = Player::new();
    other.import(backup.to_string());
    assert_eq!(other.titles("drafts"), ["forged"]);
    let level = other.shelf()["drafts"][0].take();
    assert_eq!([&level["canSend"], &level["needsMeasuring"]], [false, true]);
}

proptest! {
    #![proptest_config(fixed_cases(40))]

    /// Each edit gives a new title, so a title that nobody changed or deleted must be everywhere.
    #[test]
    fn three_devices_come_to_the_same_drafts_and_lose_none(
        deeds in prop::collection::vec((0..3usize, 0..5usize, 0..9usize), 1..30),
    ) {
        let devices = [(); 3].map(|()| Player::new());
        let (mut standing, mut backups) = (Vec::new(), vec![devices[0].profile()]);
        for (turn, (who, deed, which)) in deeds.into_iter().enumerate() {
            let (device, title) = (&devices[who], format!("{turn:02}"));
            let drafts = device.shelf()["drafts"].take();
            let chosen = list(&drafts).get(which % list(&drafts).len().max(1));
            match (deed, chosen) {
                (0, _) => backups.push(device.profile()),
                (1, _) => _ = device.import(&backups[which % backups.len()]),
                (2, Some(level)) => {
                    device.ok(delete(level));
                    standing.retain(|old| old != text(&level["title"]));
                }
                (3, Some(level)) => {
                    device.edit(level, titled(&title));
                    standing.retain(|old| old != text(&level["title"]));
                    standing.push(title);
                }
                _ => {
                    device.easy_draft(&title);
                    standing.push(title);
                }
            }
        }
        backups.extend(devices.iter().map(Player::profile));
        for device in &devices {
            backups.rotate_left(1);
            backups.iter().for_each(|backup| _ = device.import(backup));
            prop_assert_eq!(&device.titles("drafts"), &standing);
            let settled = device.profile();
            backups.iter().for_each(|backup| _ = device.import(backup));
            prop_assert_eq!(device.profile(), settled);
        }
    }
}
