//! `menagerie-lab journey`, run as a level designer runs it.

mod support;

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{assert_refused, printed};

const POND: &str = "\
# Kept as written.
idea:    A frozen pond.
colours: 5
goals:   ice
target:  60%
board:
  .   .   .   .   .   .   .
  .   .   .   .   .   .   .
  .   .   .   .   .   .   .
  .   .~  .~~ .~~ .~~ .~  .
  .~  .~  .~~ .~~ .~~ .~  .~
  .~~ .~  .~  .~  .~  .~  .~~
";

struct Levels(TempDir);

impl Levels {
    fn with(files: &[(&str, &str)]) -> Self {
        let levels = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| levels.write(name, text));
        levels
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, arguments: &str) -> Output {
        journey(arguments).arg("--levels").arg(self.0.path()).output().unwrap()
    }
}

fn journey(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"));
    command.arg("journey").args(arguments.split(' '));
    command
}

#[test]
fn a_little_ones_check_prints_the_random_win_rate_and_fails_a_level_that_takes_too_long() {
    let endless = POND.replace("goals:   ice", "goals:   999 colour1");
    let levels = Levels::with(&[("001.txt", POND), ("002.txt", &endless)]);
    let report: Value =
        serde_json::from_str(&printed(levels.run("check 1 --little-one --games 100"))).unwrap();
    assert!(report["level"] == 1 && report["random_win_rate"].as_f64() >= Some(0.9), "{report}");

    let failed = levels.run("check --little-one --games 100");
    assert_eq!(failed.status.code(), Some(1));
    assert!(
        String::from_utf8_lossy(&failed.stderr).contains("level 2 takes a little one too long")
    );
}

#[test]
fn a_tuned_level_passes_the_check_on_fresh_seeds() {
    let levels = Levels::with(&[("007.txt", POND), ("009.txt", "not chosen, so not read")]);
    assert!(printed(levels.run("tune 1-8 --games 1500")).starts_with("007.txt  moves "));
    let tuned = levels.read("007.txt");
    let added =
        tuned.strip_prefix(POND).unwrap().lines().map(|line| line.split(':').next().unwrap());
    assert_eq!(added.collect::<Vec<_>>(), ["moves", "stars", "win"]);

    let report: Value =
        serde_json::from_str(&printed(levels.run("check 7 --games 1000 --seed 5"))).unwrap();
    let rate = |name: &str| report[name].as_f64().unwrap();
    assert!(report["level"] == 7 && report["target"] == 0.6 && report["proof"] == true, "{report}");
    assert!((rate("win_rate") - 0.6).abs() <= 0.07, "{report}");
    assert!(rate("win_rate") - rate("random_win_rate") >= 0.2, "{report}");
}

#[test]
fn the_same_seed_gives_the_same_result_on_any_number_of_cores() {
    let levels = Levels::with(&[("001.txt", POND)]);
    let tuned = |threads: &str| {
        let mut tune = journey("tune --games 100 --levels");
        printed(tune.arg(levels.0.path()).env("RAYON_NUM_THREADS", threads).output().unwrap());
        levels.read("001.txt")
    };
    assert_eq!(tuned("1"), tuned("3"));
    let checked = |seed| printed(levels.run(&format!("check --games 300 --seed {seed}")));
    assert_eq!(checked(1), checked(1));
    assert_ne!(checked(1), checked(2));
}

