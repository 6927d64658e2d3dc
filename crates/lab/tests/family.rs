//! `profile` with several players, and kills of `app` in the middle of a switch or an import.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use fastrand::Rng;
use serde_json::{Value, json};
use support::{assert_refused, printed};

const V1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/backups/v1.json");
const V2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/backups/v2.json");

fn lab() -> Command {
    Command::new(env!("CARGO_BIN_EXE_menagerie-lab"))
}

fn profile(data: &Path, args: &[&str]) -> Output {
    lab().arg("profile").args(args).arg("--data").arg(data).output().unwrap()
}

/// The profiles that a command prints.
fn profiles(data: &Path, args: &[&str]) -> Vec<Value> {
    let backup: Value = serde_json::from_str(&printed(profile(data, args))).unwrap();
    backup["profiles"].as_array().cloned().unwrap_or_else(|| vec![backup["profile"].clone()])
}

fn names(profiles: &[Value]) -> Value {
    profiles.iter().map(|profile| profile["player"]["name"].clone()).collect()
}

#[test]
fn with_one_player_an_import_merges_whatever_it_is_given() {
    let data = tempfile::tempdir().unwrap();
    profiles(data.path(), &["import", V1]);
    let merged = profiles(data.path(), &["import", V2]);
    assert_eq!((merged.len(), &merged), (1, &profiles(data.path(), &["show"])));
}

#[test]
fn player_picks_one_by_name_face_or_place_and_a_new_name_adds_one() {
    let folder = tempfile::tempdir().unwrap();
    let data = &folder.path().join("data");
    profiles(data, &["import", V1, "--player", "Zoë"]);
    let second = profiles(data, &["import", V2, "--player", "奶奶"]);
    let both = profiles(data, &["show"]);
    assert_eq!(names(&both), json!(["Zoë", "奶奶"]));
    for who in ["奶奶", "fox", "2"] {
        assert_eq!(profiles(data, &["show", "--player", who]), second);
    }
    assert_eq!(profiles(data, &["show", "--player", " ZOE\u{308}"]), both[..1]);
    assert_refused(
        &profile(data, &["show", "--player", "Max"]),
        r#"1 "Zoë" (lion), 2 "奶奶" (fox)"#,
    );

    assert_eq!(profiles(data, &["import", V2]), second);
    assert_refused(&profile(data, &["import", V2, "--player", "3"]), "no player");
    assert_refused(&profile(data, &["import", V2, "--player", &"x".repeat(25)]), "24 characters");
    assert_eq!(profiles(data, &["show"]), both);
}

#[test]
fn a_family_is_carried_whole_or_one_at_a_time_and_never_mixed_with_a_stranger() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, other, file] =
        ["old", "new", "other", "all.json"].map(|it| folder.path().join(it));
    profiles(&old, &["import", V1, "--player", "Zoë"]);
    profiles(&old, &["import", V2, "--player", "Max"]);
    fs::write(&file, printed(profile(&old, &["show"]))).unwrap();
    let file = file.to_str().unwrap();
    assert_eq!(profiles(&new, &["import", file]), profiles(&old, &["show"]));

    Running::launch(&other).play(1);
    assert_refused(&profile(&other, &["import", file]), "--player");
    assert_eq!(names(&profiles(&other, &["import", file, "--player", "max"])), json!(["Max"]));
    assert_eq!(names(&profiles(&other, &["show"])), json!([null, "Max"]));
}

/// Dropping it sends SIGKILL.
struct Running {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Running {
    fn launch(data: &Path) -> Self {
        let mut command = lab();
        command.arg("app").arg("--data").arg(data).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn send(&mut self, request: &Value) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{request}").unwrap();
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(&request);
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        let mut reply: Value = serde_json::from_str(&line).unwrap();
        assert!(reply["ok"].is_object() && reply["notices"] == json!([]), "{reply}");
        reply["ok"].take()
    }

