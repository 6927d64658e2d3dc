//! Flip Jungle's lab commands, run as a user runs them.

mod support;

use std::fs;
use std::io::{Seek, Write};
use std::process::{Command, Output};

use serde_json::Value;
use support::{assert_refused, printed};

const LAB: &str = env!("CARGO_BIN_EXE_menagerie-lab");

fn flip(arguments: &[&str], input: &[u8]) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).and_then(|()| file.rewind()).unwrap();
    Command::new(LAB).arg("flip").args(arguments).stdin(file).output().unwrap()
}

fn json(arguments: &[&str]) -> Vec<Value> {
    printed(flip(arguments, b"")).lines().map(|line| line.parse().unwrap()).collect()
}

/// The engine's last line.
fn answer(input: &str) -> String {
    printed(flip(&["engine"], input.as_bytes())).lines().last().unwrap().into()
}

#[test]
fn the_engine_numbers_rows_from_zero_and_names_a_flip_twice() {
    assert_eq!(answer("ucinewgame\r\nisready\r\n"), "readyok");
    assert_eq!(answer("position fen 4/4/e3/R3 r - 0 40\ngo movetime 50"), "bestmove a0a1");
    assert_eq!(answer("position fen 3X/4/4/c3 r L1 0 40\ngo nodes 1"), "bestmove d3d3");
    assert_eq!(answer("position fen 4/4/4/R3 b - 0 40\ngo nodes 1"), "bestmove (none)");
}

#[test]
fn the_engine_is_told_which_positions_have_occurred_twice() {
    for (repeated, best) in [("1c2/4", "bestmove a3b3"), ("4/c3", "bestmove a3a2")] {
        let position = format!("c3/4/4/1LTE b - 9 60 reps {repeated}/4/1LTE r - 6 57");
        assert_eq!(answer(&format!("position fen {position}\ngo nodes 100")), best);
    }
}

#[test]
fn a_bad_line_is_reported_and_changes_nothing() {
    for (line, reason) in [
        (&b"position fen 4/4/4 r - 0 0"[..], "four rows of four"),
        (b"position fen 4/4/4/Xc2 r - 0 0", "1 tiles are face down, but the pool holds 0"),
        (b"position fen 4/4/4/Rc2 r - 0 0 reps 4", "after `reps`"),
        (b"position startpos", "position fen BOARD"),
        (b"go", "go movetime N"),
        (b"go depth 60", "go movetime N"),
        (b"go nodes many", "whole number"),
        (b"dance", "is not a command"),
        (b"\xff", "not UTF-8"),
    ] {
        let input = [b"position fen 4/4/e3/R3 r - 0 40\n", line, b"\ngo nodes 9"].concat();
        let output = flip(&["engine"], &input);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(error.lines().count() == 1 && error.contains(reason), "{error}");
        assert!(output.status.success() && output.stdout.ends_with(b"bestmove a0a1\n"));
    }
}

#[test]
fn a_duel_plays_each_deal_from_both_seats() {
    let engine = shlex::try_join([LAB, "flip", "engine"]).unwrap();
    let lines =
        json(&["duel", &engine, &engine, "--deals=1", "--first-nodes=9", "--second-nodes=9"]);
    assert_eq!([&lines[0]["first_sits"], &lines[1]["first_sits"]], ["first", "second"]);
    assert_eq!(lines[0]["game"], lines[1]["game"]);
    assert_eq!(lines[2]["score"], 0.5);
}

#[cfg(unix)]
#[test]
fn an_illegal_turn_ends_a_duel() {
    let parrot = "sh -c 'while read line; do echo readyok; echo bestmove a0a0; done'";
    assert_refused(&flip(&["duel", parrot, parrot], b""), "`a0a0` is illegal");
}

#[test]
fn the_chick_loses_to_a_child_and_each_level_beats_the_one_below() {
    let lines = json(&["ladder", "--levels=1,2,3", "--deals=20"]);
    let scores: Vec<_> = lines.iter().map(|line| line["score"].as_f64().unwrap()).collect();
    assert!(scores[0] < 0.45 && scores[1..].iter().all(|&score| score > 0.6), "{scores:?}");
}

#[test]
fn weights_are_fitted_to_self_play_and_can_be_played_with() {
    let folder = tempfile::tempdir().unwrap();
    let [lessons, weights] = ["lessons", "weights"].map(|name| folder.path().join(name));
    let [lessons, weights] = [&lessons, &weights].map(|path| path.to_str().unwrap());
    fs::write(lessons, printed(flip(&["selfplay", "--games=6", "--nodes=1"], b""))).unwrap();
    let error =
        |epochs| json(&["fit", lessons, "--out", weights, epochs])[0]["error"].as_f64().unwrap();
    assert!(error("--epochs=30") < error("--epochs=1"));
    assert!(printed(flip(&["engine", "--network", weights], b"go nodes 1")).contains("bestmove"));

    assert_refused(&flip(&["engine", "--network", lessons], b""), "a network is");
    fs::write(lessons, "4/4/e3/R3 r - 0 40\tNaN").unwrap();
    assert_refused(&flip(&["fit", lessons, "--out", weights], b""), "line 1: a worth is");
}
