//! Where a hidden animal lies.

use crate::cell::Cell;
use crate::cells::Cells;
use crate::random::Generator;

/// The cells that one hidden animal covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Its bottom left cell.
    pub corner: Cell,
    pub width: u8,
    pub height: u8,
}

impl Patch {
    pub fn cells(self) -> Cells {
        Cells::rectangle(self.width, self.height).right(self.corner.column()).up(self.corner.row())
    }

    /// The same animal somewhere within `room`, all places equally likely.
    pub(super) fn moved_into(self, room: Cells, generator: &mut Generator) -> Option<Self> {
        let wide = (0..self.width).fold(room, |fits, step| fits & room.left(step));
        let corners = (0..self.height).fold(wide, |fits, step| fits & wide.down(step));
        Some(Self { corner: generator.cell(corners)?, ..self })
    }
}
