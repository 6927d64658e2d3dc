//! The `app` and `profile` commands, and what every command does with bad input.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use menagerie_app::MAX_BACKUP_BYTES;
use serde_json::{Value, json};

const BACKUP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/backups/v1.json");
const MARK_SEEN: &[u8] = br#"{"type": "markSeen", "seen": {"kind": "lesson", "lesson": "jungle"}}"#;

fn spawn(folder: &Path, args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"));
    command.current_dir(folder).args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut lab: Child, input: &[u8]) -> Output {
    lab.stdin.take().unwrap().write_all(input).unwrap();
    lab.wait_with_output().unwrap()
}

fn printed(folder: &Path, args: &[&str], input: &[u8]) -> String {
    let output = finish(spawn(folder, args), input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn shown(folder: &Path) -> Value {
    serde_json::from_str(&printed(folder, &["profile", "show", "--data", "data"], b"")).unwrap()
}

#[test]
fn app_answers_every_line_and_saves_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let (endless, deep) = (vec![b'x'; 4 * MAX_BACKUP_BYTES + 1], vec![b'['; 10_000]);
    let lines: [&[u8]; 7] =
        [b"", b"{", b"\xff\0", &endless, &deep, b"\xef\xbb\xbf{\"type\":\"flush\"}\r", MARK_SEEN];
    let replies = printed(folder.path(), &["app", "--data", "data"], &lines.join(&b'\n'));
    let code = |line| serde_json::from_str::<Value>(line).unwrap()["error"]["code"].take();
    let bad = "badRequest";
    assert_eq!(
        Value::from_iter(replies.lines().map(code)),
        json!([bad, bad, bad, bad, bad, null, null])
    );
    assert_eq!(shown(folder.path())["profile"]["lessonsDone"], json!(["jungle"]));
}

#[test]
fn a_closed_stdout_ends_the_app_quietly_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut lab = spawn(folder.path(), &["app", "--data", "data"]);
    drop(lab.stdout.take());
    let output = finish(lab, MARK_SEEN);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(shown(folder.path())["profile"]["lessonsDone"], json!(["jungle"]));
}

#[test]
fn show_writes_nothing_and_prints_what_import_merged() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    assert_eq!(shown(folder.path())["format"], "menagerie-backup");
    assert_eq!(fs::read_dir(folder.path().join("data")).unwrap().count(), 0);

    printed(folder.path(), &["profile", "import", BACKUP, "--data", "data"], b"");
    let backup: Value = serde_json::from_slice(&fs::read(BACKUP).unwrap()).unwrap();
    let classic = "/profile/records/match3/classic/bestScores";
    assert_eq!(shown(folder.path()).pointer(classic).unwrap(), backup.pointer(classic).unwrap());
}

/// A `lab app` on the folder `data` that has answered these requests, and waits for more.
fn running(folder: &Path, requests: &[&[u8]]) -> Child {
    let mut lab = spawn(folder, &["app", "--data", "data"]);
    let mut replies = BufReader::new(lab.stdout.as_mut().unwrap()).lines();
    for request in requests {
        lab.stdin.as_mut().unwrap().write_all(&[request, &b"\n"[..]].concat()).unwrap();
        assert!(replies.next().unwrap().unwrap().contains(r#""ok""#));
    }
    lab
}

/// The files that are not empty, since Windows lets nobody read the one that is locked.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder.join("data")).unwrap().map(|entry| entry.unwrap().path());
    let full = paths.filter(|path| path.metadata().unwrap().len() > 0);
    full.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_folder_in_use_can_be_read_but_not_written_until_its_holder_dies() {
    const FLUSH: &[u8] = br#"{"type": "flush"}"#;
    let folder = tempfile::tempdir().unwrap();
    let writers =
        [&["app", "--data", "data"][..], &["profile", "import", BACKUP, "--data", "./data/"]];
    // The first holder has saved nothing yet, and the second starts once the first is killed.
    for (requests, lessons) in [(&[FLUSH][..], json!([])), (&[MARK_SEEN, FLUSH], json!(["jungle"]))]
    {
        let mut holder = running(folder.path(), requests);
        let before = files(folder.path());
        for args in writers {
            let output = finish(spawn(folder.path(), args), b"");
            let message = String::from_utf8(output.stderr).unwrap();
            assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{args:?}");
            assert!(message.lines().count() == 1 && message.contains("is using"), "{message}");
        }
        assert_eq!(shown(folder.path())["profile"]["lessonsDone"], lessons);
        assert_eq!(files(folder.path()), before);
        holder.kill().unwrap();
        holder.wait().unwrap();
    }
    printed(folder.path(), writers[1], b"");
}

#[test]
fn bad_input_is_one_line_on_stderr_and_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes"), "not JSON").unwrap();
    fs::create_dir(folder.path().join("newer")).unwrap();
    fs::write(folder.path().join("newer/save-a.json"), r#"{"version": 99}"#).unwrap();
    for (args, cause) in [
        (&[][..], "a command is missing"),
        (&["profile"], "a command is missing"),
        (&["two\nlines"], "unrecognized subcommand"),
        (&["app"], "--data <DIR>"),
        (&["app", "--data", "notes"], "not a folder"),
        (&["jungle", "perft", "--depth", "deep"], "invalid value 'deep'"),
        (&["profile", "show", "--data", "data"], "no folder data"),
        (&["profile", "show", "--data", "newer"], "newer Menagerie"),
        (&["profile", "import", BACKUP, "--data", "newer"], "newer Menagerie"),
        (&["profile", "import", "absent", "--data", "data"], "cannot read absent"),
        (&["profile", "import", "notes", "--data", "data"], "is not JSON"),
    ] {
        let output = finish(spawn(folder.path(), args), b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{args:?}");
        assert!(message.lines().count() == 1 && message.contains(cause), "{args:?}: {message}");
    }
    assert!(!folder.path().join("data").exists());
}