#[test]
fn the_check_fails_a_level_that_is_unproven_or_off_target() {
    let levels = Levels::with(&[("001.txt", POND)]);
    let unproven = levels.run("check --games 10");
    assert_refused(&unproven, "level 1 has no recorded win");
    assert!(String::from_utf8_lossy(&unproven.stdout).contains(r#""proof":false"#));

    printed(levels.run("tune --games 200"));
    levels.write("001.txt", &levels.read("001.txt").replace("60%", "25%"));
    assert_refused(&levels.run("check --games 1000"), "points off its target");
    // Too few games to judge by.
    printed(levels.run("check --games 100"));
}

#[test]
fn tuning_says_what_it_cannot_do() {
    let trivial = POND.replace("goals:   ice", "goals: 1 ice");
    let long = POND.replace("goals:   ice", "goals: 100 colour1");
    let hopeless = POND.replace("goals:   ice", "goals: 999 bomb");
    let levels = Levels::with(&[("001.txt", &hopeless), ("002.txt", &trivial), ("003.txt", &long)]);
    let output = levels.run("tune --games 100");
    assert_refused(&output, "never won 001.txt");
    assert_eq!(levels.read("001.txt"), hopeless);
    let report = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<_> = report.lines().collect();
    assert!(
        lines[1].contains("meets the target") && lines[1].contains("too few moves"),
        "{report}"
    );
    assert!(lines[2].contains("too many moves"), "{report}");
}

#[test]
fn show_draws_a_level_and_a_game_of_it() {
    let levels = Levels::with(&[("001.txt", POND)]);
    let opening = printed(levels.run("show"));
    assert!(
        opening.starts_with(
            "Level 1: A frozen pond.\n5 colours, 30 moves, target 60%\nNeeds 19 ice\n"
        )
    );
    assert_eq!(opening.matches("~~").count(), 8);
    let game = printed(levels.run("show --play"));
    assert!(game.starts_with(&opening) && game.contains("Move 1: ") && game.contains("Ending: "));
}

#[test]
fn without_a_folder_the_built_in_levels_are_used() {
    let report = printed(journey("check 1 --games 5 --seed 1").output().unwrap());
    assert!(report.starts_with(r#"{"level":1,"#) && report.contains(r#""proof":true"#), "{report}");
}

#[test]
fn expeditions_are_made_and_checked_on_fresh_seeds() {
    let report = printed(journey("expeditions 2 --up-to 15 --games 500").output().unwrap());
    let report: Value = serde_json::from_str(&report).unwrap();
    assert!(report["expedition"] == 2 && report["on_target"] == true && report["proof"] == true);
    assert_refused(&journey("expeditions 0-3").output().unwrap(), "numbered from 1");
}

#[test]
fn a_trail_is_walked_and_each_stop_measured_on_fresh_games() {
    let lines = printed(journey("trails 2 --seed 5 --games 200").output().unwrap());
    for line in lines.lines() {
        let stop: Value = serde_json::from_str(line).unwrap();
        let [shown, measured] = ["shown", "measured"].map(|key| stop[key].as_f64().unwrap());
        assert!((shown - measured).abs() < 0.12 && stop["proof"] == true, "{line}");
    }
    assert!(lines.lines().count() >= 2);
    assert_refused(&journey("trails 1 --rank 11").output().unwrap(), "--rank");
}

#[test]
fn the_balance_has_a_line_for_each_power_and_one_for_the_forks() {
    let lines = printed(journey("balance 1 --walks 2").output().unwrap());
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (summary, powers) = lines.split_last().unwrap();
    let mean = powers.iter().map(|power| power["finished"].as_f64().unwrap()).sum::<f64>() / 13.0;
    assert_eq!((powers.len(), summary["random"].as_f64()), (13, Some(mean)));
}

#[test]
fn bad_input_gets_one_clear_line() {
    let levels = Levels::with(&[
        ("001.txt", POND),
        ("002.txt", &POND.replace(".~~ .~  .~  ", "?   .~  .~  ")),
    ]);
    let place = format!("{}:12: a1: expected a cell", levels.0.path().join("002.txt").display());
    assert_refused(&levels.run("tune"), &place);
    assert_eq!(levels.read("001.txt"), POND);
    assert_refused(&levels.run("show 3-9"), "no such level");
    assert_refused(&levels.run("show 9-3"), "expected a level or a range");
    assert_refused(&levels.run("check --games 0"), "--games");
    assert_refused(&journey("show 9999").output().unwrap(), "no such level");
    let mut missing = journey("show --levels");
    assert_refused(&missing.arg(levels.0.path().join("absent")).output().unwrap(), "absent");
}
