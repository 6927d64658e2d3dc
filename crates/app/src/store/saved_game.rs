//! A session with its identity.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::counts::Finish;
use super::digest::Digest;
use super::game_type::{GameType, Session};
use super::lineage::Lineage;
use crate::host::{DeviceId, Now};
use crate::protocol::{BuiltId, ErrorCode, Failure, GameId, GameState, GameSummary};

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedGame<G: GameType> {
    /// Where it is or was played.
    pub slot: G::Slot,
    /// Every copy of the game has it, even those that have parted.
    pub id: GameId,
    /// The id that the player's lists use, where another copy has the game's own.
    #[serde(skip)]
    pub(super) alias: Option<GameId>,
    /// Counts on from one game to the next, so that a request meant for an earlier game is stale.
    pub revision: u32,
    /// How often this copy has changed. It tells a state that an undo has come back to from the
    /// first time, and says nothing of how far the game has come.
    #[serde(default)]
    pub(super) changes: u32,
    #[serde(default, skip_serializing_if = "Lineage::is_empty")]
    pub(super) lineage: Lineage,
    #[serde(flatten)]
    pub session: G::Session,
}

/// Tells one state of one game from every other on this device.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp(GameId, u32);

impl Stamp {
    /// The same for a built level, by a digest of how it plays.
    pub fn of_level(BuiltId(id): BuiltId, play: u32) -> Self {
        Self(GameId(id), play)
    }

    /// Tells only the game from every other.
    pub fn at_any_revision(self) -> Self {
        Self(self.0, 0)
    }
}

/// Refuses a request from a player who saw the game as it no longer is.
pub fn ensure_revision(current: u32, seen: u32) -> Result<(), Failure> {
    let stale = || format!("the game is at revision {current}, not {seen}");
    (current == seen).then_some(()).ok_or_else(|| Failure::new(ErrorCode::Stale, stale()))
}

impl<G: GameType> SavedGame<G> {
    pub fn new(slot: G::Slot, id: GameId, session: G::Session) -> Self {
        let (changes, lineage) = (session.moves_played(), Lineage::unshared());
        Self { slot, id, alias: None, revision: 0, changes, lineage, session }
    }

    pub fn listed_id(&self) -> GameId {
        self.alias.unwrap_or(self.id)
    }

    pub fn stamp(&self) -> Stamp {
        Stamp(self.id, self.revision)
    }

    pub fn state(&self) -> GameState {
        GameState {
            id: self.listed_id(),
            game: self.slot.into(),
            revision: self.revision,
            is_over: self.session.is_over(),
            in_progress: self.session.is_in_progress(),
        }
    }

    /// A summary with only the fields that every game has.
    pub fn bare_summary(&self) -> GameSummary {
        GameSummary::new(self.listed_id(), self.slot.into(), self.session.moves_played())
    }

    pub fn ensure_revision(&self, revision: u32) -> Result<(), Failure> {
        ensure_revision(self.revision, revision)
    }

    /// What the stats need in order to count the game as ending here and now.
    pub fn finish(&self, now: &Now) -> Finish {
        Finish {
            at: now.time(),
            device: now.device,
            counted_by: self.lineage.counted_by,
            ending: self.line_digest(),
            result_is_shared: self.lineage.is_shared,
            may_have_copies: self.lineage.may_have_copies(),
            is_counted_already: false,
            is_from_old_format: self.is_as_migrated(),
        }
    }

    /// Notes that the session has just changed from what it was `before`.
    pub(super) fn follow(&mut self, before: &Self) {
        self.revision = self.revision.wrapping_add(1);
        self.changes = self.changes.saturating_add(1);
        if std::mem::take(&mut self.lineage.is_shared) {
            if before.session.can_go_on() {
                self.lineage.add_ancestor(before.mark(), before.session.moves_played());
            } else if before.session.is_over() {
                // Whatever comes next, it must be known to have come after that ending.
                self.lineage.add_ancestor(before.line_digest(), 0);
            }
        }
        if G::Session::HAS_UNDO {
            let words = before.session.line().into_iter().zip(self.session.line()).skip(1);
            self.lineage.part_after(words.take_while(|(old, new)| old == new).count() as u32);
        }
    }

    /// The marks of the shared states that it has come from, and whose play it has all kept.
    pub(super) fn ancestors(&self) -> impl Iterator<Item = Digest> {
        let all = self.lineage.ancestors(self.session.moves_played());
        all.filter_map(|(mark, is_kept)| is_kept.then_some(mark))
    }

    /// The others that it has come from, of whose moves some have been undone.
    pub(super) fn undone_ancestors(&self) -> impl Iterator<Item = Digest> {
        let all = self.lineage.ancestors(self.session.moves_played());
        all.filter_map(|(mark, is_kept)| (!is_kept).then_some(mark))
    }

    pub(super) fn comes_from(&self, mark: Digest) -> bool {
        self.ancestors().any(|ancestor| ancestor == mark)
    }

    /// What every copy of one game has in common.
    pub(super) fn identity(&self) -> (G::Slot, GameId) {
        (self.slot, self.id)
    }

    /// Whether an undo on this device takes its result back.
    pub(super) fn is_result_of(&self, device: DeviceId) -> bool {
        // A result that has not left this process is its own, even if a failed save renamed it.
        !self.lineage.is_shared || self.lineage.counted_by.is_none_or(|counter| counter == device)
    }

    /// Whether it has not changed since it was read from format 1 or 2.
    pub(super) fn is_as_migrated(&self) -> bool {
        self.lineage.migrated_at == Some(self.changes)
    }

    /// Names the game and its moves, so two devices that end a game alike name the ending alike.
    pub(super) fn line_digest(&self) -> Digest {
        Digest::of(format_args!("{} {}", self.id.0, self.session.line().join(" ")))
    }

    /// Names this state of this copy on every device.
    pub(super) fn mark(&self) -> Digest {
        let ancestors = self.ancestors().chain(self.undone_ancestors());
        let ancestors: Vec<_> = ancestors.map(|mark| mark.0.to_string()).collect();
        let (line, moves) = (self.line_digest().0, self.session.moves_played());
        Digest::of(format_args!("{line} {moves} {} {}", self.changes, ancestors.join(" ")))
    }

    /// Names the fact that some copy of the game has had this much help.
    pub(super) fn help_mark(&self, help: u8) -> Digest {
        Digest::of(format_args!("{} {} help {help}", json!(self.slot), self.id.0))
    }
}
