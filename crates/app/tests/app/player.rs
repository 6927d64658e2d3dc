//! Drives the app through its JSON protocol.

use menagerie_app::{App, Storage};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::journeyer::{HOPELESS, backup_of_game};

pub const MODES: [&str; 3] = ["classic", "arcade", "endless"];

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
        Self { app: App::open(storage) }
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

    pub fn notices(&self) -> Vec<String> {
        let reply = self.send(json!({"type": "overview"}));
        list(&reply["notices"]).iter().map(|notice| text(&notice["code"]).to_owned()).collect()
    }

    /// Everything that is saved.
    pub fn profile(&self) -> String {
        self.app.export_backup()
    }

    pub fn choose(&self, setting: &str, value: impl Into<Value>) {
        let mut settings = self.overview()["settings"].take();
        settings[setting] = value.into();
        self.ok(json!({"type": "setSettings", "settings": settings}));
    }

    pub fn open(&self, mode: &str) -> Value {
        self.view(json!({"type": "match3Open", "mode": mode}))
    }

    pub fn start(&self, mode: &str, seed: u64) -> Value {
        self.view(json!({"type": "match3New", "mode": mode, "seed": seed.to_string()}))
    }

    /// Plays the first legal swap this many times, and returns the last view.
    pub fn play(&self, mode: &str, moves: u32) -> Value {
        (0..moves).fold(self.open(mode), |view, _| self.view(swap(&view, &view["swaps"][0])))
    }

    pub fn end(&self, view: &Value) -> Value {
        self.view(about(view, "match3End"))
    }

    pub fn open_jungle(&self) -> Value {
        self.view(json!({"type": "jungleOpen", "slot": "friend"}))
    }

    pub fn start_jungle(&self, position: Option<&str>) -> Value {
        self.view(new_jungle(position))
    }

    pub fn play_jungle(&self, moves: &str) -> Value {
        let play = |view, step| self.view(jungle_move(&view, &cells(step)));
        moves.split(' ').fold(self.open_jungle(), play)
    }

    /// Leaves a game in progress in each of the five main slots, a few results and one changed setting.
    pub fn dabble(&self, seed: u64) {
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

    /// Returns the preview.
    #[track_caller]
    pub fn import(&self, file: impl AsRef<[u8]>) -> Value {
        let mut reply = self.preview(file);
        assert!(reply["ok"].is_object(), "{reply}");
        self.ok(json!({"type": "backupMerge"}));
        reply["ok"]["preview"].take()
    }
}

/// A request about the game in `view`, of either kind.
pub fn about(view: &Value, kind: &str) -> Value {
    let field = if view["mode"].is_string() { "mode" } else { "slot" };
    json!({"type": kind, field: view["slot"], "revision": view["revision"]})
}

pub fn with(mut request: Value, field: &str, value: impl Into<Value>) -> Value {
    request[field] = value.into();
    request
}

pub fn swap(view: &Value, cells: &Value) -> Value {
    between(about(view, "match3Swap"), cells)
}

pub fn jungle_move(view: &Value, cells: &Value) -> Value {
    between(about(view, "jungleMove"), cells)
}

pub fn between(request: Value, cells: &Value) -> Value {
    with(with(request, "from", cells["from"].clone()), "to", cells["to"].clone())
}

pub fn cells(both: &str) -> Value {
    json!({"from": both[..2], "to": both[2..]})
}

pub fn new_jungle(position: Option<&str>) -> Value {
    let options = json!({"jumps": "lion", "noChasing": false, "faceToFace": true});
    json!({"type": "jungleNew", "slot": "friend", "options": options, "position": position})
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
