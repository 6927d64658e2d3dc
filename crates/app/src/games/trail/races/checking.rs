//! Replaying the run in a friend's link. It is a job, since the trail's levels have to be made.

use menagerie_link::{Content, Fault, Link, TrailRun};
use serde::{Deserialize, Serialize};

use super::TrailRaces;
use crate::games::trail::session::score_of;
use crate::games::trail::week::Week;
use crate::host::Control;
use crate::protocol::{Failure, Response, RunScore};
use crate::store::Answer;

/// A week, and the turns of a run as words.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Work(Week, String);

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Legal(Checked),
    IllegalTurn(u32),
    Unfinished,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Checked(Work, RunScore);

impl Work {
    pub fn on_link_in(text: &str) -> Result<Self, Failure> {
        match Link::find(text)?.content {
            Content::Trail(run) => Ok(Self::of(&run)?),
            Content::Jungle(_) | Content::Challenge(_) | Content::Level(_) | Content::Study(_) => {
                Err(Failure::not_allowed("only a trail's link needs checking"))
            }
        }
    }

    pub fn run(self, control: &Control) -> Option<Outcome> {
        let turns = self.1.split_whitespace().map(str::parse).collect::<Result<_, _>>().ok()?;
        let run = TrailRun { week: self.0.number(), turns, answers: None };
        Some(match run.replay(control.stop, control.progress)? {
            Ok(run) => Outcome::Legal(Checked(self, score_of(&run))),
            Err(Fault::IllegalMove(number)) => Outcome::IllegalTurn(number),
            Err(_) => Outcome::Unfinished,
        })
    }

    fn of(run: &TrailRun) -> Result<Self, Fault> {
        let words: Vec<_> = run.turns.iter().map(ToString::to_string).collect();
        Ok(Self(Week::numbered(run.week).ok_or(Fault::Altered)?, words.join(" ")))
    }
}

impl TrailRaces {
    pub fn hold(&mut self, outcome: Outcome) -> Answer {
        match outcome {
            Outcome::Legal(checked) => self.checked = Some(checked),
            Outcome::IllegalTurn(number) => return Err(Fault::IllegalMove(number).into()),
            Outcome::Unfinished => return Err(Fault::Altered.into()),
        }
        Ok(Response::Done)
    }

    /// What a run has come to, if it is the one that was last replayed.
    pub(super) fn checked_score(&self, run: &TrailRun) -> Option<RunScore> {
        let Checked(work, score) = self.checked.as_ref()?;
        Work::of(run).is_ok_and(|it| it == *work).then_some(*score)
    }
}
