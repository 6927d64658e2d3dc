//! Challenges by link. A race is one friend's try at one challenge.

use serde::Serialize;

use super::{Date, Friend, GameId, Verdict};

/// What a challenge is played on, as a player knows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RaceBoard {
    Classic,
    Daily { date: Date },
    Level { number: u32 },
    Expedition { number: u32 },
    Built { title: String },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RaceView {
    pub id: GameId,
    pub board: RaceBoard,
    pub stage: RaceStage,
    /// Null for a challenge that the player has sent, since each answer is a race of its own.
    pub friend: Option<Friend>,
    pub mine: RunSummary,
    pub theirs: Option<RunSummary>,
    /// The player's, once both games are over.
    pub verdict: Option<Verdict>,
    /// How many friends have answered a challenge that the player has sent.
    pub answers: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum RaceStage {
    /// The player has sent this challenge.
    Sent,
    /// A friend has answered the player's challenge.
    AnswerReceived,
    /// A friend's challenge is on a daily board that is not open yet.
    Locked,
    /// It is on a daily board that the player has played, in a game that is no longer kept.
    Forgotten,
    ToRace,
    ToAnswer,
    Answered,
}

/// One player's game, with none of its moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunSummary {
    pub score: u64,
    pub moves: u32,
    pub hints: u8,
    /// Null while it goes on.
    pub ending: Option<RunEnding>,
    /// The score after each move. Only the `race` catalog fills it.
    pub scores: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum RunEnding {
    PlayedOut,
    /// A daily attempt that was ended before its last move.
    EndedEarly,
    Won,
    WonWithExtraMoves,
    Lost,
}

/// What a link with a challenge or an answer is to the player who opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ChallengeNews {
    NewChallenge,
    NewAnswer,
    /// It answers a challenge that this profile knows nothing of, and is the player's if they say so.
    Unclaimed,
    /// The player has said that this challenge was theirs, and has seen an answer to it.
    Claimed,
    /// This friend has answered the player's own challenge on that daily board.
    SameDay,
    KnownChallenge,
    KnownAnswer,
    OwnChallenge,
    OwnAnswer,
    Removed,
    /// This friend has answered before, with other moves. The first answer stands.
    SecondAnswer,
    /// It answers a challenge that the player was sent too.
    SomeoneElses,
    /// The answer would show a daily board before its day.
    TooEarly,
}
