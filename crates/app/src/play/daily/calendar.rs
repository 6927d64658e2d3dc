//! Which days can be opened, and a month of them as the UI draws it.

use super::{attempt_in_slot, date_in_slot};
use crate::profile::{DAYS_WITH_A_BOARD, Profile, Today};
use crate::protocol::{Calendar, Date, Day, DayState, Month, Response};

pub fn calendar(profile: &Profile, today: Today, month: Option<Month>) -> Response {
    let book = &profile.records.daily;
    let month = month.unwrap_or(today.date.month());
    let (first, last) = (month.first_day(), month.last_day());

    // The nearest open day on either side is one of these, or else one that has been played.
    let (earliest, latest) = DAYS_WITH_A_BOARD.into_inner();
    let edges = [first.plus(-1), last.plus(1), today.date, earliest, latest];
    let open = || {
        let edges = edges.into_iter().chain(date_in_slot(profile));
        let is_open = |&date: &Date| state(profile, date, today) != DayState::Locked;
        edges.filter(is_open).chain(book.dates())
    };
    let calendar = Calendar {
        today: day(profile, today.date, today),
        month,
        days: month.days().map(|date| day(profile, date, today)).collect(),
        previous: open().filter(|&date| date < first).max().map(Date::month),
        next: open().filter(|&date| date > last).min().map(Date::month),
        streak: book.streak(today),
        best_streak: book.best_streak(),
    };
    Response::Calendar { calendar }
}

/// A day that has been played or opened is never locked again, whatever the clock says.
pub fn state(profile: &Profile, date: Date, today: Today) -> DayState {
    let has_come = DAYS_WITH_A_BOARD.contains(&date) && date <= today.date;
    if profile.games.daily.holds(date) || attempt_in_slot(&profile.games) == Some(date) {
        DayState::Playing
    } else if profile.records.daily.day(date).is_some() {
        DayState::Done
    } else if has_come || date_in_slot(profile) == Some(date) {
        DayState::Open
    } else {
        DayState::Locked
    }
}

fn day(profile: &Profile, date: Date, today: Today) -> Day {
    let played = profile.records.daily.day(date);
    Day {
        date,
        state: state(profile, date, today),
        score: played.map(|day| day.score),
        medal: played.and_then(|day| day.medal),
        in_streak: played.is_some_and(|day| day.is_in_streak()),
    }
}
