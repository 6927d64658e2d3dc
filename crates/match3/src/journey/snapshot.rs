//! The saved form of a Journey game. Later releases must keep reading it.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::level::{Level, LevelError};
use crate::game::PlayError;
use crate::random::GeneratorState;
use crate::text::ParseError;

/// An unchecked game: how to replay it, and where the replay must arrive.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a saved Journey game")]
pub(super) struct Snapshot {
    level: u32,
    /// The text of the level's file.
    definition: String,
    /// The seed and the moves, in text form.
    history: String,
    board: String,
    score: u64,
    #[serde(with = "hex")]
    generator: GeneratorState,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum SnapshotError {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error("the history has a move that cannot be played: {0}")]
    Refused(#[from] PlayError),
    #[error("the history leads to another game")]
    Mismatch,
}

impl From<Game> for Snapshot {
    fn from(game: Game) -> Self {
        Self {
            level: game.level().number(),
            definition: game.level().text().to_owned(),
            history: game.history().to_string(),
            board: game.board().to_string(),
            score: game.score(),
            generator: game.generator.state(),
        }
    }
}

impl TryFrom<Snapshot> for Game {
    type Error = SnapshotError;

    fn try_from(saved: Snapshot) -> Result<Self, SnapshotError> {
        let level = Level::parse(saved.level, &saved.definition)?;
        let game = Self::replay(&level, &saved.history.parse()?)?;
        let arrived = (game.board().to_string(), game.score(), game.generator.state());
        let same = arrived == (saved.board, saved.score, saved.generator);
        if same { Ok(game) } else { Err(SnapshotError::Mismatch) }
    }
}
