//! The choice of a turn: searches of growing depth, until a limit is reached.

use super::score::{SURE, Score, WIN, expectation, is_proven, unproven};
use super::search::{Search, Window};
use super::tablebase::Tablebase;
use super::tuning::reduction;
use crate::{Record, Turn};

const MAX_DEPTH: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    pub best: Turn,
    /// The mover's chance of a win less that of a loss, from -1 to 1.
    pub expectation: f32,
    /// Whether `best` wins whatever the opponent plays and whatever is turned up.
    pub wins: bool,
    /// The last depth that was finished.
    pub depth: u32,
    pub nodes: u64,
}

/// A turn to consider, and by how much a level overrates it.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub turn: Turn,
    pub noise: Score,
}

impl Search<'_> {
    /// `None` if the game is over.
    pub(super) fn choose(
        &mut self,
        record: &Record,
        mut choices: Vec<Choice>,
        max_depth: Option<u32>,
    ) -> Option<Analysis> {
        if record.outcome().is_some() {
            return None;
        }
        self.start_from(record);
        let exact = (self.uses_tablebase && Tablebase::cover(record.position()))
            .then(|| self.keep_the_best(record, &mut choices));
        let (mut score, mut finished) = (0, 0);
        for depth in 1..=max_depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            score = self.deepen(record, &mut choices, depth as i32).unwrap_or(score);
            if self.is_stopped() {
                break;
            }
            (finished, self.may_stop) = (depth, true);
            // Once the result is known, more depth can only find a quicker way to it.
            let is_settled = (exact.is_some() || is_proven(score)) && depth >= 8;
            if is_settled || choices.len() == 1 && depth >= 4 {
                break;
            }
        }
        let (best, score) = (choices[0].turn, exact.unwrap_or(score));
        // The tables know nothing of the past, so a proof may lead through a third occurrence.
        let is_quiet = record.position().empty() & best.to.bit() != 0;
        let may_repeat = is_quiet && record.repeated().next().is_some();
        Some(Analysis {
            best,
            expectation: expectation(score),
            wins: score > 0 && is_proven(score) && !may_repeat,
            depth: finished,
            nodes: self.budget.nodes(),
        })
    }

    /// Keeps the turns with the best exact score, and returns it. The search then chooses among
    /// them without the tables, so that in a drawn ending it still presses.
    fn keep_the_best(&mut self, record: &Record, choices: &mut Vec<Choice>) -> Score {
        let position = record.position();
        let mut exact = |choice: &Choice| {
            let score = self.turn(position, choice.turn, 1, Window::ALL);
            // A capture secures the result at once, however long the next ending takes.
            let is_capture = position.is_capture(choice.turn);
            if is_capture && score.abs() < WIN - 1 { (WIN - 2) * score.signum() } else { score }
        };
        let best = choices.iter().map(&mut exact).max().unwrap_or(0);
        choices.retain(|choice| exact(choice) == best);
        self.uses_tablebase = false;
        best
    }

    /// Brings the best choice at this depth to the front, and returns its score. `None` if the
    /// search stopped before it had one.
    fn deepen(&mut self, record: &Record, choices: &mut [Choice], depth: i32) -> Option<Score> {
        let position = record.position();
        let mut best: Option<(Score, Score)> = None;
        for tried in 0..choices.len() {
            let Choice { turn, noise } = choices[tried];
            // No noise outweighs a proof.
            let liked =
                |score: Score| if is_proven(score) { score } else { unproven(score + noise) };
            let score = match best {
                None => self.turn(position, turn, depth, Window::ALL),
                Some((_, to_beat)) => {
                    let alpha =
                        if is_proven(to_beat) { to_beat } else { (to_beat - noise).max(-SURE) };
                    let reduction = reduction(depth, tried).min(1);
                    let score = self.later_turn(
                        position,
                        turn,
                        (depth, reduction),
                        Window { alpha, ..Window::ALL },
                    );
                    if score <= alpha { -WIN } else { score }
                }
            };
            if self.is_stopped() {
                break;
            }
            if best.is_none_or(|(_, to_beat)| liked(score) > to_beat) {
                best = Some((score, liked(score)));
                choices[..=tried].rotate_right(1);
            }
        }
        best.map(|(score, _)| score)
    }
}
