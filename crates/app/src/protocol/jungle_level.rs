use std::fmt;

use serde::{Deserialize, Serialize};

use super::Animal;

/// Who plays for the computer. It is written as the animal's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = r#"Animal | "parrot""#))]
#[serde(into = "String", try_from = "String")]
pub enum JungleLevel {
    Ladder(Animal),
    /// It plays at the player's own strength, and has no crown.
    Parrot,
}

impl JungleLevel {
    /// The ladder from the Rat up, and then the Parrot.
    pub fn all() -> impl Iterator<Item = Self> {
        Animal::ALL.into_iter().map(Self::Ladder).chain([Self::Parrot])
    }

    pub fn on_ladder(self) -> Option<Animal> {
        match self {
            Self::Ladder(animal) => Some(animal),
            Self::Parrot => None,
        }
    }
}

impl fmt::Display for JungleLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ladder(animal) => animal.fmt(f),
            Self::Parrot => f.write_str("parrot"),
        }
    }
}

impl From<JungleLevel> for String {
    fn from(level: JungleLevel) -> Self {
        level.to_string()
    }
}

impl TryFrom<String> for JungleLevel {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let level = Self::all().find(|level| level.to_string() == name);
        level.ok_or_else(|| format!("`{name}` is not a level: choose rat to elephant, or parrot"))
    }
}
