//! The three nouns of play: what to play, which game, and what is done in it.

use serde::{Deserialize, Serialize};

use super::{
    BuiltId, Cell, DailySlot, Date, FlipSetup, FlipSlot, GameId, JourneySlot, JungleLesson,
    JungleLevel, JungleOptions, JungleSlot, Match3Slot, MistakeId, Mode, Odds, Opponent, Side,
    StudyEdit, StudyPlace, StudySource, TrailSlot, ZooAnimal,
};

/// Any game that can be started. Without a `seed`, it gets one that nobody could foresee.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum GameSpec {
    Mode {
        mode: Mode,
        #[cfg_attr(test, ts(optional))]
        seed: Option<Seed>,
    },
    /// Replacing a first attempt that has moves ends it at its score so far.
    Daily {
        date: Date,
    },
    Level {
        number: u32,
        #[cfg_attr(test, ts(optional))]
        seed: Option<Seed>,
    },
    /// The one that an earlier release left in its slot. No other can be started.
    Expedition {
        number: u32,
        #[cfg_attr(test, ts(optional))]
        seed: Option<Seed>,
    },
    /// A fresh trail.
    Trail {
        rank: u8,
        #[cfg_attr(test, ts(optional))]
        seed: Option<Seed>,
    },
    /// The trail of the week that has this day in it. It needs `today`.
    WeekTrail {
        week: Date,
    },
    /// A draft or a received level.
    Built {
        id: BuiltId,
        #[cfg_attr(test, ts(optional))]
        seed: Option<Seed>,
    },
    /// Without an `opponent`, a game for two players. It may have `odds` or a `position`, not both.
    Jungle {
        options: JungleOptions,
        #[cfg_attr(test, ts(optional))]
        opponent: Option<Opponent>,
        #[cfg_attr(test, ts(optional))]
        odds: Option<Odds>,
        #[cfg_attr(test, ts(optional))]
        position: Option<String>,
    },
    /// A game by link, for whoever answers. The `side` is the player's.
    JungleInvitation {
        options: JungleOptions,
        #[cfg_attr(test, ts(optional))]
        odds: Option<Odds>,
        /// In place of `odds`. A game from a position that was set up counts for nothing.
        #[cfg_attr(test, ts(optional))]
        position: Option<String>,
        side: Side,
    },
    /// The game by link that follows this finished one. If it has begun, it is opened.
    JungleRematch {
        id: GameId,
    },
    Puzzle {
        number: u32,
    },
    /// A puzzle from one of the player's own games. It needs `today`.
    Mistake {
        id: MistakeId,
    },
    Lesson {
        lesson: JungleLesson,
    },
    /// A Jungle game that is written as text, for practice. Given a `level`, the computer takes
    /// the side that is not to move.
    Text {
        text: String,
        #[cfg_attr(test, ts(optional))]
        level: Option<JungleLevel>,
    },
    /// A Jungle game that is written as text, to be reviewed and not played.
    Pasted {
        text: String,
    },
    /// The analysis board. It replaces nothing, so `ifExists` does not matter.
    Study {
        source: StudySource,
    },
    Flip {
        setup: FlipSetup,
        #[cfg_attr(test, ts(optional))]
        seed: Option<Seed>,
    },
    /// The player's game in a race, as it stands. On a daily board it is the day's first attempt.
    Race {
        id: GameId,
    },
    /// Another game as it stood after this many moves. It counts for nothing.
    Practice {
        game: GameRef,
        moves: u32,
        /// In Jungle, the computer takes the side that is not to move, at this level.
        #[cfg_attr(test, ts(optional))]
        level: Option<JungleLevel>,
        /// In Jungle against the computer, the player takes this side, whoever is to move.
        #[cfg_attr(test, ts(optional))]
        side: Option<Side>,
    },
}

/// A whole number, written as text so that JavaScript does not round it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String")]
pub struct Seed(pub(crate) u64);

impl TryFrom<String> for Seed {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let refusal = |_| format!("a seed is a whole number from 0 to {}, not {text:?}", u64::MAX);
        text.parse().map(Self).map_err(refusal)
    }
}

/// What `start` does about the game that is already in the slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum IfExists {
    /// Resumes an unfinished game of the same mode, day, level, expedition or puzzle, unless a seed
    /// is given, and a lost one that offers extra moves. Any other game in progress is `inTheWay`.
    #[default]
    Continue,
    /// As `continue`, but also shows that game, or the same lesson, if it has ended.
    Reopen,
    /// Starts afresh, whatever is lost.
    Replace,
}

/// Any game that exists: the one in a slot, one by link, a study, or a finished one in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum GameRef {
    Match3 { slot: Match3Slot },
    Daily { slot: DailySlot },
    Journey { slot: JourneySlot },
    Trail { slot: TrailSlot },
    TrailLevel { slot: TrailSlot },
    Jungle { slot: JungleSlot },
    JungleLink { id: GameId },
    Flip { slot: FlipSlot },
    Past { id: GameId },
    Race { id: GameId },
    Study { id: GameId },
}

/// Anything that a player can do in a game. Each game takes some of these.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Action {
    Swap {
        from: Cell,
        to: Cell,
    },
    /// Fires one of Journey's specials where it stands, which costs a move.
    Fire {
        cell: Cell,
    },
    /// Uses the power of the teammate with this index, on a trail. It costs no move.
    Power {
        teammate: u8,
        at: Cell,
        /// Only for a power that takes two cells.
        #[cfg_attr(test, ts(optional))]
        to: Option<Cell>,
    },
    /// Ends an Arcade or Endless run, a run on a trail, or a daily attempt at its score so far.
    End,
    /// Carries on a level that was lost for want of moves or to a fuse, once an attempt.
    TakeExtraMoves,
    /// Begins a trail with this animal.
    SetOut {
        animal: ZooAnimal,
    },
    /// Takes one way of a trail's fork, by its index.
    TakeWay {
        way: usize,
    },
    /// Takes one of the offers after a win on a trail, by its index.
    Pick {
        offer: usize,
    },
    /// Loses the level that is being played on a trail.
    GiveUp,
    Move {
        from: Cell,
        to: Cell,
    },
    Flip {
        cell: Cell,
    },
    /// Goes back to the player's last turn, or takes back a resignation. It never undoes a flip.
    /// In a study, it brings back the branch that has just been deleted.
    Undo,
    Redo,
    /// Not for the computer, nor in a puzzle or a lesson.
    Resign {
        side: Side,
    },
    /// In a game by link, after the player's own move.
    OfferDraw,
    AcceptDraw,
    /// Moves about in a study.
    GoTo {
        place: StudyPlace,
    },
    EditStudy {
        edit: StudyEdit,
    },
}

/// What the view of every game has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    pub id: GameId,
    /// The slot in which it is or was played.
    pub game: GameRef,
    pub revision: u32,
    /// A lesson, or a puzzle of saving the den, is over with no `result`.
    pub is_over: bool,
    /// Whether the player would lose anything if another game took its slot.
    pub in_progress: bool,
}
