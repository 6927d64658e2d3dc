//! The numbers and names in a level's entries.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Mechanic;
use crate::journey::goal::Target;
use crate::text::ParseError;
use crate::tile::Colour;

/// A board keeps six binary digits of a count.
pub(super) const MAX_FUSE: u8 = 60;

const TARGETS: [(&str, Target); 10] = [
    ("ice", Target::Ice),
    ("crate", Target::Crate),
    ("vine", Target::Vine),
    ("moss", Target::Moss),
    ("fuse", Target::Fuse),
    ("coconut", Target::Coconut),
    ("stripe", Target::Stripe),
    ("burst", Target::Burst),
    ("bee", Target::Bee),
    ("bomb", Target::Bomb),
];

const MECHANICS: [(&str, Mechanic); 12] = [
    ("swap", Mechanic::Swap),
    ("stripe", Mechanic::Stripe),
    ("burst", Mechanic::Burst),
    ("bee", Mechanic::Bee),
    ("bomb", Mechanic::Bomb),
    ("pairing", Mechanic::Pairing),
    ("ice", Mechanic::Ice),
    ("crate", Mechanic::Crate),
    ("vine", Mechanic::Vine),
    ("coconut", Mechanic::Coconut),
    ("moss", Mechanic::Moss),
    ("fuse", Mechanic::Fuse),
];

pub(super) fn number<T>(text: &str, what: &str, range: RangeInclusive<T>) -> Result<T, ParseError>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        ParseError::expected(&format!("{what} from {} to {}", range.start(), range.end()), text)
    })
}

pub(super) fn target(word: &str, colours: u8) -> Result<Target, ParseError> {
    let colour = word.strip_prefix("colour").and_then(|digit| digit.parse().ok());
    match colour.filter(|&number| number <= colours).and_then(Colour::new) {
        Some(colour) => Ok(Target::Colour(colour)),
        None => named(&TARGETS, word, &format!("colour1 to colour{colours} or one of")),
    }
}

pub(super) fn mechanic(word: &str) -> Result<Mechanic, ParseError> {
    named(&MECHANICS, word, "one of")
}

fn named<T: Copy>(table: &[(&str, T)], word: &str, lead: &str) -> Result<T, ParseError> {
    table.iter().find(|(name, _)| *name == word).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = table.iter().map(|&(name, _)| name).collect();
        ParseError::expected(&format!("{lead} {}", names.join(", ")), word)
    })
}

fn name_in<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> &'static str {
    table.iter().find(|(_, named)| named == value).map_or("", |&(name, _)| name)
}

/// Its name in a level's file.
impl Display for Target {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colour(colour) => write!(f, "colour{}", colour.number()),
            _ => f.write_str(name_in(&TARGETS, self)),
        }
    }
}

/// Its name in a level's file.
impl Display for Mechanic {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(name_in(&MECHANICS, self))
    }
}
