//! One race: a challenge, the player's game on its board, and a friend's.

use std::ops::Not;

use menagerie_link::{Board, Challenge};
use menagerie_match3::PlayError;
use serde::{Deserialize, Serialize};

use super::run::Run;
use crate::games::tiles::board::failure;
use crate::host::{LATEST_TIME, PlayerId};
use crate::protocol::{Date, Failure, GameId, RaceBoard, Verdict};
use crate::store::{Answer, at_most, crc32};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Race {
    /// The id that its links have.
    pub challenge: u32,
    /// Of a daily board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_challenger: bool,
    /// On a friend's daily board it has no moves, until the day's attempt ends and is copied here.
    pub mine: Run,
    /// A challenge that the player has sent has none. Each answer to it is a race of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// Whether the player's answer has gone out, after which their game never changes.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_answered: bool,
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    pub at: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Rival {
    pub id: PlayerId,
    pub run: Run,
}

/// All that outlasts a finished race's row. Of two copies, the greater stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    is_answered: bool,
    /// The friend's, so that the player's better copy is the greater.
    their_verdict: Verdict,
    pub friend: PlayerId,
    /// The player's own challenge, if this was an answer to it.
    pub answers: Option<GameId>,
    /// Of a daily board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
}

impl Outcome {
    pub fn verdict(self) -> Verdict {
        match self.their_verdict {
            Verdict::Win => Verdict::Loss,
            Verdict::Draw => Verdict::Draw,
            Verdict::Loss => Verdict::Win,
        }
    }
}

/// Names a challenge by its game and not by its sender, who may come under another id. Ids are
/// saved, so the texts that they are made from must stay the same.
#[derive(Clone, Copy)]
pub struct ChallengeKey(u32);

impl ChallengeKey {
    pub fn of(challenge: u32, challengers: &Run) -> Self {
        Self(crc32(&format!("{challenge} {}", challengers.line().join(" "))))
    }

    pub fn received(self) -> GameId {
        GameId(self.0)
    }

    pub fn sent(self) -> GameId {
        GameId(crc32(&format!("{} sent", self.0)))
    }

    pub fn answered_by(self, friend: PlayerId) -> GameId {
        GameId(crc32(&format!("{} answered by {}", self.0, friend.0)))
    }
}

impl Race {
    pub fn key(&self) -> ChallengeKey {
        let theirs = self.theirs().filter(|_| !self.is_challenger);
        ChallengeKey::of(self.challenge, theirs.unwrap_or(&self.mine))
    }

    pub fn id(&self) -> GameId {
        match &self.rival {
            None => self.key().sent(),
            Some(rival) if self.is_challenger => self.key().answered_by(rival.id),
            Some(_) => self.key().received(),
        }
    }

    pub fn theirs(&self) -> Option<&Run> {
        self.rival.as_ref().map(|rival| &rival.run)
    }

    pub fn board(&self) -> RaceBoard {
        self.date.map_or_else(|| self.mine.board(), |date| RaceBoard::Daily { date })
    }

    /// Whether the player's game is over. The friend's always is.
    pub fn is_over(&self) -> bool {
        self.is_whole(&self.mine)
    }

    /// The day whose first attempt has yet to become the player's game.
    pub fn awaited_day(&self) -> Option<Date> {
        self.date.filter(|_| !self.is_over())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let rival = self.rival.as_ref().filter(|_| self.is_over())?;
        Some(Outcome {
            is_answered: self.is_answered,
            their_verdict: Verdict::comparing(rival.run.standing(), self.mine.standing()),
            friend: rival.id,
            answers: self.is_challenger.then(|| self.key().sent()),
            date: self.date,
        })
    }

    pub fn show(&self) -> Answer {
        self.ensure_own_board()?;
        Ok(self.mine.show(self.id(), self.is_over(), Vec::new()))
    }

    /// Refuses a move or a hint, unless the player's game is here and goes on from this revision.
    pub fn ensure_playable(&self, revision: u32) -> Result<(), Failure> {
        self.ensure_own_board()?;
        self.mine.ensure_revision(revision)?;
        if self.is_over() { Err(failure(PlayError::GameOver)) } else { Ok(()) }
    }

    /// The player's challenge, or their answer with the challenge that it answers.
    pub fn to_link(&self) -> Challenge {
        let (board, run) = self.mine.to_link();
        let board = self.date.map_or(board, |date| Board::Daily { day: date.unix_day() });
        let answers = self.rival.as_ref().map(|rival| (rival.id.0, rival.run.to_link().1));
        Challenge { id: self.challenge, board, run, answers }
    }

    /// Takes in another copy. A finished game stands before an unfinished one, one that was sent
    /// before one that was not, and then the better or the longer.
    pub fn merge(&mut self, other: Self) {
        let hints = self.mine.hints().max(other.mine.hints());
        if other.rank() > self.rank() {
            *self = other;
        }
        self.mine.raise_hints_to(hints);
    }

    /// Says what is wrong with one that came from a link or a file.
    pub fn validate(&self) -> Result<(), &'static str> {
        let require = |holds: bool, otherwise| holds.then_some(()).ok_or(otherwise);
        self.mine.validate()?;
        let board = self.mine.to_link().0;
        if let Some(date) = self.date {
            let seed = Board::Daily { day: date.unix_day() }.seed();
            require(board == Board::Classic { seed }, "the game is another day's")?;
        }
        require(
            self.is_over() || !(self.is_challenger || self.is_answered),
            "it was not finished",
        )?;
        let Some(theirs) = self.theirs() else {
            return require(self.is_challenger, "nobody sent the challenge");
        };
        theirs.validate()?;
        require(theirs.to_link().0 == board, "the games are on different boards")?;
        require(self.is_whole(theirs), "the friend's game is not finished")?;
        let [challengers, racers] =
            if self.is_challenger { [&self.mine, theirs] } else { [theirs, &self.mine] };
        require(challengers.is_extended() || !racers.is_extended(), "the extra moves were not due")
    }

    /// Only a daily attempt can be ended early.
    fn is_whole(&self, run: &Run) -> bool {
        run.is_played_out() || (self.date.is_some() && run.moves() > 0)
    }

    /// A second board for the same day would be practice before the attempt that counts.
    fn ensure_own_board(&self) -> Result<(), Failure> {
        match self.awaited_day() {
            Some(date) => Err(Failure::not_allowed(format!("the race is the attempt at {date}"))),
            None => Ok(()),
        }
    }

    fn rank(&self) -> impl Ord + use<> {
        let Self { mine, rival, at, .. } = self;
        let progress =
            if self.is_over() { mine.standing() } else { (false, false, mine.moves().into()) };
        let advice = mine.advice().map(|advice| (advice.from.clone(), advice.to.clone()));
        let rival = rival.as_ref().map(|rival| (rival.id, rival.run.line(), rival.run.hints()));
        (self.outcome(), progress, mine.line(), advice, rival, *at)
    }
}
