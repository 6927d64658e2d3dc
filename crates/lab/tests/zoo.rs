//! The zoo's pace, as the lab measures it.

mod support;

use std::process::{Command, Output};

use serde_json::Value;
use support::{assert_refused, printed};

fn pace(arguments: &[&str]) -> Output {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"));
    lab.args(["zoo", "pace"]).args(arguments).output().unwrap()
}

#[test]
fn a_casual_player_builds_within_five_levels_and_on_two_days_in_three() {
    let lines = printed(pace(&["--days", "9", "--players", "3"]));
    assert_eq!(lines.lines().count(), 3);
    for line in lines.lines() {
        let report: Value = line.parse().unwrap();
        assert!((1..=5).contains(&report["levels_before_first_thing"].as_u64().unwrap()), "{line}");
        assert!(report["building_days"].as_f64().unwrap() >= 2.0 / 3.0, "{line}");
        assert!(report["things"].as_u64().unwrap() <= 25, "{line}");
    }
}

#[test]
fn a_span_of_no_days_is_refused() {
    assert_refused(&pace(&["--days", "0"]), "--days");
}
