//! Which of the games that go on has each slot. The others are set aside.

use std::collections::BTreeMap;

use super::PrefersTheirs;
use super::pool::{Fate, GameCopy, Place, Pool};
use crate::store::{GameType, Session};

/// Who wants one slot, and who has it.
pub struct Placing<'a, G: GameType> {
    /// The game that had it here, or the copy that carries on from that.
    pub ours: Option<&'a GameCopy<G>>,
    /// The game that has it there, if it is new to this device.
    pub theirs: Option<&'a GameCopy<G>>,
    pub holder: Option<&'a GameCopy<G>>,
    /// Whether neither has the better claim, so that the player chooses.
    pub is_choice: bool,
}

pub struct Placings<'a, G: GameType>(BTreeMap<G::Slot, Placing<'a, G>>);

impl<'a, G: GameType> Placings<'a, G> {
    pub fn at(&self, slot: G::Slot) -> Option<&Placing<'a, G>> {
        self.0.get(&slot)
    }

    pub fn is_taken(&self, slot: G::Slot) -> bool {
        self.holder(slot).is_some()
    }

    pub fn has_slot(&self, copy: &GameCopy<G>) -> bool {
        self.holder(copy.saved.slot).is_some_and(|holder| holder.mark == copy.mark)
    }

    fn holder(&self, slot: G::Slot) -> Option<&'a GameCopy<G>> {
        self.at(slot)?.holder
    }
}

pub fn decide<'a, G: GameType>(
    pool: &'a Pool<G>,
    stats: &G::Stats,
    prefers_theirs: PrefersTheirs,
) -> Placings<'a, G> {
    let mut placings = BTreeMap::new();
    for copy in pool.iter() {
        let empty = Placing { ours: None, theirs: None, holder: None, is_choice: false };
        let placing = placings.entry(copy.saved.slot).or_insert(empty);
        let is_new = copy.fate == Fate::Lives && matches!(copy.here, None | Some(Place::Covered));
        if copy.here == Some(Place::Slot) {
            placing.ours = pool.heir_of(copy);
        } else if copy.there == Some(Place::Slot) && is_new {
            placing.theirs = Some(copy);
        }
    }
    let is_next = |copy: &&GameCopy<G>| copy.was_passed || !G::is_passed(&copy.saved, stats);
    for placing in placings.values_mut() {
        placing.theirs.take_if(|theirs| placing.ours.is_some_and(|ours| ours.mark == theirs.mark));
        placing.holder = match (placing.ours.filter(is_next), placing.theirs.filter(is_next)) {
            (Some(ours), Some(theirs)) => {
                let claim = has_better_claim(theirs, ours);
                placing.is_choice = claim.is_none();
                let chosen =
                    || prefers_theirs(&G::summary(&ours.saved), &G::summary(&theirs.saved));
                Some(if claim.unwrap_or_else(chosen) { theirs } else { ours })
            }
            (ours, theirs) => ours.or(theirs),
        };
    }
    Placings(placings)
}

/// A game in progress goes before a lost one, and of one game's copies the longer goes first.
fn has_better_claim<G: GameType>(theirs: &GameCopy<G>, ours: &GameCopy<G>) -> Option<bool> {
    if theirs.saved.session.is_over() != ours.saved.session.is_over() {
        return Some(ours.saved.session.is_over());
    }
    (theirs.saved.id == ours.saved.id).then(|| theirs.length() > ours.length())
}
