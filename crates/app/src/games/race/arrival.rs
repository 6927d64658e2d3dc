//! What a link with a challenge or an answer is to the player, and taking it in.

use menagerie_link::{self as link, Board, Challenge, Fault};

use super::entry::{ChallengeKey, Race, Rival};
use super::run::Run;
use crate::games::friends::Postmark;
use crate::games::{Games, daily};
use crate::host::Now;
use crate::name::tidy_title;
use crate::protocol::{Accepted, ChallengeNews, Date, DayState, Failure, Offer};

impl Games {
    pub(in crate::games) fn challenge_offer(
        &self,
        challenge: &Challenge,
        from: Postmark,
    ) -> Result<Offer, Failure> {
        let arriving = self.race_in(challenge, from)?;
        let (news, opened) = self.judge(challenge, &arriving, from);
        let race = opened.map(|race| Box::new(self.race_view(race, Some(from.today))));
        Ok(Offer::Challenge {
            news,
            is_answer: arriving.is_challenger,
            is_own_level: matches!(&challenge.board, Board::Level { level, .. } if self.workshop.has_draft_of(level)),
            board: arriving.board(),
            race,
        })
    }

    pub(in crate::games) fn accept_challenge(
        &mut self,
        challenge: &Challenge,
        from: Postmark,
        now: &Now,
    ) -> Result<Accepted, Failure> {
        let arriving = Race { at: now.time(), ..self.race_in(challenge, from)? };
        let (news, opened) = self.judge(challenge, &arriving, from);
        let refusal = || Failure::not_allowed(format!("the link opens no race here: {news:?}"));
        let race = opened.cloned().ok_or_else(refusal)?;
        let (id, stage) = (race.id(), self.stage_of(&race, Some(from.today)));
        self.races.add(race)?;
        Ok(Accepted::Challenge { id, stage })
    }

    /// The race that a link would bring, if it is new and meant for this player.
    fn race_in(&self, challenge: &Challenge, from: Postmark) -> Result<Race, Fault> {
        let Challenge { id, board, run, answers } = challenge;
        let date = match *board {
            Board::Daily { day } if daily::has_board(Date::from_unix_day(day)) => {
                Some(Date::from_unix_day(day))
            }
            Board::Daily { .. } => return Err(Fault::Altered),
            Board::Classic { .. } | Board::Level { .. } => None,
        };
        if let Board::Level { level, .. } = board
            && level.title().is_some_and(|title| !tidy_title(title).is_ok_and(|it| it == title))
        {
            return Err(Fault::Altered);
        }
        let mine = answers.as_ref().map_or_else(link::Run::default, |(_, run)| run.clone());
        let mut race = Race {
            challenge: *id,
            date,
            is_challenger: answers.is_some(),
            mine: Run::replay(board, &mine)?,
            rival: Some(Rival { id: from.sender, run: Run::replay(board, run)? }),
            is_answered: false,
            at: 0,
        };
        race.validate().map_err(|_| Fault::Altered)?;
        race.copy_attempt(&self.daily);
        Ok(race)
    }

    /// Also gives the race that accepting the link opens, if there is one.
    fn judge<'a>(
        &'a self,
        challenge: &Challenge,
        arriving: &'a Race,
        from: Postmark,
    ) -> (ChallengeNews, Option<&'a Race>) {
        let (races, key) = (&self.races, arriving.key());
        let Some((challenger, _)) = challenge.answers else {
            return if from.is_own() || races.knows(key.sent()) {
                (ChallengeNews::OwnChallenge, races.get(key.sent()).ok())
            } else if self.has_sent(key) {
                (ChallengeNews::Claimed, None)
            } else if let Ok(known) = races.get(key.received()) {
                (ChallengeNews::KnownChallenge, Some(known))
            } else if races.knows(key.received()) {
                (ChallengeNews::Removed, None)
            } else if let Some(answer) = races.answer_on_day_of(arriving) {
                (ChallengeNews::SameDay, Some(answer))
            } else {
                (ChallengeNews::NewChallenge, Some(arriving))
            };
        };
        let is_challenger = from.is_players(challenger) || self.has_sent(key);
        let is_locked = |date| daily::state(&self.daily, date, from.today) == DayState::Locked;
        if from.is_own() {
            (ChallengeNews::OwnAnswer, races.get(key.received()).ok())
        } else if let Ok(known) = races.get(arriving.id()) {
            let is_same = known.theirs().map(Run::line) == arriving.theirs().map(Run::line);
            let news =
                if is_same { ChallengeNews::KnownAnswer } else { ChallengeNews::SecondAnswer };
            (news, Some(known))
        } else if races.knows(arriving.id()) {
            (ChallengeNews::Removed, None)
        } else if !is_challenger && races.knows(key.received()) {
            (ChallengeNews::SomeoneElses, None)
        } else if arriving.date.is_some_and(is_locked) {
            (ChallengeNews::TooEarly, None)
        } else if self.has_sent(key) {
            // The player's id alone would let a friend put a poorer game in the place of theirs.
            (ChallengeNews::NewAnswer, Some(arriving))
        } else {
            (ChallengeNews::Unclaimed, Some(arriving))
        }
    }

    /// A player who has claimed an answer has said that the challenge is theirs.
    fn has_sent(&self, key: ChallengeKey) -> bool {
        self.races.knows(key.sent()) || self.races.answers_to(key.sent()) > 0
    }
}
