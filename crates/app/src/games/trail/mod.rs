//! Trails: a run of levels with a team, kept as one game. The engine's `Run` has the rules.

mod levels;
mod lobby;
mod play;
pub mod preparing;
pub mod races;
mod session;
mod stats;
mod view;
mod week;

pub use self::levels::{LevelTask, give_hint, rewind, show_level};
pub use self::lobby::{lobby, summary};
pub use self::play::act;
use self::session::TrailSession;
use self::stats::TrailStats;
use crate::protocol::{GameSummary, Match3Event, Response, TrailSlot};
use crate::store::{Finish, GameType, SavedGame};

#[derive(Clone)]
pub struct Trails;

impl GameType for Trails {
    const KEY: &str = "trail";

    type Slot = TrailSlot;
    type Session = TrailSession;
    type Stats = TrailStats;

    /// Only a move on a board has a script, and it is answered with that board.
    fn show(saved: &SavedGame<Self>, stats: &TrailStats, script: Vec<Match3Event>) -> Response {
        match (!script.is_empty()).then(|| levels::view(saved)).flatten() {
            Some(view) => Response::Journey { script, view },
            None => Response::Trail { view: Box::new(view::of(saved, stats)) },
        }
    }

    fn summary(saved: &SavedGame<Self>) -> GameSummary {
        GameSummary {
            score: Some(saved.session.run.score()),
            little_one: saved.session.is_little_ones,
            run: Some(Box::new(view::progress(saved))),
            ..saved.bare_summary()
        }
    }

    fn record(saved: &SavedGame<Self>, stats: &mut TrailStats, finish: Finish) {
        stats.note(saved.id, &saved.session, finish);
    }

    fn history_list(_: TrailSlot) -> Option<&'static str> {
        None
    }

    fn validate(SavedGame { slot, session, .. }: &SavedGame<Self>) -> Result<(), &'static str> {
        match (slot, session.run.trail().week()) {
            (TrailSlot::Fresh, None) => session.validate(),
            (TrailSlot::Week, Some(number)) if week::Week::numbered(number).is_some() => {
                session.validate()
            }
            _ => Err("the run is in the wrong slot"),
        }
    }
}
