//! Setting up a game with a friend or with the computer.

use menagerie_jungle::{Game, Odds, Options, Position};
use serde::Deserialize;
use serde_json::{Value, json};

use super::session::JungleSession;
use super::terms::Terms;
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

/// A `position` is taken as it is, whether or not the start is `mirrored`.
pub fn start_of(
    mirrored: bool,
    odds: Option<Odds>,
    position: Option<String>,
) -> Result<Position, Failure> {
    let mirror = |start: Position| if mirrored { start.mirrored() } else { start };
    let start = match (odds, position) {
        (None, None) => Ok(mirror(Position::start())),
        (Some(odds), None) => odds.start().map(mirror).map_err(|error| error.to_string()),
        (None, Some(text)) => text.parse::<Position>().map_err(|error| error.to_string()),
        (Some(_), Some(_)) => Err("odds are given from the usual start, not a position".into()),
    };
    start.map_err(|why| Failure::new(ErrorCode::BadPosition, why))
}

pub(super) fn rules_of(options: JungleOptions) -> Options {
    Options {
        jumps: options.jumps,
        no_chasing: options.no_chasing,
        elephant_takes_rat: options.elephant_takes_rat,
        rats_cross_bank: options.rats_cross_bank,
        dog_beats_wolf: options.dog_beats_wolf,
    }
}

pub fn new_game(
    options: JungleOptions,
    opponent: Option<Opponent>,
    start: Position,
) -> (JungleSlot, JungleSession) {
    let session = JungleSession::new(Game::from_position(start, rules_of(options)), opponent);
    let is_for_a_crown = start.is_a_start() || session.terms() == Terms::OddsGiven;
    let session = JungleSession {
        face_to_face: options.face_to_face,
        unaided: (opponent.is_some() && is_for_a_crown).then_some(true),
        ..session
    };
    (if opponent.is_some() { JungleSlot::Computer } else { JungleSlot::Friend }, session)
}
