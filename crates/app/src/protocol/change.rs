use serde::Deserialize;

use super::{BuiltId, DraftEdit, DraftSource, GameId, GroundsChange, Habitat, Shared, ZooAnimal};

/// Anything that a player changes outside a game. The answer is the overview, unless one says so.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Change {
    /// Chooses a freed animal as the player's marker and companion, or with null the lion.
    SetCompanion {
        animal: Option<ZooAnimal>,
    },
    /// Builds or rearranges something in the zoo.
    EditGrounds {
        habitat: Habitat,
        edit: GroundsChange,
    },
    /// Opens the next level, once this one has been lost five times, drops any game on it, and
    /// shows the map.
    SkipLevel {
        level: u32,
    },
    /// Puts a game that is set aside back in its slot, and sets aside any that goes on there.
    BringBack {
        id: GameId,
    },
    DiscardAside {
        id: GameId,
    },
    /// Takes a row off the Friends tab. Its result stays in the score.
    RemoveShared {
        shared: Shared,
    },
    /// Puts a draft on the Workshop's shelf, and shows it.
    NewDraft {
        source: DraftSource,
    },
    /// Changes a draft, saves it, and shows it.
    EditDraft {
        id: BuiltId,
        edit: DraftEdit,
    },
    /// Takes a draft or a received level off the shelf, with any game of it, and shows the shelf.
    DeleteBuilt {
        id: BuiltId,
    },
}
