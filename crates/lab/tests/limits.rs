//! What each of the lab's readers does with a line or a file that is too long, or is not plain.

mod support;

use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Output};

use menagerie_jungle::{Game, Move, Options, QUIET_PLY_LIMIT};
use serde_json::{Value, json};
use support::{assert_refused, printed};

const LAB: &str = env!("CARGO_BIN_EXE_menagerie-lab");
const LIMIT: usize = 1 << 20;
const TOO_LONG: &str = "the line is longer than 1048576 bytes";

fn lab(folder: &Path, arguments: &str, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let mut command = Command::new(LAB);
    command.current_dir(folder).args(shlex::split(arguments).unwrap());
    command.stdin(file).output().unwrap()
}

fn run(arguments: &str, input: &str) -> Output {
    lab(Path::new("."), arguments, input)
}

fn padded(line: &str, length: usize) -> String {
    line.to_owned() + &" ".repeat(length - line.len())
}

/// A game in which nothing is taken until the draw is near, and nobody wins while it can go on.
fn long_game() -> Vec<Move> {
    let mut random = fastrand::Rng::with_seed(1);
    let play = |_| {
        let (mut game, mut quiet) = (Game::new(Options::default()), 0);
        loop {
            let mut plies = game.legal_moves().to_vec();
            random.shuffle(&mut plies);
            plies.sort_by_key(|ply| ply.capture != (quiet > QUIET_PLY_LIMIT - 30));
            let goes_on = plies.into_iter().find(|&ply| {
                game.play(ply.into()).unwrap();
                let is_over = game.outcome().is_some();
                if is_over {
                    game.undo();
                }
                !is_over
            });
            let Some(ply) = goes_on else { break };
            quiet = if ply.capture { 0 } else { quiet + 1 };
        }
        game.history().iter().map(|&ply| Move::from(ply)).collect::<Vec<_>>()
    };
    (0..40).map(play).max_by_key(Vec::len).unwrap()
}

#[test]
fn an_engine_obeys_a_line_at_the_limit_and_carries_on_after_a_longer_one() {
    for engine in ["jungle engine", "flip engine"] {
        let (longest, longer) = (padded("isready", LIMIT), padded("uci", LIMIT + 1));
        let output = run(engine, &format!("\u{feff}isready\r\n{longest}\r\n{longer}quit\nisready"));
        assert_eq!(String::from_utf8_lossy(&output.stderr), format!("error: {TOO_LONG}\n"));
        assert!(output.status.success());
        assert_eq!(output.stdout, b"readyok\n".repeat(3));
    }
}

#[test]
fn an_error_quotes_only_the_ends_of_a_long_line() {
    let error = String::from_utf8(run("jungle engine", &"象".repeat(LIMIT / 3)).stderr).unwrap();
    assert!(error.len() < 1000 && error.ends_with("象` is not a command\n"), "{}", error.len());
}

#[test]
fn a_script_may_have_more_searches_than_can_wait() {
    let said = printed(run("jungle engine", &"go nodes 1\n".repeat(1500)));
    assert_eq!(said.matches("bestmove").count(), 1500);
}

