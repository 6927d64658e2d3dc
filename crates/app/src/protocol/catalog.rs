use serde::Deserialize;

use super::{BuiltId, Date, GameId, JungleOptions, Month, PuzzleTheme, Today};

/// Something to look up, such as a list of things to play. Asking changes nothing.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", deny_unknown_fields)]
pub enum Catalog {
    JourneyMap,
    Trails {
        today: Today,
    },
    Workshop,
    /// One level of the Workshop's shelf.
    Built {
        id: BuiltId,
    },
    LevelFile {
        id: BuiltId,
    },
    /// A month of daily boards: today's, unless `month` has a day to open.
    Calendar {
        today: Today,
        #[cfg_attr(test, ts(optional))]
        month: Option<Month>,
    },
    /// The ladder, the lessons and the puzzle of the day.
    JungleLobby {
        today: Today,
    },
    /// The puzzles from the player's own games, and the kinds of mistake in those.
    Mistakes {
        today: Today,
    },
    Puzzles {
        today: Today,
    },
    /// Those with something of the player's own in them.
    Studies,
    /// The puzzle to play next, which suits the player's rating.
    NextPuzzle {
        #[cfg_attr(test, ts(optional))]
        theme: Option<PuzzleTheme>,
        /// The puzzle that the player is leaving.
        #[cfg_attr(test, ts(optional))]
        after: Option<u32>,
    },
    /// Both of the player's ratings, after each result.
    Ratings,
    Friends {
        today: Today,
    },
    /// A position of Jungle that is being set up, or else the usual start, with its flaws.
    JungleDraft {
        #[cfg_attr(test, ts(optional))]
        position: Option<String>,
        options: JungleOptions,
    },
    /// One race, with the score after each move of both games.
    Race {
        id: GameId,
        today: Today,
    },
    /// Every player's score on one daily board, best first.
    FamilyScores {
        date: Date,
    },
    /// Who is playing a game for two, and their score against each other.
    Table {
        game: GameId,
    },
    /// This player's results in games for two.
    HeadToHead,
}
