//! `menagerie-lab jungle …`, run as a user runs it.

mod support;

use std::io::{Seek, Write};
use std::process::{Command, Output};

use support::{assert_refused, printed};

fn perft(arguments: &[&str]) -> Output {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"));
    lab.args(["jungle", "perft"]).args(arguments).output().unwrap()
}

#[track_caller]
fn assert_prints(arguments: &[&str], expected: &str) {
    let output = perft(arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
}

#[track_caller]
fn assert_refuses(arguments: &[&str], cause: &str) {
    let output = perft(arguments);
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.lines().count() == 1 && error.contains(cause), "{error}");
}

#[test]
fn perft_prints_only_the_count() {
    assert_prints(&["--jumps", "sideways", "--depth", "3"], "12240\n");
    assert_prints(&["--jumps", "sideways", "--depth", "0"], "1\n");
}

#[test]
fn perft_uses_the_position_and_the_jumps() {
    let position = "7/7/Ll5/7/7/3C3/1T5/4D2/7 w";
    for (jumps, count) in [("sideways", "366\n"), ("lion", "470\n"), ("both", "497\n")] {
        assert_prints(&["--jumps", jumps, "--depth", "3", "--position", position], count);
    }
}

#[test]
fn perft_uses_the_house_rules() {
    let corner = ["--depth", "1", "--position", "7/7/7/7/7/7/7/7/Er5 w"];
    let under = |rules| [&corner[..], &["--house-rules", rules]].concat();
    assert_prints(&corner, "1\n");
    assert_prints(&under("DogBeatsWolf,ElephantTakesRat"), "2\n");
    assert_refuses(&under("CatsSwim"), "RatsCrossBank");
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (position, cause) in [
        ("l6/7/7/7/1L5/7/7/7/7 w", "in the river"),
        ("e6/7/7/7/7/7/7/7/E5E w", "more than one red elephant"),
        ("e6/7/7/7/7/7/7/7/3C3 w", "own den"),
        ("7/7\n\n7 w", "its rows, a space"),
        ("", "its rows, a space"),
    ] {
        assert_refuses(&["--jumps", "lion", "--depth", "1", "--position", position], cause);
    }
}

#[test]
fn unknown_jumps_are_refused() {
    assert_refuses(&["--jumps", "tiger", "--depth", "1"], "sideways, lion or both");
}

#[test]
fn a_missing_or_absurd_depth_is_refused() {
    for depth in ["13", "4294967295", "99999999999999999999", "-1", "deep"] {
        assert_refuses(&["--jumps", "lion", "--depth", depth], "depth");
    }
    assert_refuses(&["--jumps", "lion"], "depth");
}

fn read(input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let mut lab = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"));
    lab.args(["jungle", "read"]).stdin(file).output().unwrap()
}

#[test]
fn a_pasted_text_is_printed_as_the_games_own_or_refused_with_its_cause() {
    let own = "Jungle\nRules: jumps sideways\n1. a3a4 a7a6\n";
    for text in [own, "\u{feff}小明 10:15\r\n看这盘斗兽棋 １.ａ３ａ４　ａ７ａ６ 如何?"]
    {
        assert_eq!(printed(read(text)), own);
    }
    assert_refused(&read("看 a3a4 a7h6 如何"), "`a7h6` cannot be read, where move 2 should be");
    assert_refused(
        &read("7/7/7/7/7/7/7/1c5/D6"),
        "error: the start is impossible: the side to move must be w or b\n",
    );
    assert_refused(&read(&" ".repeat(100_001)), "larger than 100000 bytes");
}

#[test]
fn rating_the_puzzles_again_gives_the_built_in_file() {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"));
    let output = lab.args(["jungle", "rate-puzzles", "--first", "3"]).output().unwrap();
    let found = String::from_utf8(output.stdout).unwrap();
    assert_eq!(found.lines().count(), 4);
    assert!(include_str!("../../jungle/puzzle-ratings.txt").starts_with(&found), "{found}");
}

fn endings(arguments: &str) -> Output {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"));
    lab.args(["jungle", "endings"]).args(arguments.split(' ')).output().unwrap()
}

#[test]
fn the_census_of_three_animals_by_leidens_rules_has_its_known_counts() {
    let rules = "--jumps both --house-rules ElephantTakesRat,RatsCrossBank";
    let said = printed(endings(&format!("census --animals 3 {rules}")));
    let census: serde_json::Value = serde_json::from_str(&said).unwrap();
    let counts = ["wins", "losses", "losses_without_a_move", "draws", "longest_plies"];
    assert_eq!(counts.map(|name| &census[name]), [30_297_857, 23_371_032, 1_212, 687_007, 67]);
}

#[test]
fn an_ending_is_checked_by_its_letters() {
    assert!(printed(endings("check Er")).contains("equal_positions"));
    assert_refused(&endings("check Ex"), "no animal");
    assert_refused(&endings("check EEr"), "more than one");
    assert_refused(&endings("check RCDrc"), "at most four");
}
