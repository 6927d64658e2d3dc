//! The numbers and names in a level's entries. A name is that of its variant, in lower case.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::IntoEnumIterator;

use crate::journey::boss::Boss;
use crate::journey::vocabulary::{Mechanic, Target};
use crate::text::ParseError;
use crate::tile::Colour;

pub(in crate::journey) fn split(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

pub(in crate::journey) fn number<T>(
    text: &str,
    what: &str,
    range: RangeInclusive<T>,
) -> Result<T, ParseError>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        ParseError::expected(&format!("{what} from {} to {}", range.start(), range.end()), text)
    })
}

pub(in crate::journey) fn target(word: &str, colours: u8) -> Result<Target, ParseError> {
    let colour = word.strip_prefix("colour").and_then(|digit| digit.parse().ok());
    match colour.filter(|&number| number <= colours).and_then(Colour::new) {
        Some(colour) => Ok(Target::Colour(colour)),
        None => {
            let others = Target::iter().filter(|target| !matches!(target, Target::Colour(_)));
            named(others, word, &format!("colour1 to colour{colours} or one of"))
        }
    }
}

pub(in crate::journey) fn mechanic(word: &str) -> Result<Mechanic, ParseError> {
    named(Mechanic::iter(), word, "one of")
}

pub(in crate::journey) fn boss(word: &str) -> Result<Boss, ParseError> {
    named(Boss::iter(), word, "one of")
}

fn named<T>(all: impl Iterator<Item = T> + Clone, word: &str, lead: &str) -> Result<T, ParseError>
where
    T: Copy + Into<&'static str>,
{
    all.clone().find(|&value| value.into() == word).ok_or_else(|| {
        let names: Vec<_> = all.map(Into::into).collect();
        ParseError::expected(&format!("{lead} {}", names.join(", ")), word)
    })
}
