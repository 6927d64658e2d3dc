//! All that differs between one type of game and the next.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::counts::Finish;
use super::game_store::GameStore;
use super::saved_game::SavedGame;
use crate::host::DeviceId;
use crate::protocol::{Action, Failure, GameRef, GameSummary, Records, Response};

pub type Answer = Result<Response, Failure>;

/// A word for how a game began, and one for each thing done since. One copy of a game is further
/// on than another if its line begins with the other's.
pub type Line = Vec<String>;

/// One game as it is played: its engine's state, with whatever the app keeps beside it.
pub trait Session: Clone + Send + Serialize + DeserializeOwned {
    /// One step of the script that the UI plays.
    type Event;

    /// Whether a later state may lack some of the moves of an earlier one.
    const HAS_UNDO: bool;

    /// Changes nothing if it fails.
    fn act(&mut self, action: &Action) -> Result<Vec<Self::Event>, Failure>;
    fn moves_played(&self) -> u32;
    fn is_over(&self) -> bool;

    /// It includes any moves that can be redone. A game that keeps no moves has only one word,
    /// which tells where it stands.
    fn line(&self) -> Line;

    /// Whether the player would lose anything if the game were thrown away.
    fn is_in_progress(&self) -> bool {
        self.moves_played() > 0 && !self.is_over()
    }

    /// Whether it is in progress, or has ended with an offer to go on.
    fn can_go_on(&self) -> bool {
        self.is_in_progress()
    }

    /// How much help it has had that no other copy of it may undo: hints, or the loss of a crown.
    fn help(&self) -> u8 {
        0
    }

    fn raise_help_to(&mut self, _help: u8) {}
}

/// How the games of one type are kept and shown. A type with no data implements it.
pub trait GameType: Clone {
    /// Its key in each part of a save, such as `records` and `games`.
    const KEY: &str;

    /// A slot holds one game, so starting a game never replaces one in another slot.
    type Slot: Copy + Ord + Send + Into<GameRef> + Serialize + DeserializeOwned;
    type Session: Session;
    type Stats: Stats;

    fn show(saved: &SavedGame<Self>, stats: &Self::Stats, script: Script<Self>) -> Response;

    /// The game as a line in a list.
    fn summary(saved: &SavedGame<Self>) -> GameSummary;

    /// Fits a new game to the player, once the stats have heard of the one that it replaces.
    fn prepare(_session: &mut Self::Session, _stats: &Self::Stats) {}

    /// Brings the stats up to date. It is called after every change to a game.
    fn record(saved: &SavedGame<Self>, stats: &mut Self::Stats, finish: Finish);

    /// Hears of each move, in a type whose stats count them.
    fn count_move(_slot: Self::Slot, _stats: &mut Self::Stats, _device: DeviceId) {}

    /// Removes what `record` noted of a finished game, in a type that has undo.
    fn take_back(_saved: &SavedGame<Self>, _stats: &mut Self::Stats, _finish: Finish) {}

    /// Hears that the game in a slot has been replaced or discarded, whether or not it had ended.
    fn throw_away(_saved: &SavedGame<Self>, _stats: &mut Self::Stats, _at: u64) {}

    /// Which list of the history keeps the games finished in this slot, if any does.
    fn history_list(slot: Self::Slot) -> Option<&'static str>;

    /// Whether a game in the history is shown to the player.
    fn is_listed(_past: &SavedGame<Self>, _store: &GameStore<Self>) -> bool {
        true
    }

    /// Whether the player has gone beyond an unfinished game, so that it should not be next.
    fn is_passed(_saved: &SavedGame<Self>, _stats: &Self::Stats) -> bool {
        false
    }

    /// Whether the stats alone suggest that a copy from a backup of format 1 or 2 has ended here.
    fn seems_ended(_copy: &SavedGame<Self>, _store: &GameStore<Self>) -> bool {
        false
    }

    /// Says what is wrong with a game that came from a file.
    fn validate(saved: &SavedGame<Self>) -> Result<(), &'static str>;
}

pub type Script<G> = Vec<<<G as GameType>::Session as Session>::Event>;

/// What is kept of a type's games after they are gone. The player sees it as their records.
pub trait Stats: Clone + Default + Send + Serialize + DeserializeOwned {
    fn fill_records(&self, records: &mut Records);

    /// The order of merges does not matter, and doing one again changes nothing.
    fn merge(&mut self, other: &Self);
}
