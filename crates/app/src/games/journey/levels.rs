//! The map of levels: opening, starting and skipping them.

use menagerie_match3::journey::{self as rules, Level};

use super::session::JourneySession;
use super::stats::{JourneyStats, LOSSES_BEFORE_A_SKIP};
use super::{Journey, expeditions, little_one, resumes, view};
use crate::host::Now;
use crate::protocol::{
    ErrorCode, Failure, IfExists, JourneyMap, JourneyProgress, JourneySlot, JourneySummary,
    LevelState, Response, Seed,
};
use crate::store::{Answer, GameStore, Session};

const SLOT: JourneySlot = JourneySlot::Level;

pub fn start(
    store: &mut GameStore<Journey>,
    number: u32,
    seed: Option<Seed>,
    if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    let exists = number <= rules::level_count();
    let is_the_same = |old: &JourneySession| exists && old.level() == number && seed.is_none();
    if resumes(store, SLOT, if_exists, now, is_the_same) {
        return little_one::resume(store, SLOT, now);
    }
    let level = unlocked(&store.stats, number)?;
    if let Some(old) = store.make_room(SLOT, if_exists)?
        && old.session.is_lost_if_left()
        && !old.session.game.is_extended()
    {
        let (level, finish) = (old.session.level(), old.finish(now));
        store.stats.count_attempt(Some(level), finish);
    }
    let game = little_one::new_game(level, now.seed(seed), now)?;
    store.start(SLOT, JourneySession::new(game, store.stats.level(number).best), if_exists, now)
}

pub fn skip(store: &mut GameStore<Journey>, level: u32, now: &Now) -> Answer {
    unlocked(&store.stats, level)?;
    if !store.stats.level(level).can_skip() {
        let detail =
            format!("only an open level with {LOSSES_BEFORE_A_SKIP} losses can be skipped");
        return Err(Failure::not_allowed(detail));
    }
    store.stats.note_skip(level);
    // A game left on it would lead the player back there.
    if game_to_resume(store).is_some_and(|session| session.level() == level) {
        store.discard(SLOT, now)?;
    }
    Ok(map(store))
}

pub fn map(store: &GameStore<Journey>) -> Response {
    let levels = (1..).map_while(rules::level);
    let levels = levels.map(|level| view::on_the_map(level, &store.stats)).collect();
    Response::JourneyMap { map: JourneyMap { summary: summary(store), levels } }
}

/// Home shows this at launch, so it reads no level but the current one.
pub fn summary(store: &GameStore<Journey>) -> JourneySummary {
    let first_unpassed = store.stats.first_unpassed();
    let current = first_unpassed.unwrap_or(rules::level_count());
    let begun = game_to_resume(store).filter(|session| session.moves_played() > 0);
    JourneySummary {
        current,
        region: rules::level(current).map_or(0, Level::region),
        stars: store.stats.stars(),
        balloons: store.stats.balloons(),
        finished: first_unpassed.is_none(),
        all_won: (1..=rules::level_count()).all(|level| store.stats.level(level).is_won()),
        expedition: expeditions::to_resume(store),
        in_progress: begun.filter(|session| !session.is_over()).map(|session| JourneyProgress {
            level: session.level(),
            moves_left: session.moves_left(),
        }),
        offer: begun.filter(|session| session.is_over()).map(|session| JourneyProgress {
            level: session.level(),
            moves_left: Some(rules::EXTRA_MOVES),
        }),
    }
}

/// A game on a level that only a later release has stays in its slot, but has no place on the map.
fn game_to_resume(store: &GameStore<Journey>) -> Option<&JourneySession> {
    let session = &store.slots.get(SLOT).ok()?.session;
    (session.takes_moves() && session.level() <= rules::level_count()).then_some(session)
}

fn unlocked(stats: &JourneyStats, number: u32) -> Result<&'static Level, Failure> {
    let level = rules::level(number).ok_or_else(|| {
        let detail = format!("the levels are 1 to {}, not {number}", rules::level_count());
        Failure::new(ErrorCode::OutOfRange, detail)
    })?;
    if stats.state(number) == LevelState::Locked {
        return Err(Failure::new(ErrorCode::Locked, format!("level {number} is locked")));
    }
    Ok(level)
}
