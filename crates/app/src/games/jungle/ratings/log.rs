//! Every rated result of one kind, for good. The rating itself is never saved, but follows from it.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use menagerie_jungle::rating::{Rating, Score};

const SECONDS_A_WEEK: u64 = 7 * 24 * 60 * 60;

#[derive(Clone, Copy)]
pub struct RatedResult {
    /// The game's id, or the puzzle's number.
    pub id: u32,
    /// Unix seconds, raised if need be to come after the result before.
    pub at: u64,
    /// The rating that the opponent or the puzzle had then.
    pub against: u16,
    pub score: Score,
    /// Whether it is a loss only because the game was thrown away.
    pub is_abandoned: bool,
}

impl RatedResult {
    /// Of two results of one game or puzzle, the least stands: a real ending before a copy that was
    /// thrown away, and then the worse, which no clock can change.
    fn precedence(&self) -> impl Ord + use<> {
        (self.is_abandoned, self.score, self.at, self.against)
    }
}

#[derive(Clone, Default)]
pub struct RatingLog {
    /// In order of time, with one for each id.
    results: Vec<RatedResult>,
    /// Every overview asks for it, so the log is not replayed each time.
    current: OnceLock<Rating>,
}

impl RatingLog {
    pub fn results(&self) -> &[RatedResult] {
        &self.results
    }

    pub fn is_empty(&self) -> bool {
        self.results.is_empty()
    }

    /// The place of a game's or a puzzle's result, unless it was only thrown away.
    pub fn place_of(&self, id: u32) -> Option<usize> {
        self.results.iter().rposition(|result| result.id == id && !result.is_abandoned)
    }

    /// Does nothing if that game or puzzle has ended before.
    pub fn add(&mut self, new: RatedResult) {
        if self.place_of(new.id).is_none() {
            let next = self.results.last().map_or(0, |last| last.at.saturating_add(1));
            self.join(&[RatedResult { at: new.at.max(next), ..new }]);
        }
    }

    /// Comes out the same in any order, and however often.
    pub fn join(&mut self, others: &[RatedResult]) {
        let mut by_id = BTreeMap::new();
        for &result in self.results.iter().chain(others) {
            let kept = by_id.entry(result.id).or_insert(result);
            *kept = std::cmp::min_by_key(*kept, result, RatedResult::precedence);
        }
        let mut results: Vec<_> = by_id.into_values().collect();
        results.sort_unstable_by_key(|result| (result.at, result.id));
        *self = Self { results, current: OnceLock::new() };
    }

    pub fn current(&self) -> Rating {
        *self.current.get_or_init(|| self.ratings().last().unwrap_or(Rating::NEW))
    }

    /// The rating before any result, and then after each.
    pub fn ratings(&self) -> impl Iterator<Item = Rating> {
        let start = (Rating::NEW, self.results.first().map_or(0, |first| first.at));
        let later = self.results.iter().scan(start, |(rating, last_at), result| {
            let rested = rating.after_resting((result.at - *last_at) / SECONDS_A_WEEK);
            (*rating, *last_at) = (rested.after(result.against, result.score), result.at);
            Some(*rating)
        });
        [Rating::NEW].into_iter().chain(later)
    }
}
