//! Friends who are played by link. Each enum here has a variant for each kind of link,
//! except that a study has no row.

use serde::{Deserialize, Serialize};

use super::{
    BuiltId, BuiltLevel, ChallengeNews, Date, Face, GameId, GameRef, JungleLinkState, JungleOffer,
    PlayerNumber, RaceBoard, RaceStage, RaceView, Side, StudyOffer, TrailNews, TrailRace,
};

/// Somebody as their last link showed them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Friend {
    pub id: u32,
    pub face: Face,
    pub name: Option<String>,
}

/// What a link is, before the player has accepted it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LinkPreview {
    pub sender: Friend,
    /// Whether this player sent it.
    pub is_own: bool,
    /// The link alone, as an address's fragment.
    pub fragment: String,
    /// Another player of this device, to whom it was sent. Only they can accept it.
    pub for_player: Option<PlayerNumber>,
    /// The id of whoever it was sent to, if that is somebody else.
    #[serde(skip)]
    pub(crate) addressee: Option<u32>,
    pub offer: Offer,
}

/// What a link holds, and what accepting it would do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Offer {
    Jungle {
        offer: Box<JungleOffer>,
    },
    Challenge {
        news: ChallengeNews,
        is_answer: bool,
        /// Whether it is on a level that this player has built.
        is_own_level: bool,
        board: RaceBoard,
        /// What accepting opens. Null if the link cannot be accepted.
        race: Option<Box<RaceView>>,
    },
    Level {
        level: Box<BuiltLevel>,
    },
    Trail {
        week: Date,
        news: TrailNews,
    },
    Study {
        offer: Box<StudyOffer>,
    },
}

/// Where an accepted link leads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Accepted {
    Jungle { id: GameId },
    Challenge { id: GameId, stage: RaceStage },
    Level { id: BuiltId },
    Trail { id: GameId },
    Study { id: GameId },
}

/// Anything that can go out as a link.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Sendable {
    Jungle {
        id: GameId,
    },
    /// A finished game of Classic, a day's first attempt, or a level.
    Challenge {
        game: GameRef,
    },
    /// The answer of a finished race, or the player's own challenge again.
    Race {
        id: GameId,
    },
    Level {
        id: BuiltId,
    },
    /// The player's best run on the trail of the week that has this day in it.
    WeekTrail {
        week: Date,
    },
    /// The same, as the answer to a friend's run, or as the player's own challenge again.
    TrailRace {
        id: GameId,
    },
    /// A study's current position, with the line that leads to it, seen from the side at its `foot`.
    Study {
        id: GameId,
        foot: Side,
    },
}

/// Names what a row of the Friends tab is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Shared {
    Jungle { id: GameId },
    Challenge { id: GameId },
    Level { id: BuiltId },
    Trail { id: GameId },
}

/// What a row says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RowDetail {
    Jungle { id: GameId, link: JungleLinkState },
    Challenge { race: Box<RaceView> },
    Level { level: Box<BuiltLevel> },
    Trail { race: Box<TrailRace> },
}

/// Whose move it is, in the order that the Friends tab lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum WhoseMove {
    /// The player has something to play or to send.
    Yours,
    /// A race on a daily board whose day has not come.
    Later,
    Theirs,
    /// It is over.
    Nobodys,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FriendRow {
    pub shared: Shared,
    /// Null until somebody has answered.
    pub friend: Option<Friend>,
    pub whose_move: WhoseMove,
    /// When it last changed.
    pub at: u64,
    pub detail: RowDetail,
}

/// The player's results against one friend, at one kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FriendScore {
    pub friend: Friend,
    pub jungle: Results,
    pub races: Results,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FriendList {
    /// By whose move it is, and then the newest first.
    pub rows: Vec<FriendRow>,
    /// The friends with whom a game has ended, the most played first.
    pub scores: Vec<FriendScore>,
}
