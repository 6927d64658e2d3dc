//! Multi-PV: a true score for each of the best few moves, where a search to play needs only one.

use std::sync::atomic::AtomicBool;

use super::Engine;
use super::limits::Limits;
use super::root::{Choice, MAX_DEPTH, SearchRequest};
use super::score::{Score, WIN, moves_to_win};
use crate::{Game, Ply};

/// A move, and its score for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scored {
    pub ply: Ply,
    pub score: Score,
}

impl Scored {
    /// As [`Analysis::win_in`](super::Analysis::win_in).
    pub fn win_in(self) -> Option<i32> {
        moves_to_win(self.score)
    }
}

/// A search of one game that can be put down and taken up again. A draw is worth half a point.
pub(crate) struct MultiPv {
    /// Every allowed move, the best first.
    choices: Vec<Choice>,
    /// Of the leading choices. The first `done` are already those of the next depth.
    scores: Vec<Score>,
    done: usize,
    /// The last depth that was finished, in plies.
    pub depth: u32,
    /// The best moves at that depth, in order.
    pub best: Vec<Scored>,
}

impl MultiPv {
    /// For so many `lines`, or as many as there are moves. `None` if the game is over.
    pub fn new(game: &Game, lines: usize) -> Option<Self> {
        let choices = SearchRequest::impartial(game)?.choices;
        let scores = vec![0; lines.min(choices.len())];
        Some(Self { choices, scores, done: 0, depth: 0, best: Vec::new() })
    }

    /// Every allowed move: the best in order, and then the rest.
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        self.choices.iter().map(|choice| choice.ply)
    }

    /// Whether a deeper search has nothing to add.
    pub fn is_exhausted(&self) -> bool {
        // Reductions can hide a shorter win, but hardly at twice its length.
        let is_sure = |line: &Scored| 2 * (WIN - line.score.abs()) + 2 <= self.depth as Score;
        self.depth >= MAX_DEPTH || self.depth > 0 && self.best.iter().all(is_sure)
    }

    fn finish_depth(&mut self) {
        let leading = self.choices.iter().zip(&self.scores);
        self.best = leading.map(|(choice, &score)| Scored { ply: choice.ply, score }).collect();
        // A later line may come out above an earlier one, since the search prunes.
        self.best.sort_by_key(|line| -line.score);
        for (place, line) in self.best.iter().enumerate() {
            (self.choices[place].ply, self.scores[place]) = (line.ply, line.score);
        }
        (self.depth, self.done) = (self.depth + 1, 0);
    }
}

impl Engine {
    /// Carries on a search that was begun for this `game`, until a limit is reached.
    pub(crate) fn deepen_lines(
        &mut self,
        game: &Game,
        lines: &mut MultiPv,
        limits: Limits,
        stop: &AtomicBool,
    ) {
        let Some(request) = SearchRequest::impartial(game) else { return };
        let mut search = self.begin(&request, limits, stop);
        while !lines.is_exhausted() && lines.depth < limits.depth.unwrap_or(MAX_DEPTH) {
            // Each line is the best of the moves that the lines above it have left.
            let (place, depth) = (lines.done, lines.depth as i32 + 1);
            search.deepen(&mut lines.choices[place..], depth, &mut lines.scores[place]);
            if search.budget.is_spent() {
                return;
            }
            lines.done += 1;
            if lines.done == lines.scores.len() {
                lines.finish_depth();
            }
        }
    }
}
