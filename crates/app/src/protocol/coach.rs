use serde::Serialize;

use super::{Advice, Gain, Match3Event, Reason};

/// Values are whole points in Classic, and whole percentage points of winning chance in Journey.
/// `expected`, `choices` and `luck` add up to the score, or in Journey to 100 or 0.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Review<View> {
    pub start: View,
    /// The game as it ended, which is after any extra moves. `moves` leaves those out.
    pub end: View,
    pub moves: Vec<ReviewedMove<View>>,
    /// In percent. At 100, every move was the coach's choice or as good.
    pub accuracy: u32,
    /// What the coach's own play would average on this board.
    pub expected: i64,
    /// What the player's choices gave up against the coach's. Never above 0.
    pub choices: i64,
    /// What the refills gave over their average.
    pub luck: i64,
    /// Up to three indices into `moves`, the greatest loss first.
    pub costliest: Vec<usize>,
    /// The index of the player's best move.
    pub finest: Option<usize>,
    /// The index of the move that mattered most. Unless it is `finest`, it is a missed chance. In a
    /// level won without extra moves, that is a sure win that would have earned more stars.
    pub key_move: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove<View> {
    pub played: Advice,
    pub best: Advice,
    /// Never below 0.
    pub loss: i64,
    pub luck: i64,
    pub script: Vec<Match3Event>,
    /// The game after the move.
    pub view: View,
    /// The most that the player's move was certain to do.
    pub credit: Option<Reason>,
    /// What it was certain to do for each of a level's goals, the most first.
    pub achieved: Vec<Gain>,
    /// Where the better move is certain to outdo it, the weightiest first. Here `instead` is what the
    /// player's move really did, and a fuse is one that later ran out.
    pub missed: Vec<Gain>,
    /// Null if the player made the coach's move, unless the ending shows that another was needed.
    pub better: Option<BetterMove<View>>,
}

/// A move that the coach prefers to the player's, played in its place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BetterMove<View> {
    /// It is `best`, unless only another has a convincing reason, or does more for a level's goals.
    #[serde(rename = "move")]
    pub advice: Advice,
    pub script: Vec<Match3Event>,
    pub view: View,
}
