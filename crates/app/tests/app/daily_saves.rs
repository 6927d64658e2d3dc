//! Daily results and unfinished attempts in saves and backups.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::disk::{A, Disk, Fault};
use crate::journey_player::backup_with;
use crate::player::{Player, list, number};
use crate::requests::*;

const DAYS: [&str; 3] = ["2026-03-01", "2026-03-02", "2026-03-03"];
const TODAY: &str = DAYS[2];

fn backup_of_months(months: Value) -> String {
    backup_with("/records/daily/months", months)
}

#[test]
fn a_month_is_saved_as_one_line() {
    let months = json!({"2026-03": "- 3120s* 1880 - 4700g* - 2500b**", "2026-05": "90*"});
    let player = Player::new();
    player.import(backup_of_months(months.clone()));
    assert_eq!(
        player.profile().parse::<Value>().unwrap()["profile"]["records"]["daily"]["months"],
        months
    );
    assert_eq!(
        player.day("2026-03-02", TODAY),
        json!({"date": "2026-03-02", "state": "done", "score": 3120, "medal": "silver", "inStreak": true, "game": null})
    );

    let record = player.records()["daily"].take();
    let counts = ["played", "bestStreak", "bronze", "silver", "gold"].map(|name| &record[name]);
    assert_eq!(counts, [5, 2, 1, 1, 1]);
    let scores =
        |name| list(&record[name]).iter().map(|day| day["score"].clone()).collect::<Vec<_>>();
    assert_eq!(scores("bestScores"), [4700, 3120, 2500, 1880, 90]);
    assert_eq!(scores("recent"), [3120, 1880, 4700, 2500, 90]);
    assert_eq!(
        record["recent"][0],
        json!({"date": "2026-03-02", "score": 3120, "at": 1_772_452_800})
    );
}

#[test]
fn an_impossible_month_is_refused() {
    for months in [
        json!({"2026-02": "10 ".repeat(29)}),
        json!({"2025-12": "10"}),
        json!({"2200-01": "10"}),
        json!({"March": "10"}),
        json!({"2026-03": "g*"}),
        json!({"2026-03": "10***"}),
        json!({"2026-03": (1_u64 << 53).to_string()}),
    ] {
        let reply = Player::new().preview(backup_of_months(months));
        assert_eq!(reply["error"]["code"], "backupInvalid", "{reply}");
    }
}

#[test]
fn an_invalid_attempt_costs_only_its_game() {
    let source = Player::new();
    source.play_on_time(&DAYS);
    let saved = Disk::default();
    Player::on(&saved).import(source.profile());
    for (day, path, value) in [
        (0, "/daily/2026-03-01/game/swaps", json!("a1a1")),
        (0, "/daily/2026-03-01/hints/used", json!(4)),
        (0, "/daily/2026-03-01/hints/advice", json!({"from": "a1", "to": null})),
        (2, "/daily/2026-03-03/game/date", json!("2026-03-04")),
        (2, "/daily/2026-03-03/game/targets/gold", json!(1)),
        (2, "/daily/2026-03-03/game", Value::Null),
    ] {
        let disk = saved.copy();
        disk.reseal(A, |file| *file["profile"]["games"].pointer_mut(path).unwrap() = value);
        let player = Player::on(&disk);
        assert_eq!(
            (player.notices(), player.records()),
            (vec!["gameLost".into()], source.records())
        );
        let mut states = ["playing"; 3];
        states[day] = "done";
        assert_eq!(DAYS.map(|date| player.day(date, TODAY)["state"].take()), states, "{path}");
    }
}

