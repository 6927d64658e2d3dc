use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{
    BuiltId, GameId, GameRef, JourneyView, JungleReview, Match3View, Response, Review, TrailSlot,
};

/// Something that takes thought.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum Task {
    /// Gives the game, with `advice` in its view. The revision stays.
    Hint { game: GameRef, revision: u32 },
    /// Plays the computer's turn in a game that awaits it, and gives the game.
    Reply { game: GameRef, revision: u32 },
    /// Of a finished Classic, daily, Journey or Jungle game, or of both games of a race.
    Review { game: GameRef },
    /// Makes one level or measures one chance, and gives the run. Ask again while `needsPreparing`.
    PrepareTrail { slot: TrailSlot },
    /// Looks through one finished game of Jungle, if any waits. Ask again while `needsFinding`.
    FindMistakes,
    /// Replays the run in a link that is `unchecked`, and holds its result for `readLink`.
    CheckLink { text: String },
    /// Does one round on a built level, and gives the level. Ask again while `needsMeasuring`.
    Measure { id: BuiltId },
    /// Does one round on a study's current position, and gives its lines. Ask again until they are
    /// settled. The study may move on meanwhile, so they say which game they are about.
    Analyse { id: GameId },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Job {
    pub id: u32,
    pub state: JobState,
    pub done: u32,
    pub total: u32,
    /// Set exactly when the job is finished. It takes effect on the first poll that sees it, if the
    /// game has not changed since the job began.
    pub result: Option<Box<Response>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum JobState {
    Running,
    /// The job changed nothing.
    Cancelled,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GameReview {
    Match3(Box<Review<Match3View>>),
    Journey(Box<Review<JourneyView>>),
    Jungle(JungleReview),
    Race { mine: Box<GameReview>, theirs: Box<GameReview> },
}

/// A result that is JSON already. The core only passes it on, and the code to read a review from
/// another Web Worker would be a tenth of what the site downloads before Home.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Written<T> {
    json: Box<RawValue>,
    #[serde(skip)]
    of: PhantomData<T>,
}

pub type ReviewJson = Written<GameReview>;

impl<T: Serialize> From<T> for Written<T> {
    fn from(result: T) -> Self {
        let json = to_raw_value(&result).expect("every map in a result has text keys");
        Self { json, of: PhantomData }
    }
}

impl<T> PartialEq for Written<T> {
    fn eq(&self, other: &Self) -> bool {
        self.json.get() == other.json.get()
    }
}
