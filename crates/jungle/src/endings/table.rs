//! The wins and losses of one ending, found in rounds that each look two plies further.

use std::mem;

use super::layout::Placings;
use super::sweep::{Sweeper, merge};
use crate::board::Bitboard;
use crate::{Position, Side};

/// A result that is forced on the side to move, or by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forced {
    pub wins: bool,
    /// How far off it is with best play.
    pub plies: u32,
}

/// What a table counts the plies to.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    End,
    /// A capture that keeps the result, or the end. After it the game lasts at most `then` plies.
    Capture {
        then: u32,
    },
}

/// It stores the positions with one side to move, and finds the others by looking a ply ahead.
pub(super) struct Table {
    goal: Goal,
    pub turn: Side,
    /// Draws, since they have occurred twice already.
    repeated: Vec<Position>,
    rounds: u32,
    /// This shrinks with each round.
    unwon: Placings,
    /// This grows with each round.
    lost: Placings,
    /// The round in which each placing was won or lost: one set for each binary digit.
    digits: Vec<Placings>,
    /// Whether no more wins remain to be found, and whether no more losses do.
    is_settled: [bool; 2],
}

impl Table {
    /// A table of the plies to the end of the game, were there no limit on quiet plies.
    pub fn to_end(sweeper: &Sweeper) -> Self {
        Self::new(sweeper, Goal::End, Side::Red)
    }

    /// A table of the plies to the next capture, made from a finished table of those to the end.
    /// It is exact about a limit on quiet plies that would be reached with `turn` to move.
    pub fn to_capture(&self, sweeper: &Sweeper, turn: Side) -> Self {
        let whole = sweeper.layout.whole_placings();
        // The side whose positions are not stored may need one ply more.
        let then = 1 + self.longest(whole.iter().map(|whole| !whole));
        let mut table = Self::new(sweeper, Goal::Capture { then }, turn);
        let (mut unwon, mut lost) = (self.unwon.clone(), self.lost.clone());
        if turn != self.turn {
            sweeper.sweep(turn, &self.lost, &mut unwon);
            sweeper.sweep(turn, &self.unwon, &mut lost);
        }
        for (word, whole) in whole.into_iter().enumerate() {
            table.unwon[word] &= unwon[word] | whole;
            table.lost[word] |= lost[word] & !whole;
        }
        table
    }

    /// Before the first round nothing is won, and only a side that cannot move has lost.
    fn new(sweeper: &Sweeper, goal: Goal, turn: Side) -> Self {
        let (unwon, mut lost) = (sweeper.layout.placings(|_| !0), Vec::new());
        sweeper.sweep(turn, &unwon, &mut lost);
        let (repeated, digits) = (Vec::new(), Vec::new());
        Self { goal, turn, repeated, rounds: 0, unwon, lost, digits, is_settled: [false; 2] }
    }

    /// Whether all that has no result yet is a draw.
    pub fn is_finished(&self) -> bool {
        self.is_settled == [true; 2]
    }

    /// Whether every result within so many plies is known.
    pub fn sees(&self, plies: u32) -> bool {
        self.is_finished() || plies / 2 <= self.rounds
    }

    /// The most plies that the game can last after the table's goal.
    pub fn plies_after_goal(&self) -> u32 {
        match self.goal {
            Goal::End => 0,
            Goal::Capture { then } => then,
        }
    }

    /// Plays one round. `scratch` only saves allocating.
    pub fn advance(&mut self, sweeper: &Sweeper, [replies, next]: &mut [Placings; 2]) {
        self.rounds += 1;
        if self.rounds.is_power_of_two() && self.digits.len() == self.rounds.ilog2() as usize {
            self.digits.push(vec![0; self.lost.len()]);
        }
        for (seeks_losses, is_settled) in [false, true].into_iter().zip(&mut self.is_settled) {
            if *is_settled {
                continue;
            }
            // A repeated position is never lost, and always unwon.
            let sweep = |mover, targets: &Placings, found: &mut Placings, finds_lost: bool| {
                sweeper.sweep(mover, targets, found);
                for position in self.repeated.iter().filter(|position| position.turn() == mover) {
                    let (word, bit) = sweeper.layout.locate(position);
                    found[word] = if finds_lost { found[word] & !bit } else { found[word] | bit };
                }
            };
            let known = if seeks_losses { &mut self.lost } else { &mut self.unwon };
            sweep(self.turn.opponent(), known, replies, !seeks_losses);
            sweep(self.turn, replies, next, seeks_losses);
            *is_settled = !note_changes(&mut self.digits, self.rounds, known, next);
            mem::swap(known, next);
        }
    }

