//! What a Journey move is certain to do: its first clear, the fall, and the matches that the tiles
//! now on the board make by falling. After that, new tiles may have changed anything.

use super::Position;
use super::hiding::Hidden;
use crate::coach::{Effect, clears};
use crate::event::Unrecorded;
use crate::journey::field::{coconut, flow};
use crate::journey::moves::Move;
use crate::journey::patch::Patch;
use crate::journey::vocabulary::Target;
use crate::tile::Tile;

/// Stands in for every new tile, since it falls like one and matches nothing.
const UNKNOWN: Tile = Tile::Stripe;

/// Of the hidden animals, only those that have been `glimpsed` can be counted on.
pub(crate) fn certainty(before: &Position, glimpsed: &[Patch], played: Move) -> Effect {
    let (mut after, mut events) = (before.clone(), Vec::new());
    after.begin(played, &mut events);
    let is_steady = !may_deliver_a_new_coconut(&after);
    flow::settle(&mut after.field, |board, cells| board.put(UNKNOWN, cells), &mut Unrecorded);
    let delivered = coconut::arrived(&after.field);
    let coconut_rows = coconut::height(&before.field).saturating_sub(coconut::height(&after.field));
    if !delivered.is_empty() {
        after.goals.collect_only::<Unrecorded>(Target::Coconut, delivered);
    } else if is_steady {
        after.clear_matches(&mut events);
    }
    Hidden { unseen: Vec::new(), glimpsed: glimpsed.to_vec() }.uncover(&mut after, &mut Unrecorded);

    let field = &before.field;
    let collected = before.goals.all().iter().zip(after.goals.all()).flat_map(|(was, is)| {
        std::iter::repeat_n(was.target, was.left.saturating_sub(is.left) as usize)
    });
    Effect {
        tiles: clears(&events).map(|clear| clear.cells.count()).sum(),
        chain: after.chain,
        hits: clears(&events).flat_map(|clear| clear.hits.clone()).collect(),
        collected: collected.collect(),
        coconut_rows,
        wins: after.goals.are_met(),
        points: after.score - before.score,
        ..Effect::of_first_clear(&field.board, field.loose(), played, &events)
    }
}

/// A coconut that enters and leaves in one fall moves the other tiles again before they can match.
fn may_deliver_a_new_coconut(cleared: &Position) -> bool {
    if cleared.goals.left_of(Target::Coconut) == 0 {
        return false;
    }
    let mut field = cleared.field.clone();
    flow::settle(&mut field, |board, cells| board.put(Tile::Coconut, cells), &mut Unrecorded);
    !coconut::arrived(&field).is_empty()
}
