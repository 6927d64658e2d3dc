use serde::{Deserialize, Serialize};

use super::{Animal, Boss, Grounds, GroundsLimits, Medal, Mode, TalliedGame};

/// An animal of the zoo, by its name in `zoo/animals.rs`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ZooAnimal(pub(crate) String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Habitat {
    Meadow,
    Lake,
    Harbour,
    Rainforest,
    Coast,
    Marsh,
    Volcano,
    Desert,
    Bamboo,
    Peak,
    Farm,
    Garden,
    Savanna,
}

/// What is counted to free an animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Need {
    /// The stars of one of Journey's regions, which count from 0. A balloon is worth three.
    Stars { region: u32 },
    /// 1 once that region's last level has been won.
    Boss { boss: Boss, region: u32 },
    /// The best score in a mode.
    Score { mode: Mode },
    /// Days with this medal or a better one.
    Medals { medal: Medal },
    /// The longest daily streak there has been.
    Streak,
    /// 1 once this level of the computer, or a higher one, has been beaten.
    Opponent { level: Animal },
    /// Puzzles solved.
    Puzzles,
    /// Games won against any level of the computer.
    Wins { game: TalliedGame },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Resident {
    pub animal: ZooAnimal,
    pub habitat: Habitat,
    pub freed: bool,
    /// Freed, and not yet shown to the player.
    pub is_new: bool,
    pub need: Need,
    /// At most `wanted`.
    pub have: u64,
    pub wanted: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Zoo {
    /// Every animal, habitat by habitat.
    pub animals: Vec<Resident>,
    /// The one that playing on in Journey frees next, or after Journey the nearest.
    pub next: Option<ZooAnimal>,
    pub companion: Option<ZooAnimal>,
    /// What there is to spend.
    pub coins: u64,
    /// All that play has earned, spent or not.
    pub earned: u64,
    /// What has been built beyond that, because two devices spent the same coins.
    pub owed: u64,
    /// Every habitat, in the order of `animals`.
    pub grounds: Vec<Grounds>,
    /// Where the coins can build now. A habitat's five things come before any ornament.
    pub affordable: Option<Habitat>,
    pub limits: GroundsLimits,
}