    /// Makes these the positions that are drawn by repetition, and takes back only the rounds that
    /// would have gone differently.
    pub fn set_repeated(&mut self, sweeper: &Sweeper, repeated: &[Position]) {
        let added = repeated.iter().filter(|position| !self.repeated.contains(position));
        let removed = self.repeated.iter().filter(|position| !repeated.contains(position));
        let results = added.chain(removed).filter_map(|each| self.look_ahead(sweeper, each));
        if let Some(nearest) = results.map(|forced| forced.plies).min() {
            self.rewind(nearest.saturating_sub(1) / 2);
        }
        self.repeated = repeated.to_vec();
    }

    fn rewind(&mut self, rounds: u32) {
        (self.rounds, self.is_settled) = (self.rounds.min(rounds), [false; 2]);
        for word in 0..self.lost.len() {
            // Compares 64 numbers with one, from the lowest digit up.
            let later = self.digits.iter().zip(0..).fold(0, |later, (set, digit)| {
                if self.rounds >> digit & 1 == 1 { later & set[word] } else { later | set[word] }
            });
            self.unwon[word] |= later;
            self.lost[word] &= !later;
            self.digits.iter_mut().for_each(|set| set[word] &= !later);
        }
    }

    /// `None` for a draw, and for a result that is further off than the table has looked.
    pub fn result(&self, sweeper: &Sweeper, position: &Position) -> Option<Forced> {
        if position.den_is_entered(position.turn()) {
            return Some(Forced { wins: false, plies: 0 });
        } else if self.repeated.contains(position) {
            return None;
        } else if position.turn() != self.turn {
            return self.look_ahead(sweeper, position);
        }
        let (word, bit) = sweeper.layout.locate(position);
        let wins = self.unwon[word] & bit == 0;
        let round = self.latest_round(word, bit);
        (wins || self.lost[word] & bit != 0)
            .then(|| Forced { wins, plies: self.plies(round, wins) })
    }

    fn look_ahead(&self, sweeper: &Sweeper, position: &Position) -> Option<Forced> {
        let (mut quickest_win, mut slowest_loss) = (None::<u32>, Some(0));
        position.for_each_move(sweeper.options, |animal, each| {
            match self.result(sweeper, &position.after(animal, each)) {
                Some(Forced { wins: false, plies }) => {
                    quickest_win = Some(quickest_win.unwrap_or(u32::MAX).min(plies + 1));
                }
                Some(Forced { plies, .. }) => slowest_loss = slowest_loss.map(|n| n.max(plies + 1)),
                None => slowest_loss = None,
            }
        });
        let plies = quickest_win.or(slowest_loss)?;
        Some(Forced { wins: quickest_win.is_some(), plies })
    }

    /// The placings of a set that the table's side has won, and those that it has lost.
    pub fn decided(&self, placings: &Placings) -> [Placings; 2] {
        let [mut won, mut lost] = [placings.clone(), placings.clone()];
        merge(&mut won, &self.unwon, |all, unwon| all & !unwon);
        merge(&mut lost, &self.lost, |all, lost| all & lost);
        [won, lost]
    }

    /// The plies of the longest result in a set of placings.
    pub fn longest(&self, placings: impl IntoIterator<Item = Bitboard>) -> u32 {
        let plies = |(word, set): (usize, Bitboard)| {
            let latest = |decided: Bitboard| self.latest_round(word, decided & set);
            self.plies(latest(!self.unwon[word]), true).max(2 * latest(self.lost[word]))
        };
        placings.into_iter().enumerate().map(plies).max().unwrap_or(0)
    }

    /// The last round in which any of these bits of a word was decided.
    fn latest_round(&self, word: usize, mut bits: Bitboard) -> u32 {
        self.digits.iter().rev().fold(0, |round, set| {
            let has_digit = set[word] & bits != 0;
            bits &= if has_digit { set[word] } else { !0 };
            2 * round + u32::from(has_digit)
        })
    }

    /// A win ends with the mover's own ply, but either side may make a capture.
    fn plies(&self, round: u32, wins: bool) -> u32 {
        (2 * round).saturating_sub(u32::from(wins && self.goal == Goal::End))
    }
}

/// Writes down the round for every placing that is in only one of two sets. Says if there is any.
fn note_changes(digits: &mut [Placings], round: u32, old: &Placings, new: &Placings) -> bool {
    let ones = digits.iter_mut().zip(0..).filter(|(_, digit)| round >> digit & 1 == 1);
    let mut ones: Vec<_> = ones.map(|(set, _)| set).collect();
    let mut has_changed = false;
    for (word, (old, new)) in old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
        ones.iter_mut().for_each(|set| set[word] |= old ^ new);
        has_changed = true;
    }
    has_changed
}
