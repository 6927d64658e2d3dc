//! A little one's games. A game becomes hers when she starts it, opens it or moves in it, and stays
//! hers to its end. So the switch alone changes no game, and can be turned back.

use menagerie_match3::journey::{Game, Level};

use super::Journey;
use super::session::JourneySession;
use super::stats::JourneyStats;
use crate::games::tiles::board::failure;
use crate::host::Now;
use crate::protocol::{Action, Failure, JourneySlot};
use crate::store::{Answer, GameStore, Session};

/// A new game for whoever is playing.
pub(super) fn new_game(level: &Level, seed: u64, now: &Now) -> Result<Game, Failure> {
    let mut game = Game::new(level, seed);
    if now.little_one {
        game.hand_to_little_one().map_err(failure)?;
    }
    Ok(game)
}

/// Opens a game to be played. A little one takes it over, even if it waits with an offer.
pub(super) fn resume(store: &mut GameStore<Journey>, slot: JourneySlot, now: &Now) -> Answer {
    if is_to_be_handed_over(store, slot, now) {
        store.change(slot, now, |session| {
            if session.game.can_extend() {
                session.act(&Action::TakeExtraMoves)?;
            }
            session.game.hand_to_little_one().map_err(failure)?;
            Ok(Vec::new())
        })?;
    }
    store.open(slot)
}

/// Plays an action. No move of a little one's is made in a game that it could lose.
pub fn act(
    store: &mut GameStore<Journey>,
    slot: JourneySlot,
    revision: u32,
    action: &Action,
    now: &Now,
) -> Answer {
    let saved = store.slots.get(slot)?;
    if !is_to_be_handed_over(store, slot, now) || saved.session.is_over() {
        return store.act(slot, revision, action, now);
    }
    saved.ensure_revision(revision)?;
    store.change(slot, now, |session| {
        // A refused action must change nothing.
        let mut hers = session.clone();
        hers.game.hand_to_little_one().map_err(failure)?;
        let script = hers.act(action)?;
        *session = hers;
        Ok(script)
    })
}

/// Her win opens the way on and carries a balloon. It touches no other record.
pub(super) fn record(session: &JourneySession, stats: &mut JourneyStats) {
    match session.expedition() {
        _ if !session.game.is_won() => {}
        Some(number) => stats.note_expedition_balloon(number),
        None => stats.note_balloon(session.level()),
    }
}

fn is_to_be_handed_over(store: &GameStore<Journey>, slot: JourneySlot, now: &Now) -> bool {
    let session = store.slots.get(slot).map(|saved| &saved.session);
    now.little_one && session.is_ok_and(|old| old.takes_moves() && !old.game.is_little_ones())
}
