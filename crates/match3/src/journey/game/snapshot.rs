//! The saved form of a Journey game. Later releases must keep reading it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Game;
use crate::game::PlayError;
use crate::journey::level::{Level, LevelError};
use crate::journey::rules::Rules;
use crate::journey::terms::Terms;
use crate::random::GeneratorState;
use crate::text::ParseError;

/// An unchecked game: how to replay it, and where the replay must arrive.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a saved Journey game")]
struct Snapshot {
    /// The version of the rules. The first is left unsaid, as it was when it was the only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<u32>,
    level: u32,
    /// The text of the level's file.
    definition: String,
    /// Only a trail's levels have any.
    #[serde(skip_serializing_if = "Option::is_none")]
    terms: Option<Terms>,
    /// The seed and the moves, in text form.
    history: String,
    board: String,
    score: u64,
    #[serde(with = "hex")]
    generator: GeneratorState,
}

#[derive(Debug, thiserror::Error)]
enum SnapshotError {
    #[error("the game follows version {0} of the rules, which this release does not know")]
    UnknownRules(u32),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error("the history has a move that cannot be played: {0}")]
    Refused(#[from] PlayError),
    #[error("the history leads to another game")]
    Mismatch,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Snapshot::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Snapshot::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}

impl From<&Game> for Snapshot {
    fn from(game: &Game) -> Self {
        let version = game.level().rules().version;
        Self {
            rules: (version != Rules::FIRST.version).then_some(version),
            level: game.level().number(),
            definition: game.level().text().to_owned(),
            terms: Some(game.level().terms()).filter(|terms| *terms != Terms::default()),
            history: game.history().to_string(),
            board: game.board().to_string(),
            score: game.score(),
            generator: game.generator.state(),
        }
    }
}

impl Snapshot {
    fn replay(self) -> Result<Game, SnapshotError> {
        let version = self.rules.unwrap_or(Rules::FIRST.version);
        let rules = Rules::of_version(version).ok_or(SnapshotError::UnknownRules(version))?;
        let level = Level::parse(self.level, &self.definition)?.with_rules(rules);
        let level = level.with_terms(self.terms.unwrap_or_default());
        let game = Game::replay(&level, &self.history.parse()?)?;
        let arrived = (game.board().to_string(), game.score(), game.generator.state());
        let same = arrived == (self.board, self.score, self.generator);
        if same { Ok(game) } else { Err(SnapshotError::Mismatch) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::journey::{self, Player};

    #[test]
    fn a_game_is_played_and_saved_under_the_rules_of_its_level() {
        const DOUBLED: &Rules = &Rules { version: 2, points_per_tile: 20, ..*Rules::FIRST };
        let level = journey::level(1).unwrap();
        let [first, doubled] = [Rules::FIRST, DOUBLED]
            .map(|rules| Player::Casual.play(&level.clone().with_rules(rules), 1));
        assert!(doubled.score() > first.score());
        assert_eq!(doubled.after(doubled.moves_played()).as_ref(), Some(&doubled));
        assert_eq!([first, doubled].map(|game| Snapshot::from(&game).rules), [None, Some(2)]);
    }
}
