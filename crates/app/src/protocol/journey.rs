use std::collections::BTreeMap;

pub use menagerie_match3::journey::{Boss, Ending as JourneyEnding, Mechanic, Pattern};
pub use menagerie_match3::wire::Target;
use serde::{Deserialize, Serialize};

use super::{
    Advice, Attack, BlastPreview, BuiltGame, Cell, Chance, FromTo, GameRef, GameState, OnRestart,
    Patch, RaceBoard, TeammateView, Tile, TrailLevel, Twist, ZooAnimal,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum JourneySlot {
    /// All levels share it.
    #[serde(alias = "current")] // Its name in the first saves.
    Level,
    /// A game tried again from a review. It never counts for the records.
    Practice,
    /// All expeditions share it.
    Expedition,
    /// All levels from the Workshop share it. It never counts for the records.
    Built,
}

impl From<JourneySlot> for GameRef {
    fn from(slot: JourneySlot) -> Self {
        Self::Journey { slot }
    }
}

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JourneySummary {
    /// The first level that is neither won nor skipped, or the last when all are.
    pub current: u32,
    /// The current level's, from 0.
    pub region: u32,
    pub stars: u32,
    pub balloons: u32,
    /// Whether every level is won or skipped.
    pub finished: bool,
    pub all_won: bool,
    /// An unfinished game with at least one move.
    pub in_progress: Option<JourneyProgress>,
    /// A lost level whose extra moves can still be taken, with their number.
    pub offer: Option<JourneyProgress>,
    /// An expedition that an earlier release left half played, or lost with extra moves on offer.
    pub expedition: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JourneyProgress {
    pub level: u32,
    /// Null in a little one's game.
    pub moves_left: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JourneyMap {
    pub summary: JourneySummary,
    pub levels: Vec<JourneyLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JourneyLevel {
    pub number: u32,
    pub region: u32,
    pub state: LevelState,
    pub stars: u8,
    /// Whether a little one has won it.
    pub balloon: bool,
    /// The best winning score, or 0.
    pub best: u64,
    pub hard: bool,
    /// Whether it has been lost often enough to be skipped.
    pub can_skip: bool,
    pub boss: Option<MapBoss>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MapBoss {
    pub kind: Boss,
    pub captive: ZooAnimal,
    /// A win frees the captive, and a skip does not.
    pub is_beaten: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum LevelState {
    Locked,
    Open,
    Won,
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JourneyView {
    #[serde(flatten)]
    pub state: GameState,
    pub slot: JourneySlot,
    /// It means nothing on a trail, in an expedition or in a built level.
    pub level: u32,
    pub expedition: Option<ExpeditionView>,
    pub built: Option<Box<BuiltGame>>,
    /// Set in a `trailLevel`, whose `slot` means nothing. Practice on such a level has only its team.
    pub trail: Option<TrailLevel>,
    pub region: u32,
    pub hard: bool,
    /// A little one's game cannot be lost, and its win carries a balloon in place of stars.
    pub little_one: bool,
    pub width: u8,
    pub height: u8,
    /// Every cell that is not a hole.
    pub cells: Vec<Cell>,
    /// An empty cell is absent.
    #[cfg_attr(test, ts(type = "Record<Cell, Tile>"))]
    pub tiles: BTreeMap<Cell, Tile>,
    /// The layers on each cell that has any.
    #[cfg_attr(test, ts(type = "Record<Cell, number>"))]
    pub ice: BTreeMap<Cell, u8>,
    #[cfg_attr(test, ts(type = "Record<Cell, number>"))]
    pub grass: BTreeMap<Cell, u8>,
    pub vines: Vec<Cell>,
    /// The hidden animals that have been glimpsed, and are not yet free.
    pub animals: Vec<Patch>,
    /// Each leads from the lowest cell of one column to the highest of another.
    pub burrows: Vec<FromTo>,
    /// Each in the order of its flow. The last cell leads back to the first.
    pub streams: Vec<Vec<Cell>>,
    pub boss: Option<BossView>,
    /// Empty outside a trail. A power that is ready can still be used when no move is left.
    pub team: Vec<TeammateView>,
    pub twist: Option<Twist>,
    /// The cells whose contents cannot be swapped.
    pub fixed: Vec<Cell>,
    /// Where coconuts leave. Empty if the level has none.
    pub exits: Vec<Cell>,
    /// Whether any fuse is about to burn out.
    pub has_short_fuse: bool,
    pub goals: Vec<Goal>,
    pub score: u64,
    /// The level's best winning score, or 0.
    pub best: u64,
    /// The first is 0, since any win has a star.
    pub star_scores: [u64; 3],
    /// How many stars a win can earn: none in an expedition, in practice, for a little one, or in
    /// a built level that has no scores for them yet.
    pub most_stars: u8,
    pub moves_played: u32,
    /// Null in a little one's game.
    pub moves_left: Option<u32>,
    /// What `moves_left` will be once the next move is made, before any finale.
    pub moves_left_after_move: Option<u32>,
    /// Whether a tap on a special leaves `moves_left` as it is.
    pub taps_are_free: bool,
    pub longest_chain: u32,
    /// Every legal swap, each pair once. Empty once the game has ended.
    pub swaps: Vec<FromTo>,
    /// The specials that a tap can fire.
    pub fires: Vec<Cell>,
    /// One for each direction of each swap that fires a special.
    pub previews: Vec<BlastPreview>,
    /// The best swap by its first clear alone, or before a teaching level's first move its lesson.
    pub wiggle: Option<FromTo>,
    /// The swap or the tap that a hand shows a little one. Null in any other game.
    pub hand: Option<Advice>,
    /// Null where there is no limit.
    pub hints_left: Option<u8>,
    pub hints_used: u8,
    /// The coach's hint, if one has been paid for on this board.
    pub advice: Option<Advice>,
    pub can_review: bool,
    /// Set if the game can be sent as a challenge.
    pub challenge: Option<RaceBoard>,
    pub can_skip: bool,
    pub on_restart: OnRestart,
    pub teaches: Option<Mechanic>,
    /// The obstacles and other elements that the level has.
    pub mechanics: Vec<Mechanic>,
    /// How many more moves `takeExtraMoves` would give this lost game.
    pub extra_moves: Option<u32>,
    /// Whether they have been taken, so that a win earns one star.
    pub extended: bool,
    pub result: Option<JourneyResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExpeditionView {
    pub number: u32,
    /// How many games in a hundred the simulated casual player wins.
    pub win_percent: u32,
    pub chance: Chance,
}

/// A boss stands over the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BossView {
    pub kind: Boss,
    /// The index of the goal that is its health.
    pub goal: usize,
    pub attack: Attack,
    /// The shape of its marks. It leaves out any cell that cannot be struck, so a number of cells
    /// is certain only in `threat`.
    pub pattern: Pattern,
    /// It looks furious once its health is this or less, and fights as before.
    pub furious_at: u32,
    /// The animal that this win would free. Null outside Journey's own levels, and once it is free.
    pub captive: Option<ZooAnimal>,
    /// The cells that it strikes after the next move, unless a match or a blast reaches them.
    pub threat: Vec<Cell>,
    /// How many more moves are played before it strikes. Null once it is beaten.
    pub strikes_in: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    pub target: Target,
    pub total: u32,
    /// Moss and bosses can make this rise, even above the total.
    pub left: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JourneyResult {
    pub ending: JourneyEnding,
    /// From 1 to 3 for an ordinary win, and otherwise 0.
    pub stars: u8,
    pub new_best: bool,
    /// How near the goals came, with a coconut counted for as far as it fell.
    pub percent_done: u32,
    pub can_skip: bool,
    /// The level to go on to after a win, unless this was the last.
    pub next: Option<u32>,
}
