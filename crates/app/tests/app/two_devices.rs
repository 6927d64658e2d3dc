//! One player with two devices, and backups that go both ways.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::core::Device;
use crate::journey_player::{HOPELESS, backup_of_game, backup_of_skips};
use crate::player::{MODES, Player, list, number, text};
use crate::requests::*;

const DAYS: [&str; 2] = ["2026-03-01", "2026-03-02"];

fn outcomes(preview: &Value) -> Vec<&str> {
    list(&preview["games"]).iter().map(|game| text(&game["outcome"])).collect()
}

#[test]
fn a_game_resigned_and_taken_back_comes_along() {
    let (here, there) = (Player::new(), Player::new());
    here.start_jungle(None);
    let resigned = here.view(resign(&here.play_jungle("a3a4"), "red"));
    let view = here.view(act(&resigned, "undo"));
    assert_eq!(outcomes(&there.import(here.profile())), ["arrives"]);
    assert_eq!(there.open(game("jungle", "friend")), view);
}

#[test]
fn of_two_copies_of_a_game_the_one_further_along_wins() {
    let (here, there) = (Player::new(), Player::new());
    here.play("arcade", 1);
    let early = here.profile();
    there.import(&early);
    assert_eq!(outcomes(&there.import(&early)), ["same"]);
    let later = there.play("arcade", 200);
    assert_eq!(outcomes(&there.import(&early)), ["behind"]);
    assert_eq!(outcomes(&here.import(there.profile())), ["furtherAlong"]);
    assert_eq!(with(here.resume("arcade"), "revision", later["revision"].clone()), later);

    there.end(&later);
    assert_eq!(outcomes(&there.import(here.profile())), ["endedHere"]);
    assert_eq!(outcomes(&here.import(there.profile())), ["endedThere"]);
    assert_eq!(here.overview()["inProgress"], json!([]));
}

#[test]
fn a_daily_finished_on_one_device_has_no_second_counted_attempt_on_the_other() {
    for is_one_game in [true, false] {
        let (here, there) = (Player::new(), Player::new());
        here.play_day(DAYS[0], DAYS[0], 1);
        if is_one_game {
            there.import(here.profile());
        }
        there.play_day(DAYS[0], DAYS[0], 30 - u32::from(is_one_game));
        assert_eq!(outcomes(&here.import(there.profile())), ["endedThere"]);
        assert_eq!(here.day(DAYS[0], DAYS[0]), there.day(DAYS[0], DAYS[0]));
        assert_eq!(here.open_day(DAYS[0], DAYS[0])["daily"]["counts"], false);
    }
}

#[test]
fn the_player_chooses_where_two_games_want_one_slot() {
    let player = Player::new();
    player.import(backup_of_game(1, HOPELESS));
    let backup = backup_of_game(92, HOPELESS);
    let level = || player.overview()["journey"]["inProgress"]["level"].take();
    for _ in 0..2 {
        let rivals = player.import(&backup)["games"][0].take();
        assert_eq!(
            json!([rivals["outcome"], rivals["ours"]["level"], rivals["theirs"]["level"], level()]),
            json!(["rival", 1, 92, 1])
        );
    }
    let theirs = player.preview(&backup)["ok"]["preview"]["games"][0]["theirs"]["id"].take();
    player.ok(json!({"type": "import", "take": [theirs]}));
    assert_eq!(level(), 92);
}

