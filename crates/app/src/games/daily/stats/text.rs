//! Days as they are saved: a line for each month and a word for each day, such as `- 3120s* 1880`.
//!
//! A word is the score, the medal's initial if any, and the timing's mark. `-` is an unplayed day.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{DAYS_WITH_A_BOARD, DayStats, Timing};
use crate::protocol::{Date, Medal, Month};
use crate::store::MAX_EXACT_NUMBER;

type Days = BTreeMap<Date, DayStats>;

const UNPLAYED: &str = "-";
// Each table is searched in order, so a mark stands before any mark that it ends with.
const MEDALS: [(Option<Medal>, &str); 4] =
    [(Some(Medal::Bronze), "b"), (Some(Medal::Silver), "s"), (Some(Medal::Gold), "g"), (None, "")];
const TIMINGS: [(Timing, &str); 3] =
    [(Timing::AfterSkippedDate, "**"), (Timing::OnTime, "*"), (Timing::Late, "")];

pub fn serialize<S: Serializer>(days: &Days, serializer: S) -> Result<S::Ok, S::Error> {
    let mut lines = BTreeMap::new();
    let mut days = days.iter().peekable();
    while let Some(month) = days.peek().map(|(date, _)| date.month()) {
        let mut line = String::new();
        for date in month.days() {
            _ = match days.next_if(|(played, _)| **played == date) {
                Some((_, &DayStats { score, medal, timing })) => {
                    write!(line, "{score}{}{} ", mark(&MEDALS, medal), mark(&TIMINGS, timing))
                }
                None => write!(line, "{UNPLAYED} "),
            };
        }
        lines.insert(month, line.trim_end_matches(['-', ' ']).to_owned());
    }
    lines.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Days, D::Error> {
    let mut days = Days::new();
    for (month, line) in BTreeMap::<Month, String>::deserialize(input)? {
        let refuse = |cause: &str| D::Error::custom(format!("{month}: {cause}"));
        let mut dates = month.days().filter(|date| DAYS_WITH_A_BOARD.contains(date));
        for word in line.split_whitespace() {
            let date = dates.next().ok_or_else(|| refuse("a result is for a day with no board"))?;
            if word != UNPLAYED {
                let day = read(word).ok_or_else(|| refuse(&format!("{word:?} is not a result")))?;
                days.insert(date, day);
            }
        }
    }
    Ok(days)
}

fn read(word: &str) -> Option<DayStats> {
    let (word, timing) = strip_mark(&TIMINGS, word)?;
    let (word, medal) = strip_mark(&MEDALS, word)?;
    let score = word.parse().ok().filter(|&score| score <= MAX_EXACT_NUMBER)?;
    Some(DayStats { score, medal, timing })
}

fn mark<T: PartialEq>(marks: &[(T, &'static str)], value: T) -> &'static str {
    marks.iter().find(|(marked, _)| *marked == value).map_or("", |(_, mark)| mark)
}

fn strip_mark<'a, T: Copy>(marks: &[(T, &str)], word: &'a str) -> Option<(&'a str, T)> {
    marks.iter().find_map(|&(value, mark)| Some((word.strip_suffix(mark)?, value)))
}