    /// Plays Endless, waits until that is saved, and tells how far the run has come.
    fn play(&mut self, moves: u32) -> u64 {
        let start = json!({"type": "start", "spec": {"kind": "mode", "mode": "endless"}});
        let mut view = self.ask(start)["view"].take();
        for _ in 0..moves {
            let mut action = view["wiggle"].take();
            action["type"] = "swap".into();
            let (game, revision) = (&view["game"], &view["revision"]);
            let act = json!({"type": "act", "game": game, "revision": revision, "action": action});
            view = self.ask(act)["view"].take();
        }
        self.ask(json!({"type": "flush"}));
        view["movesPlayed"].as_u64().unwrap()
    }

    fn add(&mut self, face: &str) {
        let details = json!({"face": face, "name": face, "littleOne": false});
        self.ask(json!({"type": "changeFamily", "change": {"kind": "add", "details": details}}));
    }

    fn players(&mut self) -> Vec<u64> {
        let players = self.ask(json!({"type": "overview"}))["overview"]["family"]["players"].take();
        players.as_array().unwrap().iter().map(|it| it["number"].as_u64().unwrap()).collect()
    }

    /// Has each player make so many more moves, and tells how far each has come.
    fn all_play(&mut self, moves: u32) -> Vec<u64> {
        let players = self.players();
        let play = |player| {
            self.ask(switch(player));
            self.play(moves)
        };
        players.into_iter().map(play).collect()
    }

    /// Short waits are the likeliest, so that many kills land around the writes.
    fn kill_during(mut self, request: &Value, random: &mut Rng) {
        self.send(request);
        thread::sleep(Duration::from_micros(random.u64(..60_000) >> random.u32(..7)));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn switch(player: u64) -> Value {
    json!({"type": "changeFamily", "change": {"kind": "switch", "player": player}})
}

fn kills() -> u32 {
    env::var("MENAGERIE_KILLS").map_or(16, |kills| kills.parse().expect("a whole number"))
}

#[test]
fn a_kill_in_mid_switch_loses_nothing() {
    let (data, mut random) = (tempfile::tempdir().unwrap(), Rng::with_seed(1));
    let mut app = Running::launch(data.path());
    ["fox", "owl"].into_iter().for_each(|face| app.add(face));
    for _ in 0..kills() {
        let moves = app.all_play(1);
        app.kill_during(&switch(random.u64(1..=2)), &mut random);
        app = Running::launch(data.path());
        assert_eq!(app.all_play(0), moves);
    }
}

#[test]
fn a_kill_in_mid_import_loses_nothing_and_importing_again_finishes_it() {
    let (source, mut random) = (tempfile::tempdir().unwrap(), Rng::with_seed(2));
    let mut app = Running::launch(source.path());
    app.add("fox");
    app.all_play(2);
    let early = app.ask(json!({"type": "export", "players": [1, 2]}))["text"].take();
    ["owl", "cat"].into_iter().for_each(|face| app.add(face));
    assert_eq!(app.all_play(3), [5, 5, 3, 3]);
    let late = app.ask(json!({"type": "export", "players": [1, 2, 3, 4]}))["text"].take();

    let import = json!({"type": "import"});
    for _ in 0..kills() {
        let data = tempfile::tempdir().unwrap();
        let mut app = Running::launch(data.path());
        for request in
            [json!({"type": "preview", "text": early}), import.clone(), json!({"type": "flush"})]
        {
            app.ask(request);
        }
        app.ask(json!({"type": "preview", "text": late}));
        app.kill_during(&import, &mut random);

        let mut app = Running::launch(data.path());
        let moves = app.all_play(0);
        assert!(moves[..2].iter().all(|moves| [2, 5].contains(moves)), "{moves:?}");
        app.ask(json!({"type": "preview", "text": late}));
        app.ask(import.clone());
        assert_eq!(app.all_play(0), [5, 5, 3, 3]);
    }
}
