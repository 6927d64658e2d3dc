//! The people who share a device.

use serde::{Deserialize, Serialize};

use super::{MergedGame, Records};

pub const MOST_PLAYERS: usize = 8;
/// A name's length is counted in characters as people see them.
pub const MOST_NAME_CHARACTERS: usize = 24;
/// A removal can be undone for so long.
pub const UNDO_REMOVAL_DAYS: u64 = 30;

/// A player's number on this device, from 1. It names their save files, and is in no backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerNumber(pub u32);

impl PlayerNumber {
    pub const FIRST: Self = Self(1);
}

impl Default for PlayerNumber {
    fn default() -> Self {
        Self::FIRST
    }
}

/// No two players here have the same, so that a child can tell them apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Face {
    #[default]
    Lion,
    Fox,
    Chick,
    Owl,
    Panda,
    Koala,
    Tiger,
    Rabbit,
    Cat,
    Dog,
    Wolf,
    Mouse,
}

impl Face {
    /// A link names a face by its place here, so a new one goes at the end.
    pub const ALL: [Self; 12] = {
        use Face::*;
        [Lion, Fox, Chick, Owl, Panda, Koala, Tiger, Rabbit, Cat, Dog, Wolf, Mouse]
    };
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub number: PlayerNumber,
    pub face: Face,
    pub name: Option<String>,
    pub little_one: bool,
    /// The level that they have come to in Journey.
    pub level: u32,
    /// Their rating for games of Jungle, if it has settled.
    pub jungle_rating: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RemovedPlayer {
    pub player: Player,
    /// Until they are erased, rounded up.
    pub days_left: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Family {
    /// In the order that they came. There is always one.
    pub players: Vec<Player>,
    pub current: PlayerNumber,
    /// Whether there are several players, and none has said since the launch who is playing.
    pub must_choose: bool,
    pub removed: Vec<RemovedPlayer>,
    pub free_faces: Vec<Face>,
    /// Who will sit down to the next game for two.
    pub next_seats: PerTableGame<Seats>,
}

/// What a player chooses about themselves.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlayerDetails {
    pub face: Face,
    /// As it was typed. A blank one is no name.
    pub name: String,
    pub little_one: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum FamilyChange {
    /// Stops any job, and answers once the player who leaves has been saved.
    Switch {
        player: PlayerNumber,
    },
    /// The new player starts in the language of the one who is playing, and comes last in the list.
    Add {
        details: PlayerDetails,
    },
    Edit {
        player: PlayerNumber,
        details: PlayerDetails,
    },
    /// Not for the only player.
    Remove {
        player: PlayerNumber,
    },
    Restore {
        player: PlayerNumber,
    },
    /// Says who sits down to the games for two that this player starts from now on.
    Seat {
        game: TableGame,
        seats: Seats,
    },
}

/// A line of the family's table for one daily board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FamilyScore {
    pub player: PlayerNumber,
    /// Null if they have not played.
    pub attempt: Option<DayScore>,
}

/// Of a day's first attempt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DayScore {
    pub score: u64,
    pub in_progress: bool,
}

/// A game that two people can play on one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TableGame {
    Jungle,
    Flip,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PerTableGame<T> {
    pub jungle: T,
    pub flip: T,
}

/// Who plays each side: red and blue in Jungle, and near and far in Flip Jungle. Null is a guest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seats(pub [Option<PlayerNumber>; 2]);

/// One player's results against another, at one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HeadToHead {
    pub game: TableGame,
    /// Null for guests, and for anyone who is not a player here.
    pub rival: Option<PlayerNumber>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// What a backup file holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BackupPreview {
    pub players: Vec<PlayerPreview>,
}

/// One player of a backup, and what an import would do with them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayerPreview {
    /// Null if they have never chosen one.
    pub face: Option<Face>,
    pub name: Option<String>,
    /// Null until the player has said who this is.
    pub destination: Option<Destination>,
    /// Whether this device has met them before.
    pub is_known: bool,
    pub records: Records,
    /// How many games of Jungle and challenges are in their Friends tab.
    pub games_by_link: usize,
    /// How many levels are in their Workshop.
    pub built_levels: usize,
    pub studies: usize,
    /// How many things and ornaments stand in their zoo.
    pub built_in_zoo: usize,
    /// Without taking any rival game.
    pub changes_anything: bool,
    /// What becomes of each unfinished game that the import concerns.
    pub games: Vec<MergedGame>,
    /// Why each game that cannot be replayed is left out. In English, for logs and the lab.
    pub unreadable_games: Vec<String>,
}

/// Where an import puts one player of a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Destination {
    /// They are merged with this player, who comes back if they have been removed.
    Player {
        player: PlayerNumber,
    },
    New,
    LeftOut,
}
