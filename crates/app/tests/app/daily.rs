//! The daily board: attempts, the calendar, streaks and clocks.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list, number, text};
use crate::requests::*;

impl Player {
    pub fn open_day(&self, date: &str, today: &str) -> Value {
        self.view(start_day(date, today))
    }

    pub fn play_day(&self, date: &str, today: &str, moves: u32) -> Value {
        self.play_on(self.open_day(date, today), moves)
    }

    /// Makes one move on each of these days, on the day itself.
    pub fn play_on_time(&self, dates: &[&str]) {
        dates.iter().for_each(|date| _ = self.play_day(date, date, 1));
    }

    pub fn calendar(&self, today: &str, month: Option<&str>) -> Value {
        self.ok(month_of_days(today, month))["calendar"].take()
    }

    pub fn day(&self, date: &str, today: &str) -> Value {
        let calendar = self.calendar(today, Some(&date[..7]));
        list(&calendar["days"]).iter().find(|day| day["date"] == date).unwrap().clone()
    }

    fn streak(&self, today: &str) -> u64 {
        number(&self.calendar(today, None)["streak"])
    }
}

const DAY: &str = "2026-03-01";
const NEXT_DAY: &str = "2026-03-02";

#[test]
fn a_date_has_one_board_on_every_device() {
    let (here, there) = (Player::new(), Player::new());
    let (ours, theirs) = (here.play_day(DAY, DAY, 5), there.play_day(DAY, "2027-01-01", 5));
    assert_eq!(ours["tiles"], theirs["tiles"]);
    assert_eq!(ours["daily"]["targets"], theirs["daily"]["targets"]);
    assert_ne!(there.play_day(NEXT_DAY, NEXT_DAY, 5)["tiles"], ours["tiles"]);
}

#[test]
fn only_the_first_attempt_counts_and_not_for_classic() {
    let player = Player::new();
    let first = player.play_day(DAY, DAY, 3);
    let shown = player.in_progress(game("daily", DAY));
    assert_eq!(
        json!([shown["date"], shown["score"], shown["movesLeft"]]),
        json!([DAY, first["score"], 27])
    );
    let points: Vec<_> = list(&first["daily"]["movePoints"]).iter().map(number).collect();
    assert_eq!((points.len(), points.iter().sum()), (3, number(&first["score"])));
    assert_eq!(player.day(DAY, DAY)["state"], "playing");

    let restarted = player.view(replace_day(DAY, DAY));
    assert_eq!(
        json!([first["daily"]["counts"], restarted["daily"]["counts"]]),
        json!([true, false])
    );
    let records = player.records();
    let practice = player.play_on(restarted, 30);
    assert_eq!(
        json!([practice["best"], practice["result"]["newBest"]]),
        json!([first["score"], false])
    );
    assert_eq!(
        player.day(DAY, DAY),
        json!({"date": DAY, "state": "done", "score": first["score"], "medal": null, "inStreak": true, "game": first["id"]})
    );
    assert_eq!(player.records(), records);
    assert_eq!(records["modes"], Player::new().records()["modes"]);
    assert_eq!(player.open(game("daily", "again")), practice);
    assert_eq!(player.open_day(DAY, DAY)["movesPlayed"], 0);
}

#[test]
fn restarting_an_untouched_board_costs_no_attempt_and_returns_no_hint() {
    let player = Player::new();
    player.think(&hint(&player.open_day(DAY, DAY)));
    let view = player.view(replace_day(DAY, DAY));
    assert_eq!(json!([view["daily"]["counts"], view["hintsLeft"]]), json!([true, 2]));
    assert_eq!((player.day(DAY, DAY)["state"].take(), player.streak(DAY)), (json!("open"), 0));
}

