//! What won games say of a level: its moves, its star scores, and the proof that it can be won.

use super::Game;
use crate::journey::level::{Level, MAX_MOVES, Tuning};
use crate::journey::moves::History;

/// The percentages of wins that fall short of two and of three stars.
const STAR_PERCENTILES: [usize; 2] = [30, 70];
const STAR_SCORE_STEP: u64 = 50;

impl Tuning {
    /// Star scores that suit these `wins` of so many moves, and one of them that has three stars.
    pub fn from_wins<'a>(moves: u32, wins: impl IntoIterator<Item = &'a Game>) -> Option<Self> {
        let mut wins: Vec<_> = wins.into_iter().collect();
        wins.sort_by_key(|game| game.score());
        let [two, three] =
            STAR_PERCENTILES.map(|percentile| wins.get(wins.len() * percentile / 100));
        let stars = [two?, three?].map(|game| star_score(game.score()));
        Some(Self { moves, stars, win: Some(three?.history().clone()) })
    }
}

/// A round score that this one reaches.
pub(in crate::journey) fn star_score(score: u64) -> u64 {
    score - score % STAR_SCORE_STEP
}

/// How many moves each of a batch's wins took. No simulated player minds how many are left, so
/// long games give the win rate at every number of moves.
#[derive(Clone, Debug, Default)]
pub struct WinLengths(Vec<u32>);

impl WinLengths {
    pub fn new(mut lengths: Vec<u32>) -> Self {
        lengths.sort_unstable();
        Self(lengths)
    }

    /// How many of the games would have been won with so many moves.
    pub fn within(&self, moves: u32) -> usize {
        self.0.partition_point(|&length| length <= moves)
    }

    /// The fewest moves whose number of wins is least `off` the mark. `None` if none was won.
    pub fn best_moves(&self, off: impl Fn(usize) -> f64) -> Option<u32> {
        let off = |&moves: &u32| off(self.within(moves));
        (*self.0.first()?..=MAX_MOVES).min_by(|one, other| off(one).total_cmp(&off(other)))
    }
}

impl Level {
    /// Whether it has a recorded win, and that replays to an ordinary win without extra moves.
    pub fn is_proven(&self) -> bool {
        self.recorded_win().is_some_and(|win| self.proof(win).is_some())
    }

    /// The game that these moves make, if it is an ordinary win without extra moves.
    pub fn proof(&self, history: &History) -> Option<Game> {
        Game::replay(self, history).ok().filter(|game| game.is_won() && game.most_stars() == 3)
    }
}
