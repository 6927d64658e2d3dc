//! What can happen in a run. A step says all that it gave, so a saved run means the same in a later
//! release, whatever that would have offered.

use serde::{Deserialize, Serialize};

use super::plan::Prize;
use crate::journey::team::{Animal, Team, Teammate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    SetOut(Animal),
    /// Begins the level on this way.
    Take(u8),
    Win {
        score: u32,
        prize: Prize,
    },
    Lose,
    Pick(Offer),
    Trade {
        way: u8,
        trade: Trade,
    },
    /// The player ends the run where it stands.
    End,
}

/// One of the three things to choose from after a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Offer {
    Recruit(Animal),
    Strengthen(Animal),
    /// It makes up the three when the team can grow no further.
    Coins(u32),
}

/// What a trail offers in the place of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Trade {
    /// One teammate goes home, and another animal takes its place, as strong as it was.
    Exchange { leaves: Animal, joins: Animal },
    /// One teammate goes home, and each of the others grows stronger.
    Farewell { leaves: Animal },
    /// Powers start every later level charged, and later stops pay half their coins, rounded up.
    Picnic,
}

impl Offer {
    /// The team that it leaves, unless this team cannot take it.
    pub fn applied_to(self, team: Team) -> Option<Team> {
        match self {
            Self::Recruit(animal) => Team::new(team.iter().chain([animal.into()])).ok(),
            Self::Strengthen(animal) => replaced(team, animal, Teammate::stronger),
            Self::Coins(_) => Some(team),
        }
    }
}

impl Trade {
    /// The teammate who goes home.
    pub fn leaver(self) -> Option<Animal> {
        match self {
            Self::Exchange { leaves, .. } | Self::Farewell { leaves } => Some(leaves),
            Self::Picnic => None,
        }
    }

    /// The team that it leaves, unless this team cannot take it.
    pub fn applied_to(self, team: Team) -> Option<Team> {
        match self {
            Self::Exchange { leaves, joins } => {
                replaced(team, leaves, |old| Some(Teammate { animal: joins, ..old }))
            }
            Self::Farewell { leaves } => {
                let others = team.iter().filter(|teammate| teammate.animal != leaves);
                let stronger = others.map(Teammate::stronger).collect::<Option<Vec<_>>>()?;
                Team::new(stronger).ok().filter(|new| !new.is_empty() && new.len() < team.len())
            }
            Self::Picnic => Some(team),
        }
    }
}

fn replaced(
    team: Team,
    animal: Animal,
    change: impl FnOnce(Teammate) -> Option<Teammate>,
) -> Option<Team> {
    let new = change(team.iter().find(|teammate| teammate.animal == animal)?)?;
    Team::new(team.iter().map(|old| if old.animal == animal { new } else { old })).ok()
}