#[test]
fn a_medal_is_earned_at_its_target() {
    let source = Player::new();
    let second = number(&source.play_day(DAY, DAY, 2)["score"]);
    let player = Player::new();
    player.play_day(DAY, DAY, 1);
    let file: Value = serde_json::from_str(&player.profile()).unwrap();
    for (bronze, medal) in [
        (second + 1, None),
        (second, Some("bronze")),
        (second - 1, Some("silver")),
        (second - 2, Some("gold")),
    ] {
        let mut file = file.clone();
        file["profile"]["games"]["daily"][DAY]["game"]["targets"] =
            json!({"bronze": bronze, "silver": bronze + 1, "gold": bronze + 2});
        let player = Player::new();
        player.import(file.to_string());
        assert_eq!(player.play_slot("daily", DAY, 1)["daily"]["medal"], json!(medal));
        assert_eq!(player.day(DAY, DAY)["medal"], json!(medal));
        for name in ["bronze", "silver", "gold"] {
            assert_eq!(player.records()["daily"][name], u32::from(medal == Some(name)));
        }
    }
}

#[test]
fn other_days_never_cost_an_unfinished_first_attempt() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    player.think(&hint(&player.play_day(DAY, DAY, 4)));
    let left = player.open(game("daily", DAY));
    player.play_day(NEXT_DAY, NEXT_DAY, 2);
    player.ok(replace_day("2026-01-05", NEXT_DAY));
    drop(player);

    let player = Player::on(&disk);
    assert_eq!(player.day(DAY, NEXT_DAY)["state"], "playing");
    let mut resumed = player.open_day(DAY, NEXT_DAY);
    resumed["daily"]["record"] = left["daily"]["record"].clone();
    assert_eq!(with(resumed, "revision", left["revision"].clone()), left);
    assert_eq!(
        player.play_slot("daily", DAY, 26)["score"],
        Player::new().play_day(DAY, DAY, 30)["score"]
    );

    assert_eq!(player.view(replace_day(NEXT_DAY, NEXT_DAY))["daily"]["counts"], false);
    assert_eq!(player.day(NEXT_DAY, NEXT_DAY)["state"], "done");
}

#[test]
fn a_streak_counts_days_begun_on_time_and_waits_for_today() {
    let player = Player::new();
    player.play_on_time(&["2026-02-27", "2026-02-28", DAY]);
    assert_eq!([DAY, NEXT_DAY, "2026-03-03"].map(|today| player.streak(today)), [3, 3, 0]);
    player.play_day(NEXT_DAY, "2026-03-03", 1);
    assert_eq!(player.day(NEXT_DAY, "2026-03-03")["inStreak"], false);
    assert_eq!(player.play_day("2026-03-03", "2026-03-03", 1)["daily"]["streak"], 1);
    assert_eq!(player.calendar("2026-03-03", None)["bestStreak"], 3);
}

#[test]
fn midnight_in_mid_game_loses_nothing() {
    let player = Player::new();
    player.play_day(DAY, DAY, 10);
    let end = player.play_day(DAY, NEXT_DAY, 20);
    assert_eq!(json!([end["daily"]["counts"], end["daily"]["streak"]]), json!([true, 1]));
    let day = player.day(DAY, NEXT_DAY);
    assert_eq!(
        json!([day["state"], day["score"], day["inStreak"]]),
        json!(["done", end["score"], true])
    );
}

#[test]
fn a_day_tells_the_streak_as_it_was_on_that_day_and_the_record_of_all_days() {
    let player = Player::new();
    let days = ["2026-02-28", DAY, NEXT_DAY, "2026-03-05"];
    let begun = days.map(|date| player.play_day(date, date, 1));
    let ended = days.map(|date| player.play_day(date, "2026-03-05", 29));
    let record = ended.iter().map(|view| number(&view["score"])).max().unwrap();
    for (view, streak) in begun.iter().zip([1, 2, 3, 1]) {
        let daily = player.open(past(view))["daily"].take();
        assert_eq!(json!([daily["streak"], daily["record"]]), json!([streak, record]));
    }
}

