//! The rules that players agree on before a game.

use std::ops::Not;
use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Animal;

/// Which river jumps exist. The lion and the tiger can always jump sideways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Jumps {
    /// Only across the river's two-square width.
    #[default]
    Sideways,
    /// The lion also jumps its three-square length.
    Lion,
    /// Both also jump its length.
    Both,
}

impl Jumps {
    pub(crate) const fn allows_lengthwise(self, animal: Animal) -> bool {
        matches!(
            (self, animal),
            (Self::Lion, Animal::Lion) | (Self::Both, Animal::Lion | Animal::Tiger)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the jumps option is sideways, lion or both")]
pub struct ParseJumpsError;

impl FromStr for Jumps {
    type Err = ParseJumpsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "sideways" => Ok(Self::Sideways),
            "lion" => Ok(Self::Lion),
            "both" => Ok(Self::Both),
            _ => Err(ParseJumpsError),
        }
    }
}

impl fmt::Display for Jumps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["sideways", "lion", "both"][*self as usize])
    }
}

/// A rule that some families play by. Each is off by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseRule {
    /// The elephant may take a rat on land.
    ElephantTakesRat,
    /// A rat may take a rat across the bank, in either direction.
    RatsCrossBank,
    /// The dog is rank 4, and the wolf rank 3.
    DogBeatsWolf,
}

impl HouseRule {
    pub const ALL: &[Self] = &[Self::ElephantTakesRat, Self::RatsCrossBank, Self::DogBeatsWolf];

    /// As UCI and a game's text spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ElephantTakesRat => "ElephantTakesRat",
            Self::RatsCrossBank => "RatsCrossBank",
            Self::DogBeatsWolf => "DogBeatsWolf",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the house rules are ElephantTakesRat, RatsCrossBank and DogBeatsWolf")]
pub struct ParseHouseRuleError;

impl FromStr for HouseRule {
    type Err = ParseHouseRuleError;

    /// Takes a name in any case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut rules = Self::ALL.iter().copied();
        rules.find(|rule| rule.name().eq_ignore_ascii_case(text)).ok_or(ParseHouseRuleError)
    }
}

/// The optional rules of a [`Game`](crate::Game). By default jumps are sideways, chasing is
/// allowed, and no [`HouseRule`] is in force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    pub jumps: Jumps,
    /// 禁止长捉: nobody may force a draw by repetition by attacking on every move.
    pub no_chasing: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub elephant_takes_rat: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub rats_cross_bank: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub dog_beats_wolf: bool,
}

impl From<Jumps> for Options {
    fn from(jumps: Jumps) -> Self {
        Self { jumps, ..Self::default() }
    }
}

impl Options {
    /// These options with a house rule on or off.
    #[must_use]
    pub const fn with_house_rule(self, rule: HouseRule, on: bool) -> Self {
        match rule {
            HouseRule::ElephantTakesRat => Self { elephant_takes_rat: on, ..self },
            HouseRule::RatsCrossBank => Self { rats_cross_bank: on, ..self },
            HouseRule::DogBeatsWolf => Self { dog_beats_wolf: on, ..self },
        }
    }

    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.iter().copied().filter(move |&rule| self.with_house_rule(rule, true) == self)
    }

    /// An animal's rank under these rules, from 1 to 8.
    pub const fn rank(self, animal: Animal) -> u8 {
        self.counterpart(animal).rank()
    }

    /// Roughly what an animal is worth. The rat's worth exceeds its rank, since it threatens the
    /// elephant and blocks jumps.
    pub(crate) const fn worth(self, animal: Animal) -> i32 {
        [5, 1, 2, 3, 4, 6, 7, 8][self.counterpart(animal) as usize]
    }

    /// The animal that usually has the rank which `animal` has under these rules.
    pub(crate) const fn counterpart(self, animal: Animal) -> Animal {
        match animal {
            Animal::Dog if self.dog_beats_wolf => Animal::Wolf,
            Animal::Wolf if self.dog_beats_wolf => Animal::Dog,
            _ => animal,
        }
    }
}
