//! Runs jobs, and plays the games that need them.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::journey_player::{HOPELESS, backup_of_game};
use crate::player::Player;
use crate::requests::*;

impl Player {
    /// Starts a job and returns it, as the UI first sees it.
    #[track_caller]
    pub fn start_job(&self, task: &Value) -> Value {
        self.ok(think(task))["job"].take()
    }

    pub fn poll(&self, job: &Value) -> Value {
        self.ok(json!({"type": "poll", "job": job["id"]}))["job"].take()
    }

    #[track_caller]
    pub fn wait(&self, mut job: Value) -> Value {
        while job["state"] == "running" {
            thread::sleep(Duration::from_millis(1));
            job = self.poll(&job);
        }
        assert_eq!(job["state"], "finished");
        job["result"].take()
    }

    /// Sees a task through, and returns its result.
    #[track_caller]
    pub fn think(&self, task: &Value) -> Value {
        self.wait(self.start_job(task))
    }

    /// `side` is the computer's.
    pub fn start_computer(&self, level: &str, side: &str, position: Option<&str>) -> Value {
        self.view(replace(computer_spec(level, side, position)))
    }

    pub fn reply(&self, view: &Value) -> Value {
        self.think(&reply(view))["view"].take()
    }

    /// Plays a Jungle move, and lets the computer answer unless that ends the game.
    pub fn move_and_reply(&self, view: &Value, cells: &Value) -> Value {
        let view = self.view(move_piece(view, cells));
        if view["awaitsComputer"] == true { self.reply(&view) } else { view }
    }

    pub fn follow_hint(&self, view: &Value) -> Value {
        self.move_and_reply(view, &self.think(&hint(view))["view"]["advice"]["move"])
    }

    pub fn solve(&self, number: u32) -> Value {
        let mut view = self.view(replace(numbered("puzzle", number)));
        while view["result"].is_null() {
            view = self.follow_hint(&view);
        }
        view
    }

    /// Adds to `play_main_games` the slots that it leaves, two unfinished days and their records.
    pub fn fill_every_slot(&self, seed: u64) {
        self.play_main_games(seed);
        self.play_day("2026-03-01", "2026-03-01", 30);
        self.ok(practise(game("daily", "2026-03-01"), 4));
        self.play_day("2026-03-02", "2026-03-02", 2);
        self.think(&hint(&self.play_day("2026-02-10", "2026-03-02", 3)));

        self.play_level(2, 3);
        self.ok(practise(game("journey", "level"), 1));
        self.start_level(1, 1);
        self.import(backup_of_game(2, HOPELESS));

        let view = self.start_computer("rat", "blue", None);
        self.ok(resign(&self.move_and_reply(&view, &view["moves"][0]), "red"));
        self.ok(practise(game("jungle", "computer"), 2));
        let view = self.start_computer("cat", "blue", None);
        self.ok(move_piece(&view, &view["moves"][0]));

        self.solve(1);
        self.follow_hint(&self.view(start(numbered("puzzle", 2))));

        for level in [Some("chick"), None] {
            self.finish_flip(level, 1);
            self.flip_step(&self.view(replace(seeded(flip_spec(level, "first"), 3))), 0);
        }
    }
}

pub fn think(task: &Value) -> Value {
    json!({"type": "think", "task": task})
}
