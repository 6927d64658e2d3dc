//! A crown is for a win with no help, so advice on a copy of the game costs it too.

use super::Jungle;
use super::session::JungleSession;
use crate::host::Now;
use crate::protocol::JungleSlot;
use crate::store::{GameStore, SavedGame};

/// Two games that were begun apart may well agree for this many plies.
const SHORTEST_UNIQUE_OPENING: usize = 6;

/// Notes that the engine has spoken of a game, by a hint, a reply or a review.
pub fn forfeit_for_copies(store: &mut GameStore<Jungle>, advised: &SavedGame<Jungle>, now: &Now) {
    store.help_where(now, |live| is_helped(live, advised));
}

/// The same for a round of analysis, which says whether it was the first help in a game. It speaks
/// of one position, so an old game that merely began the same way costs nothing.
pub fn forfeit_for_analysis(
    store: &mut GameStore<Jungle>,
    analysed: &SavedGame<Jungle>,
    now: &Now,
) -> bool {
    let position = analysed.session.game.position();
    store.help_where(now, |live| {
        let is_past_the_opening = live.game.history().len() >= SHORTEST_UNIQUE_OPENING;
        let is_about_it = is_past_the_opening || live.game.position() == position;
        live.unaided == Some(true) && is_about_it && is_helped(live, analysed)
    })
}

fn is_helped(live: &JungleSession, advised: &SavedGame<Jungle>) -> bool {
    let is_its_own_game = advised.slot == JungleSlot::Computer;
    let is_copied_in = matches!(advised.slot, JungleSlot::Practice | JungleSlot::Pasted);
    let (position, plies) = (live.game.position(), live.game.history().len());
    let is_no_accident = is_copied_in || plies >= SHORTEST_UNIQUE_OPENING;
    let is_shown = advised.session.game.positions().contains(position);
    !is_its_own_game && plies > 0 && is_no_accident && is_shown
}
