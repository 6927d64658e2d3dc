//! When a puzzle comes back, which follows from the days on which it was tried.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::protocol::{Date, MistakeStage};

/// The days until it is due: after a miss, and after one clean solve. A second retires it.
const GAPS: [i64; 2] = [1, 3];
/// Only the last two decide anything. The rest are spare, for a clock that was once set ahead.
const MOST_TRIES: usize = 6;

/// Of two on one day, the greater stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Try {
    Solved,
    /// A wrong move, or a hint.
    Missed,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tries(BTreeMap<Date, Try>);

impl Tries {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn stage(&self, today: Date) -> MistakeStage {
        // Tomorrow has begun in some zone. A try that is any later came from a wrong clock.
        let past = || self.0.range(..=today.plus(1)).rev();
        let Some((&last, _)) = past().next() else { return MistakeStage::Due };
        let solves = past().take_while(|&(_, &result)| result == Try::Solved).count();
        match GAPS.get(solves).map(|&gap| last.plus(gap)) {
            None => MistakeStage::Retired,
            Some(on) if on <= today => MistakeStage::Due,
            Some(on) => {
                MistakeStage::Waiting { on, days: on.days_since(today) as u32, clean: solves > 0 }
            }
        }
    }

    /// A try counts only if the puzzle is due, so a solve that follows a miss does not.
    pub fn note(&mut self, day: Date, result: Try) {
        if self.stage(day) == MistakeStage::Due {
            self.merge(Self([(day, result)].into()));
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (day, result) in other.0 {
            let known = self.0.entry(day).or_insert(result);
            *known = result.max(*known);
        }
        while self.0.len() > MOST_TRIES {
            self.0.pop_first();
        }
    }
}
