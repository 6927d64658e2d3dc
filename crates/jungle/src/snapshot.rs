//! A game as it is saved: only what the players chose, so that loading must replay the rest.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Game, Move, Options, ParseMoveError, PlayError, Ply, PositionError, Side};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Snapshot {
    start: String,
    options: Options,
    moves: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    redo: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<Side>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    draw_agreed: bool,
}

#[derive(Debug, thiserror::Error)]
enum ReplayError {
    #[error("start position: {0}")]
    Start(#[from] PositionError),
    #[error("move {0}: {1}")]
    Unreadable(usize, ParseMoveError),
    #[error("move {0} ({1}): {2}")]
    Unplayable(usize, Move, PlayError),
    #[error("{0} resigned a game that was already over")]
    LateResignation(Side),
    #[error("a draw was agreed in a game that was already over")]
    LateAgreement,
}

impl Snapshot {
    fn of(game: &Game) -> Self {
        Self {
            start: game.start().to_string(),
            options: game.options(),
            moves: write_moves(game.history().iter()),
            redo: write_moves(game.redoable()),
            resigned: game.resigned(),
            draw_agreed: game.is_draw_agreed(),
        }
    }

    fn replay(&self) -> Result<Game, ReplayError> {
        let mut game = Game::from_position(self.start.parse()?, self.options);
        let moves = self.moves.split_whitespace().chain(self.redo.split_whitespace());
        for (text, number) in moves.zip(1..) {
            let next = text.parse().map_err(|error| ReplayError::Unreadable(number, error))?;
            game.play(next).map_err(|error| ReplayError::Unplayable(number, next, error))?;
        }
        for _ in self.redo.split_whitespace() {
            game.undo();
        }
        if let Some(side) = self.resigned {
            game.resign(side).map_err(|_| ReplayError::LateResignation(side))?;
        }
        if self.draw_agreed {
            game.agree_draw().map_err(|_| ReplayError::LateAgreement)?;
        }
        Ok(game)
    }
}

fn write_moves<'a>(plies: impl Iterator<Item = &'a Ply>) -> String {
    plies.map(|&ply| Move::from(ply).to_string()).collect::<Vec<_>>().join(" ")
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Snapshot::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Snapshot::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}
