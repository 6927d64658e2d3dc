use serde::Serialize;

use super::{Animal, Date, GameSummary, JungleLevel, PerMode, Side, TalliedGame, TrailRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Records {
    pub modes: PerMode<ModeRecord>,
    pub journey: JourneyRecord,
    pub trails: TrailRecord,
    /// Games between two players.
    pub jungle: JungleRecord,
    /// Even games against each of the computer's eight levels, Rat first, and then the Parrot.
    pub jungle_levels: Vec<LevelRecord>,
    /// The same for games in which the player gave odds.
    pub jungle_odds_given: Vec<LevelRecord>,
    /// The same for games in which the computer did.
    pub jungle_odds_received: Vec<LevelRecord>,
    /// The highest level of the computer that has ever been beaten with no odds received.
    pub jungle_best_beaten: Option<Animal>,
    pub puzzles_solved: u32,
    pub daily: DailyRecord,
    /// The finished games that can be opened again, newest first.
    pub history: Vec<GameSummary>,
    /// The records of the games that need no more than wins, draws and losses.
    pub tallies: Vec<Tally>,
    #[serde(skip)]
    pub lifetime: Lifetime,
}

/// What the zoo pays for, where the other records do not tell. No undo or import lowers any of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lifetime {
    /// In Classic, Arcade and Endless.
    pub mode_moves: u64,
    /// Their finished games of formats 1 and 2, whose moves were not counted.
    pub old_mode_games: u64,
    /// Against each of the computer's levels, the weakest first, with no odds received.
    pub jungle_wins: Vec<u64>,
    pub jungle_wins_with_odds: u64,
    pub lessons: u64,
    /// Against each of the computer's levels, the weakest first.
    pub flip_wins: Vec<u64>,
    /// Of Jungle and Flip Jungle on one device.
    pub games_for_two: u64,
    pub games_by_link: u64,
    pub races: u64,
}

/// How the games of one kind against one opponent have ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub game: TalliedGame,
    /// The computer's, from 1. Null for a friend, against whom the wins are the near player's.
    pub level: Option<u32>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// The wins and losses are the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LevelRecord {
    pub level: JungleLevel,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Whether the level's crown is held, whichever game won it.
    pub crowned: bool,
}

/// First attempts only, including any that are unfinished. A day counts for its highest medal.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyRecord {
    pub played: u32,
    pub best_streak: u32,
    pub bronze: u32,
    pub silver: u32,
    pub gold: u32,
    /// The top five, best first.
    pub best_scores: Vec<DailyScore>,
    /// The last twenty days played, oldest first.
    pub recent: Vec<DailyScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyScore {
    pub score: u64,
    /// The board's date, whenever it was played.
    pub date: Date,
    /// Noon in UTC on that date.
    pub at: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JourneyRecord {
    /// Wins and losses. A little one's games count only towards the balloons.
    pub played: u32,
    pub levels_won: u32,
    pub expeditions_won: u32,
    pub stars: u32,
    /// The stars won in each region.
    pub region_stars: Vec<u32>,
    /// The levels that a little one has won, in all and in each region.
    pub balloons: u32,
    pub region_balloons: Vec<u32>,
    /// The regions whose last level has been won, with stars or with a balloon.
    pub bosses_beaten: Vec<u32>,
    /// The expeditions that only a little one has won.
    pub expedition_balloons: u32,
    pub longest_chain: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ModeRecord {
    pub played: u32,
    /// The top five, best first, including a run that is still going.
    pub best_scores: Vec<Dated>,
    pub longest_chain: u32,
    /// The last twenty finished games, oldest first.
    pub recent: Vec<Dated>,
    pub best_at_milestone: Option<Dated>,
    /// The move at which runs are compared, in a mode that has one.
    pub milestone_move: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Dated {
    pub score: u64,
    pub at: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleRecord {
    pub played: u32,
    pub red_wins: u32,
    pub blue_wins: u32,
    pub draws: u32,
    pub recent: Vec<JungleFinish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JungleFinish {
    pub winner: Option<Side>,
    pub plies: u32,
    pub at: u64,
}
