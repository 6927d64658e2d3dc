//! Every copy that either side has of a game that can go on, and which of them live.

use std::collections::BTreeMap;

use crate::host::DeviceId;
use crate::protocol::GameId;
use crate::store::digest::Digest;
use crate::store::tombstones::only_on;
use crate::store::{GameStore, GameType, Line, SavedGame, Session};

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Slot,
    Aside,
    Covered,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Lives,
    /// Some device has played on from this very state, or ended it.
    Buried,
    /// Its moves are the beginning of a finished game.
    Finished,
    /// Its moves are the beginning of another copy that goes on.
    Behind,
}

pub struct GameCopy<G: GameType> {
    pub saved: SavedGame<G>,
    pub mark: Digest,
    pub here: Option<Place>,
    pub there: Option<Place>,
    /// Whether the player had gone beyond it even before this merge.
    pub was_passed: bool,
    pub fate: Fate,
    line: Line,
}

impl<G: GameType> GameCopy<G> {
    /// Whether this copy has all of the other's play in it.
    pub fn follows(&self, other: &Self) -> bool {
        self.saved.comes_from(other.mark) || self.line.starts_with(&other.line)
    }

    pub fn is_level_with(&self, other: &Self) -> bool {
        self.line == other.line && self.length() == other.length()
    }

    pub fn length(&self) -> (usize, u32) {
        (self.line.len(), self.saved.session.moves_played())
    }

    /// Of copies that are level, every device must choose the same.
    fn rank(&self) -> impl Ord {
        (self.length(), self.saved.changes, self.mark)
    }
}

/// The copies of each game.
pub struct Pool<G: GameType>(BTreeMap<(G::Slot, GameId), Vec<GameCopy<G>>>);

impl<G: GameType> Pool<G> {
    pub fn of(ours: &GameStore<G>, theirs: &GameStore<G>, here: DeviceId) -> Self {
        let mut pool = Self(BTreeMap::new());
        for (saved, place) in held_by(ours) {
            let copy = pool.entry(saved);
            (copy.here, copy.was_passed) = (Some(place), G::is_passed(saved, &ours.stats));
        }
        for (saved, place) in held_by(theirs) {
            let copy = pool.entry(saved);
            copy.there = Some(place);
            copy.saved.lineage.is_shared = true;
            copy.saved.session.raise_help_to(saved.session.help());
            // These keep their copy out, since they still have it, but never end ours.
            let was_given_up = ours.tombstones.has(only_on(here, copy.mark));
            if copy.here.is_none() && (was_given_up || seems_ended(saved, ours)) {
                copy.fate = Fate::Buried;
            }
        }
        pool
    }

    pub fn iter(&self) -> impl Iterator<Item = &GameCopy<G>> {
        self.0.values().flatten()
    }

    pub fn alive(&self) -> impl Iterator<Item = &GameCopy<G>> {
        self.iter().filter(|copy| copy.fate == Fate::Lives)
    }

    pub fn covered(&self) -> impl Iterator<Item = &GameCopy<G>> {
        self.iter().filter(|copy| matches!(copy.fate, Fate::Finished | Fate::Behind))
    }

    pub fn copies_of(&self, copy: &GameCopy<G>) -> impl Iterator<Item = &GameCopy<G>> {
        self.0.get(&copy.saved.identity()).into_iter().flatten()
    }

    /// The copy that carries on from this one, which may be itself.
    pub fn heir_of(&self, copy: &GameCopy<G>) -> Option<&GameCopy<G>> {
        let alive = self.copies_of(copy).filter(|other| other.fate == Fate::Lives);
        alive.filter(|other| other.follows(copy)).max_by_key(|other| other.rank())
    }

