//! Who can take whom, for the marks on a board.

use crate::board::den;
use crate::referee::judge;
use crate::{Game, Move, Ply, Square};

impl Game {
    /// The captures that the waiting side could make if it were to move. None once the game is over.
    pub fn threats(&self) -> Vec<Move> {
        let waiting = self.position().after_passing();
        let victims = self.position().side(self.position().turn());
        let mut threats = waiting.legal_moves(self.options());
        threats.retain(|threat| threat.to.is_in(victims));
        if self.outcome().is_some() { Vec::new() } else { threats }
    }

    /// The same, and after them any entry of the den that the waiting side could make.
    pub fn threatened_plies(&self) -> Vec<Ply> {
        let (waiting, home) = (self.position().after_passing(), den(self.position().turn()));
        let mut entries = waiting.legal_moves(self.options());
        entries.retain(|entry| entry.to.is_in(home) && self.outcome().is_none());
        let threats = self.threats().into_iter().chain(entries);
        threats.filter_map(|threat| judge(&waiting, self.options(), threat).ok()).collect()
    }

    /// Where the enemies stand that could take an animal straight after it makes this move.
    pub fn hunters_after(&self, attempt: Move) -> Vec<Square> {
        let Some(after) = self.sequel(attempt).filter(|after| after.outcome().is_none()) else {
            return Vec::new();
        };
        let replies = after.position().legal_moves(self.options()).into_iter();
        replies.filter(|reply| reply.to == attempt.to).map(|reply| reply.from).collect()
    }
}
