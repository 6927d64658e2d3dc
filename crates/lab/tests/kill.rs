//! Kills `menagerie-lab app` in mid-play, again and again. For a long run, on the real disk:
//! `MENAGERIE_KILLS=1000 cargo test -p menagerie-lab --test kill -- --nocapture`

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, thread};

use fastrand::Rng;
use serde_json::{Value, json};
use tempfile::TempDir;

const DEFAULT_KILLS: u64 = 16;
/// Each plays in its own folder. They sleep most of the time.
const PLAYERS: u64 = 4;
const MOVE_MICROS: u64 = 200_000;

/// The flat-out test would slow the disk under the paced one, so they take turns.
static DISK: Mutex<()> = Mutex::new(());

/// Dropping it sends SIGKILL.
struct Running {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Running {
    /// Returns the app and its Endless game.
    fn launch(data: &Path) -> (Self, Value) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"));
        command.arg("app").arg("--data").arg(data).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut app = Self { child, replies };
        let view = app.ask(json!({"type": "start", "spec": {"kind": "mode", "mode": "endless"}}));
        (app, view)
    }

    fn first_launch(data: &Path) -> (Self, Value) {
        let (mut app, view) = Self::launch(data);
        app.ask(json!({"type": "flush"}));
        (app, view)
    }

    fn ask(&mut self, request: Value) -> Value {
        let line = format!("{request}\n");
        self.child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        let mut reply: Value = serde_json::from_str(&line).unwrap();
        assert!(reply["ok"].is_object() && reply["notices"] == json!([]), "{reply}");
        reply["ok"]["view"].take()
    }

    fn play(&mut self, view: &Value) -> Value {
        let cells = &view["wiggle"];
        let action = json!({"type": "swap", "from": cells["from"], "to": cells["to"]});
        let (game, revision) = (&view["game"], &view["revision"]);
        self.ask(json!({"type": "act", "game": game, "revision": revision, "action": action}))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A shared disk's sync can stall for seconds, which is no fault of the app's. So the short run
/// uses a memory file system where there is one, and the long run always uses the disk.
fn data_folder(is_long_run: bool) -> TempDir {
    let folder = if is_long_run {
        // The system's temporary folder may itself be in memory.
        tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))
    } else {
        tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir())
    };
    folder.unwrap()
}

/// Plays and kills, and returns how many moves each kill cost. Every relaunch must show exactly
/// one of the views seen before it.
fn moves_lost(pause: Duration, most_moves: u32) -> Vec<usize> {
    let _turn = DISK.lock().unwrap_or_else(PoisonError::into_inner);
    let long_run: Option<u64> = (env::var("MENAGERIE_KILLS").ok())
        .map(|kills| kills.parse().expect("MENAGERIE_KILLS is a whole number"));
    let kills = long_run.unwrap_or(DEFAULT_KILLS);
    let player = move |seed| {
        let (data, mut random) = (data_folder(long_run.is_some()), Rng::with_seed(seed));
        let (mut app, mut resumed) = Running::first_launch(data.path());
        let mut losses = Vec::new();
        for _ in 0..kills.div_ceil(PLAYERS) {
            let mut seen = vec![resumed];
            for _ in 0..random.u32(1..=most_moves) {
                thread::sleep(pause);
                seen.push(app.play(seen.last().unwrap()));
            }
            // Short waits are the likeliest, so that many kills land around the write.
            thread::sleep(Duration::from_micros(random.u64(..MOVE_MICROS) >> random.u32(..16)));
            drop(app);
            (app, resumed) = Running::launch(data.path());
            losses.push(seen.iter().rev().position(|view| *view == resumed).expect("a view seen"));
        }
        losses
    };
    let players: Vec<_> = (0..PLAYERS).map(|seed| thread::spawn(move || player(seed))).collect();
    let losses: Vec<_> = players.into_iter().flat_map(|player| player.join().unwrap()).collect();
    let (costly, worst) = (losses.iter().filter(|&&lost| lost > 0).count(), losses.iter().max());
    println!(
        "{} kills at a move every {pause:?}: {costly} lost moves, at worst {worst:?}",
        losses.len()
    );
    losses
}

#[test]
fn at_a_move_every_200_ms_a_kill_costs_at_most_the_last() {
    let losses = moves_lost(Duration::from_micros(MOVE_MICROS), 3);
    let too_many: Vec<_> = losses.into_iter().filter(|&lost| lost > 1).collect();
    assert!(too_many.is_empty(), "lost {too_many:?} moves; did the disk stall for over 200 ms?");
}

#[test]
fn with_the_writer_always_busy_a_kill_still_leaves_a_profile() {
    // At this pace any number of moves may be missing, but each relaunch is still checked.
    moves_lost(Duration::ZERO, 30);
}
