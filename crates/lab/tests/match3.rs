//! `menagerie-lab match3`, run as a user runs it.

mod support;

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

use serde_json::Value;

use crate::support::{assert_refused, printed};

const CASES: &str = include_str!("../../../tests/cases/match3-moves.tsv");
const OPENING: &str = "12321/31232/23123/12321/31232";

fn match3(arguments: &str, input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"))
        .arg("match3")
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The lab may rightly stop reading, so a failed write is no fault.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

#[test]
fn step_reproduces_every_case() {
    let cases = CASES.lines().filter(|line| !line.starts_with('#'));
    let (inputs, expected): (Vec<_>, Vec<_>) =
        cases.map(|line| line.split_once('\t').unwrap()).unzip();
    let answers = printed(match3("step", inputs.join("\n").as_bytes()));
    assert_eq!(answers.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn step_passes_over_blank_lines_and_carriage_returns() {
    let input = format!("\r\nendless {OPENING} a1c1 -\r\n\n");
    assert_eq!(printed(match3("step", input.as_bytes())), "illegal\n");
}

#[test]
fn step_stops_at_a_bad_line_and_names_it() {
    for (line, reason) in [
        ("endless".to_owned(), "expected 4 fields"),
        (format!("zen {OPENING} a1b1 -"), "expected a mode"),
        ("endless 12/3 a1b1 -".to_owned(), "expected 2 tiles"),
        (format!("classic {OPENING} a1b1 -"), "classic is played on 8×8"),
        (format!("endless {OPENING} a1z9 -"), "expected a swap"),
        (format!("endless {OPENING} e1f1 -"), "a cell is off the board"),
        (format!("endless {OPENING} a1b1 1S"), "in the refill: expected a colour"),
        (format!("endless {OPENING} d5d4 1"), "the refill runs out"),
    ] {
        let output = match3("step", format!("endless {OPENING} a1c1 -\n{line}\n").as_bytes());
        assert_refused(&output, &format!("line 2: {reason}"));
        assert_eq!(output.stdout, b"illegal\n");
    }
    assert_refused(&match3("step", b"\xff\n"), "line 1");
}

#[test]
fn simulate_prints_averages_that_follow_from_the_seed() {
    let report = |options: &str| -> Value {
        let arguments = format!("simulate --mode classic --games 2000 --moves 30 {options}");
        serde_json::from_str(&printed(match3(&arguments, b""))).unwrap()
    };
    let first = report("--seed 1");
    for (field, expected) in [
        ("fresh_legal_moves", 19.31),
        ("tiles_per_move", 6.27),
        ("chain_per_move", 1.741),
        ("mean_score", 1882.0),
    ] {
        assert!((first[field].as_f64().unwrap() / expected - 1.0).abs() < 0.025, "{first}");
    }
    assert!(first["moves_per_second"].as_f64().unwrap() > 0.0);
    assert_eq!(report("--seed 1 --player random")["mean_score"], first["mean_score"]);
    assert_ne!(report("--seed 2")["mean_score"], first["mean_score"]);
}

#[test]
fn simulate_can_play_as_the_coach() {
    let output =
        match3("simulate --mode classic --games 2 --moves 30 --seed 1 --player coach", b"");
    let report: Value = serde_json::from_str(&printed(output)).unwrap();
    assert!(report["mean_score"].as_f64().unwrap() > 3500.0, "{report}");
}

#[test]
fn coach_times_prints_a_time_for_each_task() {
    let output = match3("coach-times --last-level 1", b"");
    let report: Value = serde_json::from_str(&printed(output)).unwrap();
    assert_eq!(report["hint_level"], 1);
    for field in ["hint_ms", "classic_review_ms", "journey_review_ms", "daily_targets_ms"] {
        assert!(report[field].is_f64(), "{report}");
    }
    assert_refused(&match3("coach-times --last-level 0", b""), "--last-level");
}

#[test]
fn simulate_refuses_bad_options() {
    for (options, reason) in [
        ("--mode zen --games 1 --moves 1 --seed 1", "expected a mode"),
        ("--mode arcade --games 0 --moves 1 --seed 1", "--games"),
        ("--mode arcade --games 1 --moves 0 --seed 1", "--moves"),
        ("--mode arcade --games 1 --moves 1 --seed x", "--seed"),
        ("--mode arcade --games 1 --moves 1 --seed 1 --player nobody", "--player"),
        ("--games 1 --moves 1 --seed 1", "--mode"),
    ] {
        assert_refused(&match3(&format!("simulate {options}"), b""), reason);
    }
}
