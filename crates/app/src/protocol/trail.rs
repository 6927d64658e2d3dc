//! Trails: runs of six stops with a team of animals.
//!
//! A run is one game with two faces, which share its `id` and its `revision`:
//!
//! | `GameRef` | Answers with | Takes |
//! |---|---|---|
//! | `trail` | `trail`, a [`TrailView`] | `setOut`, `takeWay`, `pick`, `giveUp`, `end`, and `discard` |
//! | `trailLevel` | `journey`, a [`JourneyView`] | `swap`, `fire`, `power`, hints, a review, practice |
//!
//! `trailLevel` is the level being played, or else the last if it was played out. When it ends, the
//! run has already moved on, so `open` the `trail` to see what comes next.
//!
//! Levels and chances take thought. While a view has `needsPreparing`, ask for the `prepareTrail`
//! task again and again, in any phase. Each does one small piece, which is kept, and no move stops it.

use serde::{Deserialize, Serialize};

use super::{
    Boss, Chance, Date, GameRef, GameState, Goal, JourneyView, Mechanic, PaintedBoard,
    TeammateCard, Twist,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TrailSlot {
    /// All ranks share it.
    Fresh,
    /// All weeks share it.
    Week,
}

impl From<TrailSlot> for GameRef {
    fn from(slot: TrailSlot) -> Self {
        Self::Trail { slot }
    }
}

/// Which trail a run is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrailName {
    pub rank: u8,
    /// The Monday of a week's trail. Null for a fresh one.
    pub week: Option<Date>,
}

/// How far a run came. Of two, the one that passed more stops is the better, and then the score decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RunScore {
    pub stops_passed: u32,
    /// The scores of the levels that it won.
    pub score: u32,
    /// Whether it passed them all.
    pub is_won: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrailView {
    #[serde(flatten)]
    pub state: GameState,
    pub slot: TrailSlot,
    pub trail: TrailName,
    /// Its scenery.
    pub region: u32,
    /// A little one's levels cannot be lost, so her ways have no `chance`.
    pub little_one: bool,
    /// The whole map, from the first stop to the boss.
    pub stops: Vec<TrailStop>,
    /// It is also the index of the stop that is being played, or is next.
    pub stops_passed: u32,
    pub team: Vec<TeammateCard>,
    /// The most that a team can have.
    pub team_size: usize,
    pub losses: u32,
    /// The run ends at this many.
    pub most_losses: u32,
    pub score: u64,
    /// What this run has collected.
    pub coins: u64,
    /// What the same trail has paid already, in an earlier run of the week. Only the coins beyond
    /// these go to the zoo.
    pub coins_paid_before: u64,
    /// Whether a picnic has been taken: powers start charged, and the prizes shown are halved.
    pub has_picnicked: bool,
    pub phase: TrailPhase,
    /// Whether `trailLevel` is a finished level that has a review.
    pub can_review: bool,
    pub needs_preparing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrailStop {
    /// Two, or at the last stop only the boss.
    pub ways: Vec<TrailPlace>,
    /// The index of the way that was passed, or is being played.
    pub taken: Option<usize>,
}

/// What the map shows of a way, which is known from the start.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TrailPlace {
    Level {
        mechanic: Option<Mechanic>,
        twist: Option<Twist>,
        is_harder: bool,
        prize: Prize,
    },
    /// The trade depends on the team, so it is null until its fork, and if it was passed up.
    Trade {
        trade: Option<TradeKind>,
    },
    Boss {
        boss: Boss,
        prize: Prize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prize {
    pub coins: u64,
    /// How many times the winner chooses one of three offers.
    pub picks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TradeKind {
    /// A teammate goes home, and another animal joins, as strong.
    Exchange,
    /// A teammate goes home, and the others grow stronger.
    Farewell,
    /// Powers start every later level charged, and later stops pay half.
    Picnic,
}

/// What the run waits for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TrailPhase {
    /// `setOut { animal }`, with one of `animals`. Those that are `caged` can come once they are freed.
    SetOut {
        animals: Vec<TeammateCard>,
        caged: Vec<TeammateCard>,
    },
    /// `takeWay { way }`, with an index. The boss is a fork of one way.
    Fork {
        ways: Vec<TrailWay>,
        is_after_loss: bool,
    },
    /// Play on in `trailLevel`, whose view this is, or `giveUp`, which is a loss.
    Playing {
        level: Box<JourneyView>,
    },
    /// `pick { offer }`, with an index. `picks_left` counts this one.
    Pick {
        offers: Vec<TrailOffer>,
        picks_left: u32,
    },
    Finished {
        result: TrailResult,
    },
}

/// A way of the present fork.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrailWay {
    pub place: TrailPlace,
    /// Null for a trade, and until the level is made. Until then, `takeWay` is `noGame`.
    pub level: Option<Box<WayLevel>>,
    /// How many games in a hundred the simulated casual player wins with this team. Null for a
    /// trade, for a little one, and until it is measured.
    pub chance: Option<u32>,
    /// The same, as it is told.
    pub chance_in_tries: Option<Chance>,
    pub trade: Option<TradeView>,
}

/// What a level holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WayLevel {
    pub goals: Vec<Goal>,
    pub mechanics: Vec<Mechanic>,
    /// Null for a little one.
    pub moves: Option<u32>,
    /// As on the Workshop's shelf.
    pub board: PaintedBoard,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TradeView {
    pub kind: TradeKind,
    pub leaves: Option<TeammateCard>,
    pub joins: Option<TeammateCard>,
    pub team_after: Vec<TeammateCard>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrailOffer {
    pub gift: TrailGift,
    /// The chance on each way of the next stop with this pick. Each is null as in [`TrailWay`],
    /// and also while another pick is still to come.
    pub chances: Vec<Option<u32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TrailGift {
    Animal { joins: TeammateCard },
    Stronger { before: TeammateCard, after: TeammateCard },
    Coins { coins: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TrailEnding {
    Won,
    Lost,
    /// The player ended it.
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrailResult {
    pub ending: TrailEnding,
    /// What the zoo has gained: the run's `coins`, less `coins_paid_before`.
    pub coins_gained: u64,
    /// The rank that this win has opened.
    pub opened_rank: Option<u8>,
    /// The rank to offer for another fresh run.
    pub next_rank: u8,
    /// Of a week's trail, the best run so far, which may be this one.
    pub best: Option<RunScore>,
    /// Whether it has beaten an earlier run of the same week.
    pub new_best: bool,
    /// Whether `best` can be sent as a challenge.
    pub can_send: bool,
}

/// What a level's view says of the run that it is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrailLevel {
    pub slot: TrailSlot,
    pub trail: TrailName,
    /// From 0.
    pub stop: u32,
    pub stops: u32,
    pub prize: Prize,
    /// What earlier runs of the trail were paid, if this level is won and that leaves less of its
    /// prize for the zoo.
    pub coins_paid_before: Option<u32>,
    /// They include this level, once it is lost.
    pub losses: u32,
    pub most_losses: u32,
    pub needs_preparing: bool,
}
