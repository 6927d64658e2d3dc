//! Drives a device that several people share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use menagerie_app::protocol::PlayerNumber;
use menagerie_app::{App, Host};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list, number};

pub const DAY: u64 = 24 * 60 * 60;

/// A clock that the test sets.
#[derive(Clone)]
pub struct Clock {
    time: Arc<AtomicU64>,
    seeds: Arc<AtomicU64>,
}

impl Clock {
    pub fn new() -> Self {
        Self::at(20_000 * DAY)
    }

    pub fn at(time: u64) -> Self {
        Self { time: Arc::new(time.into()), seeds: Arc::default() }
    }

    pub fn advance(&self, seconds: u64) {
        self.time.fetch_add(seconds, Ordering::Relaxed);
    }

    pub fn launch(&self, disk: &Disk) -> Player {
        Player { app: App::open_with(disk.clone(), self.clone()) }
    }
}

impl Host for Clock {
    fn now(&self) -> u64 {
        self.time.load(Ordering::Relaxed)
    }

    fn seed(&mut self) -> u64 {
        self.seeds.fetch_add(1, Ordering::Relaxed)
    }
}

pub fn details(face: &str, name: &str) -> Value {
    json!({"face": face, "name": name, "littleOne": false})
}

pub fn add(face: &str, name: &str) -> Value {
    json!({"type": "changeFamily", "change": {"kind": "add", "details": details(face, name)}})
}

pub fn edit(player: u64, details: Value) -> Value {
    json!({"type": "changeFamily", "change": {"kind": "edit", "player": player, "details": details}})
}

/// A switch, a removal or its undoing.
pub fn change(kind: &str, player: u64) -> Value {
    json!({"type": "changeFamily", "change": {"kind": kind, "player": player}})
}

impl Player {
    pub fn family(&self) -> Value {
        self.overview()["family"].take()
    }

    /// One field of each player.
    pub fn each(&self, field: &str) -> Value {
        list(&self.family()["players"]).iter().map(|player| player[field].clone()).collect()
    }

    /// Returns the new player's number.
    pub fn add_player(&self, face: &str, name: &str) -> u64 {
        let players = self.ok(add(face, name))["overview"]["family"]["players"].take();
        number(&list(&players).last().unwrap()["number"])
    }

    pub fn switch(&self, player: u64) -> &Self {
        self.ok(change("switch", player));
        self
    }

    pub fn family_backup(&self) -> String {
        let players = self.each("number");
        let players = list(&players).iter().map(|player| PlayerNumber(number(player) as u32));
        self.app.export_backup(players.collect()).unwrap()
    }

    /// The lion, Mei the fox and the owl, who have played Endless for 1, 2 and 3 moves.
    pub fn with_family(self) -> Self {
        self.play("endless", 1);
        for (face, name) in [("fox", "Mei"), ("owl", "")] {
            let player = self.add_player(face, name);
            self.switch(player).play("endless", player as u32);
        }
        self.switch(1);
        self
    }

    /// How far each player has come in Endless. The last of them is then playing.
    pub fn endless_moves(&self) -> Vec<u64> {
        let moves = |player| {
            let game = json!({"kind": "match3", "slot": "endless"});
            self.switch(number(player)).in_progress(game)["moves"].as_u64().unwrap_or(0)
        };
        list(&self.each("number")).iter().map(moves).collect()
    }
}
