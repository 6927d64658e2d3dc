//! The job that measures a level, one round at a time.

use menagerie_match3::journey::Level;
use menagerie_match3::journey::workshop::{Tally, measure};
use serde::{Deserialize, Serialize};

use super::Workshop;
use crate::host::Control;
use crate::protocol::{BuiltId, Failure, Prover};
use crate::store::{Stamp, crc32};

/// A round to do, perhaps as JSON.
#[derive(Serialize, Deserialize)]
pub struct Round {
    id: BuiltId,
    /// The level's number and text.
    file: (u32, String),
    /// `None` if none is left to do.
    number: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    id: BuiltId,
    rounds: u32,
    tally: Option<Tally>,
    win: Option<String>,
}

impl Workshop {
    pub fn next_round(&self, id: BuiltId) -> Result<Round, Failure> {
        let built = self.get(id)?;
        let (level, findings) = (built.level()?, &built.findings);
        let number = findings.needs_measuring().then_some(findings.rounds);
        Ok(Round { id, file: (level.number(), level.text().to_owned()), number })
    }

    /// It changes with the play, so that a new title does not stop a job.
    pub fn stamp(&self, id: BuiltId) -> Option<Stamp> {
        Some(Stamp::of_level(id, crc32(self.get(id).ok()?.play())))
    }

    pub fn take_in_round(&mut self, outcome: Outcome) -> Result<BuiltId, Failure> {
        let Outcome { id, rounds, tally, win } = outcome;
        let built = self.get_mut(id)?;
        // An import may have brought a later round meanwhile.
        if rounds > built.findings.rounds {
            (built.findings.rounds, built.findings.tally) =
                (rounds, tally.or(built.findings.tally));
        }
        if let Some(win) = win.and_then(|win| win.parse().ok()) {
            built.prove(Prover::Computer, &win);
        }
        Ok(id)
    }
}

impl Round {
    pub fn run(self, control: &Control) -> Option<Outcome> {
        let Self { id, file, number } = self;
        let Some(number) = number else {
            return Some(Outcome { id, rounds: 0, tally: None, win: None });
        };
        let found = measure(&Level::parse(file.0, &file.1).ok()?, number, control.stop)?;
        let win = found.win.map(|win| win.to_string());
        Some(Outcome { id, rounds: number + 1, tally: found.tally, win })
    }
}
