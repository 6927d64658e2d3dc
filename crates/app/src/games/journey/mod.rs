//! Journey: a map of levels, with one game at a time.

pub mod built;
pub mod expeditions;
pub mod levels;
pub mod little_one;
mod session;
mod stats;
pub mod view;

pub use self::session::JourneySession;
use self::stats::JourneyStats;
pub use self::stats::{MOST_STARS, stars_to_come};
use crate::host::Now;
use crate::protocol::{GameSummary, IfExists, JourneySlot, Match3Event, Overview, Response};
use crate::store::{Finish, GameStore, GameType, SavedGame, Session};

#[derive(Clone)]
pub struct Journey;

impl GameType for Journey {
    const KEY: &str = "journey";

    type Slot = JourneySlot;
    type Session = JourneySession;
    type Stats = JourneyStats;

    fn show(saved: &SavedGame<Self>, stats: &JourneyStats, script: Vec<Match3Event>) -> Response {
        Response::Journey { script, view: view::of(saved, stats) }
    }

    fn summary(saved @ SavedGame { session, .. }: &SavedGame<Self>) -> GameSummary {
        GameSummary {
            score: Some(session.game.score()),
            moves_left: session.moves_left(),
            little_one: session.game.is_little_ones(),
            level: (session.expedition().is_none()
                && session.built().is_none()
                && !session.is_from_a_trail())
            .then(|| session.level()),
            built: session.built(),
            expedition: session.expedition(),
            stars: session.is_over().then(|| session.game.stars()),
            ..saved.bare_summary()
        }
    }

    fn record(saved: &SavedGame<Self>, stats: &mut JourneyStats, finish: Finish) {
        let (session, game) = (&saved.session, &saved.session.game);
        if matches!(saved.slot, JourneySlot::Practice | JourneySlot::Built) {
            return;
        }
        if game.is_little_ones() {
            return little_one::record(session, stats);
        }
        stats.note_chain(game.longest_chain());
        if !session.is_over() {
            return;
        }
        // An attempt that took its extra moves was counted when it was first lost.
        if !game.is_extended() {
            let is_lost_level = saved.slot == JourneySlot::Level && !game.is_won();
            stats.count_attempt(is_lost_level.then(|| session.level()), finish);
        }
        match session.expedition() {
            _ if !game.is_won() => {}
            Some(number) => stats.note_expedition_won(number),
            None => stats.note_win(session.level(), game.stars(), game.score()),
        }
    }

    fn history_list(slot: JourneySlot) -> Option<&'static str> {
        match slot {
            JourneySlot::Level | JourneySlot::Expedition => Some("level"),
            JourneySlot::Built => Some("built"),
            JourneySlot::Practice => None,
        }
    }

    /// A loss gives way to the same attempt's ending after its extra moves. A built level's
    /// game is kept only to be reviewed.
    fn is_listed(past: &SavedGame<Self>, store: &GameStore<Self>) -> bool {
        let line = past.session.line();
        let mut endings = store.history.endings_of(past).map(|ended| ended.session.line());
        past.slot != JourneySlot::Built
            && !endings.any(|other| other.len() > line.len() && other.starts_with(&line))
    }

    fn is_passed(SavedGame { slot, session, .. }: &SavedGame<Self>, stats: &JourneyStats) -> bool {
        let is_won = session.expedition().is_some_and(|number| stats.has_won_expedition(number));
        *slot == JourneySlot::Expedition && is_won
    }

    fn validate(SavedGame { slot, session, .. }: &SavedGame<Self>) -> Result<(), &'static str> {
        let own = match (session.built(), session.expedition()) {
            _ if session.is_from_a_trail() => JourneySlot::Practice,
            (Some(_), _) => JourneySlot::Built,
            (None, Some(_)) => JourneySlot::Expedition,
            (None, None) => JourneySlot::Level,
        };
        if ![own, JourneySlot::Practice].contains(slot) {
            return Err("the game is in the wrong slot");
        }
        session.check_hints()
    }
}

/// Whether `start` goes back to the game in the slot. A loss waits with its offer of extra moves.
fn resumes(
    store: &GameStore<Journey>,
    slot: JourneySlot,
    if_exists: IfExists,
    now: &Now,
    is_the_same: impl FnOnce(&JourneySession) -> bool,
) -> bool {
    // A little one's game that was never begun does not outlast the switch.
    let is_unwanted = |old: &JourneySession| {
        old.game.is_little_ones() && !now.little_one && !old.is_in_progress() && !old.is_over()
    };
    let is_the_same = |old: &JourneySession| is_the_same(old) && !is_unwanted(old);
    let takes_moves = store.slots.get(slot).is_ok_and(|saved| saved.session.takes_moves());
    let reopens = takes_moves && if_exists == IfExists::Continue;
    store.resumes(slot, if reopens { IfExists::Reopen } else { if_exists }, is_the_same)
}

pub fn fill_overview(store: &GameStore<Journey>, overview: &mut Overview) {
    overview.journey = levels::summary(store);
    overview.limits.stars_per_level = MOST_STARS as u8;
}
