//! A position of Jungle, sent to be analysed.

use menagerie_jungle::{Game, Side};

use crate::Fault;
use crate::bits::{Reader, Writer};
use crate::jungle::{SIDES, read_line, write_line};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyLine {
    /// The rules, the start, and the plies that lead to the position. Nothing else of it travels.
    pub game: Game,
    /// The side at the foot of the sender's board.
    pub foot: Side,
}

impl StudyLine {
    pub(crate) fn write(&self, out: &mut Writer) {
        out.choice(&SIDES, &self.foot);
        write_line(&self.game, out);
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, Fault> {
        Ok(Self { foot: input.choice(&SIDES)?, game: read_line(input)? })
    }
}
