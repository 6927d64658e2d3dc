//! The coach's hints, which every match-3 game keeps beside it.

use serde::{Deserialize, Serialize};

use crate::jobs::{Control, Finding, Work};
use crate::profile::Profile;
use crate::protocol::{Advice, ErrorCode, Failure, JobResult};

const HINTS_A_GAME: u8 = 3;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Hints {
    pub used: u8,
    /// The hint paid for since the last move.
    pub advice: Option<Advice>,
}

impl Hints {
    pub fn left(&self) -> u8 {
        HINTS_A_GAME - self.used
    }

    pub fn note_move(&mut self) {
        self.advice = None;
    }

    /// Takes account of another copy of the same game.
    pub fn raise_to(&mut self, other: &Self) {
        self.used = self.used.max(other.used);
    }

    pub fn check(&self, is_legal: impl FnOnce(&Advice) -> bool) -> Result<(), &'static str> {
        match &self.advice {
            _ if self.used > HINTS_A_GAME => Err("more hints were used than a game has"),
            Some(_) if self.used == 0 => Err("the advice was not paid for"),
            Some(advice) if !is_legal(advice) => Err("the advice is not a legal move"),
            _ => Ok(()),
        }
    }

    /// `advise` asks the coach, and `find` finds these hints again when it is time to pay.
    pub fn plan(
        &self,
        advise: impl FnOnce(&Control) -> Option<Advice> + Send + 'static,
        find: impl FnOnce(&mut Profile) -> Result<&mut Self, Failure> + Send + 'static,
    ) -> Result<Work, Failure> {
        if let Some(advice) = self.advice.clone() {
            let paid = JobResult::Hint { advice, hints_left: self.left() };
            return Ok(Box::new(|_| Some(Finding::Report(paid))));
        }
        self.ensure_one_is_left()?;
        Ok(Box::new(|control| {
            let advice = advise(control)?;
            Some(Finding::change(|profile| find(profile)?.pay_for(advice)))
        }))
    }

    fn pay_for(&mut self, advice: Advice) -> Result<JobResult, Failure> {
        self.ensure_one_is_left()?;
        self.used += 1;
        self.advice = Some(advice.clone());
        Ok(JobResult::Hint { advice, hints_left: self.left() })
    }

    fn ensure_one_is_left(&self) -> Result<(), Failure> {
        if self.left() == 0 {
            let detail = format!("all {HINTS_A_GAME} hints have been used");
            return Err(Failure::new(ErrorCode::NoHintsLeft, detail));
        }
        Ok(())
    }
}
