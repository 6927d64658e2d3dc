//! Where a bee flies. The rule is fixed, and uses no chance.

use crate::cell::Cell;
use crate::cells::Cells;
use crate::journey::field::{Field, coconut};
use crate::journey::goal::Goals;
use crate::journey::vocabulary::Target;

/// A fuse with at most this count comes before every goal.
const URGENT_FUSE: u8 = 3;

/// The most wanted cell that is not `taken` by the rest of the step.
pub(super) fn target(field: &Field, goals: &Goals, taken: Cells) -> Option<Cell> {
    let is_colour = |target: &Target| matches!(target, Target::Colour(_));
    // Colours come last, since any match can collect them.
    let by_need = goals.unmet().filter(|target| !is_colour(target));
    let by_need = by_need.chain(goals.unmet().filter(is_colour));
    let shortest_fuse =
        (field.board.fuses() - taken).iter().min_by_key(|&cell| field.board.number(cell));
    let any_of = |cells: Cells| most_enclosed(field, cells - taken);
    let for_goal = |target| match target {
        Target::Fuse => shortest_fuse,
        Target::Coconut => coconut::blocker(field, taken),
        _ => any_of(field.holding(target)),
    };
    shortest_fuse
        .filter(|&cell| field.board.number(cell) <= URGENT_FUSE)
        .or_else(|| by_need.into_iter().find_map(for_goal))
        .or_else(|| {
            any_of((field.fixed() | field.floored() | field.loose_obstacles()) - field.sources())
        })
        .or_else(|| any_of(field.board.coloured()))
}

/// The cell with the fewest loose tiles beside it, as the hardest to reach by a match. On a tie,
/// the lowest and then the leftmost.
fn most_enclosed(field: &Field, cells: Cells) -> Option<Cell> {
    let loose = field.loose();
    let neighbours = |cell: Cells| ((cell.and_beside() - cell) & loose).count();
    cells.iter().min_by_key(|&cell| (neighbours(cell.into()), cell.row()))
}
