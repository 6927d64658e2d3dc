//! The analysis board's studies. Each is a tree of moves, in which the player moves both sides.
//!
//! `source.rs` opens one, `actions.rs` moves about in it and changes it, and `saving.rs` saves and
//! merges. Studies have no slots, and count for nothing.

mod actions;
mod links;
mod saving;
mod source;
mod view;

use menagerie_jungle::Game;
use menagerie_jungle::tree::Tree;
use serde::{Deserialize, Serialize};

use crate::host::{LATEST_TIME, Now};
use crate::protocol::{
    ErrorCode, Failure, GameId, MOST_STUDIES, MOST_STUDY_PLIES, Side, StudyOrigin,
};
use crate::store::{Digest, Tombstones, at_most};

/// Studies with nothing of the player's own last only so that Back and a reload can find them.
const MOST_UNKEPT: usize = 5;

#[derive(Clone, Default)]
pub struct Studies {
    /// The one that was opened or changed last comes last.
    all: Vec<Study>,
    /// The marks of shared states that have since been changed or deleted.
    tombstones: Tombstones,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Study {
    id: GameId,
    name: String,
    origin: StudyOrigin,
    near_side: Side,
    tree: Tree,
    /// Names the moves that it came with. `None` if even those are the player's own.
    given: Option<Digest>,
    /// They name this state on every device. A merge of copies that have parted has several.
    marks: Vec<Digest>,
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    changed_at: u64,
    /// Whether this state may exist elsewhere.
    #[serde(skip)]
    is_shared: bool,
    #[serde(skip)]
    revision: u32,
    /// The tree before its last change, if that deleted a branch.
    #[serde(skip)]
    before_deletion: Option<Tree>,
}

impl Study {
    /// The line from the start to the current node.
    pub fn game(&self) -> &Game {
        self.tree.game()
    }

    /// Whether it has anything of the player's own.
    fn is_kept(&self) -> bool {
        !self.name.is_empty() || self.given != Some(Digest::of(self.tree.moves()))
    }

    /// All that an edit can change.
    fn content(&self) -> String {
        format!("{}\n{}", self.name, self.tree.moves())
    }
}

impl Studies {
    pub fn get(&self, id: GameId) -> Result<&Study, Failure> {
        let missing = || Failure::new(ErrorCode::NoGame, "no such study is kept");
        self.all.iter().find(|study| study.id == id).ok_or_else(missing)
    }

    pub fn count(&self) -> usize {
        self.kept().count()
    }

    pub fn discard(&mut self, id: GameId, now: &Now) -> Result<(), Failure> {
        self.get(id)?;
        self.bury(id, now);
        self.all.retain(|study| study.id != id);
        Ok(())
    }

    fn kept(&self) -> impl Iterator<Item = &Study> {
        self.all.iter().filter(|study| study.is_kept())
    }

    /// Puts a study in the place of any earlier state of it. A refusal changes nothing.
    fn put(&mut self, mut study: Study, now: &Now) -> Result<&Study, Failure> {
        let (id, old) = (study.id, self.get(study.id).ok());
        let is_changed = old.is_none_or(|old| old.content() != study.content());
        study.revision = study.revision.wrapping_add(1);
        if is_changed {
            self.ensure_room(&study, old)?;
            let marks: Vec<_> = study.marks.iter().map(|mark| mark.0).collect();
            study.marks = vec![Digest::of(format_args!("{marks:?} {}", study.content()))];
            (study.changed_at, study.is_shared) = (now.time(), false);
            self.bury(id, now);
        }
        self.all.retain(|old| old.id != id);
        self.all.push(study);
        if is_changed {
            self.drop_old_unkept();
        }
        self.get(id)
    }

    fn ensure_room(&self, new: &Study, old: Option<&Study>) -> Result<(), Failure> {
        let had = old.map_or(0, |old| old.tree.count_plies());
        if new.tree.count_plies() > had.max(MOST_STUDY_PLIES) {
            let detail = format!("a study has at most {MOST_STUDY_PLIES} plies");
            return Err(Failure::new(ErrorCode::StudyFull, detail));
        }
        if new.is_kept() && !old.is_some_and(Study::is_kept) && self.count() >= MOST_STUDIES {
            let detail = format!("at most {MOST_STUDIES} studies are kept");
            return Err(Failure::new(ErrorCode::TooManyStudies, detail));
        }
        Ok(())
    }

    /// Notes that a study's state is about to go, so that no backup brings it back.
    fn bury(&mut self, id: GameId, now: &Now) {
        let shared = self.get(id).ok().filter(|old| old.is_shared && old.is_kept());
        let marks = shared.map(|old| old.marks.clone()).unwrap_or_default();
        self.tombstones.add(marks, now.time());
    }

    fn drop_old_unkept(&mut self) {
        let unkept = self.all.iter().rev().filter(|study| !study.is_kept());
        let old: Vec<_> = unkept.skip(MOST_UNKEPT).map(|study| study.id).collect();
        self.all.retain(|study| !old.contains(&study.id));
    }

    /// The first id from this one on that is free, or has the very study that is meant.
    fn id_for(&self, mut id: GameId, is_meant: impl Fn(&Study) -> bool) -> GameId {
        while self.get(id).is_ok_and(|other| !is_meant(other)) {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }
}