#[test]
fn the_longest_game_fits_in_a_line() {
    let game = long_game();
    // Each of the 16 animals can put the draw off once at most.
    let most_plies = 16 * QUIET_PLY_LIMIT;
    assert!((most_plies / 2..most_plies).contains(&game.len()), "{}", game.len());

    let moves: Vec<_> = game.iter().map(Move::to_string).collect();
    let script = format!("position startpos moves {}\ngo nodes 1", moves.join(" "));
    assert!(printed(run("jungle engine", &script)).contains("bestmove"));

    let start = *Game::new(Options::default()).start();
    let record = format!("sideways;{start};{} -32768", moves.join(" -32768,"));
    assert!(record.len() * most_plies / game.len() < LIMIT);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), record).unwrap();
    let report = printed(lab(folder.path(), "jungle fit games --out out --epochs 1", ""));
    assert!(report.contains(r#""games":1,"#), "{report}");
}

#[cfg(unix)]
#[test]
fn a_duel_passes_over_lines_that_it_cannot_read() {
    let engine = shlex::try_join([LAB, "flip", "engine"]).unwrap();
    let duel = |first: &str| {
        let engines = shlex::try_join([first, &engine]).unwrap();
        run(&format!("flip duel {engines} --deals=1 --first-nodes=9 --second-nodes=9"), "")
    };
    for (noise, cause) in [
        (r"printf 'readyok %2000000s\n\351\n' x", TOO_LONG),
        (r"printf 'id author Jos\351\r\n'", "the line is not UTF-8 text"),
    ] {
        let noisy = shlex::try_join(["sh", "-c", &format!("{noise}; exec {engine}")]).unwrap();
        let output = duel(&noisy);
        let warning = String::from_utf8_lossy(&output.stderr);
        assert!(warning.lines().count() == 1 && warning.contains(cause), "{warning}");
        assert!(output.status.success());
        assert!(String::from_utf8_lossy(&output.stdout).contains(r#""score":0.5"#));
    }
}

#[test]
fn only_a_preview_may_be_a_long_request() {
    let backup = padded(include_str!("../../../tests/fixtures/backups/v2.json"), 2 * LIMIT);
    let requests =
        [json!({"type": "flush", "text": backup}), json!({"type": "preview", "text": backup})];
    let folder = tempfile::tempdir().unwrap();
    let input = requests.map(|request| request.to_string()).join("\n");
    let replies = printed(lab(folder.path(), "app --data .", &input));
    let replies: Vec<Value> = replies.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(replies[0]["error"]["code"], "badRequest");
    assert_eq!(replies[1]["ok"]["type"], "backupPreview");
}

#[test]
fn step_stops_at_a_long_line() {
    let output = run("match3 step", &format!("\u{feff}\n{}", "x".repeat(LIMIT + 1)));
    assert_refused(&output, &format!("line 2: {TOO_LONG}"));
}

#[test]
fn a_file_that_is_too_large_or_not_utf8_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("001.txt"), "x".repeat(LIMIT + 1)).unwrap();
    fs::write(folder.path().join("002.txt"), b"i\0d\0e\0a\0:\0\n\0").unwrap();
    let long_line = format!("001.txt: line 1: {TOO_LONG}");
    let large_file = "001.txt: the file is larger than 1048576 bytes";
    for (arguments, cause) in [
        ("jungle fit 001.txt --out out", long_line.as_str()),
        ("jungle mine 001.txt", &long_line),
        ("flip fit 001.txt --out out", &long_line),
        ("jungle engine --network 001.txt", large_file),
        ("flip engine --network 001.txt", large_file),
        ("journey show 1 --levels .", "001.txt: the file is larger than 8192 bytes"),
        ("jungle fit 002.txt --out out", "002.txt: line 1: the line is not UTF-8 text"),
        ("flip fit 002.txt --out out", "002.txt: line 1: the line is not UTF-8 text"),
        ("journey show 2 --levels .", "002.txt: the file is not UTF-8 text"),
    ] {
        assert_refused(&lab(folder.path(), arguments, ""), cause);
    }
    assert!(!folder.path().join("out").exists());
}

#[test]
fn self_play_saved_on_windows_trains_the_same_weights() {
    let folder = tempfile::tempdir().unwrap();
    for game in ["jungle", "flip"] {
        let played = printed(run(&format!("{game} selfplay --games 2 --nodes 100"), ""));
        let weights = |text: &str| {
            fs::write(folder.path().join("played"), text).unwrap();
            printed(lab(folder.path(), &format!("{game} fit played --out out --epochs 1"), ""));
            fs::read(folder.path().join("out")).unwrap()
        };
        let resaved = format!("\u{feff}{}\r\n", played.replace('\n', "\r\n"));
        assert!(weights(&resaved) == weights(&played), "{game}");
    }
}
