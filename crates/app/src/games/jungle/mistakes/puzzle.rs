//! One puzzle from the player's own game. It holds all that it needs, so it outlasts that game.

use menagerie_jungle::{Game, Ply};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::schedule::Tries;
use crate::host::{LATEST_TIME, PlayerId};
use crate::protocol::{GameId, MistakeId, MistakeKind, Opponent, PuzzleTask};
use crate::store::{at_most, crc32};

#[derive(Clone, Serialize, Deserialize)]
pub struct OwnPuzzle {
    /// It starts at the puzzle's position, under that game's rules. Its one move is the mistake.
    pub mistake: Game,
    pub task: PuzzleTask,
    pub kind: MistakeKind,
    pub game: GameId,
    /// When that game ended.
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    pub at: u64,
    pub rival: Rival,
    #[serde(default, skip_serializing_if = "Tries::is_empty")]
    pub tries: Tries,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Rival {
    Computer(Opponent),
    Link(Option<PlayerId>),
    Table,
}

impl OwnPuzzle {
    pub fn id(&self) -> MistakeId {
        MistakeId(crc32(&format!("{} {}", self.mistake.start(), json!(self.mistake.options()))))
    }

    /// A game at the puzzle's start.
    pub fn start(&self) -> Game {
        Game::from_position(*self.mistake.start(), self.mistake.options())
    }

    pub fn played(&self) -> Ply {
        self.mistake.history()[0]
    }

    pub fn check(&self) -> Result<(), &'static str> {
        match self.mistake.history().len() {
            1 => super::attempt::check_task(self.task),
            _ => Err("a mistake is one move"),
        }
    }

    /// Of two on one position, the later game's stands, with the tries of both.
    pub fn merge(&mut self, mut other: Self) {
        let rank = |puzzle: &Self| {
            let details = json!([puzzle.mistake, puzzle.rival]).to_string();
            (puzzle.at, puzzle.game, puzzle.task, puzzle.kind, details)
        };
        if rank(&other) > rank(self) {
            std::mem::swap(self, &mut other);
        }
        self.tries.merge(other.tries);
    }
}
