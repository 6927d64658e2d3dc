//! Ratings as the UI shows them.

use menagerie_jungle::engine::rating_of;
use menagerie_jungle::rating::{Rating, Score};

use super::log::RatingLog;
use crate::games::jungle::stats::JungleStats;
use crate::protocol::{
    Animal, CurrentRatings, OpponentRating, PlayerRating, RatingHistory, Ratings, Response, Stake,
    Verdict,
};

pub fn show(stats: &JungleStats) -> Response {
    let opponent = |level| OpponentRating { level, rating: rating_of(level) };
    let ratings = Ratings {
        games: history(&stats.game_ratings),
        puzzles: history(&stats.puzzle_ratings),
        opponents: Animal::ALL.map(opponent).into(),
    };
    Response::Ratings { ratings }
}

pub fn current(stats: &JungleStats) -> CurrentRatings {
    let of = |log: &RatingLog| (!log.is_empty()).then(|| shown(log.current()));
    CurrentRatings { games: of(&stats.game_ratings), puzzles: of(&stats.puzzle_ratings) }
}

/// What the result at this place in the log did to the rating.
pub fn counted(log: &RatingLog, place: usize) -> Option<Stake> {
    let (result, mut ratings) = (log.results().get(place)?, log.ratings().skip(place));
    let (before, after) = (ratings.next()?, ratings.next()?);
    let verdict = match result.score {
        Score::Loss => Verdict::Loss,
        Score::Draw => Verdict::Draw,
        Score::Win => Verdict::Win,
    };
    let change = after.value() as i16 - before.value() as i16;
    Some(Stake::Counted { verdict, against: result.against, rating: shown(after), change })
}

fn history(log: &RatingLog) -> RatingHistory {
    let all: Vec<_> = log.ratings().map(shown).collect();
    RatingHistory {
        current: shown(log.current()),
        values: all.iter().map(|rating| rating.value).collect(),
        settled_from: all.iter().position(|rating| !rating.provisional).map(|place| place as u32),
        best: all.iter().filter(|rating| !rating.provisional).map(|rating| rating.value).max(),
        wins: log.results().iter().filter(|result| result.score == Score::Win).count() as u32,
    }
}

fn shown(rating: Rating) -> PlayerRating {
    PlayerRating { value: rating.value(), provisional: rating.is_provisional() }
}
