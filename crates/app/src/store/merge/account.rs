//! Tells the player what a merge does to each game that can go on.

use super::placing::Placings;
use super::pool::{Fate, GameCopy, Place, Pool};
use crate::protocol::{MergeOutcome, MergedGame};
use crate::store::GameType;

pub fn of<G: GameType>(pool: &Pool<G>, placings: &Placings<G>) -> Vec<MergedGame> {
    let mut copies: Vec<_> = pool.iter().collect();
    copies.sort_by_key(|copy| copy.saved.slot);
    let summary = |copy: &GameCopy<G>| G::summary(&copy.saved);
    let mut account = Vec::new();
    for copy in copies {
        if let Some(outcome) = of_ours(copy, pool, placings) {
            account.push(MergedGame { outcome, ours: Some(summary(copy)), theirs: None });
        } else if is_seen(copy.there) || is_new(copy) {
            let (outcome, ours) = of_theirs(copy, pool, placings);
            let (ours, theirs) = (ours.map(summary), Some(summary(copy)));
            account.push(MergedGame { outcome, ours, theirs });
        }
    }
    account
}

fn is_seen(place: Option<Place>) -> bool {
    matches!(place, Some(Place::Slot | Place::Aside))
}

fn is_new<G: GameType>(copy: &GameCopy<G>) -> bool {
    copy.fate == Fate::Lives && !is_seen(copy.here)
}

/// Gives nothing for a game that stays as it is, or that is told of along with one of theirs.
fn of_ours<G: GameType>(
    copy: &GameCopy<G>,
    pool: &Pool<G>,
    placings: &Placings<G>,
) -> Option<MergeOutcome> {
    if !is_seen(copy.here) {
        return None;
    }
    let Some(heir) = pool.heir_of(copy) else { return Some(MergeOutcome::EndedThere) };
    if copy.fate != Fate::Lives {
        let is_told = is_new(heir)
            && of_theirs(heir, pool, placings).1.is_some_and(|ours| ours.mark == copy.mark);
        return (!is_told).then_some(MergeOutcome::OursReplaced);
    }
    let is_choice = placings.at(copy.saved.slot).is_some_and(|placing| placing.is_choice);
    let loses_slot = copy.here == Some(Place::Slot) && !placings.has_slot(copy) && !is_choice;
    loses_slot.then_some(MergeOutcome::OursSetAside)
}

/// Also gives the game of ours that the outcome speaks of.
fn of_theirs<'a, G: GameType>(
    copy: &'a GameCopy<G>,
    pool: &'a Pool<G>,
    placings: &Placings<'a, G>,
) -> (MergeOutcome, Option<&'a GameCopy<G>>) {
    let Some(heir) = pool.heir_of(copy) else { return (MergeOutcome::EndedHere, None) };
    let has_same_heir = |ours: &&GameCopy<G>| {
        is_seen(ours.here) && pool.heir_of(ours).is_some_and(|other| other.mark == heir.mark)
    };
    let ours = pool.copies_of(copy).filter(has_same_heir);
    let nearest = ours.max_by_key(|ours| (ours.is_level_with(copy), ours.length()));
    let contest = placings.at(copy.saved.slot).filter(|placing| {
        placing.is_choice && placing.theirs.is_some_and(|theirs| theirs.mark == copy.mark)
    });
    match (contest, nearest) {
        (Some(contest), _) => (MergeOutcome::Rival, contest.ours),
        (_, Some(ours)) if ours.is_level_with(copy) => (MergeOutcome::Same, Some(ours)),
        (_, ours) if copy.fate != Fate::Lives => (MergeOutcome::Behind, ours),
        (_, Some(ours)) => (MergeOutcome::FurtherAlong, Some(ours)),
        (_, None) if placings.has_slot(copy) => (MergeOutcome::Arrives, None),
        (_, None) => (MergeOutcome::SetAside, None),
    }
}
