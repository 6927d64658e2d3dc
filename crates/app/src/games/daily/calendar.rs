//! Which days can be opened, and a month of them as the UI draws it.

use super::Daily;
use super::stats::DAYS_WITH_A_BOARD;
use crate::protocol::{Calendar, DailySlot, Date, Day, DayState, Month, Response, Today};
use crate::store::{GameStore, GameType, SavedGame};

pub fn calendar(store: &GameStore<Daily>, today: Today, month: Option<Month>) -> Response {
    let stats = &store.stats;
    let is_open = |date| state(store, date, today) != DayState::Locked;
    let month = month.filter(|month| month.days().any(is_open)).unwrap_or(today.date.month());
    let (first, last) = (month.first_day(), month.last_day());

    // The nearest open day on either side is one of these, or else one that has been played.
    let (earliest, latest) = DAYS_WITH_A_BOARD.into_inner();
    let edges = [first.plus(-1), last.plus(1), today.date, earliest, latest];
    let open =
        || edges.into_iter().chain(held(store)).filter(|&date| is_open(date)).chain(stats.dates());
    let calendar = Calendar {
        today: day(store, today.date, today),
        month,
        days: month.days().map(|date| day(store, date, today)).collect(),
        previous: open().filter(|&date| date < first).max().map(Date::month),
        next: open().filter(|&date| date > last).min().map(Date::month),
        streak: stats.streak(today),
        best_streak: stats.best_streak(),
    };
    Response::Calendar { calendar }
}

/// A day that has been played or opened is never locked again, whatever the clock says.
pub fn state(store: &GameStore<Daily>, date: Date, today: Today) -> DayState {
    let has_come = DAYS_WITH_A_BOARD.contains(&date) && date <= today.date;
    if store.slots.half_played(DailySlot::First(date)).is_some() {
        DayState::Playing
    } else if store.stats.day(date).is_some() {
        DayState::Done
    } else if has_come || held(store).any(|held| held == date) {
        DayState::Open
    } else {
        DayState::Locked
    }
}

fn day(store: &GameStore<Daily>, date: Date, today: Today) -> Day {
    let played = store.stats.day(date);
    let mut finished = store.history.games().filter(|past| past.slot == DailySlot::First(date));
    Day {
        date,
        state: state(store, date, today),
        score: played.map(|day| day.score),
        medal: played.and_then(|day| day.medal),
        in_streak: played.is_some_and(|day| day.is_in_streak()),
        game: finished.find(|past| Daily::is_listed(past, store)).map(SavedGame::listed_id),
    }
}

/// The days whose boards have been opened, and are still in a slot.
fn held(store: &GameStore<Daily>) -> impl Iterator<Item = Date> {
    store.slots.iter().map(|saved| saved.session.game.date)
}
