//! Playing a race, on its own board or as the day's attempt.

use super::entry::Race;
use super::run::Run;
use super::store::Races;
use crate::games::Games;
use crate::games::daily::{self, Daily};
use crate::host::Now;
use crate::protocol::{Action, Advice, Failure, GameId, IfExists, RaceStage, Today};
use crate::store::{Answer, GameStore, SavedGame};

impl Games {
    /// Goes back to the player's game as it stands. Nothing starts a race again.
    pub(in crate::games) fn resume_race(
        &mut self,
        id: GameId,
        today: Today,
        now: &mut Now,
    ) -> Answer {
        let race = self.races.get(id)?;
        match race.awaited_day() {
            Some(_) if self.stage_of(race, None) == RaceStage::Forgotten => {
                Err(Failure::not_allowed("the day's attempt is no longer kept"))
            }
            Some(date) => daily::start(&mut self.daily, date, today, IfExists::Continue, now),
            None => race.show(),
        }
    }
}

impl Races {
    pub fn act(&mut self, id: GameId, revision: u32, action: &Action, now: &Now) -> Answer {
        let race = self.get_mut(id)?;
        race.ensure_playable(revision)?;
        // Both players have the same number of moves.
        let has_extra_moves = race.theirs().is_some_and(Run::is_extended);
        let script = race.mine.play(action, has_extra_moves)?;
        race.at = now.time();
        Ok(race.mine.show(id, race.is_over(), script))
    }

    pub fn give_hint(&mut self, id: GameId, advice: Advice) -> Answer {
        let race = self.get_mut(id)?;
        race.mine.pay_for_hint(advice)?;
        race.show()
    }

    /// Called whenever a daily attempt may have ended, since the history keeps only the last few.
    pub fn copy_attempts(&mut self, daily: &GameStore<Daily>) {
        self.iter_mut().for_each(|race| race.copy_attempt(daily));
    }
}

impl Race {
    /// Until the answer is sent, a better first attempt from another device takes the place of this one.
    pub(super) fn copy_attempt(&mut self, daily: &GameStore<Daily>) {
        let Some(date) = self.date.filter(|_| !self.is_challenger && !self.is_answered) else {
            return;
        };
        for attempt in daily::finished_attempts(daily, date) {
            self.merge(Self { mine: run_of(attempt), ..self.clone() });
        }
    }
}

pub(super) fn run_of(SavedGame { session, .. }: &SavedGame<Daily>) -> Run {
    Run::classic(session.game.game.clone(), session.hints.used)
}
