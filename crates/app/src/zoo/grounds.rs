//! What stands in one habitat, and what was paid for it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::{Deserialize, Serialize};

use super::placed::{PLOT, Placed};
use crate::host::Now;
use crate::protocol::{
    Built, Choice, ErrorCode, Failure, Grounds, GroundsChange, GroundsLimits, Habitat, NextThing,
    Ornament, OrnamentKind, Purpose,
};

/// Each thing keeps the price that was paid for it, so these can change in a later release.
const PRICES: [(Purpose, u32); 5] = [
    (Purpose::Drink, 4),
    (Purpose::Shelter, 6),
    (Purpose::Eat, 8),
    (Purpose::Climb, 10),
    (Purpose::Play, 12),
];
const ORNAMENT_PRICE: u32 = 5;

pub const LIMITS: GroundsLimits = GroundsLimits { things: PRICES.len(), ornaments: 20, plot: PLOT };

/// Nothing is ever taken away, so a merge is a union.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GroundsState {
    things: BTreeMap<Purpose, Placed<Choice>>,
    /// By an id drawn at random, so that those added on two devices all stay.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    ornaments: BTreeMap<u32, Placed<OrnamentKind>>,
}

/// The coins that have come in and gone out. After a merge, more may have gone out.
#[derive(Clone, Copy)]
pub struct Purse {
    pub earned: u64,
    pub spent: u64,
}

impl GroundsState {
    pub fn spent(&self) -> u64 {
        let things = self.things.values().map(Placed::paid);
        things.chain(self.ornaments.values().map(Placed::paid)).sum()
    }

    pub fn count_built(&self) -> usize {
        self.things.len() + self.ornaments.len()
    }

    pub fn view(&self, habitat: Habitat, has_animals: bool, purse: Purse) -> Grounds {
        let built = self.things.iter().map(|(&purpose, thing)| Built {
            purpose,
            choice: thing.look(),
            spot: thing.spot(),
        });
        let ornaments = self.ornaments.iter().map(|(&id, ornament)| Ornament {
            id,
            kind: ornament.look(),
            spot: ornament.spot(),
        });
        let open = has_animals || !self.things.is_empty();
        let offer = self.next().filter(|_| open).map(|(purpose, price)| {
            let price = u64::from(price);
            NextThing {
                purpose,
                price,
                to_earn: (purse.spent + price).saturating_sub(purse.earned),
            }
        });
        Grounds { habitat, open, built: built.collect(), ornaments: ornaments.collect(), offer }
    }

    /// `offer` is that of the habitat's view.
    pub fn change(
        &mut self,
        change: GroundsChange,
        offer: Option<NextThing>,
        now: &mut Now,
    ) -> Result<(), Failure> {
        let not_built = || Failure::not_allowed("that has not been built");
        match change {
            GroundsChange::Build { purpose, choice, spot } => {
                let thing = Placed::new(choice, spot, price_of(Some(purpose), offer)?, now)?;
                self.things.insert(purpose, thing);
            }
            GroundsChange::AddOrnament { kind, spot } => {
                let ornament = Placed::new(kind, spot, price_of(None, offer)?, now)?;
                let mut id = now.host.new_device_id();
                while self.ornaments.contains_key(&id) {
                    id = id.wrapping_add(1);
                }
                self.ornaments.insert(id, ornament);
            }
            GroundsChange::Rearrange { purpose, choice, spot } => {
                self.things
                    .get_mut(&purpose)
                    .ok_or_else(not_built)?
                    .rearrange(choice, spot, now)?;
            }
            GroundsChange::RearrangeOrnament { id, kind, spot } => {
                self.ornaments.get_mut(&id).ok_or_else(not_built)?.rearrange(kind, spot, now)?;
            }
        }
        Ok(())
    }

    pub fn merge(&mut self, other: Self) {
        join(&mut self.things, other.things);
        join(&mut self.ornaments, other.ornaments);
    }

    /// The purpose and the price of what can be built next. An ornament has no purpose.
    fn next(&self) -> Option<(Option<Purpose>, u32)> {
        match PRICES.into_iter().find(|(purpose, _)| !self.things.contains_key(purpose)) {
            Some((purpose, price)) => Some((Some(purpose), price)),
            None => (self.ornaments.len() < LIMITS.ornaments).then_some((None, ORNAMENT_PRICE)),
        }
    }
}

/// The price, if this is what the habitat offers and the player can pay it.
fn price_of(purpose: Option<Purpose>, offer: Option<NextThing>) -> Result<u32, Failure> {
    match offer.filter(|offer| offer.purpose == purpose) {
        None => Err(Failure::not_allowed("the habitat does not offer that now")),
        Some(NextThing { to_earn: 0, price, .. }) => Ok(price as u32),
        Some(NextThing { to_earn, .. }) => {
            Err(Failure::new(ErrorCode::Locked, format!("it takes {to_earn} more in coins")))
        }
    }
}

fn join<K: Ord, L: Copy + Ord>(ours: &mut BTreeMap<K, Placed<L>>, theirs: BTreeMap<K, Placed<L>>) {
    for (key, placed) in theirs {
        match ours.entry(key) {
            Entry::Occupied(known) => known.into_mut().merge(placed),
            Entry::Vacant(place) => _ = place.insert(placed),
        }
    }
}
