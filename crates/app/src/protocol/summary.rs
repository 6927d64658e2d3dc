use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    BuiltGame, Date, GameId, GameRef, JungleResult, Medal, Odds, Opponent, RunProgress, Side,
};

/// A game whose records are no more than wins, draws and losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TalliedGame {
    Flip,
}

/// How a game ended for the player, or between friends for the near player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    /// For whoever played this side. A draw has no winner.
    pub(crate) fn for_side(side: Side, winner: Option<Side>) -> Self {
        match winner {
            None => Self::Draw,
            Some(winner) if winner == side => Self::Win,
            Some(_) => Self::Loss,
        }
    }

    /// For the first of two results, of which the greater wins.
    pub(crate) fn comparing<T: Ord>(own: T, other: T) -> Self {
        match own.cmp(&other) {
            Ordering::Greater => Self::Win,
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::Loss,
        }
    }
}

/// A game as a line in a list. A field is null where it does not apply.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    pub id: GameId,
    /// The slot in which it is or was played.
    pub game: GameRef,
    /// In a game for two, plies.
    pub moves: u32,
    pub moves_left: Option<u32>,
    /// Set in the history.
    pub ended_at: Option<u64>,
    pub score: Option<u64>,
    /// Journey's, or the computer's in a game that has a [`Tally`](super::Tally).
    pub level: Option<u32>,
    pub expedition: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub built: Option<Box<BuiltGame>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub run: Option<Box<RunProgress>>,
    /// Of a finished level: 0 for a loss, and for a little one's win.
    pub stars: Option<u8>,
    /// Whether it is a little one's game of Journey.
    pub little_one: bool,
    /// Of a daily board.
    pub date: Option<Date>,
    pub medal: Option<Medal>,
    pub puzzle: Option<u32>,
    pub opponent: Option<Opponent>,
    pub odds: Option<Odds>,
    pub result: Option<JungleResult>,
    /// Of a finished game that has a tally.
    pub verdict: Option<Verdict>,
}

impl GameSummary {
    pub(crate) fn new(id: GameId, game: GameRef, moves: u32) -> Self {
        Self {
            id,
            game,
            moves,
            moves_left: None,
            ended_at: None,
            score: None,
            level: None,
            expedition: None,
            built: None,
            run: None,
            stars: None,
            little_one: false,
            date: None,
            medal: None,
            puzzle: None,
            opponent: None,
            odds: None,
            result: None,
            verdict: None,
        }
    }
}

/// What an import does about one game that can go on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MergedGame {
    pub outcome: MergeOutcome,
    /// This device's game, if one is concerned.
    pub ours: Option<GameSummary>,
    /// The backup's game, unless the outcome is only about ours.
    pub theirs: Option<GameSummary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum MergeOutcome {
    /// Theirs comes into its slot.
    Arrives,
    /// Theirs comes, and is set aside.
    SetAside,
    /// Ours gives up its slot, and is set aside.
    OursSetAside,
    /// Theirs is a later copy of ours, and replaces it.
    FurtherAlong,
    /// Ours is the beginning of another copy, which replaces it.
    OursReplaced,
    /// Both are the same game at the same point.
    Same,
    /// Theirs is a copy of ours that is no further along, and stays out.
    Behind,
    /// Theirs has since ended here, and stays out.
    EndedHere,
    /// Ours has ended there, and ends here too.
    EndedThere,
    /// Two games want one slot. Ours has it, unless the import's `take` names theirs, and the other
    /// is set aside.
    Rival,
}
