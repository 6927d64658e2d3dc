//! Who can take whom, for the marks on a board. A record knows no hidden tile, so none counts.

use crate::square::{Squares, squares};
use crate::{Record, Square, Tile, Turn};

impl Record {
    /// The captures and trades that the waiting side could make if it were to move.
    pub fn threats(&self) -> Vec<Turn> {
        self.captures_by(self.position().enemies()).collect()
    }

    /// The animals of either side that the other side could take where they stand.
    pub fn attacked(&self) -> Vec<Square> {
        let captures = self.captures_by(self.position().face_up());
        squares(captures.fold(0, |set, capture| set | capture.to.bit())).collect()
    }

    /// Where the enemies stand that could take an animal straight after it makes this move.
    pub fn hunters_after(&self, turn: Turn) -> Vec<Square> {
        let Some(after) = self.after_move(turn) else { return Vec::new() };
        let replies = after.captures_by(after.position().own());
        replies.filter(|reply| reply.to == turn.to).map(|reply| reply.from).collect()
    }

    /// The record after a legal move. A flip is never tried out, so nothing is asked about what it
    /// would show.
    pub fn after_move(&self, turn: Turn) -> Option<Self> {
        let Tile::FaceUp(mover) = self.position().tile(turn.from) else { return None };
        let mut after = self.clone();
        after.play(turn, || mover).ok().map(|_| after)
    }

    /// None once the game is over.
    fn captures_by(&self, hunters: Squares) -> impl Iterator<Item = Turn> {
        let (position, hunters) = (self.position(), self.outcome().map_or(hunters, |_| 0));
        squares(hunters)
            .flat_map(|from| squares(position.captures_from(from)).map(move |to| Turn { from, to }))
    }
}
