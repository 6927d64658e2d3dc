//! Walks trails without relying on what any trail holds.

use std::sync::LazyLock;

use menagerie_match3::journey::Game;
use serde_json::{Value, json};

use crate::journey_player::{backup_of_skips, journey_move};
use crate::player::{Player, list};
use crate::requests::*;

/// A Friday, and the Monday before it.
pub const TODAY: &str = "2027-01-01";
pub const THIS_WEEK: &str = "2026-12-28";

pub fn fresh_spec(rank: u32) -> Value {
    json!({"kind": "trail", "rank": rank})
}

pub fn start_week(day: &str) -> Value {
    with(start(json!({"kind": "weekTrail", "week": day})), "today", json!({"date": TODAY}))
}

pub fn prepare(slot: &Value) -> Value {
    json!({"type": "prepareTrail", "slot": slot})
}

pub fn choose(run: &Value, action: &str, field: &str, value: impl Into<Value>) -> Value {
    act(run, with(json!({"type": action}), field, value))
}

pub fn phase(run: &Value) -> &str {
    run["phase"]["kind"].as_str().unwrap()
}

/// A player to whom trails have just opened.
pub fn walker() -> Player {
    let player = Player::new();
    player.import(backup_of_skips(15));
    player
}

/// Holds a run at the first fork of a fresh trail, with all of it prepared. Tests share that work.
pub static AT_FIRST_FORK: LazyLock<String> = LazyLock::new(|| {
    let player = walker();
    player.prepared(player.go_on(player.view(start(seeded(fresh_spec(1), 1)))));
    player.profile()
});

pub fn at_first_fork() -> (Player, Value) {
    let player = Player::new();
    player.import(&*AT_FIRST_FORK);
    let run = player.run("fresh");
    (player, run)
}

impl Player {
    pub fn lobby(&self) -> Value {
        self.ok(catalog("trails", TODAY))["lobby"].take()
    }

    pub fn trail_record(&self) -> Value {
        self.records()["trails"].take()
    }

    pub fn run(&self, slot: &str) -> Value {
        self.open(game("trail", slot))
    }

    pub fn prepared(&self, run: Value) -> Value {
        self.prepare_until(run, |run| run["needsPreparing"] == false)
    }

    /// Takes the run's next step. It takes a trade or else the gentler way, and plays to win.
    pub fn go_on(&self, run: Value) -> Value {
        match phase(&run) {
            "setOut" => {
                let animal = run["phase"]["animals"][0]["animal"].clone();
                self.view(choose(&run, "setOut", "animal", animal))
            }
            "fork" => {
                let ways = list(&run["phase"]["ways"]);
                let way = ways.iter().position(|way| way["place"]["isHarder"] != true).unwrap();
                let run = self.prepare_until(run, |run| {
                    let way = &run["phase"]["ways"][way];
                    way["level"].is_object() || way["trade"].is_object()
                });
                self.view(choose(&run, "takeWay", "way", way))
            }
            "playing" => {
                self.win_level(&run);
                self.open(run["game"].clone())
            }
            _ => self.view(choose(&run, "pick", "offer", 0)),
        }
    }

    pub fn walk_until(&self, mut run: Value, is_there: impl Fn(&Value) -> bool) -> Value {
        while !is_there(&run) {
            run = self.go_on(run);
        }
        run
    }

    pub fn walk_to(&self, run: Value, kind: &str) -> Value {
        self.walk_until(run, |run| phase(run) == kind)
    }

    /// Finds a win of the level in play by looking ahead at its tiles, and gives the level's last view.
    pub fn win_level(&self, run: &Value) -> Value {
        let mut saved: Value = serde_json::from_str(&self.profile()).unwrap();
        let slot = run["slot"].as_str().unwrap();
        let game = saved["profile"]["games"]["trail"][slot]["level"]["game"].take();
        let game: Game = serde_json::from_value(game).unwrap();
        let won = win_from(&game);
        let moves = &won.history().moves[game.moves_played() as usize..];
        let play = |view, &played| self.view(journey_move(&view, played));
        moves.iter().fold(run["phase"]["level"].clone(), play)
    }

    fn prepare_until(&self, mut run: Value, is_ready: impl Fn(&Value) -> bool) -> Value {
        while !is_ready(&run) {
            assert_eq!(run["needsPreparing"], true);
            run = self.think(&prepare(&run["slot"]))["view"].take();
        }
        run
    }
}

/// Each try begins with other moves, and goes on as a hand would show.
fn win_from(game: &Game) -> Game {
    let try_from = |number: usize| {
        let mut game = game.clone();
        for pick in [number % 7, number / 7 % 7, number / 49] {
            let Some(swap) = game.legal_swaps().take(pick + 1).last() else { break };
            game.play(swap.into()).unwrap();
        }
        while let Some(shown) = game.move_to_show() {
            game.play(shown).unwrap();
        }
        game
    };
    (0..343).map(try_from).find(Game::is_won).unwrap()
}
