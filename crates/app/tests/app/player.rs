//! Drives the app through its JSON protocol.

use std::cell::Cell;
use std::time::SystemTime;

use menagerie_app::{App, Host, Storage};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::journey_player::{HOPELESS, backup_of_game};
use crate::requests::*;

pub const MODES: [&str; 3] = ["classic", "arcade", "endless"];

thread_local! {
    /// Each test has a thread of its own, and so the same seeds in every run.
    static LAUNCHES: Cell<u64> = const { Cell::new(1) };
}

struct Seeded(u64);

impl Host for Seeded {
    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
    }

    fn seed(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }
}

pub struct Player {
    pub app: App,
}

impl Player {
    pub fn new() -> Self {
        Self::on(&Disk::default())
    }

    pub fn on(disk: &Disk) -> Self {
        Self::with(disk.clone())
    }

    pub fn with(storage: impl Storage) -> Self {
        Self { app: App::open_with(storage, Seeded(LAUNCHES.replace(LAUNCHES.get() + 1) << 20)) }
    }

    pub fn send(&self, request: Value) -> Value {
        json!(self.app.handle_json(&request.to_string()))
    }

    #[track_caller]
    pub fn ok(&self, request: Value) -> Value {
        let mut reply = self.send(request);
        assert!(reply["ok"].is_object(), "{reply}");
        reply["ok"].take()
    }

    /// Expects an error that changes nothing, and returns it.
    #[track_caller]
    pub fn refused(&self, request: Value, code: &str) -> Value {
        let before = self.profile();
        let mut reply = self.send(request.clone());
        assert_eq!(reply["error"]["code"], code, "{request}");
        assert_eq!(self.profile(), before, "{request}");
        reply["error"].take()
    }

    pub fn view(&self, request: Value) -> Value {
        self.ok(request)["view"].take()
    }

    pub fn overview(&self) -> Value {
        self.ok(json!({"type": "overview"}))["overview"].take()
    }

    pub fn records(&self) -> Value {
        self.ok(json!({"type": "records"}))["records"].take()
    }

    /// The summary of the game in progress in a slot, or null.
    pub fn in_progress(&self, game: Value) -> Value {
        let games = self.overview()["inProgress"].take();
        list(&games).iter().find(|summary| summary["game"] == game).cloned().into()
    }

    /// One field of each game that is set aside.
    pub fn aside(&self, field: &str) -> Vec<Value> {
        list(&self.overview()["aside"]).iter().map(|game| game[field].clone()).collect()
    }

    pub fn notices(&self) -> Vec<String> {
        let reply = self.send(json!({"type": "overview"}));
        list(&reply["notices"]).iter().map(|notice| text(&notice["code"]).to_owned()).collect()
    }

    /// Everything that is saved.
    pub fn profile(&self) -> String {
        self.app.export_backup(Vec::new()).unwrap()
    }

    pub fn choose(&self, setting: &str, value: impl Into<Value>) {
        let mut settings = self.overview()["settings"].take();
        settings[setting] = value.into();
        self.ok(json!({"type": "setSettings", "settings": settings}));
    }

    pub fn open(&self, game: Value) -> Value {
        self.view(open(game))
    }

    /// The mode's unfinished game, or else a new one.
    pub fn resume(&self, mode: &str) -> Value {
        self.view(start(mode_spec(mode)))
    }

    pub fn start(&self, mode: &str, seed: u64) -> Value {
        self.view(replace(seeded(mode_spec(mode), seed)))
    }

    pub fn play(&self, mode: &str, moves: u32) -> Value {
        self.play_on(self.resume(mode), moves)
    }

    /// Plays the first legal swap this many times, and returns the last view.
    pub fn play_on(&self, view: Value, moves: u32) -> Value {
        (0..moves).fold(view, |view, _| self.view(swap(&view, &view["swaps"][0])))
    }

    /// Plays the last legal swap each time, and so parts from a copy that has played the first.
    pub fn play_apart(&self, view: Value, moves: u32) -> Value {
        (0..moves)
            .fold(view, |view, _| self.view(swap(&view, list(&view["swaps"]).last().unwrap())))
    }

    /// Plays a run of Endless for one move, and ends it.
    pub fn finish_runs(&self, runs: u32) {
        (0..runs).for_each(|_| _ = self.end(&self.play("endless", 1)));
    }

    /// A new device with a backup of this one.
    pub fn second_device(&self) -> Self {
        let other = Self::new();
        other.import(self.profile());
        other
    }

    pub fn play_slot(&self, kind: &str, slot: &str, moves: u32) -> Value {
        self.play_on(self.open(game(kind, slot)), moves)
    }

    pub fn end(&self, view: &Value) -> Value {
        self.view(act(view, "end"))
    }

    pub fn start_jungle(&self, position: Option<&str>) -> Value {
        self.view(replace(friend_spec(position)))
    }

    pub fn play_jungle(&self, moves: &str) -> Value {
        let play = |view, step| self.view(move_piece(&view, &cells(step)));
        moves.split(' ').fold(self.open(game("jungle", "friend")), play)
    }

    /// Leaves a game in progress in each of the five main slots, a few results and one changed setting.
    pub fn play_main_games(&self, seed: u64) {
        self.start("endless", seed);
        self.end(&self.play("endless", 2));
        for mode in MODES {
            self.start(mode, seed + 1);
            self.play(mode, 3);
        }
        self.win(1);
        self.import(backup_of_game(2, HOPELESS));
        self.start_jungle(None);
        self.play_jungle("a3a4 a7a6");
        self.choose("music", false);
    }

    pub fn preview(&self, file: impl AsRef<[u8]>) -> Value {
        json!(self.app.preview_backup(file.as_ref()))
    }

    /// Previews a backup of one player, as that of the one who is playing.
    pub fn preview_as_own(&self, file: impl AsRef<[u8]>) -> Value {
        let reply = self.preview(file);
        if !reply["ok"].is_object() {
            return reply;
        }
        self.send(identify(0, &self.overview()["family"]["current"]))
    }

    /// Returns the preview.
    #[track_caller]
    pub fn import(&self, file: impl AsRef<[u8]>) -> Value {
        let mut reply = self.preview_as_own(file);
        assert!(reply["ok"].is_object(), "{reply}");
        self.ok(json!({"type": "import"}));
        reply["ok"]["preview"]["players"][0].take()
    }
}

/// What a preview says of each game.
pub fn outcomes(preview: &Value) -> Vec<&str> {
    list(&preview["games"]).iter().map(|game| text(&game["outcome"])).collect()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}
