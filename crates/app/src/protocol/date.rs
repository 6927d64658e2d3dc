//! Days and months of the calendar, which belong to no time zone.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::macros::format_description;

/// A day, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string", rename = "IsoDate"))]
#[serde(into = "String", try_from = "String")]
pub struct Date(time::Date);

/// A month, written `2026-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string", rename = "IsoMonth"))]
#[serde(into = "String", try_from = "String")]
pub struct Month(Date);

impl Date {
    pub(crate) const fn of(date: time::Date) -> Self {
        Self(date)
    }

    pub fn from_unix_day(day: i32) -> Self {
        Self(time::UtcDateTime::UNIX_EPOCH.date()).plus(day.into())
    }

    /// Days since 1970-01-01.
    pub(crate) fn unix_day(self) -> i32 {
        self.0.to_julian_day() - time::UtcDateTime::UNIX_EPOCH.to_julian_day()
    }

    pub(crate) fn month(self) -> Month {
        Month(self.plus(1 - i64::from(self.0.day())))
    }

    /// Stops at either end of the calendar.
    pub(crate) fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(time::Duration::days(days)))
    }

    pub(crate) fn days_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).whole_days()
    }

    /// Noon in UTC, in Unix seconds.
    pub(crate) fn noon(self) -> u64 {
        let midnight = self.0.midnight().assume_utc().unix_timestamp();
        u64::try_from(midnight + 12 * 60 * 60).unwrap_or_default()
    }
}

impl Month {
    pub(crate) fn first_day(self) -> Date {
        self.0
    }

    pub(crate) fn last_day(self) -> Date {
        let Date(first) = self.0;
        self.0.plus(i64::from(first.month().length(first.year())) - 1)
    }

    pub(crate) fn days(self) -> impl Iterator<Item = Date> {
        (0..=self.last_day().days_since(self.0)).map(move |days| self.0.plus(days))
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // The parser would also take a year with a sign.
        let date = time::Date::parse(text, format_description!("[year]-[month]-[day]")).ok();
        let date = date.filter(|_| !text.starts_with(['+', '-'])).map(Self);
        date.ok_or_else(|| format!("{text:?} is not a date like 2026-12-25"))
    }
}

impl FromStr for Month {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let first_day = format!("{text}-01").parse();
        first_day.map(Self).map_err(|_| format!("{text:?} is not a month like 2026-12"))
    }
}

impl Display for Date {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Display for Month {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Date(day) = self.0;
        write!(f, "{:04}-{:02}", day.year(), u8::from(day.month()))
    }
}

macro_rules! as_text {
    ($($name:ty),+) => {$(
        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }
    )+};
}

as_text!(Date, Month);
