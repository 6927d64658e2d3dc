//! Plays Journey without relying on what any built-in level holds.

use std::sync::atomic::{AtomicU32, Ordering};

use menagerie_match3::journey::{self, Game, Level, Move};
use serde_json::{Value, json};

use crate::player::{Player, list, text};
use crate::requests::*;

/// Four moves for a goal that is far out of reach.
pub const HOPELESS: &str = "
idea: Nobody wins this.
colours: 6
goals: 200 colour1
target: 25%
moves: 4
board:
  . . . . .
  . . . . .
  . . . . .
  . . . . .
";

impl Player {
    pub fn map(&self) -> Value {
        self.ok(json!({"type": "catalog", "which": {"kind": "journeyMap"}}))["map"].take()
    }

    /// The states of the first few levels.
    pub fn states(&self, count: usize) -> Vec<String> {
        let map = self.map();
        list(&map["levels"])[..count].iter().map(|level| text(&level["state"]).into()).collect()
    }

    pub fn open_level(&self, level: u32) -> Value {
        self.view(start(numbered("level", level)))
    }

    pub fn start_level(&self, level: u32, seed: u64) -> Value {
        self.view(replace(seeded(numbered("level", level), seed)))
    }

    /// Plays the swap that wiggles this many times, or until the game ends, and returns the last view.
    pub fn play_level(&self, level: u32, moves: u32) -> Value {
        let play = |view: Value, _| match &view["wiggle"] {
            Value::Null => view,
            cells => self.view(swap(&view, cells)),
        };
        (0..moves).fold(self.open_level(level), play)
    }

    /// Plays the level's recorded win.
    pub fn win(&self, level: u32) -> Value {
        let win = journey::level(level).unwrap().recorded_win().unwrap();
        let play = |view, &played| self.view(journey_move(&view, played));
        win.moves.iter().fold(self.start_level(level, win.seed), play)
    }

    pub fn lose(&self, level: u32) -> Value {
        // An earlier loss that still offered its extra moves would be set aside.
        self.start_level(1, 1);
        self.import(backup_of_game(level, HOPELESS));
        self.play_level(level, 3)
    }
}

pub fn journey_move(view: &Value, played: Move) -> Value {
    match played {
        Move::Fire(cell) => fire(view, cell.to_string()),
        Move::Power { teammate, aim } => {
            let (at, to) = (aim.at.to_string(), aim.to.map(|cell| cell.to_string()));
            act(view, json!({"type": "power", "teammate": teammate, "at": at, "to": to}))
        }
        both => swap(view, &cells(&both.to_string())),
    }
}

/// Holds nothing but this value, at this place in the profile.
pub fn backup_with(path: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(&Player::new().profile()).unwrap();
    *file["profile"].pointer_mut(path).unwrap() = value;
    file.to_string()
}

/// Holds only a game, one plain swap in, from a release whose level had this definition.
pub fn backup_of_game(level: u32, definition: &str) -> String {
    static NEXT_ID: AtomicU32 = AtomicU32::new(0);
    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    let mut game = Game::new(&Level::parse(level, definition).unwrap(), 1);
    let specials = game.fires();
    let plain = game
        .legal_swaps()
        .find(|swap| !specials.contains(swap.from) && !specials.contains(swap.to));
    game.play(plain.unwrap().into()).unwrap();
    let slot = json!({"id": id, "revision": 0, "bestBefore": 0, "game": game});
    backup_with("/games/journey", json!({"level": slot}))
}

pub fn level_record(stars: u8, best: u64, losses: u32, skipped: bool) -> Value {
    json!({"stars": stars, "best": best, "losses": losses, "skipped": skipped})
}

/// Holds only these records of levels.
pub fn backup_of_levels(levels: impl IntoIterator<Item = (u32, Value)>) -> String {
    let levels = levels.into_iter().map(|(level, record)| (level.to_string(), record));
    backup_with("/records/journey/levels", levels.collect())
}

/// Holds a skip of every level up to `last`.
pub fn backup_of_skips(last: u32) -> String {
    backup_of_levels((1..=last).map(|level| (level, level_record(0, 0, 5, true))))
}
