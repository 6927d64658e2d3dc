//! The coach's hints, which every match-3 game keeps beside it.

use serde::{Deserialize, Serialize};

use crate::protocol::{Advice, ErrorCode, Failure};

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
    pub fn raise_to(&mut self, used: u8) {
        self.used = used.clamp(self.used, HINTS_A_GAME);
    }

    pub fn check(&self, is_legal: impl FnOnce(&Advice) -> bool) -> Result<(), &'static str> {
        match &self.advice {
            _ if self.used > HINTS_A_GAME => Err("more hints were used than a game has"),
            Some(_) if self.used == 0 => Err("the advice was not paid for"),
            Some(advice) if !is_legal(advice) => Err("the advice is not a legal move"),
            _ => Ok(()),
        }
    }

    pub fn pay_for(&mut self, advice: Advice) -> Result<(), Failure> {
        self.ensure_available()?;
        if self.advice.is_none() {
            self.used += 1;
            self.advice = Some(advice);
        }
        Ok(())
    }

    /// Asking again before moving is free.
    pub fn ensure_available(&self) -> Result<(), Failure> {
        if self.left() == 0 && self.advice.is_none() {
            let detail = format!("all {HINTS_A_GAME} hints have been used");
            return Err(Failure::new(ErrorCode::NoHintsLeft, detail));
        }
        Ok(())
    }
}
