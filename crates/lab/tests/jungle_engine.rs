//! The engine's lab commands, run as a user runs them.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use menagerie_jungle::Animal;
use menagerie_jungle::engine::rating_of;
use serde_json::Value;

const LAB: &str = env!("CARGO_BIN_EXE_menagerie-lab");

fn jungle(arguments: &[&str], input: &[u8]) -> Output {
    let mut lab = Command::new(LAB);
    lab.arg("jungle").args(arguments);
    let piped = lab.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn lines(bytes: &[u8]) -> Vec<String> {
    String::from_utf8_lossy(bytes).lines().map(String::from).collect()
}

#[track_caller]
fn printed(arguments: &[&str], input: &str) -> Vec<String> {
    let output = jungle(arguments, input.as_bytes());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    lines(&output.stdout)
}

#[track_caller]
fn json(arguments: &[&str]) -> Vec<Value> {
    printed(arguments, "").iter().map(|line| line.parse().unwrap()).collect()
}

#[track_caller]
fn assert_refuses(arguments: &[&str], cause: &str) {
    let output = jungle(arguments, b"");
    let errors = lines(&output.stderr);
    assert!(!output.status.success() && errors.len() == 1, "{output:?}");
    assert!(errors[0].contains(cause), "{errors:?}");
}

fn engine() -> String {
    shlex::try_join([LAB, "jungle", "engine"]).unwrap()
}

/// An engine of the grid dialect that always gives one answer.
#[cfg(unix)]
fn parrot(answer: &str) -> String {
    let cases = format!("isready) echo readyok;; go*) echo bestmove {answer};;");
    format!("sh -c 'while read line; do case $line in {cases} esac; done'")
}

#[test]
fn the_engine_introduces_itself() {
    let said = printed(&["engine"], "uci\r\n\nisready\nquit\nisready\n");
    assert!(said[0].starts_with("id name Menagerie") && said[1].contains("Jumps"), "{said:?}");
    assert_eq!(said[6..], ["uciok", "readyok"]);
}

#[test]
fn the_engine_obeys_the_jumps_and_the_moves() {
    let script = "setoption name Jumps value lion\nucinewgame\n\
        position fen 7/7/7/7/7/7/1L4c/7/7 w moves b3c3 g3g2\ngo depth 9\n";
    let said = printed(&["engine"], script);
    assert!(said[said.len() - 2].contains("score mate 4"), "{said:?}");
    assert_eq!(said[said.len() - 1], "bestmove c3c7");
}

#[test]
fn every_go_gets_one_best_move() {
    let script = "go nodes 1\ngo movetime 0\ngo movetime 20\ngo infinite\nstop\ngo depth 60\nstop\n\
        position fen 3L3/7/7/7/7/7/7/7/c6 b\ngo depth 1\nposition startpos\ngo\n";
    let mut said = printed(&["engine"], script);
    said.retain(|line| !line.starts_with("info "));
    assert!(said.len() == 7 && said.iter().all(|line| line.starts_with("bestmove ")), "{said:?}");
    assert_eq!(said[5], "bestmove (none)");
}

#[test]
fn the_engine_plays_by_the_house_rules() {
    for (rule, position, capture) in [
        ("ElephantTakesRat", "7/7/7/7/7/7/7/7/Er5", "a1b1"),
        ("RatsCrossBank", "7/7/7/7/7/Rr5/7/7/7", "a4b4"),
        ("DogBeatsWolf", "7/7/7/7/7/7/7/7/Dw5", "a1b1"),
    ] {
        let takes = |value| {
            let script = format!(
                "uci\nsetoption name {rule} value {value}\nposition fen {position} w\ngo depth 3\n"
            );
            let said = printed(&["engine"], &script);
            assert!(said.contains(&format!("option name {rule} type check default false")));
            said.contains(&format!("bestmove {capture}"))
        };
        assert_eq!([takes(true), takes(false)], [true, false], "{rule}");
    }
}

#[test]
fn it_goes_on_reading_whatever_comes_in_the_middle_of_a_search() {
    // Depth 60 is never reached, so each script ends only if its last line is read.
    for (script, answers) in [
        ("go depth 60\nucinewgame\nisready\nstop\n", 1),
        ("go depth 60\ngo depth 60\nisready\nstop\n", 2),
        ("go depth 60\nucinewgame\ngo infinite\nisready\nquit\n", 2),
    ] {
        let mut said = printed(&["engine"], script);
        said.retain(|line| !line.starts_with("info "));
        assert_eq!((said[0].as_str(), said.len() - 1), ("readyok", answers), "{said:?}");
    }
}

#[test]
fn it_answers_when_it_is_given_clocks() {
    let said = printed(&["engine"], "go wtime 900 btime 900 winc 10 binc 10 movestogo 40\n");
    assert!(said.last().unwrap().starts_with("bestmove "), "{said:?}");
}

#[test]
fn a_bad_line_gets_one_error_and_changes_nothing() {
    let bad: [(&[u8], &str); 12] = [
        (b"dance", "not a command"),
        (b"\xff\xfe", "not UTF-8"),
        (b"position", "startpos"),
        (b"position fen 7/7 w", "9 rows"),
        (b"position startpos moves a3a4 a4a5", "`a4a5`: it is the other side's turn"),
        (b"position startpos moves z9", "two squares"),
        (b"setoption name Jumps value tiger", "sideways, lion or both"),
        (b"setoption name Hash value 16", "Hash"),
        (b"setoption Jumps", "name NAME"),
        (b"go depth", "movetime N"),
        (b"go nodes -1", "whole number"),
        (b"go movetime 99999999999999999999", "whole number"),
    ];
    let mut script = vec![&b"position fen c6/3L3/7/7/7/7/7/7/7 w"[..]];
    script.extend(bad.map(|(line, _)| line));
    script.push(b"go depth 2");
    let output = jungle(&["engine"], &script.join(&b'\n'));
    assert_eq!(lines(&output.stdout).last().unwrap(), "bestmove d8d9");
    let errors = lines(&output.stderr);
    assert_eq!(errors.len(), bad.len(), "{errors:?}");
    for (error, (_, cause)) in errors.iter().zip(bad) {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn equal_engines_split_each_pair_and_the_test_stops_early() {
    let engine = engine();
    let rules = ["--jumps", "both", "--no-chasing", "--sprt", "0,50", "--nodes", "100"];
    let said = json(&[&["duel", &engine, &engine][..], &rules].concat());
    let summary = &said[20];
    assert_eq!((&summary["games"], &summary["score"]), (&20.into(), &0.5.into()));
    assert_eq!(summary["sprt"]["passed"], false);
    assert_eq!(summary["first"]["illegal_moves"], 0);
    assert_eq!([&said[0]["first_plays"], &said[1]["first_plays"]], ["red", "blue"]);
    assert!(said[0]["moves"] == said[1]["moves"] && said[0]["moves"] != said[2]["moves"]);
}

#[cfg(unix)]
#[test]
fn a_grid_move_is_understood_and_an_illegal_one_loses() {
    let (engine, parrot) = (engine(), parrot("0,2,0,3"));
    let rules = ["--second-dialect", "grid", "--games", "2", "--opening", "1", "--nodes", "100"];
    let said = json(&[&["duel", &engine, &parrot][..], &rules].concat());
    assert_eq!(said[0]["moves"].as_str().unwrap().split(' ').nth(1), Some("a7a6"));
    assert_eq!((&said[2]["wins"], &said[2]["second"]["illegal_moves"]), (&2.into(), &2.into()));
}

#[test]
fn a_duel_that_cannot_be_played_says_why() {
    let (engine, mute) = (engine(), shlex::try_join([LAB, "--version"]).unwrap());
    assert_refuses(&["duel", &engine, "no-such-engine"], "cannot start `no-such-engine`");
    assert_refuses(&["duel", &engine, ""], "not a command");
    assert_refuses(&["duel", &mute, &engine], "ended without saying uciok");
    assert_refuses(&["duel", &engine, &engine, "--games", "3"], "even");
    assert_refuses(&["duel", &engine, &engine, "--sprt", "5,5"], "the lower first");
}

#[test]
fn weights_fitted_to_self_play_can_be_played_with() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (novice, games, fitted) = (path("novice"), path("games"), path("fitted"));
    printed(&["fit", "--out", &novice], "");
    let played = printed(&["selfplay", "--games", "3", "--nodes", "100", "--network", &novice], "");
    fs::write(&games, played.join("\n")).unwrap();
    let error =
        |epochs| json(&["fit", &games, "--out", &fitted, "--epochs", epochs])[0]["error"].as_f64();
    assert!(error("1") > error("8"));
    let said = printed(&["engine", "--network", &fitted], "go depth 2");
    assert!(said.last().unwrap().starts_with("bestmove"));

    assert_refuses(&["engine", "--network", &games], "not a network");
    assert_refuses(&["fit", &novice, "--out", &fitted], "novice: line 1");
    assert_refuses(&["mine", &games], "too few wins");
}

#[test]
fn the_ladder_names_each_level_and_its_opponent() {
    let said = json(&["ladder", "--levels", "1,3", "--pairs", "2"]);
    let rungs: Vec<_> = said.iter().map(|line| [&line["level"], &line["against"]]).collect();
    assert_eq!(rungs, [["rat", "beginner"], ["dog", "cat"]]);
    assert_eq!(said[0]["games"], 4);

    let said = json(&["ladder", "--levels", "1,2", "--gap", "2", "--pairs", "1"]);
    assert_eq!((said.len(), &said[0]["against"]), (1, &"beginner".into()));
    assert_refuses(&["ladder", "--levels", "1", "--gap", "2"], "nobody stands 2 rungs below");
}

#[test]
fn the_levels_ratings_are_those_that_fit_their_matches() {
    let matches = concat!(env!("CARGO_MANIFEST_DIR"), "/../jungle/matches.jsonl");
    for (level, fitted) in Animal::ALL.into_iter().zip(&json(&["ratings", matches])[1..]) {
        let rounded = (fitted["rating"].as_u64().unwrap() + 5) / 10 * 10;
        assert_eq!(u64::from(rating_of(level)), rounded, "{fitted}");
    }
}

#[test]
fn three_points_in_four_put_191_between_rungs_and_a_missing_rung_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (path, mut below) = (file.path().to_str().unwrap(), "beginner".to_owned());
    for level in Animal::ALL {
        assert_refuses(&["ratings", path], &format!("no match of the {level} against the {below}"));
        // With the draw that the fit imagines, this is 300 points in 400 games.
        let score = 299.5 / 399.0;
        let line =
            serde_json::json!({"level": level, "against": below, "games": 399, "score": score});
        writeln!(file.as_file(), "{line}").unwrap();
        below = level.to_string();
    }
    let said = json(&["ratings", path]);
    assert_eq!([0, 4, 5, 8].map(|rung| &said[rung]["rating"]), [541, 1305, 1495, 2068]);
    // Half of one match's error, which is 1.96 × 173.7 / √(400 × 0.75 × 0.25), or 39.
    assert!((17..=23).contains(&said[4]["margin"].as_u64().unwrap()), "{}", said[4]);
}

#[test]
fn the_parrots_mistakes_are_a_persons_and_the_rats_are_not() {
    let count = |options: &[&str]| {
        let said = json(&[&["parrot", "mistakes", "--games", "3"], options].concat());
        ["mistakes", "unlike_a_person"]
            .map(|key| said.iter().map(|line| line[key].as_u64().unwrap()).sum::<u64>())
    };
    let [mistakes, odd] = count(&["--ratings", "400,800,1200"]);
    assert!(mistakes >= 15 && 10 * odd <= mistakes, "{odd} of {mistakes}");
    let [mistakes, odd] = count(&["--ratings", "500", "--level"]);
    assert!(10 * odd > mistakes, "{odd} of {mistakes}");
}

#[test]
fn the_parrot_follows_a_player_to_an_even_score() {
    let cat = &json(&["parrot", "settle", "--players", "cat", "--warm-up", "20"])[0];
    assert!((0.4..=0.6).contains(&cat["score"].as_f64().unwrap()), "{cat}");
    assert!(cat["rating"].as_u64().unwrap().abs_diff(rating_of(Animal::Cat).into()) < 150, "{cat}");
}
