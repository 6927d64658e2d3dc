use serde::Deserialize;

use super::{Cell, JungleOptions, JungleSlot, Lesson, Mode, NoticeCode, Settings, Side};

/// What the player wants. A `revision` is that of the view the player acted on.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Request {
    Overview,
    /// Notes the UI's route, in memory only, so that a reloaded web view returns to it.
    Visit {
        place: String,
    },
    SetSettings {
        settings: Settings,
    },
    FinishLesson {
        lesson: Lesson,
    },
    DismissNotice {
        code: NoticeCode,
    },
    /// Answers once the newest state is on disk, or has failed to get there.
    Flush,
    Records,
    /// The game in progress, or else a new one.
    Match3Open {
        mode: Mode,
    },
    #[non_exhaustive]
    Match3New {
        mode: Mode,
        #[cfg_attr(test, ts(optional))]
        seed: Option<String>,
    },
    Match3Swap {
        mode: Mode,
        revision: u32,
        from: Cell,
        to: Cell,
    },
    /// Ends an Arcade or Endless run.
    Match3End {
        mode: Mode,
        revision: u32,
    },
    JourneyMap,
    /// That level's unfinished game, or else a new one in place of any other.
    JourneyOpen {
        level: u32,
    },
    #[non_exhaustive]
    JourneyNew {
        level: u32,
        #[cfg_attr(test, ts(optional))]
        seed: Option<String>,
    },
    JourneySwap {
        revision: u32,
        from: Cell,
        to: Cell,
    },
    /// Fires a special where it stands, which costs a move.
    JourneyFire {
        revision: u32,
        cell: Cell,
    },
    /// Opens the next level, once this one has been lost five times.
    JourneySkip {
        level: u32,
    },
    /// The game in the slot, finished or not.
    JungleOpen {
        slot: JungleSlot,
    },
    #[non_exhaustive]
    JungleNew {
        slot: JungleSlot,
        options: JungleOptions,
        #[cfg_attr(test, ts(optional))]
        position: Option<String>,
    },
    JungleMove {
        slot: JungleSlot,
        revision: u32,
        from: Cell,
        to: Cell,
    },
    /// Takes back a move or a resignation.
    JungleUndo {
        slot: JungleSlot,
        revision: u32,
    },
    JungleRedo {
        slot: JungleSlot,
        revision: u32,
    },
    JungleResign {
        slot: JungleSlot,
        revision: u32,
        side: Side,
    },
    BackupExport,
    /// Checks a backup file and holds it for `BackupMerge`.
    BackupPreview {
        base64: String,
    },
    BackupMerge,
}