#[test]
fn padding_in_an_attempt_is_not_kept() {
    let (source, player) = (Player::new(), Player::new());
    source.play_on_time(&DAYS);
    let padded = source.profile().replace(r#""swaps": ""#, r#""swaps": "    "#);
    assert_ne!(padded, source.profile());
    player.import(padded);
    assert_eq!(player.profile(), source.profile());
}

#[test]
fn an_import_keeps_every_attempt_that_is_unfinished() {
    let (here, there) = (Player::new(), Player::new());
    DAYS.iter().for_each(|date| _ = there.play_day(date, date, 5));
    here.play_day(DAYS[0], TODAY, 30);
    here.play_day(DAYS[1], TODAY, 2);
    here.import(there.profile());
    assert_eq!(here.open(game("daily", DAYS[1]))["movesPlayed"], 2);
    let resumed = DAYS.map(|date| here.open_day(date, TODAY)["movesPlayed"].take());
    assert_eq!(resumed, [5, 2, 5]);
    assert_eq!(here.aside("date"), [DAYS[1]]);
    assert_eq!(here.calendar(TODAY, None)["streak"], 3);
}

#[test]
fn an_untouched_board_is_practice_once_an_import_brings_its_result() {
    let (here, there) = (Player::new(), Player::new());
    here.open_day(TODAY, TODAY);
    there.play_day(TODAY, TODAY, 30);
    here.import(there.profile());
    assert_eq!(here.open_day(TODAY, TODAY)["daily"]["counts"], false);
}

#[test]
fn a_save_that_is_read_late_gives_back_the_longer_attempts() {
    let source = Player::new();
    DAYS.iter().for_each(|date| _ = source.play_day(date, date, 5));
    let disk = Disk::default();
    Player::on(&disk).import(source.profile());
    disk.set_fault(Some(Fault::Unreadable(A)));
    let player = Player::on(&disk);
    player.play_day(DAYS[2], TODAY, 7);
    player.play_day(DAYS[0], TODAY, 1);
    disk.set_fault(None);
    assert!(player.app.flush());
    assert_eq!(DAYS.map(|date| player.open_day(date, TODAY)["movesPlayed"].take()), [5, 5, 7]);
}

/// What becomes of a game that exists, the day, the day by the clock, and the moves then played.
type Visit = (&'static str, usize, usize, u32);

fn visits() -> impl Strategy<Value = Vec<Visit>> {
    let kind = prop::sample::select(&["continue", "continue", "replace"][..]);
    let moves = prop::sample::select(&[0, 1, 2, 30][..]);
    prop::collection::vec((kind, 0..DAYS.len(), 0..DAYS.len(), moves), 0..4)
}

fn visit(player: &Player, visits: &[Visit]) {
    for &(kind, date, today, moves) in visits {
        let request = with(start_day(DAYS[date], DAYS[today.max(date)]), "ifExists", kind);
        let mut answer = player.send(request.clone());
        if answer["error"]["code"] == "inTheWay" {
            answer = player.send(with(request, "ifExists", "replace"));
        }
        let view = answer["ok"]["view"].take();
        let moves = moves.min(number(&view["movesLeft"]) as u32);
        player.play_on(view, moves);
    }
}

proptest! {
    #![proptest_config(crate::fixed_cases(40))]

    #[test]
    fn a_merge_loses_no_day_and_a_second_changes_nothing(
        shared in visits(), here in visits(), there in visits(),
    ) {
        let disk = Disk::default();
        let (ours, theirs) = (Player::on(&disk), Player::new());
        visit(&ours, &shared);
        theirs.import(ours.profile());
        visit(&ours, &here);
        visit(&theirs, &there);

        let days = |player: &Player| DAYS.map(|date| player.day(date, TODAY));
        let (ours_before, theirs_before) = (days(&ours), days(&theirs));
        ours.import(theirs.profile());
        for ((day, our), their) in days(&ours).iter().zip(ours_before).zip(theirs_before) {
            prop_assert_eq!(day["score"].as_u64(), our["score"].as_u64().max(their["score"].as_u64()));
            prop_assert_eq!(day["inStreak"] == true, our["inStreak"] == true || their["inStreak"] == true);
            // A day stays open only for an attempt that one side has left unfinished.
            let is_open_somewhere = our["state"] == "playing" || their["state"] == "playing";
            prop_assert!(day["state"] != "playing" || is_open_somewhere);
        }
        prop_assert_eq!(&ours.import(theirs.profile())["changesAnything"], false);
        prop_assert!(ours.app.flush());
        prop_assert_eq!(Player::on(&disk.copy()).profile(), ours.profile());
    }
}
