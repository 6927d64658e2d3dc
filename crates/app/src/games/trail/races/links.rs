//! Reading, accepting and sending a run on a week's trail.

use menagerie_link::{Fault, TrailRun};

use super::{Race, Rival};
use crate::games::Games;
use crate::games::friends::Postmark;
use crate::games::trail::week::Week;
use crate::host::Now;
use crate::protocol::{Accepted, Date, ErrorCode, Failure, GameId, Offer, TrailNews};

impl Games {
    pub(in crate::games) fn trail_offer(
        &self,
        run: &TrailRun,
        from: Postmark,
    ) -> Result<Offer, Failure> {
        let week = Week::numbered(run.week).ok_or(Fault::Altered)?;
        let news = match self.race_in_link(run, from, 0) {
            _ if from.is_own() => TrailNews::Own,
            None => TrailNews::Unchecked,
            Some(arriving) => {
                let known = self.trail_races.get(arriving.id());
                let race = self.trail_races.with_news(arriving);
                TrailNews::Checked {
                    race: Box::new(self.trail_race_view(&race, Some(from.today))),
                    is_answer: arriving.is_answered,
                    is_known: known.is_ok_and(|known| known.rival >= arriving.rival),
                }
            }
        };
        Ok(Offer::Trail { week: week.monday(), news })
    }

    pub(in crate::games) fn accept_trail_run(
        &mut self,
        run: &TrailRun,
        from: Postmark,
        now: &Now,
    ) -> Result<Accepted, Failure> {
        let arriving = self.race_in_link(run, from, now.time()).filter(|_| !from.is_own());
        let refusal = || Failure::not_allowed("the run is the player's own, or is unchecked");
        let race = self.trail_races.with_news(arriving.ok_or_else(refusal)?);
        self.trail_races.take_in(race);
        Ok(Accepted::Trail { id: race.id() })
    }

    /// The player's best run of a week, for whoever takes it up.
    pub(in crate::games) fn send_week_trail(
        &mut self,
        day: Date,
        now: &Now,
    ) -> Result<TrailRun, Failure> {
        let week = Week::try_from(day).map_err(|why| Failure::new(ErrorCode::OutOfRange, why))?;
        self.send_best_run(Race { week, rival: None, is_answered: false, at: 0, toggles: 0 }, now)
    }

    /// The player's answer to a friend, or their own challenge again.
    pub(in crate::games) fn send_trail_race(
        &mut self,
        id: GameId,
        now: &Now,
    ) -> Result<TrailRun, Failure> {
        let race = *self.trail_races.get(id)?;
        self.send_best_run(Race { is_answered: race.rival.is_some(), ..race }, now)
    }

    fn send_best_run(&mut self, race: Race, now: &Now) -> Result<TrailRun, Failure> {
        let refusal = || Failure::not_allowed("only a finished run, and no little one's, is sent");
        let words = self.trails.stats.best_turns(race.week).ok_or_else(refusal)?;
        let turns = words.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        self.trail_races.take_in(self.trail_races.with_news(Race { at: now.time(), ..race }));
        Ok(TrailRun { week: race.week.number(), turns, answers: race.rival.map(|it| it.id.0) })
    }

    /// An answer to somebody else is as good a challenge as any. `None` until the run is checked.
    fn race_in_link(&self, run: &TrailRun, from: Postmark, at: u64) -> Option<Race> {
        Some(Race {
            week: Week::numbered(run.week)?,
            rival: Some(Rival { id: from.sender, best: self.trail_races.checked_score(run)? }),
            is_answered: run.answers.is_some_and(|id| from.is_players(id)),
            at,
            toggles: 0,
        })
    }
}
