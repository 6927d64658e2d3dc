//! Journey: a map of levels, and one game at a time.

mod coach;
mod view;

use menagerie_match3::journey::{self as rules, Game, Level, Move};
use menagerie_match3::{Event, Swap};
use serde::{Deserialize, Serialize};

pub use self::coach::{plan_hint, plan_review, try_from};
use super::board::{failure, seed_or_fresh};
use super::hints::Hints;
use super::locate;
use super::script::Script;
use crate::app::Answer;
use crate::profile::{
    JourneyBook, LOSSES_BEFORE_A_SKIP, MAX_EXACT_NUMBER, Profile, Session, at_most,
};
use crate::protocol::{
    Advice, Cell, ErrorCode, Failure, JourneyMap, JourneyProgress, JourneySlot, JourneySummary,
    LevelState, Response,
};

const SLOT: JourneySlot = JourneySlot::Level;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct JourneySession {
    game: Game,
    #[serde(deserialize_with = "at_most::<MAX_EXACT_NUMBER, _>")]
    best_before: u64,
    #[serde(default)]
    hints: Hints,
}

impl JourneySession {
    fn new(game: Game, best_before: u64) -> Self {
        Self { game, best_before, hints: Hints::default() }
    }

    fn level(&self) -> u32 {
        self.game.level().number()
    }

    /// Leaving a hopeless game is a loss, but a few quick restarts must not earn a skip.
    fn is_lost_if_left(&self) -> bool {
        self.is_in_progress() && self.game.moves_played() >= self.game.moves_left()
    }

    fn can_review(&self, name: JourneySlot) -> bool {
        name == SLOT && self.is_over() && self.moves_played() > 0
    }
}

impl Session for JourneySession {
    type SlotName = JourneySlot;

    fn moves_played(&self) -> u32 {
        self.game.moves_played()
    }

    fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    fn check(&self, _: JourneySlot) -> Result<(), &'static str> {
        self.hints.check(|Advice { from, to }| {
            read_move(from, to.as_ref()).is_ok_and(|played| self.game.clone().play(played).is_ok())
        })
    }

    fn learn_from(&mut self, copy: &Self) {
        self.hints.raise_to(&copy.hints);
    }
}

pub fn open(profile: &mut Profile, level: u32) -> Answer {
    match unfinished(profile) {
        Some(session) if session.level() == level => respond(profile, SLOT, Vec::new()),
        _ => start(profile, level, None),
    }
}

pub fn start(profile: &mut Profile, level: u32, seed: Option<&str>) -> Answer {
    let book = &mut profile.records.journey;
    let game = Game::new(unlocked(book, level)?, seed_or_fresh(seed)?);
    if let Ok(old) = profile.games.journey.get(SLOT)
        && old.session.is_lost_if_left()
    {
        book.note_loss(old.id, old.session.level());
    }
    profile.games.journey.start(SLOT, JourneySession::new(game, book.level(level).best));
    respond(profile, SLOT, Vec::new())
}

pub fn reopen(profile: &Profile, name: JourneySlot) -> Answer {
    respond(profile, name, Vec::new())
}

/// Swaps two tiles, or with no `to` fires the special on `from`.
pub fn play(
    profile: &mut Profile,
    name: JourneySlot,
    revision: u32,
    from: &Cell,
    to: Option<&Cell>,
) -> Answer {
    let slot = profile.games.journey.current_mut(name, revision)?;
    let events = slot.session.game.play(read_move(from, to)?).map_err(failure)?;
    slot.session.hints.note_move();
    slot.advance_revision();

    if name == SLOT {
        let (game, level) = (&slot.session.game, slot.session.level());
        let book = &mut profile.records.journey;
        book.note_chain(game.longest_chain());
        if game.is_won() {
            book.note_win(slot.id, level, game.stars(), game.score());
        } else if slot.session.is_over() {
            book.note_loss(slot.id, level);
        }
    }
    respond(profile, name, events)
}

pub fn skip(profile: &mut Profile, level: u32) -> Answer {
    let book = &mut profile.records.journey;
    unlocked(book, level)?;
    if !book.level(level).can_skip() {
        let detail =
            format!("only an open level with {LOSSES_BEFORE_A_SKIP} losses can be skipped");
        return Err(Failure::new(ErrorCode::NotAllowed, detail));
    }
    book.note_skip(level);
    Ok(map(profile))
}

pub fn map(profile: &Profile) -> Response {
    let levels = (1..).map_while(rules::level);
    let levels = levels.map(|level| view::on_the_map(level, &profile.records.journey)).collect();
    Response::JourneyMap { map: JourneyMap { summary: summary(profile), levels } }
}

/// Home shows this at launch, so it reads no level but the current one.
pub fn summary(profile: &Profile) -> JourneySummary {
    let book = &profile.records.journey;
    let first_unpassed = book.first_unpassed();
    let current = first_unpassed.unwrap_or(rules::level_count());
    let in_progress = unfinished(profile).filter(|session| session.is_in_progress());
    JourneySummary {
        current,
        region: rules::level(current).map_or(0, Level::region),
        stars: book.stars(),
        levels: rules::level_count(),
        finished: first_unpassed.is_none(),
        in_progress: in_progress.map(|session| JourneyProgress {
            level: session.level(),
            moves_left: session.game.moves_left(),
        }),
    }
}

pub fn level_in_practice(profile: &Profile) -> Option<u32> {
    profile.games.journey.in_progress_at(JourneySlot::Practice).map(JourneySession::level)
}

/// A game on a level that only a later release has stays in its slot, but has no place on the map.
fn unfinished(profile: &Profile) -> Option<&JourneySession> {
    let session = &profile.games.journey.get(SLOT).ok()?.session;
    (!session.is_over() && session.level() <= rules::level_count()).then_some(session)
}

fn unlocked(book: &JourneyBook, number: u32) -> Result<&'static Level, Failure> {
    let level = rules::level(number).ok_or_else(|| {
        let detail = format!("the levels are 1 to {}, not {number}", rules::level_count());
        Failure::new(ErrorCode::OutOfRange, detail)
    })?;
    if book.state(number) == LevelState::Locked {
        return Err(Failure::new(ErrorCode::Locked, format!("level {number} is locked")));
    }
    Ok(level)
}

fn read_move(from: &Cell, to: Option<&Cell>) -> Result<Move, Failure> {
    Ok(match to {
        Some(to) => Move::Swap(Swap { from: locate(from)?, to: locate(to)? }),
        None => Move::Fire(locate(from)?),
    })
}

fn respond(profile: &Profile, name: JourneySlot, events: Vec<Event>) -> Answer {
    Ok(Response::Journey {
        script: Script::Journey.of(events),
        view: view::of(name, profile.games.journey.get(name)?, &profile.records.journey),
    })
}
