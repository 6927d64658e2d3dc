//! A week's trail as a challenge. Each player's best run of that week counts.

use serde::Serialize;

use super::{Date, Friend, GameId, RunScore, Verdict};

/// One friend's run against the player's, or else the challenge that the player has sent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrailRace {
    pub id: GameId,
    /// Its Monday.
    pub week: Date,
    pub stage: TrailRaceStage,
    pub friend: Option<Friend>,
    /// Null until the player has finished a run of that week.
    pub mine: Option<RunScore>,
    pub theirs: Option<RunScore>,
    /// The player's, as things stand. Either may yet walk the trail again.
    pub verdict: Option<Verdict>,
    /// Whether the player is partway through a run of that week.
    pub in_progress: bool,
    /// How many friends have sent a run of that week.
    pub answers: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TrailRaceStage {
    /// The player has sent this challenge.
    Sent,
    /// The week has not come for the player.
    Locked,
    ToPlay,
    ToAnswer,
    /// Each has had a run of the other's.
    Compared,
}

/// What a link with a run is to the player who opens it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TrailNews {
    /// The player sent it, so there is nothing to accept.
    Own,
    /// Ask for the `checkLink` task, and then read the link again.
    Unchecked,
    /// `race` is what accepting opens. If the friend has sent as good a run before, that one stands.
    Checked { race: Box<TrailRace>, is_answer: bool, is_known: bool },
}
