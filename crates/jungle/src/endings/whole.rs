//! An ending solved for every position and with no draw rules, as published tables are.

use super::layout::{Layout, Placings};
use super::sweep::Sweeper;
use super::table::{Forced, Table};
use crate::{Options, Piece, Position};

pub struct WholeEnding {
    sweeper: Sweeper,
    table: Table,
}

/// Counts the positions with red to move, and no animal in a den.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// The losses in which red has no move at all.
    pub stuck: u64,
    /// The plies of the longest win or loss.
    pub longest: u32,
}

impl WholeEnding {
    /// `None` if there are too many animals.
    pub fn solve(pieces: &[Piece], options: Options) -> Option<Self> {
        let sweeper = Sweeper::new(Layout::new(pieces.iter().copied())?, options);
        let (mut table, mut scratch) = (Table::to_end(&sweeper), Default::default());
        while !table.is_finished() {
            table.advance(&sweeper, &mut scratch);
        }
        Some(Self { sweeper, table })
    }

    /// The result of a position of these animals, or of some of them. `None` for a draw.
    pub fn result(&self, position: &Position) -> Option<Forced> {
        self.table.result(&self.sweeper, position)
    }

    pub fn census(&self) -> Census {
        let count = |set: &Placings| set.iter().map(|word| u64::from(word.count_ones())).sum();
        let whole = self.sweeper.layout.whole_placings();
        let [wins, losses]: [u64; 2] = self.table.decided(&whole).each_ref().map(count);
        let stuck = count(&Table::to_end(&self.sweeper).decided(&whole)[1]);
        let longest = self.table.longest(whole.iter().copied());
        Census { wins, losses, draws: count(&whole) - wins - losses, stuck, longest }
    }
}

impl Census {
    /// The count of two endings together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
            stuck: self.stuck + other.stuck,
            longest: self.longest.max(other.longest),
        }
    }
}
