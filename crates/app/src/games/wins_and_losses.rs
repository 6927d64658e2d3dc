//! Wins, draws and losses against each of a game's opponents.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::protocol::Verdict;
use crate::store::{Counts, Finish};

/// An opponent is anything that is saved as one word.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct WinsAndLosses(Counts);

impl WinsAndLosses {
    /// The wins, the draws and the losses.
    pub fn against(&self, opponent: impl Serialize) -> [u32; 3] {
        [Verdict::Win, Verdict::Draw, Verdict::Loss].map(|end| self.0.get(&key(&opponent, end)))
    }

    /// How many games ended so in formats 1 and 2.
    pub fn old(&self, opponent: impl Serialize, end: Verdict) -> u64 {
        self.0.old(&key(opponent, end))
    }

    pub fn add(&mut self, opponent: impl Serialize, end: Verdict, finish: Finish) {
        self.0.add(&key(opponent, end), finish);
    }

    pub fn take_back(&mut self, opponent: impl Serialize, end: Verdict, finish: Finish) {
        self.0.take_back(&key(opponent, end), finish);
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
    }
}

/// Such as `rat win`.
pub fn key(opponent: impl Serialize, end: Verdict) -> String {
    [json!(opponent), json!(end)].map(|word| word.as_str().unwrap_or_default().to_owned()).join(" ")
}