#[test]
fn practice_earns_no_medal() {
    let player = Player::new();
    player.end(&player.play_day(DAY, DAY, 1));
    player.play_day(DAY, DAY, 1);
    let mut file: Value = serde_json::from_str(&player.profile()).unwrap();
    file["profile"]["games"]["daily"]["again"]["game"]["targets"] =
        json!({"bronze": 1, "silver": 2, "gold": 3});
    let player = Player::new();
    player.import(file.to_string());
    let daily = player.play_slot("daily", "again", 29)["daily"].take();
    assert_eq!(json!([daily["targets"]["gold"], daily["medal"]]), json!([3, null]));
}

#[test]
fn a_board_that_stayed_on_screen_overnight_is_not_late() {
    let player = Player::new();
    player.open_day(DAY, DAY);
    let reloaded = player.view(with(start_day(DAY, NEXT_DAY), "ifExists", "reopen"));
    assert_eq!(reloaded["daily"]["isLate"], false);
    assert_eq!(player.play_on(reloaded, 1)["daily"]["streak"], 1);
}

#[test]
fn a_board_that_was_only_looked_at_was_not_begun() {
    let player = Player::new();
    player.open_day(DAY, DAY);
    assert_eq!(player.open_day(DAY, NEXT_DAY)["daily"]["isLate"], true);
    assert_eq!(player.play_day(DAY, NEXT_DAY, 1)["daily"]["streak"], 0);
}

#[test]
fn a_date_lost_to_the_date_line_does_not_break_the_streak() {
    let (los_angeles, london, sydney) = (-8 * 60, 0, 11 * 60);
    for (arrival, today, streak) in
        [(sydney, "2026-03-04", 2), (london, "2026-03-04", 0), (sydney, "2026-03-05", 0)]
    {
        let disk = Disk::default();
        let play = |date, zone: i32| {
            let player = Player::on(&disk);
            let today = json!({"date": date, "utcOffset": zone});
            player.play_on(player.view(with(start_day(date, date), "today", today)), 1);
        };
        play(DAY, los_angeles);
        play(NEXT_DAY, los_angeles);
        let mut landed = catalog("calendar", today);
        landed["which"]["today"]["utcOffset"] = arrival.into();
        assert_eq!(Player::on(&disk).ok(landed)["calendar"]["streak"], streak);
        play(today, arrival);
        assert_eq!(Player::on(&disk).streak(today), streak + 1);
    }
}

#[test]
fn a_clock_set_back_hides_no_result_game_or_streak() {
    let player = Player::new();
    player.play_day(DAY, DAY, 30);
    let unfinished = player.play_day(NEXT_DAY, NEXT_DAY, 2);
    for today in [DAY, "2026-01-15", "1970-01-01"] {
        let state = |date| player.day(date, today)["state"].take();
        assert_eq!([DAY, NEXT_DAY, "2026-03-03"].map(state), ["done", "playing", "locked"]);
        assert_eq!(player.streak(today), 2);
        assert_eq!(player.open_day(DAY, today)["daily"]["counts"], false);
        assert_eq!(player.open_day(NEXT_DAY, today)["tiles"], unfinished["tiles"]);
    }
    player.play_on_time(&["2026-01-15", "2026-03-03"]);
    assert_eq!(player.streak("2026-03-03"), 3);
}

#[test]
fn a_clock_that_was_once_far_ahead_unlocks_and_spoils_nothing() {
    let player = Player::new();
    player.play_on_time(&["2026-02-28", "2031-07-04", DAY, NEXT_DAY]);
    assert_eq!([NEXT_DAY, "2026-03-09"].map(|today| player.streak(today)), [3, 0]);
    for date in ["2026-03-03", "2031-07-03"] {
        player.refused(start_day(date, NEXT_DAY), "locked");
    }
    assert_eq!(player.calendar(NEXT_DAY, None)["next"], "2031-07");
    assert_eq!(player.calendar(NEXT_DAY, Some("2031-07"))["previous"], "2026-03");
}

