//! The daily board: one Classic board a day, whose first attempt counts.

mod attempt;
mod calendar;
mod format1;
mod stats;
pub mod view;

use self::attempt::Attempt;
pub use self::calendar::{calendar, state};
pub use self::format1::migrate_format_1;
use self::stats::{DAYS_WITH_A_BOARD, DailyStats};
use super::tiles::TileSession;
use crate::host::Now;
use crate::protocol::{
    Action, DailySlot, Date, DayState, ErrorCode, Failure, GameSummary, IfExists, Match3Event,
    Response, Today,
};
use crate::store::{Answer, Finish, GameStore, GameType, SavedGame, Session};

/// It is over thirteen years of boards. With no limit, a backup could outgrow what can be read.
const MOST_UNFINISHED: usize = 5_000;

#[derive(Clone)]
pub struct Daily;

impl GameType for Daily {
    const KEY: &str = "daily";

    type Slot = DailySlot;
    type Session = TileSession<Attempt>;
    type Stats = DailyStats;

    fn show(saved: &SavedGame<Self>, stats: &DailyStats, script: Vec<Match3Event>) -> Response {
        Response::Match3 { script, view: view::of(saved, stats) }
    }

    fn summary(saved: &SavedGame<Self>) -> GameSummary {
        let attempt = &saved.session.game;
        GameSummary {
            score: Some(attempt.game.score()),
            moves_left: attempt.game.moves_left(),
            date: Some(attempt.date),
            medal: attempt.medal().filter(|_| saved.slot != DailySlot::Again),
            ..saved.bare_summary()
        }
    }

    fn record(saved: &SavedGame<Self>, stats: &mut DailyStats, _: Finish) {
        if let DailySlot::First(date) = saved.slot {
            let attempt = &saved.session.game;
            stats.note_move(date, attempt.opened, attempt.game.score(), attempt.medal());
        }
    }

    fn history_list(slot: DailySlot) -> Option<&'static str> {
        (slot != DailySlot::Again).then_some("first")
    }

    /// A day has one result, which is the best of the first attempts on all devices.
    fn is_listed(past: &SavedGame<Self>, store: &GameStore<Self>) -> bool {
        let mut of_the_day = store.history.games().filter(|other| other.slot == past.slot);
        let result = of_the_day.find(|other| counts(other, &store.stats));
        result.is_some_and(|result| result.listed_id() == past.listed_id())
    }

    /// A first attempt with no move yet, on a day that another device has played.
    fn is_passed(SavedGame { slot, session, .. }: &SavedGame<Self>, stats: &DailyStats) -> bool {
        let is_played = matches!(*slot, DailySlot::First(date) if stats.day(date).is_some());
        is_played && session.moves_played() == 0
    }

    /// The day has a result that is as good, from an attempt that is no longer kept.
    fn seems_ended(copy: &SavedGame<Self>, store: &GameStore<Self>) -> bool {
        let DailySlot::First(date) = copy.slot else { return false };
        store.stats.day(date).is_some_and(|day| day.score >= copy.session.game.game.score())
            && store.slots.in_progress_at(copy.slot).is_none()
            && store.history.games().all(|past| past.slot != copy.slot)
    }

    fn validate(SavedGame { slot, session, .. }: &SavedGame<Self>) -> Result<(), &'static str> {
        if matches!(*slot, DailySlot::First(date) if date != session.game.date) {
            return Err("the game is another day's");
        }
        session.check_hints()
    }
}

/// Whether it is a first attempt, and has not ended below another device's.
fn counts(SavedGame { slot, session, .. }: &SavedGame<Daily>, stats: &DailyStats) -> bool {
    let DailySlot::First(date) = *slot else { return false };
    let is_beaten = stats.day(date).is_some_and(|day| day.score > session.game.game.score());
    !(session.is_over() && is_beaten)
}

pub fn has_board(date: Date) -> bool {
    DAYS_WITH_A_BOARD.contains(&date)
}

/// The day's counted score, once its first attempt has a move.
pub fn score(store: &GameStore<Daily>, date: Date) -> Option<u64> {
    store.stats.day(date).map(|day| day.score)
}

/// The day's first attempts that are over and still kept. Each device may have had one.
pub fn finished_attempts(
    store: &GameStore<Daily>,
    date: Date,
) -> impl Iterator<Item = &SavedGame<Daily>> {
    let all = store.history.games().chain(store.slots.iter());
    all.filter(move |saved| saved.slot == DailySlot::First(date) && saved.session.is_over())
}

pub fn start(
    store: &mut GameStore<Daily>,
    date: Date,
    today: Today,
    mut if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    if calendar::state(store, date, today) == DayState::Locked {
        let detail = format!("the board of {date} is not open on {}", today.date);
        return Err(Failure::new(ErrorCode::Locked, detail));
    }
    let first = DailySlot::First(date);
    // Starting an untouched board again would only hand back the hint used on it.
    let is_untouched = store.slots.get(first).is_ok_and(|saved| saved.session.moves_played() == 0);
    if is_untouched && if_exists == IfExists::Replace {
        if_exists = IfExists::Continue;
    }
    let resumes = |&slot: &DailySlot| store.resumes(slot, if_exists, |old| old.game.date == date);
    let slot = match [first, DailySlot::Again].into_iter().find(resumes) {
        Some(slot) => slot,
        None => begin(store, date, today, if_exists, now)?,
    };
    // A board that never left the screen keeps the day on which it was opened.
    if if_exists != IfExists::Reopen {
        store.slots.get_mut(slot)?.session.game.opened = today;
    }

    // There is a slot for every day, so only those with something to lose are kept.
    let spent = store.slots.iter().filter(|old| old.slot != slot && !old.session.is_in_progress());
    for old in spent.map(|old| old.slot).collect::<Vec<_>>() {
        store.discard(old, now)?;
    }
    store.open(slot)
}

fn begin(
    store: &mut GameStore<Daily>,
    date: Date,
    today: Today,
    if_exists: IfExists,
    now: &mut Now,
) -> Result<DailySlot, Failure> {
    let first = DailySlot::First(date);
    if store.make_room(first, if_exists)?.is_some() {
        store.change(first, now, |session| session.act(&Action::End))?;
    }
    let slot = if store.stats.day(date).is_none() { first } else { DailySlot::Again };
    if slot == first && store.slots.in_progress().count() >= MOST_UNFINISHED {
        let detail = format!("{MOST_UNFINISHED} daily boards are unfinished, which is the most");
        return Err(Failure::new(ErrorCode::TooManyGames, detail));
    }
    let attempts = store.slots.iter().map(|saved| &saved.session.game);
    let targets = attempts.filter(|old| old.date == date).map(|old| old.targets).next();
    store.start(slot, TileSession::new(Attempt::new(date, today, targets), 0), if_exists, now)?;
    Ok(slot)
}
