//! Starting, changing and showing the games of any one type.

use super::game_type::{Answer, GameType, SavedGame, Script, Session, Stats};
use super::history::History;
use super::slots::Slots;
use crate::host::Now;
use crate::protocol::{Action, ErrorCode, Failure, GameId, GameSummary, IfExists, Response};

/// All that a profile holds of one type of game.
#[derive(Clone)]
pub struct GameStore<G: GameType> {
    pub slots: Slots<G>,
    pub history: History<G>,
    pub stats: G::Stats,
}

impl<G: GameType> Default for GameStore<G> {
    fn default() -> Self {
        Self { slots: Slots::default(), history: History::default(), stats: G::Stats::default() }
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
        session: G::Session,
        if_exists: IfExists,
        now: &mut Now,
    ) -> Answer {
        self.make_room(slot, if_exists)?;
        let (id, changes) = (GameId(now.seed(None) as u32), session.moves_played());
        self.slots.put(SavedGame { slot, id, revision: 0, changes, session });
        self.open(slot)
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
        let (id, was_over) = (saved.id, saved.session.is_over());
        let script = change(&mut saved.session)?;
        saved.revision = saved.revision.wrapping_add(1);
        saved.changes = saved.changes.saturating_add(1);

        if was_over {
            self.take_back(id);
        }
        let saved = self.slots.get(slot)?;
        G::record(saved, &mut self.stats, now.time());
        self.history.add(saved, now.time());
        Ok(G::show(saved, &self.stats, script))
    }

    pub fn list_in_progress(&self) -> Vec<GameSummary> {
        self.slots.in_progress().map(G::summary).collect()
    }

    /// Forgets that a game ever ended.
    pub(super) fn take_back(&mut self, game: GameId) {
        self.history.remove(game);
        self.stats.take_back(game);
    }
}
