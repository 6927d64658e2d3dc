//! What won games say of a level: its star scores, and the proof that it can be won.

use super::Game;
use crate::journey::level::{Level, Tuning};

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
        let stars = [two?, three?].map(|game| game.score() - game.score() % STAR_SCORE_STEP);
        Some(Self { moves, stars, win: Some(three?.history().clone()) })
    }
}

impl Level {
    /// Whether it has a recorded win, and that replays to an ordinary win without extra moves.
    pub fn is_proven(&self) -> bool {
        self.recorded_win().is_some_and(|win| {
            Game::replay(self, win).is_ok_and(|game| game.is_won() && game.most_stars() == 3)
        })
    }
}
