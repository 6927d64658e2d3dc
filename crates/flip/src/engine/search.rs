//! Alpha-beta search over the players' choices. The chances of a flip are in [`super::chance`].

use menagerie_jungle::engine::Budget;

use super::Memory;
use super::network::Network;
use super::ordering::TurnPicker;
use super::score::{SURE, Score, WIN, delayed, final_score, is_proven, unproven};
use super::table::{Bound, Entry, key};
use super::tablebase::Tablebase;
use super::tuning::{faded, futility_margin, reduction};
use crate::{Position, Record, Square, Turn};

/// The scores that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const ALL: Self = Self { alpha: -WIN - 1, beta: WIN + 1 };

    /// Asks only whether a score is above `alpha`.
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// As the other player sees it.
    pub fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }

    fn bound(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::AtLeast,
            _ if score <= self.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }
}

pub(super) struct Search<'a> {
    pub network: &'a Network,
    pub memory: &'a mut Memory,
    pub budget: Budget<'a>,
    pub uses_tablebase: bool,
    /// The first depth is always finished, so that there is a turn to play.
    pub may_stop: bool,
    /// The keys of the positions from the root to the one before the present.
    pub path: Vec<u64>,
    /// The keys of the positions that the game has already seen twice.
    pub repeated: Vec<u64>,
}

impl Search<'_> {
    pub fn start_from(&mut self, record: &Record) {
        self.path = vec![key(record.position())];
        self.repeated = record.repeated().map(key).collect();
    }

    /// Once this is true, the scores that the search returns mean nothing.
    pub fn is_stopped(&self) -> bool {
        self.may_stop && self.budget.is_spent()
    }

    pub fn ply(&self) -> i32 {
        self.path.len() as i32
    }

    /// The score of a turn for its player. `depth` counts the turn itself.
    pub fn turn(&mut self, position: &Position, turn: Turn, depth: i32, window: Window) -> Score {
        if turn.is_flip() {
            self.flip(position, turn.from, depth, window)
        } else {
            -self.position(&position.after_move(turn), depth - 1, window.reversed())
        }
    }

    /// As [`turn`](Self::turn), for one that is expected to be no better than `alpha`. It gets
    /// the whole depth and window only if cheaper searches say otherwise.
    pub fn later_turn(
        &mut self,
        position: &Position,
        turn: Turn,
        (depth, reduction): (i32, i32),
        window: Window,
    ) -> Score {
        let null = Window::above(window.alpha);
        let mut score = self.turn(position, turn, depth - reduction, null);
        if score > window.alpha && reduction > 0 {
            score = self.turn(position, turn, depth, null);
        }
        if score > window.alpha && score < window.beta {
            score = self.turn(position, turn, depth, window);
        }
        score
    }

    /// The score of a position for its mover. With no depth left, only captures are tried.
    pub fn position(&mut self, position: &Position, depth: i32, window: Window) -> Score {
        self.budget.count_node();
        let (key, depth) = (key(position), depth.max(0));
        if let Some(score) = self.result(position, key) {
            return score;
        }
        let entry = self.memory.table.get(key);
        if let Some(entry) = entry.filter(|entry| entry.holds_in(position)) {
            let score = delayed(entry.score.into(), self.ply());
            let is_enough = entry.bound == Bound::Exact || entry.bound == window.bound(score);
            if is_enough && i32::from(entry.depth) >= depth {
                return score;
            }
        }
        let guess = entry.map_or_else(|| self.guess(position), |entry| entry.guess.into());
        let standing = faded(guess, position.quiet);

        self.path.push(key);
        let (score, best) = if depth == 0 {
            self.captures(position, standing, window)
        } else {
            self.choices(position, (standing, entry.map(|entry| entry.best)), depth, window)
        };
        self.path.pop();

        if !self.is_stopped() {
            self.memory.table.put(Entry {
                key,
                score: delayed(score, -self.ply()) as i16,
                guess: guess as i16,
                best: best.or(entry.map(|entry| entry.best)).unwrap_or(NO_TURN),
                depth: depth as u8,
                bound: window.bound(score),
            });
        }
        score
    }

    /// The score of a position that needs no search.
    fn result(&mut self, position: &Position, key: u64) -> Option<Score> {
        let mut recent = self.path.iter().rev().take(position.quiet.into());
        if self.is_stopped() || recent.any(|&seen| seen == key) || self.repeated.contains(&key) {
            return Some(0);
        }
        let score = if self.uses_tablebase && Tablebase::cover(position) {
            self.memory.tablebase.score(position)
        } else {
            final_score(position)?
        };
        Some(delayed(score, self.ply()))
    }

    fn guess(&self, position: &Position) -> Score {
        unproven((self.network.layers(position).expectation * SURE as f32) as Score)
    }

    /// The mover may take something, or be content with `standing`.
    fn captures(
        &mut self,
        position: &Position,
        standing: Score,
        window: Window,
    ) -> (Score, Option<Turn>) {
        let mut best = (standing, None);
        if standing >= window.beta {
            return best;
        }
        for turn in TurnPicker::of_captures(position) {
            let score =
                self.turn(position, turn, 0, Window { alpha: window.alpha.max(best.0), ..window });
            if score > best.0 {
                best = (score, Some(turn));
            }
            if score >= window.beta {
                break;
            }
        }
        best
    }

    /// Tries every turn, `first` before the others.
    fn choices(
        &mut self,
        position: &Position,
        (standing, first): (Score, Option<Turn>),
        depth: i32,
        mut window: Window,
    ) -> (Score, Option<Turn>) {
        let margin =
            futility_margin(depth).filter(|_| window.is_null() && !is_proven(window.alpha));
        if let Some(floor) =
            margin.map(|margin| standing - margin).filter(|&floor| floor >= window.beta)
        {
            return (floor, None);
        }
        let ceiling = margin.map(|margin| standing + margin).filter(|&most| most <= window.alpha);

        let (mut best, mut best_turn) = (-WIN, None);
        for (turn, tried) in TurnPicker::of_all(position, first, &mut self.memory.history).zip(0..)
        {
            let is_capture = position.is_capture(turn);
            if let Some(ceiling) = ceiling.filter(|_| !is_capture) {
                best = best.max(ceiling);
                continue;
            }
            let score = if tried == 0 {
                self.turn(position, turn, depth, window)
            } else {
                let reduction = if is_capture { 0 } else { reduction(depth, tried) };
                self.later_turn(position, turn, (depth, reduction), window)
            };
            best = best.max(score);
            if !is_capture {
                let reward = 32 * depth.min(12).pow(2);
                let reward = if score > window.alpha { reward } else { -reward / 4 };
                self.memory.history.reward(position, turn, reward);
            }
            if score > window.alpha {
                (window.alpha, best_turn) = (score, Some(turn));
            }
            if score >= window.beta {
                break;
            }
        }
        (best, best_turn)
    }
}

/// Stands in the table where no turn was best. It is never legal, so it is never tried.
const NO_TURN: Turn = Turn { from: Square::FIRST, to: Square::LAST };
