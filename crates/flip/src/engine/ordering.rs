//! Which turns the search tries first.

use crate::square::{beside, squares};
use crate::{Position, Square, Turn};

/// A move crosses one of the 24 borders between squares. A face-down tile offers one flip, but
/// closes at least one border of its own.
const MOST_TURNS: usize = 24;
const MOST_MERIT: i32 = 1 << 14;

/// How often each turn of each piece has been best. A flip counts as the turn of no piece.
#[derive(Default)]
pub(super) struct History([[[i32; 16]; 17]; 2]);

impl History {
    fn merit(&mut self, position: &Position, turn: Turn) -> &mut i32 {
        let piece = if turn.is_flip() { 16 } else { position.at(turn.from).slot() };
        &mut self.0[position.mover as usize][piece][turn.to.slot()]
    }

    /// Recent rewards count most. A negative one is a reproach.
    pub fn reward(&mut self, position: &Position, turn: Turn, reward: i32) {
        let merit = self.merit(position, turn);
        *merit += reward - *merit * reward.abs() / MOST_MERIT;
    }
}

/// Yields turns from the most promising.
pub(super) struct TurnPicker {
    turns: [(i32, Turn); MOST_TURNS],
    len: usize,
}

impl TurnPicker {
    /// Captures and trades, the biggest victim first.
    pub fn of_captures(position: &Position) -> Self {
        let mut queue = Self { turns: [(0, Turn::flip(Square::FIRST)); MOST_TURNS], len: 0 };
        for from in squares(position.own() & beside(position.enemies())) {
            for to in squares(position.captures_from(from)) {
                let (id, victim) = (position.at(from), position.at(to));
                let gain = if victim == id.twin() { 0 } else { 1 + victim.animal() as i32 };
                queue.push(4 * MOST_MERIT + gain, Turn { from, to });
            }
        }
        queue
    }

    /// The turn that was best before, the captures, and then the rest by their history. A flip
    /// costs the most to search, so it waits behind a move of like merit.
    pub fn of_all(position: &Position, best: Option<Turn>, history: &mut History) -> Self {
        let mut queue = Self::of_captures(position);
        for from in squares(position.own()) {
            for turn in squares(from.neighbours() & position.empty()).map(|to| Turn { from, to }) {
                queue.push(*history.merit(position, turn), turn);
            }
        }
        for turn in squares(position.face_down).map(Turn::flip) {
            queue.push(*history.merit(position, turn) - MOST_MERIT / 2, turn);
        }
        if let Some(first) =
            queue.turns[..queue.len].iter_mut().find(|(_, turn)| Some(*turn) == best)
        {
            first.0 = i32::MAX;
        }
        queue
    }

    fn push(&mut self, promise: i32, turn: Turn) {
        self.turns[self.len] = (promise, turn);
        self.len += 1;
    }
}

impl Iterator for TurnPicker {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let best = (0..self.len).max_by_key(|&at| self.turns[at].0)?;
        self.len -= 1;
        self.turns.swap(best, self.len);
        Some(self.turns[self.len].1)
    }
}
