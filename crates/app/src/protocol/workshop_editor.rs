//! What can be done to a draft in the Workshop: its brushes, goals and settings.

use serde::{Deserialize, Serialize};

use super::{Boss, Cell, Target};

/// Each is one step for undo, except `mirror`, `undo`, `redo` and one that changes nothing.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum DraftEdit {
    /// Paints the cells in order. A drag is sent piece by piece, with only the new cells, and with
    /// `continues` on every piece but the first, so that it is undone as one.
    Stroke {
        brush: Brush,
        cells: Vec<Cell>,
        continues: bool,
    },
    Undo,
    Redo,
    /// While it is on, each stroke is also painted on the other side of the board's shape.
    Mirror {
        on: bool,
    },
    /// Back to a blank draft, but for the title.
    Clear,
    /// It is tidied as a player's name is. Blank is allowed.
    Title {
        title: String,
    },
    /// Cells of a colour that goes become any colour, and its goal is dropped.
    Colours {
        colours: u8,
    },
    Moves {
        moves: u32,
    },
    /// The scores for two and three stars. With null they follow the measure's suggestion.
    Stars {
        stars: Option<[u64; 2]>,
    },
    /// With null or none, they follow the painting. A boss's health is the first.
    Goals {
        goals: Option<Vec<GoalChoice>>,
    },
    /// The animals under the grass. With null they follow the grass.
    Animals {
        animals: Option<Vec<AnimalSize>>,
    },
    Boss {
        boss: Option<BossChoice>,
    },
    NewFuses {
        fuses: Option<NewFuses>,
    },
}

/// A brush replaces whatever cannot share a cell with it, and any brush but `hole` fills a hole.
/// A stroke that begins on a cell which has that very paint wipes it off instead, all the way.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Brush {
    /// Leaves a plain cell, with no stream or burrow.
    Eraser,
    Hole,
    /// A cell that starts with no tile.
    Empty,
    /// From 1 to 6. The level gains colours until it has this one.
    Colour {
        colour: u8,
    },
    Stripe,
    Burst,
    Bee,
    Bomb,
    Coconut,
    Moss,
    Hive,
    Vine,
    /// From 1 to 3.
    Crate {
        layers: u8,
    },
    /// From 1 to 3.
    Egg {
        layers: u8,
    },
    /// 1 or 2.
    Ice {
        layers: u8,
    },
    /// 1 or 2.
    Grass {
        layers: u8,
    },
    Fuse {
        count: u8,
    },
    /// It flows the way that it is painted. A stroke that begins beside the end of the newest
    /// stream carries it on, so a stream can be tapped out cell by cell. One that begins on a
    /// stream wipes it from there to its end.
    Stream,
    /// From the foot of the first cell's column to the top of the last cell's. A single cell
    /// does nothing. The same stroke again takes the burrow away.
    Burrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GoalChoice {
    pub target: Target,
    /// Null for all that the board has, however it is painted later.
    pub count: Option<u32>,
}

/// A goal that this board could have.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GoalOption {
    /// What to add to the goals when it is picked.
    pub choice: GoalChoice,
    /// What a null count stands for. Null if the goal needs a number.
    pub all: Option<u32>,
    /// The least and the most that its count can be. Null for moss, which takes none.
    pub range: Option<[u32; 2]>,
}

/// In columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnimalSize {
    pub width: u8,
    pub height: u8,
}

/// It strikes after every so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BossChoice {
    pub kind: Boss,
    pub every: u32,
}

/// A fuse of `count` moves enters during every so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewFuses {
    pub count: u8,
    pub every: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Editor {
    /// Undo reaches back to when the app was started.
    pub can_undo: bool,
    pub can_redo: bool,
    pub mirror: bool,
    /// One for each of `goals`, to change and send back.
    pub goal_choices: Vec<GoalChoice>,
    pub goal_options: Vec<GoalOption>,
    pub goals_follow: bool,
    pub stars_follow: bool,
    pub animals_follow: bool,
}
