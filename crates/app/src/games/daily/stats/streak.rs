//! Streaks. They are worked out from the days each time, so no wrong clock can reset one.

use std::ops::RangeInclusive;

use super::{DAYS_WITH_A_BOARD, DailyStats};
use crate::protocol::{Date, Today};

/// A zone that moves east by this many minutes, with the flight, can swallow a whole date.
const DATE_LINE_LEAP: i32 = 12 * 60;

/// When a day's first attempt was begun.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timing {
    Late,
    OnTime,
    /// On time, and the player never had the date before.
    AfterSkippedDate,
}

struct Streak {
    span: RangeInclusive<Date>,
    days: u32,
}

impl DailyStats {
    /// The streak that is alive, even if today is still to be played.
    pub fn streak(&self, today: Today) -> u32 {
        let yesterday = today.date.plus(if self.has_skipped_a_date(today) { -2 } else { -1 });
        // A clock that has been set back leaves the streak in the future.
        let ahead = self.last_on_time.map(|last| last.date).filter(|&last| last > today.date);
        let is_alive = |streak: &Streak| {
            [yesterday, today.date].iter().chain(&ahead).any(|date| streak.span.contains(date))
        };
        longest(self.streaks(*DAYS_WITH_A_BOARD.end()).into_iter().filter(is_alive))
    }

    /// How long the streak was on this date, which is 0 unless the date is part of it.
    pub fn streak_up_to(&self, date: Date) -> u32 {
        let streak = self.streaks(date).pop().filter(|streak| *streak.span.end() == date);
        longest(streak)
    }

    pub fn best_streak(&self) -> u32 {
        longest(self.streaks(*DAYS_WITH_A_BOARD.end()))
    }

    pub(super) fn note_start(&mut self, date: Date, opened: Today) -> Timing {
        if opened.date > date {
            return Timing::Late;
        }
        let today = Today { date, ..opened };
        let skipped = self.has_skipped_a_date(today);
        self.last_on_time = Some(today);
        if skipped { Timing::AfterSkippedDate } else { Timing::OnTime }
    }

    fn has_skipped_a_date(&self, today: Today) -> bool {
        let Some(last) = self.last_on_time else { return false };
        let Some((from, to)) = last.utc_offset.zip(today.utc_offset) else { return false };
        today.date.days_since(last.date) == 2 && i32::from(to) - i32::from(from) >= DATE_LINE_LEAP
    }

    fn streaks(&self, up_to: Date) -> Vec<Streak> {
        let mut streaks = Vec::<Streak>::new();
        for (&date, day) in self.days.range(..=up_to).filter(|(_, day)| day.is_in_streak()) {
            let reach = if day.timing == Timing::AfterSkippedDate { 2 } else { 1 };
            match streaks.last_mut() {
                Some(Streak { span, days }) if date.days_since(*span.end()) <= reach => {
                    *span = *span.start()..=date;
                    *days += 1;
                }
                _ => streaks.push(Streak { span: date..=date, days: 1 }),
            }
        }
        streaks
    }
}

fn longest(streaks: impl IntoIterator<Item = Streak>) -> u32 {
    streaks.into_iter().map(|streak| streak.days).max().unwrap_or(0)
}
