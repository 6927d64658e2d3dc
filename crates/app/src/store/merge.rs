//! Merging two devices' games of one type, with an account of what became of each.

use super::game_store::GameStore;
use super::game_type::{GameType, SavedGame, Session, Stats};
use crate::protocol::{GameSummary, MergeOutcome, MergedGame};

/// Given our game and theirs, where two games want one slot, says whether theirs gets it.
pub type PrefersTheirs<'a> = &'a dyn Fn(&GameSummary, &GameSummary) -> bool;

impl<G: GameType> GameStore<G> {
    /// Tells of each of their games in progress, and of each of ours that has ended there.
    pub fn merge(&mut self, mut theirs: Self, prefers_theirs: PrefersTheirs) -> Vec<MergedGame> {
        self.merge_hints(&mut theirs);
        // Both lists are drawn up before anything moves, since each side judges the other.
        let ended_there: Vec<_> =
            self.slots.iter().filter(|ours| theirs.has_ended(ours)).cloned().collect();
        let offered = theirs.slots.in_progress();
        let offered: Vec<_> = offered.map(|game| (game.clone(), self.has_ended(game))).collect();

        let mut account = Vec::new();
        for ours in ended_there {
            account.extend(self.end_our_copy(&ours, &theirs));
        }
        for (game, has_ended_here) in offered {
            account.push(if has_ended_here {
                let theirs = Some(G::summary(&game));
                MergedGame { outcome: MergeOutcome::EndedHere, ours: None, theirs }
            } else {
                self.consider(game, prefers_theirs)
            });
        }

        // A game that goes on here has no result, whatever an older copy says.
        for ours in self.slots.iter().filter(|ours| !ours.session.is_over()) {
            theirs.take_back(ours.id);
        }
        self.stats.merge(&theirs.stats);
        self.history.merge(&theirs.history);
        account
    }

    /// Tells each copy of a game that both sides hold of the help that the other has had.
    fn merge_hints(&mut self, theirs: &mut Self) {
        let slots: Vec<_> = theirs.slots.iter().map(|game| game.slot).collect();
        for slot in slots {
            if let (Ok(ours), Ok(theirs)) = (self.slots.get_mut(slot), theirs.slots.get_mut(slot))
                && ours.id == theirs.id
            {
                ours.session.merge_hints(&theirs.session);
                theirs.session.merge_hints(&ours.session);
            }
        }
    }

    /// Whether a game that is unfinished on the other side has gone on to its end on this one.
    fn has_ended(&self, copy: &SavedGame<G>) -> bool {
        let in_slot = self.slots.get(copy.slot).ok().filter(|own| own.id == copy.id);
        match in_slot.or_else(|| self.history.find(copy.id)) {
            _ if copy.session.is_over() => false,
            Some(own) if own.session.is_final() => true,
            Some(own) => own.session.is_over() && own.changes >= copy.changes,
            None => G::ended_at(self, copy.slot, copy.id).is_some(),
        }
    }

    /// The slot shows the result of a game that has ended there, if they have it.
    fn end_our_copy(&mut self, ours: &SavedGame<G>, theirs: &Self) -> Option<MergedGame> {
        match theirs.slots.get(ours.slot).ok().filter(|theirs| theirs.id == ours.id) {
            Some(finished) => self.slots.put(finished.clone()),
            None => self.slots.remove(ours.slot).ok()?,
        }
        ours.session.is_in_progress().then(|| MergedGame {
            outcome: MergeOutcome::EndedThere,
            ours: Some(G::summary(ours)),
            theirs: None,
        })
    }

    /// Puts their game in its slot, unless ours has the better claim.
    fn consider(&mut self, game: SavedGame<G>, prefers_theirs: PrefersTheirs) -> MergedGame {
        let in_the_way = |ours: &&SavedGame<G>| ours.id == game.id || ours.session.is_in_progress();
        let ours = self.slots.get(game.slot).ok().filter(in_the_way);
        let outcome = match ours {
            None => MergeOutcome::Arrives,
            Some(ours) if ours.id != game.id => MergeOutcome::Rival,
            Some(ours) if ours.changes < game.changes => MergeOutcome::FurtherAlong,
            Some(ours) if are_alike(&ours.session, &game.session) => MergeOutcome::Same,
            Some(_) => MergeOutcome::Behind,
        };
        let (ours, theirs) = (ours.map(G::summary), G::summary(&game));
        let is_taken = match (outcome, &ours) {
            (MergeOutcome::Rival, Some(ours)) => prefers_theirs(ours, &theirs),
            _ => matches!(outcome, MergeOutcome::Arrives | MergeOutcome::FurtherAlong),
        };
        if is_taken {
            self.take_back(game.id);
            self.slots.put(game);
        }
        MergedGame { outcome, ours, theirs: Some(theirs) }
    }
}

fn are_alike<S: Session>(one: &S, other: &S) -> bool {
    serde_json::to_value(one).ok() == serde_json::to_value(other).ok()
}
