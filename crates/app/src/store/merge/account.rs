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
        } else if is_seen(copy.there) {
            let (outcome, ours) = of_theirs(copy, pool, placings);
            account.push(MergedGame {
                outcome,
                ours: ours.map(summary),
                theirs: Some(summary(copy)),
            });
        }
    }
    account
}

fn is_seen(place: Option<Place>) -> bool {
    matches!(place, Some(Place::Slot | Place::Aside))
}

/// One of ours that is replaced by a later copy is told of with that copy.
fn of_ours<G: GameType>(
    copy: &GameCopy<G>,
    pool: &Pool<G>,
    placings: &Placings<G>,
) -> Option<MergeOutcome> {
    let is_choice = placings.at(copy.saved.slot).is_some_and(|placing| placing.is_choice);
    match pool.heir_of(copy) {
        None if is_seen(copy.here) => Some(MergeOutcome::EndedThere),
        Some(heir) if copy.here == Some(Place::Slot) && !placings.has_slot(heir) && !is_choice => {
            Some(MergeOutcome::OursSetAside)
        }
        _ => None,
    }
}

/// Also gives the game of ours that the outcome speaks of.
fn of_theirs<'a, G: GameType>(
    copy: &'a GameCopy<G>,
    pool: &'a Pool<G>,
    placings: &Placings<'a, G>,
) -> (MergeOutcome, Option<&'a GameCopy<G>>) {
    let Some(heir) = pool.heir_of(copy) else { return (MergeOutcome::EndedHere, None) };
    let ours = pool.copies_of(copy.saved.id).filter(|ours| is_seen(ours.here));
    let mut earlier = ours.filter(|ours| pool.heir_of(ours).is_some_and(|it| it.mark == heir.mark));
    let contest = placings.at(copy.saved.slot).filter(|placing| {
        placing.is_choice && placing.theirs.is_some_and(|theirs| theirs.mark == copy.mark)
    });
    match (contest, earlier.next()) {
        (Some(contest), _) => (MergeOutcome::Rival, contest.ours),
        (_, Some(ours)) if ours.is_level_with(copy) => (MergeOutcome::Same, Some(ours)),
        (_, ours) if copy.fate != Fate::Lives => (MergeOutcome::Behind, ours),
        (_, Some(ours)) => (MergeOutcome::FurtherAlong, Some(ours)),
        (_, None) if placings.has_slot(copy) => (MergeOutcome::Arrives, None),
        (_, None) => (MergeOutcome::SetAside, None),
    }
}
