pub use menagerie_match3::journey::{Power, Twist};
use serde::Serialize;

use super::{Advice, Cell, ZooAnimal};

/// An animal of a trail's team, and its power at one strength.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TeammateCard {
    pub animal: ZooAnimal,
    pub power: Power,
    /// From 1 to 3.
    pub strength: u8,
    /// The colour that charges it.
    pub colour: u8,
    /// How many tiles of that colour it takes.
    pub cost: u8,
    /// How much it does, in a measure of the power's own.
    pub size: u8,
}

/// A teammate during a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TeammateView {
    #[serde(flatten)]
    pub card: TeammateCard,
    /// From 0 to its `cost`.
    pub charge: u8,
    pub takes_two_cells: bool,
    /// Empty until it is charged, and while it has nothing to be aimed at.
    pub aims: Vec<PowerAim>,
    /// The aim that looks best by its first clear alone.
    pub suggested: Option<Advice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PowerAim {
    pub at: Cell,
    /// What it would reach before setting off anything else. For a power that takes two cells,
    /// these are the cells that can come second.
    pub reach: Vec<Cell>,
}
