//! What a player builds in the zoo's habitats.

use serde::{Deserialize, Serialize};

use super::Habitat;

/// What a thing is for. Each habitat has one thing for each, and they are built in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    Drink,
    Shelter,
    Eat,
    Climb,
    Play,
}

/// Which of the three things that serve a purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "0 | 1 | 2"))]
#[serde(try_from = "u8")]
pub struct Choice(u8);

impl TryFrom<u8> for Choice {
    type Error = String;

    fn try_from(index: u8) -> Result<Self, String> {
        (index < 3).then_some(Self(index)).ok_or_else(|| format!("{index} is not 0, 1 or 2"))
    }
}

/// The small things, which can be added once a habitat's five are built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum OrnamentKind {
    Flower,
    Stone,
    Mushroom,
    Lantern,
    Shrub,
    Flag,
    Shell,
    Butterfly,
}

/// Where a thing stands, in whole percent: across the window, and down from the horizon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub across: u8,
    pub depth: u8,
}

/// The corners of the ground on which things can stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Plot {
    pub least: Spot,
    pub most: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Built {
    pub purpose: Purpose,
    pub choice: Choice,
    pub spot: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ornament {
    pub id: u32,
    pub kind: OrnamentKind,
    pub spot: Spot,
}

/// The next thing that a habitat can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NextThing {
    /// Null for an ornament.
    pub purpose: Option<Purpose>,
    pub price: u64,
    /// How many more coins must be earned first, which includes any that are `owed`.
    pub to_earn: u64,
}

/// What stands in one habitat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grounds {
    pub habitat: Habitat,
    /// Building begins once an animal lives here.
    pub open: bool,
    /// In the order of their purposes.
    pub built: Vec<Built>,
    pub ornaments: Vec<Ornament>,
    /// Null until it is open, and once it has all the ornaments that it holds.
    pub offer: Option<NextThing>,
}

/// The same for every habitat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GroundsLimits {
    pub things: usize,
    /// No more can be added, though a merge keeps all.
    pub ornaments: usize,
    pub plot: Plot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum GroundsChange {
    /// Pays for the thing that is on offer.
    Build { purpose: Purpose, choice: Choice, spot: Spot },
    /// Moves a thing or changes its choice, for free.
    Rearrange { purpose: Purpose, choice: Choice, spot: Spot },
    /// Pays for an ornament.
    AddOrnament { kind: OrnamentKind, spot: Spot },
    /// Moves an ornament or swaps it for another kind, for free.
    RearrangeOrnament { id: u32, kind: OrnamentKind, spot: Spot },
}