/// Does one of the things that a player can do. Many are refused, as they would be in the app.
fn do_something(device: &mut Device, action: usize, pick: usize) {
    let mut view = |request| device.send(request)["ok"]["view"].take();
    let mode = MODES[pick % 3];
    let slot = ["friend", "computer", "practice", "puzzle", "lesson"][pick / 2 % 5];
    let trail = ["level", "expedition", "level", "practice"][pick / 3 % 4];
    let (day, number) = (DAYS[pick % 2], pick as u32 % 2 + 1);
    let board = match pick % 5 {
        3 => game("daily", [day, day, "again"][pick % 3]),
        other => game("match3", MODES.get(other).unwrap_or(&"practice")),
    };
    let begin = [start, replace, start][pick % 3];
    let tiles = view(open(board.clone()));
    let level = view(open(game("journey", trail)));
    let jungle = view(open(game("jungle", slot)));
    let flipped = view(open(game("flip", ["friend", "computer"][pick % 2])));
    match action {
        0 => _ = view(start(mode_spec(mode))),
        1 => _ = view(replace(mode_spec(mode))),
        2..=5 => {
            let moves = [1, 2, 3, 30][action - 2];
            (0..moves).fold(tiles, |tiles, _| view(swap(&tiles, &tiles["swaps"][0])));
        }
        6 => _ = view(act(&tiles, "end")),
        7 => _ = view(start_day(day, DAYS[1])),
        8 => _ = view(replace_day(day, DAYS[1])),
        9 => {
            let first = view(open(game("daily", day)));
            view(act(&first, "end"));
        }
        10 if pick % 3 == 2 => _ = view(skip_level(number)),
        10 => _ = view(begin(numbered("level", number))),
        11 | 12 => {
            let moves = [1, 50][action - 11];
            (0..moves).fold(level, |level, _| view(swap(&level, &level["wiggle"])));
        }
        13 => {
            _ = view(if number == 1 {
                replace(friend_spec(None))
            } else {
                replace(computer_spec("rat", "blue", None))
            })
        }
        14 | 15 => _ = view(move_piece(&jungle, &jungle["moves"][0])),
        16 => _ = view(act(&jungle, ["undo", "redo", "undo"][pick % 3])),
        17 => _ = view(resign(&jungle, "red")),
        18 => _ = view(practise(game("jungle", slot), 1)),
        19 => _ = view(begin(numbered("puzzle", number))),
        20 => _ = view(practise([board, game("journey", "level")][pick % 2].clone(), 1)),
        21 => _ = view(discard(board)),
        22 => _ = device.think(&reply(&jungle)),
        23 => _ = view(replace(flip_spec([None, Some("chick")][pick % 2], "first"))),
        24 | 25 => {
            let turns = [1, 120][action - 24];
            (0..turns).fold(flipped, |game, _| view(flip_or_move(&game, &game["moves"][0])));
        }
        26 => _ = view(act(&flipped, "undo")),
        27 if !flipped.is_null() => _ = device.think(&reply(&flipped)),
        28 => _ = view(fire(&level, level["fires"][0].clone())),
        29 => _ = view(act(&level, "takeExtraMoves")),
        30 => {
            device.think(&make_expedition(1));
            device.ok(begin(numbered("expedition", 1)));
        }
        31 => _ = view(replace(text_spec("a3a4 a7a6"))),
        32 => _ = view(replace(lesson_spec("ranks"))),
        33 => {
            let mut settings =
                device.ok(json!({"type": "overview"}))["overview"]["settings"].take();
            settings[["music", "sound"][pick % 2]] = pick.is_multiple_of(3).into();
            device.ok(json!({"type": "setSettings", "settings": settings}));
            device.ok(mark_seen("lesson", "lesson", MODES[pick % 3]));
            device.send(mark_seen("animals", "animals", ["rabbit"]));
            device.send(json!({"type": "setCompanion", "animal": "rabbit"}));
        }
        _ if !tiles.is_null() => _ = device.think(&hint(&tiles)),
        _ => {}
    }
}

fn in_progress(device: &mut Device) -> Vec<Value> {
    list(&device.ok(json!({"type": "overview"}))["overview"]["inProgress"]).to_vec()
}

fn records(device: &mut Device) -> Value {
    device.ok(json!({"type": "records"}))["records"].take()
}