    /// Settles each copy's fate and its help, by all that the two sides know together.
    pub fn judge(&mut self, merged: &GameStore<G>) {
        for copies in self.0.values_mut() {
            judge_by(copies, Fate::Buried, |copy, all| {
                is_buried(copy, merged) || all.iter().any(|other| other.saved.comes_from(copy.mark))
            });
            judge_by(copies, Fate::Finished, |copy, _| is_finished(copy, merged));
            judge_by(copies, Fate::Behind, |copy, all| {
                let mut alive = all.iter().filter(|other| other.fate == Fate::Lives);
                alive.any(|other| other.follows(copy) && other.rank() > copy.rank())
            });
            share_help(copies, merged);
        }
    }

    fn entry(&mut self, saved: &SavedGame<G>) -> &mut GameCopy<G> {
        let (copies, mark) = (self.0.entry(saved.identity()).or_default(), saved.mark());
        let index = copies.iter().position(|copy| copy.mark == mark).unwrap_or_else(|| {
            copies.push(GameCopy {
                saved: saved.clone(),
                mark,
                here: None,
                there: None,
                was_passed: false,
                fate: Fate::Lives,
                line: saved.session.line(),
            });
            copies.len() - 1
        });
        &mut copies[index]
    }
}

fn held_by<G: GameType>(store: &GameStore<G>) -> impl Iterator<Item = (&SavedGame<G>, Place)> {
    let in_slots = store.slots.iter().filter(|saved| saved.session.can_go_on());
    let covered = store.covered.iter().map(|saved| (saved, Place::Covered));
    let aside = store.aside.iter().map(|saved| (saved, Place::Aside));
    covered.chain(aside).chain(in_slots.map(|saved| (saved, Place::Slot)))
}

fn judge_by<G: GameType>(
    copies: &mut [GameCopy<G>],
    fate: Fate,
    is_due: impl Fn(&GameCopy<G>, &[GameCopy<G>]) -> bool,
) {
    for index in 0..copies.len() {
        if copies[index].fate == Fate::Lives && is_due(&copies[index], copies) {
            copies[index].fate = fate;
        }
    }
}

fn is_buried<G: GameType>(
    GameCopy { saved, mark, line, .. }: &GameCopy<G>,
    merged: &GameStore<G>,
) -> bool {
    // Only a run that keeps no moves has nothing but its length to go by.
    let is_old_run = line.len() == 1 && has_old_endings_only(saved, merged);
    merged.tombstones.has(*mark) || is_old_run && merged.old_endings.outlast(&G::summary(saved))
}

/// A guess, for a copy of format 1 or 2.
fn seems_ended<G: GameType>(saved: &SavedGame<G>, ours: &GameStore<G>) -> bool {
    has_old_endings_only(saved, ours)
        && (ours.old_endings.may_outlast(&G::summary(saved)) || G::seems_ended(saved, ours))
}

/// Where an ending is kept whole, its moves tell more than its length does.
fn has_old_endings_only<G: GameType>(saved: &SavedGame<G>, store: &GameStore<G>) -> bool {
    saved.is_as_migrated() && store.history.endings_of(saved).next().is_none()
}

fn is_finished<G: GameType>(
    GameCopy { saved, line, .. }: &GameCopy<G>,
    merged: &GameStore<G>,
) -> bool {
    merged.history.endings_of(saved).any(|ended| {
        // A lost level is its own ending, and a game that was undone has come after its ending.
        let whole = ended.session.line();
        whole.starts_with(line) && whole != *line && !saved.comes_from(ended.line_digest())
    })
}

/// What one copy of a game was told, the player knows in all.
fn share_help<G: GameType>(copies: &mut [GameCopy<G>], merged: &GameStore<G>) {
    let Some(first) = copies.first().map(|copy| &copy.saved) else { return };
    let marked = (1..=u8::MAX).take_while(|&help| merged.tombstones.has(first.help_mark(help)));
    let all = copies.iter().map(|copy| &copy.saved).chain(merged.history.endings_of(first));
    let help = all.map(|saved| saved.session.help()).chain(marked).max().unwrap_or(0);
    copies.iter_mut().for_each(|copy| copy.saved.session.raise_help_to(help));
}
