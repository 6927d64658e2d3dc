//! Starting, changing and showing the games of any one type.

use super::counts::Finish;
use super::game_type::{Answer, GameType, Script, Session};
use super::history::{History, PastGame};
use super::old_formats::OldEndings;
use super::saved_game::SavedGame;
use super::slots::Slots;
use super::tombstones::Tombstones;
use crate::host::Now;
use crate::protocol::{Action, ErrorCode, Failure, GameId, GameSummary, IfExists, Response};

/// All that a profile holds of one type of game.
#[derive(Clone)]
pub struct GameStore<G: GameType> {
    pub slots: Slots<G>,
    pub history: History<G>,
    pub stats: G::Stats,
    /// Games that can go on, and that a merge found no slot for.
    pub(super) aside: Vec<SavedGame<G>>,
    /// Copies that a merge found to be the beginning of another. They wait unseen until the next
    /// play here, since a later merge may bring the news that the other was thrown away.
    pub(super) covered: Vec<SavedGame<G>>,
    pub(super) tombstones: Tombstones,
    pub(super) old_endings: OldEndings,
}

impl<G: GameType> Default for GameStore<G> {
    fn default() -> Self {
        Self {
            slots: Slots::default(),
            history: History::default(),
            stats: G::Stats::default(),
            aside: Vec::new(),
            covered: Vec::new(),
            tombstones: Tombstones::default(),
            old_endings: OldEndings::default(),
        }
    }
}

impl<G: GameType> GameStore<G> {
    /// Whether `start` should go back to the game in the slot, and not make a new one.
    pub fn resumes(
        &self,
        slot: G::Slot,
        if_exists: IfExists,
        is_the_same: impl FnOnce(&G::Session) -> bool,
    ) -> bool {
        let same = self.slots.get(slot).ok().filter(|saved| is_the_same(&saved.session));
        same.is_some_and(|saved| match if_exists {
            IfExists::Continue => !saved.session.is_over(),
            IfExists::Reopen => true,
            IfExists::Replace => false,
        })
    }

    /// The game in progress that a new one would replace. Only `Replace` is allowed to.
    pub fn make_room(
        &self,
        slot: G::Slot,
        if_exists: IfExists,
    ) -> Result<Option<&SavedGame<G>>, Failure> {
        match self.slots.in_progress_at(slot) {
            Some(saved) if if_exists != IfExists::Replace => Err(Failure {
                in_the_way: Some(Box::new(G::summary(saved))),
                ..Failure::new(ErrorCode::InTheWay, "a game in progress would be lost")
            }),
            replaced => Ok(replaced),
        }
    }

    pub fn start(
        &mut self,
        slot: G::Slot,
        mut session: G::Session,
        if_exists: IfExists,
        now: &mut Now,
    ) -> Answer {
        self.make_room(slot, if_exists)?;
        _ = self.discard(slot, now);
        G::prepare(&mut session, &self.stats);
        self.slots.put(SavedGame::new(slot, GameId(now.seed(None) as u32), session));
        self.open(slot)
    }

    pub fn discard(&mut self, slot: G::Slot, now: &Now) -> Result<(), Failure> {
        let old = self.slots.remove(slot)?;
        G::throw_away(&old, &mut self.stats, now.time());
        self.bury_covered(now);
        self.bury(&old, now);
        Ok(())
    }

    pub fn open(&self, slot: G::Slot) -> Answer {
        Ok(self.show(self.slots.get(slot)?))
    }

    pub fn show(&self, saved: &SavedGame<G>) -> Response {
        G::show(saved, &self.stats, Vec::new())
    }

    pub fn act(&mut self, slot: G::Slot, revision: u32, action: &Action, now: &Now) -> Answer {
        self.slots.get(slot)?.ensure_revision(revision)?;
        self.change(slot, now, |session| session.act(action))
    }

    /// The one way in which a game moves on, whether by the player or by the computer.
    pub fn change(
        &mut self,
        slot: G::Slot,
        now: &Now,
        change: impl FnOnce(&mut G::Session) -> Result<Script<G>, Failure>,
    ) -> Answer {
        let saved = self.slots.get_mut(slot)?;
        let before = saved.clone();
        let script = change(&mut saved.session)?;
        saved.follow(&before);
        let mut saved = saved.clone();

        self.bury_covered(now);
        if before.session.is_over() {
            self.take_back(&before, now);
        }
        self.record(&mut saved, now);
        if saved.session.moves_played() > before.session.moves_played() {
            G::count_move(slot, &mut self.stats, now.device);
        }
        if saved.session.is_over() && !saved.session.can_go_on() {
            self.bury(&saved, now);
        }
        self.note_help(&saved, now);
        let answer = G::show(&saved, &self.stats, script);
        *self.slots.get_mut(slot)? = saved;
        Ok(answer)
    }

    pub fn list_in_progress(&self) -> Vec<GameSummary> {
        self.slots.in_progress().map(G::summary).collect()
    }

    pub fn list_history(&self) -> Vec<GameSummary> {
        let summary = |past: &PastGame<G>| GameSummary {
            ended_at: Some(past.at),
            ..G::summary(&past.result)
        };
        self.history.iter().filter(|past| G::is_listed(&past.result, self)).map(summary).collect()
    }

    /// Updates the stats and the history, unless a redo has come again to an ending that stands.
    fn record(&mut self, saved: &mut SavedGame<G>, now: &Now) {
        let is_over = saved.session.is_over();
        let standing = is_over.then(|| self.history.entry_of(saved)).flatten().map(|past| past.by);
        let own = (is_over && G::Session::HAS_UNDO).then_some(now.device);
        saved.lineage.counted_by = standing.unwrap_or(own);
        saved.lineage.is_shared = standing.is_some();
        let finish = Finish { is_counted_already: standing.is_some(), ..saved.finish(now) };
        G::record(saved, &mut self.stats, finish);
        if standing.is_none() {
            self.history.add(saved, now.time());
        }
    }

    /// Forgets that a game ended, after an undo or an offer taken up.
    fn take_back(&mut self, ended: &SavedGame<G>, now: &Now) {
        if ended.is_result_of(now.device) {
            let finish = ended.finish(now);
            self.history.take_back(ended, finish);
            G::take_back(ended, &mut self.stats, finish);
        }
    }
}