#[test]
fn the_calendar_pages_through_the_months_that_have_boards() {
    let player = Player::new();
    for (today, month, expected) in [
        ("2028-02-10", None, json!(["2028-02", 29, 10, "2028-01", null])),
        ("2028-02-10", Some("2026-01"), json!(["2026-01", 31, 31, null, "2026-02"])),
        ("2028-02-01", Some("2027-12"), json!(["2027-12", 31, 31, "2027-11", "2028-01"])),
        ("2028-02-10", Some("2028-03"), json!(["2028-02", 29, 10, "2028-01", null])),
        ("2028-02-10", Some("2025-12"), json!(["2028-02", 29, 10, "2028-01", null])),
        ("0000-01-01", None, json!(["0000-01", 31, 0, null, null])),
        ("9999-12-31", None, json!(["9999-12", 31, 0, "2199-12", null])),
    ] {
        let calendar = player.calendar(today, month);
        let days = list(&calendar["days"]);
        let open = days.iter().filter(|day| day["state"] == "open").count();
        assert_eq!(
            json!([calendar["month"], days.len(), open, calendar["previous"], calendar["next"]]),
            expected
        );
        assert_eq!(text(&calendar["today"]["date"]), today);
    }
}

#[test]
fn a_date_must_be_real_and_have_come() {
    let player = Player::new();
    for date in ["2026-02-29", "2026-3-1", "2026-03-+1", "2026/03/01", "-026-03-01", "二〇二六", ""]
    {
        player.refused(start_day(date, DAY), "badRequest");
        player.refused(start_day(DAY, date), "badRequest");
    }
    player.refused(month_of_days(DAY, Some("2026-13")), "badRequest");
    for date in [NEXT_DAY, "2025-12-31"] {
        player.refused(replace_day(date, DAY), "locked");
    }
    player.refused(open(game("daily", DAY)), "noGame");
    player.refused(open(game("daily", "2026-02-29")), "badRequest");
    player.refused(with(start_day(DAY, DAY), "today", Value::Null), "badRequest");
}

#[test]
fn a_day_played_late_claims_no_streak_and_practice_is_no_first_attempt() {
    let player = Player::new();
    player.play_on_time(&[NEXT_DAY]);
    assert_eq!(player.play_day(DAY, NEXT_DAY, 30)["daily"]["streak"], 0);
    assert_eq!(player.play_day(DAY, NEXT_DAY, 1)["daily"]["counts"], false);
    assert_eq!(player.in_progress(game("daily", DAY)), Value::Null);
    assert_eq!(player.day(DAY, NEXT_DAY)["state"], "done");
}

#[test]
fn each_day_has_a_slot_of_its_own() {
    let player = Player::new();
    let views = [DAY, NEXT_DAY].map(|date| player.play_day(date, NEXT_DAY, 2));
    for (view, date) in views.into_iter().zip([DAY, NEXT_DAY]) {
        assert_eq!(player.open(game("daily", date))["tiles"], view["tiles"]);
        let moved = player.play_on(view, 1);
        assert_eq!(
            json!([moved["game"], moved["daily"]["date"]]),
            json!([game("daily", date), date])
        );
        assert_eq!(player.in_progress(game("daily", date))["moves"], 3);
    }
}

#[test]
fn another_days_unfinished_practice_is_in_the_way_of_a_later_attempt_only() {
    let player = Player::new();
    player.end(&player.play_day(DAY, NEXT_DAY, 1));
    let practice = player.play_day(DAY, NEXT_DAY, 2);
    player.end(&player.play_day(NEXT_DAY, NEXT_DAY, 1));

    let error = player.refused(start_day(NEXT_DAY, NEXT_DAY), "inTheWay");
    assert_eq!(error["inTheWay"], player.in_progress(game("daily", "again")));
    assert_eq!(player.open_day(DAY, NEXT_DAY)["id"], practice["id"]);
    player.refused(with(start_day(NEXT_DAY, NEXT_DAY), "ifExists", "reopen"), "inTheWay");
    let view = player.view(replace_day(NEXT_DAY, NEXT_DAY));
    assert_eq!(json!([view["game"], view["daily"]["date"]]), json!([practice["game"], NEXT_DAY]));
}
