//! Setting up a game with a friend or with the computer.

use menagerie_jungle::{Game, Options, Position};
use serde::Deserialize;
use serde_json::{Value, json};

use super::session::JungleSession;
use crate::protocol::{ErrorCode, Failure, JungleOptions, JungleSlot, Opponent};
use crate::store::Preferences;

/// What the player last chose. Its fields are saved at the top of the profile.
#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LastSetup {
    /// For a game with a friend. The ladder's are those of its own last game.
    pub(super) jungle_options: Preferences<JungleOptions>,
    #[serde(default)]
    pub(super) jungle_opponent: Preferences<Opponent>,
}

impl LastSetup {
    pub fn remember(&mut self, options: JungleOptions, opponent: Option<Opponent>) {
        match opponent {
            Some(opponent) => self.jungle_opponent.set(opponent),
            None => self.jungle_options.set(options),
        }
    }

    pub fn fill_from(&mut self, other: Self) {
        self.jungle_options.fill_from(other.jungle_options);
        self.jungle_opponent.fill_from(other.jungle_opponent);
    }

    pub fn write(&self, profile: &mut Value) {
        profile["jungleOptions"] = json!(self.jungle_options);
        profile["jungleOpponent"] = json!(self.jungle_opponent);
    }
}

pub fn new_game(
    options: JungleOptions,
    opponent: Option<Opponent>,
    position: Option<String>,
) -> Result<(JungleSlot, JungleSession), Failure> {
    let position = (position.as_deref().map_or(Ok(Position::start()), str::parse))
        .map_err(|error| Failure::new(ErrorCode::BadPosition, error))?;
    let rules = Options {
        jumps: options.jumps,
        no_chasing: options.no_chasing,
        elephant_takes_rat: options.elephant_takes_rat,
        rats_cross_bank: options.rats_cross_bank,
        dog_beats_wolf: options.dog_beats_wolf,
    };
    let session = JungleSession {
        face_to_face: options.face_to_face,
        unaided: (opponent.is_some() && position == Position::start()).then_some(true),
        ..JungleSession::new(Game::from_position(position, rules), opponent)
    };
    Ok((if opponent.is_some() { JungleSlot::Computer } else { JungleSlot::Friend }, session))
}
