//! All that differs between one type of game and the next.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::game_store::GameStore;
use crate::protocol::{
    Action, ErrorCode, Failure, GameId, GameRef, GameState, GameSummary, Records, Response,
};

pub type Answer = Result<Response, Failure>;

/// One game as it is played: its engine's state, with whatever the app keeps beside it.
pub trait Session: Clone + Send + Serialize + DeserializeOwned {
    /// One step of the script that the UI plays.
    type Event;

    /// Changes nothing if it fails.
    fn act(&mut self, action: &Action) -> Result<Vec<Self::Event>, Failure>;
    fn moves_played(&self) -> u32;
    fn is_over(&self) -> bool;

    /// Whether the player would lose anything if the game were thrown away.
    fn is_in_progress(&self) -> bool {
        self.moves_played() > 0 && !self.is_over()
    }

    /// Whether its result stands for good: no undo takes it back, and so no merge does.
    fn is_final(&self) -> bool {
        false
    }

    /// Takes account of the help that another copy of this very game has had.
    fn merge_hints(&mut self, _copy: &Self) {}
}

/// How the games of one type are kept and shown. A type with no data implements it.
pub trait GameType: Clone {
    /// Its key under `records`, `games` and `history` in a save.
    const KEY: &str;

    /// A slot holds one game, so starting a game never replaces one in another slot.
    type Slot: Copy + Ord + Send + Into<GameRef> + Serialize + DeserializeOwned;
    type Session: Session;
    type Stats: Stats;

    fn show(saved: &SavedGame<Self>, stats: &Self::Stats, script: Script<Self>) -> Response;

    /// The game as a line in a list.
    fn summary(saved: &SavedGame<Self>) -> GameSummary;

    /// Brings the stats up to date. It is called after every change to a game.
    fn record(saved: &SavedGame<Self>, stats: &mut Self::Stats, time: u64);

    /// Which list of the history keeps the games finished in this slot, if any does.
    fn history_list(slot: Self::Slot) -> Option<&'static str>;

    /// When the stats say that this game ended, if they do.
    fn ended_at(store: &GameStore<Self>, slot: Self::Slot, id: GameId) -> Option<u64>;

    /// Says what is wrong with a game that came from a file.
    fn validate(saved: &SavedGame<Self>) -> Result<(), &'static str>;
}

pub type Script<G> = Vec<<<G as GameType>::Session as Session>::Event>;

/// What is kept of a type's games after they are gone. The player sees it as their records.
pub trait Stats: Clone + Default + Send + Serialize + DeserializeOwned {
    fn fill_records(&self, records: &mut Records);

    /// Nothing goes down, and doing it again changes nothing.
    fn merge(&mut self, other: &Self);

    /// Removes the result of a game that has been taken back, in a type that has undo.
    fn take_back(&mut self, _game: GameId) {}
}

/// A session with its identity.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedGame<G: GameType> {
    /// Where it is or was played.
    pub slot: G::Slot,
    pub id: GameId,
    /// Counts on from one game to the next, so that a request meant for an earlier game is stale.
    pub revision: u32,
    /// How often this game has changed on any device. An undo too takes a copy further along.
    #[serde(default)]
    pub changes: u32,
    #[serde(flatten)]
    pub session: G::Session,
}

/// Tells one state of one game from every other.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp(GameId, u32);

impl<G: GameType> SavedGame<G> {
    pub fn stamp(&self) -> Stamp {
        Stamp(self.id, self.revision)
    }

    pub fn state(&self) -> GameState {
        GameState {
            id: self.id,
            game: self.slot.into(),
            revision: self.revision,
            is_over: self.session.is_over(),
            in_progress: self.session.is_in_progress(),
        }
    }

    /// A summary with only the fields that every game has.
    pub fn bare_summary(&self) -> GameSummary {
        GameSummary::new(self.id, self.slot.into(), self.session.moves_played())
    }

    /// Refuses a request from a player who saw the game as it no longer is.
    pub fn ensure_revision(&self, revision: u32) -> Result<(), Failure> {
        if self.revision != revision {
            let detail = format!("the game is at revision {}, not {revision}", self.revision);
            return Err(Failure::new(ErrorCode::Stale, detail));
        }
        Ok(())
    }
}
