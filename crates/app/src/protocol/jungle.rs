use std::collections::BTreeMap;

pub use menagerie_jungle::remarks::{Fact as JungleFact, Remark as JungleRemark};
pub use menagerie_jungle::{
    Animal, Ending as JungleEnding, Jumps, Odds, Outcome as JungleResult, Reason as RefusalReason,
    Refusal, Side,
};
use serde::{Deserialize, Serialize};

use super::{
    Cell, FromTo, GameRef, GameState, JungleLessonState, JungleLevel, JungleLinkState,
    JungleReason, MistakeState, PuzzleFlaw, PuzzleState, Stake, StudyState,
};

/// Each kind of Jungle game is kept apart, so that starting one never replaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum JungleSlot {
    Friend,
    Computer,
    /// A game played on from a review. It never counts for the records.
    Practice,
    Puzzle,
    /// A puzzle from one of the player's own games. It is never a game in progress.
    Mistake,
    /// It is never a game in progress, since a lesson is over in a move or three.
    Lesson,
    /// A game pasted for its review. It never changes, so practice cannot cut it short.
    Pasted,
}

impl From<JungleSlot> for GameRef {
    fn from(slot: JungleSlot) -> Self {
        Self::Jungle { slot }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Opponent {
    pub level: JungleLevel,
    /// The side that the computer plays.
    pub side: Side,
}

impl Default for Opponent {
    fn default() -> Self {
        Self { level: JungleLevel::Ladder(Animal::Rat), side: Side::Blue }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleOptions {
    pub jumps: Jumps,
    pub no_chasing: bool,
    pub face_to_face: bool,
    #[serde(default)]
    pub elephant_takes_rat: bool,
    #[serde(default)]
    pub rats_cross_bank: bool,
    #[serde(default)]
    pub dog_beats_wolf: bool,
    /// Whether the animals start with left and right the other way round.
    #[serde(default)]
    pub mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Piece {
    pub side: Side,
    pub animal: Animal,
    /// Under the game's house rules.
    pub rank: u8,
}

/// What a piece shows of its animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum PieceFaces {
    Pictures,
    Characters,
    Both,
}

/// A trap's or a den's `side` is its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Terrain {
    River,
    Trap { side: Side },
    Den { side: Side },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JunglePly {
    pub from: Cell,
    pub to: Cell,
    pub piece: Piece,
    pub captured: Option<Piece>,
    pub jump: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleView {
    #[serde(flatten)]
    pub state: GameState,
    pub slot: JungleSlot,
    pub options: JungleOptions,
    pub odds: Option<Odds>,
    /// In a puzzle or a lesson, the defender.
    pub opponent: Option<Opponent>,
    pub puzzle: Option<PuzzleState>,
    pub mistake: Option<MistakeState>,
    pub lesson: Option<JungleLessonState>,
    /// Set in a game by link, whose `slot` is `friend` though it takes up none.
    pub link: Option<JungleLinkState>,
    /// Set in a study, whose `slot` is `practice` though it takes up none.
    pub study: Option<Box<StudyState>>,
    pub position: String,
    /// Plain land is absent.
    #[cfg_attr(test, ts(type = "Record<Cell, Terrain>"))]
    pub terrain: BTreeMap<Cell, Terrain>,
    #[cfg_attr(test, ts(type = "Record<Cell, Piece>"))]
    pub pieces: BTreeMap<Cell, Piece>,
    /// Pieces that stand on an enemy trap.
    pub trapped: Vec<Cell>,
    /// Pieces of either side that the other side could take where they stand.
    pub attacked: Vec<Cell>,
    /// The captures that the waiting side could make if it were to move.
    pub threats: Vec<FromTo>,
    pub turn: Side,
    pub awaits_computer: bool,
    /// Every legal move. Empty on the turn of the computer or of a friend by link, and once the game has ended.
    pub moves: Vec<JungleMove>,
    pub history: Vec<JunglePly>,
    pub captured: Vec<Piece>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub result: Option<JungleResult>,
    /// The moves that the side to move has left before a draw for want of captures, from five down.
    pub draw_in: Option<u32>,
    /// Null in a game that could never have won one, once an unaided game is lost or drawn, and
    /// where an earlier game has won it, unless this one does too.
    pub crown: Option<Crown>,
    /// What it does to the player's rating. Null where it could never have counted.
    pub stake: Option<Stake>,
    /// What the computer may say of the last ply.
    pub remark: Option<JungleRemark>,
    /// The game as a `text` spec takes it. Null while a game by link is being played.
    pub text: Option<String>,
    /// Set only in the result of a hint.
    pub advice: Option<JungleAdvice>,
    /// Set only in the reply that takes back a wrong move in a puzzle.
    pub flaw: Option<PuzzleFlaw>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JungleAdvice {
    #[serde(rename = "move")]
    pub best: FromTo,
    /// Null in a puzzle or a lesson, where it would give the rest away.
    pub reason: Option<JungleReason>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleMove {
    pub from: Cell,
    pub to: Cell,
    pub capture: bool,
    /// The enemies that could take the animal straight after this move.
    pub hunters: Vec<Cell>,
    /// The draw in which this move would end the game.
    pub draws: Option<JungleEnding>,
    /// The draw in which an answer to it could.
    pub allows_draw: Option<JungleEnding>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum JungleEvent {
    Move { ply: JunglePly },
    TakeBack { ply: JunglePly },
}

/// A crown is for beating an opponent with no hint, no undo and no odds received.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Crown {
    AtStake,
    Won,
    Forfeited,
}

/// Why no game can start from a pasted position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum StartFault {
    SharedSquare,
    Duplicate,
    InRiver,
    InOwnDen,
    NoAnimals,
    AlreadyWon,
}

/// What is wrong with a pasted game. A `word` is the player's own text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum JungleTextFault {
    Empty,
    TooLong,
    SeveralGames,
    /// A position does not say whose turn it is.
    NoTurn,
    /// A position's rows cannot be read.
    BadRows,
    BadStart {
        cause: StartFault,
    },
    Unclosed {
        word: String,
    },
    WrongAnimal {
        word: String,
    },
    Unreadable {
        word: String,
    },
    /// The move with this `number`, counting plies from 1, breaks a rule.
    Refused {
        number: u32,
        word: String,
        refusal: Refusal,
    },
    AfterEnd {
        word: String,
    },
}
