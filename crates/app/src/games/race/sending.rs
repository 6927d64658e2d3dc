//! Sending a finished game as a challenge, and a finished race as its answer.

use menagerie_link::Challenge;

use super::entry::Race;
use super::play::run_of;
use super::run::Run;
use super::store::Races;
use crate::games::play::AnyGame;
use crate::games::{Games, daily, journey, match3};
use crate::host::Now;
use crate::protocol::{Failure, GameId, GameRef};

impl Games {
    /// The same game makes the same challenge, from its slot or from the history.
    pub(in crate::games) fn send_challenge(
        &mut self,
        game: GameRef,
        now: &Now,
    ) -> Result<Challenge, Failure> {
        let (GameId(challenge), date, mine) = match self.find(game)? {
            AnyGame::Match3(saved) if match3::view::challenge(saved).is_some() => {
                let session = &saved.session;
                (saved.id, None, Run::classic(session.game.clone(), session.hints.used))
            }
            AnyGame::Daily(saved) if daily::view::challenge(saved).is_some() => {
                (saved.id, Some(saved.session.game.date), run_of(saved))
            }
            AnyGame::Journey(saved) if journey::view::challenge(saved).is_some() => {
                let session = &saved.session;
                (saved.id, None, Run::level(session.game.clone(), session.hints.used))
            }
            _ => {
                let detail = "a challenge is a finished game of Classic, a day's first attempt or a \
                    level, and not practice, a little one's or a lost try at a built level";
                return Err(Failure::not_allowed(detail));
            }
        };
        let (is_challenger, is_answered, at) = (true, false, now.time());
        let race = Race { challenge, date, is_challenger, mine, rival: None, is_answered, at };
        let link = race.to_link();
        self.races.add(race)?;
        Ok(link)
    }
}

impl Races {
    /// The player's answer, or their own challenge again.
    pub fn send(&mut self, id: GameId, now: &Now) -> Result<Challenge, Failure> {
        let race = self.get_mut(id)?;
        if !race.is_over() || (race.is_challenger && race.rival.is_some()) {
            return Err(Failure::not_allowed("only a challenge or a finished race can be sent"));
        }
        if !race.is_challenger && !race.is_answered {
            (race.is_answered, race.at) = (true, now.time());
        }
        Ok(race.to_link())
    }
}
