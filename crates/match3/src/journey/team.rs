//! The animals that walk a trail, and how strong their powers are.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::power::ability::MOST_STRENGTH;
use super::vocabulary::Power;
use crate::tile::Colour;

/// The most animals that a team can have.
pub const TEAM_SIZE: usize = 3;

/// One of the zoo's animals. It is saved as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Animal {
    power: Power,
    /// Its place among those that have the power.
    index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Teammate {
    pub animal: Animal,
    /// From 1 to [`MOST_STRENGTH`].
    pub strength: u8,
}

/// Up to [`TEAM_SIZE`] animals with different powers, in the order in which they joined.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "Vec<Teammate>", try_from = "Vec<Teammate>")]
pub struct Team([Option<Teammate>; TEAM_SIZE]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TeamError {
    #[error("no animal is called {0:?}")]
    UnknownAnimal(String),
    #[error("a team has at most {TEAM_SIZE} animals")]
    TooMany,
    #[error("two of the team have the same power")]
    SamePower,
    #[error("a power's strength is from 1 to {MOST_STRENGTH}")]
    Strength,
}

impl Animal {
    /// Every animal, power by power.
    pub fn all() -> impl Iterator<Item = Self> {
        Power::iter().flat_map(Self::with_power)
    }

    /// It stands for its power, since the others play alike.
    pub fn first_with(power: Power) -> Self {
        Self { power, index: 0 }
    }

    pub fn with_power(power: Power) -> impl Iterator<Item = Self> {
        (0..power.ability().facts().animals.len() as u8).map(move |index| Self { power, index })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|animal| animal.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.power.ability().facts().animals[usize::from(self.index)]
    }

    pub fn power(self) -> Power {
        self.power
    }
}

impl Teammate {
    pub fn power(self) -> Power {
        self.animal.power
    }

    /// The colour that charges its power.
    pub fn colour(self) -> Colour {
        Colour::from_index(u32::from(self.power().ability().facts().colour) - 1)
    }

    /// How many tiles of that colour it takes.
    pub fn cost(self) -> u8 {
        self.cost_and_size().0
    }

    /// How much its power does, in a measure of that power's own.
    pub fn size(self) -> u8 {
        self.cost_and_size().1
    }

    /// The same animal one step stronger, unless it is at its strongest.
    pub fn stronger(self) -> Option<Self> {
        (self.strength < MOST_STRENGTH).then(|| Self { strength: self.strength + 1, ..self })
    }

    fn cost_and_size(self) -> (u8, u8) {
        self.power().ability().facts().strengths[usize::from(self.strength) - 1]
    }
}

impl Team {
    pub fn new(teammates: impl IntoIterator<Item = Teammate>) -> Result<Self, TeamError> {
        let mut team = Self::default();
        for (index, teammate) in teammates.into_iter().enumerate() {
            if !(1..=MOST_STRENGTH).contains(&teammate.strength) {
                return Err(TeamError::Strength);
            }
            if team.has(teammate.power()) {
                return Err(TeamError::SamePower);
            }
            *team.0.get_mut(index).ok_or(TeamError::TooMany)? = Some(teammate);
        }
        Ok(team)
    }

    pub fn iter(self) -> impl Iterator<Item = Teammate> {
        self.0.into_iter().flatten()
    }

    pub fn get(self, index: usize) -> Option<Teammate> {
        *self.0.get(index)?
    }

    pub fn len(self) -> usize {
        self.iter().count()
    }

    pub fn is_empty(self) -> bool {
        self.0[0].is_none()
    }

    pub fn has(self, power: Power) -> bool {
        self.iter().any(|teammate| teammate.power() == power)
    }
}

impl From<Animal> for Teammate {
    fn from(animal: Animal) -> Self {
        Self { animal, strength: 1 }
    }
}

impl From<Animal> for &'static str {
    fn from(animal: Animal) -> Self {
        animal.name()
    }
}

impl TryFrom<String> for Animal {
    type Error = TeamError;

    fn try_from(name: String) -> Result<Self, TeamError> {
        Self::named(&name).ok_or(TeamError::UnknownAnimal(name))
    }
}

impl From<Team> for Vec<Teammate> {
    fn from(team: Team) -> Self {
        team.iter().collect()
    }
}

impl TryFrom<Vec<Teammate>> for Team {
    type Error = TeamError;

    fn try_from(teammates: Vec<Teammate>) -> Result<Self, TeamError> {
        Self::new(teammates)
    }
}