/// The figures that nothing may ever lower.
fn figures(records: &Value) -> Vec<u64> {
    let modes = MODES.map(|mode| &records["modes"][mode]);
    let mut figures =
        modes.map(|mode| mode["bestScores"][0]["score"].as_u64().unwrap_or(0)).to_vec();
    figures
        .extend(modes.iter().flat_map(|mode| [&mode["played"], &mode["longestChain"]].map(number)));
    let others = "/journey/played /journey/stars /daily/played /daily/bestStreak /puzzlesSolved";
    figures.extend(others.split(' ').map(|path| number(records.pointer(path).unwrap())));
    figures
}

fn import(ours: &mut Device, theirs: &mut Device, takes_rivals: bool) -> Result<(), TestCaseError> {
    let before = [in_progress(ours), in_progress(theirs)];
    let both_records = [records(ours), records(theirs)];
    let (profile, backup) = (ours.core.export_backup(), theirs.core.export_backup());
    let preview = json!(ours.core.preview_backup(backup.as_bytes()))["ok"]["preview"].take();
    let told = list(&preview["games"]);
    let rivals = told.iter().filter(|game| takes_rivals && game["outcome"] == "rival");
    let take: Vec<_> = rivals.map(|game| &game["theirs"]["id"]).collect();
    ours.ok(json!({"type": "import", "take": take}));

    // The games in progress are exactly those that the preview foretold.
    let mut foretold = before[0].clone();
    for game in told {
        let is_taken = matches!(text(&game["outcome"]), "arrives" | "furtherAlong")
            || take.contains(&&game["theirs"]["id"]);
        if is_taken || game["outcome"] == "endedThere" {
            foretold.retain(|ours| *ours != game["ours"]);
        }
        foretold.extend(is_taken.then(|| game["theirs"].clone()));
    }
    let mut after = in_progress(ours);
    after.sort_by_key(Value::to_string);
    foretold.sort_by_key(Value::to_string);
    prop_assert_eq!(&after, &foretold);
    prop_assert!(before[1].iter().all(|game| told.iter().any(|told| told["theirs"] == *game)));
    if take.is_empty() {
        prop_assert_eq!(&preview["changesAnything"], ours.core.export_backup() != profile);
    }

    // A finished game stays in the history, unless a later copy has taken its result back.
    let merged = records(ours);
    let is_in_a_slot = |id: &Value| ours.core.export_backup().contains(&format!("\"id\": {id},"));
    for records in &both_records {
        prop_assert!(
            figures(&merged).into_iter().zip(figures(records)).all(|(now, then)| now >= then)
        );
        for game in list(&records["history"]) {
            let is_kept = list(&merged["history"]).iter().any(|kept| kept["id"] == game["id"]);
            prop_assert!(is_kept || is_in_a_slot(&game["id"]), "{game}");
        }
    }
    let again = json!(ours.core.preview_backup(backup.as_bytes()));
    prop_assert_eq!(&again["ok"]["preview"]["changesAnything"], false);
    Ok(())
}

proptest! {
    #![proptest_config(crate::fixed_cases(12))]

    #[test]
    fn no_record_and_no_game_is_lost_unannounced(
        steps in prop::collection::vec((any::<bool>(), 0..42_usize, 0..60_usize), 120),
    ) {
        let time = Arc::<AtomicU64>::default();
        let [mut phone, mut tablet] = [0, 1 << 30].map(|seeds| Device::new(seeds, Arc::clone(&time)));
        // Expeditions open after the first region.
        for device in [&mut phone, &mut tablet] {
            device.core.preview_backup(backup_of_skips(15).as_bytes());
            device.ok(json!({"type": "import"}));
        }
        for ((on_phone, action, pick), step) in steps.into_iter().zip(1..) {
            time.store(step, Ordering::Relaxed);
            let (ours, theirs) = if on_phone { (&mut phone, &mut tablet) } else { (&mut tablet, &mut phone) };
            match action {
                0..35 => do_something(ours, action, pick),
                35 => {
                    let before = (in_progress(ours), records(ours));
                    ours.restart(step << 16);
                    prop_assert_eq!((in_progress(ours), records(ours)), before);
                }
                _ => import(ours, theirs, pick % 2 == 0)?,
            }
        }
    }
}
