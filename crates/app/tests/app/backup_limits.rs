//! Whatever the app can write, it can read.

use serde_json::{Value, json};
use time::macros::date;

use crate::player::{Player, list};
use crate::requests::*;

const TODAY: &str = "2199-12-31";

/// A backup with so many unfinished days, each as large as one can be without its moves, which
/// would have to be worked out for every board. As one string, they hardly weigh on the limits.
fn backup_of_unfinished_days(days: std::ops::Range<i64>) -> String {
    let player = Player::new();
    player.think(&hint(&player.open_day(TODAY, TODAY)));
    let mut file: Value = serde_json::from_str(&player.profile()).unwrap();
    let attempts = &mut file["profile"]["games"]["daily"];
    let mut attempt = attempts.as_object_mut().unwrap().remove(TODAY).unwrap();
    attempt["hints"]["advice"].take();
    attempt["lineage"] = json!({"ancestors": "0123abcd:30 ".repeat(30)});
    for day in days {
        let date = (date!(2026 - 01 - 01) + time::Duration::days(day)).to_string();
        attempt["game"]["date"] = date.as_str().into();
        attempts[date] = with(attempt.clone(), "id", day);
    }
    file.to_string()
}

#[test]
fn the_most_unfinished_days_that_can_be_played_can_be_carried_to_another_device() {
    let player = Player::new();
    player.import(backup_of_unfinished_days(0..4_999));
    player.play_day(TODAY, TODAY, 1);
    player.refused(start_day("2199-12-30", TODAY), "tooManyGames");
    assert_eq!(list(&player.second_device().overview()["inProgress"]).len(), 5_000);

    let too_many = player.preview_as_own(backup_of_unfinished_days(5_000..13_000));
    assert_eq!(too_many["error"]["code"], "tooManyGames");
    player.refused(json!({"type": "import"}), "notAllowed");
}
