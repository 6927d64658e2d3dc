//! Which games are rated: those with the computer at even terms, with no hint and no undo.

use menagerie_jungle::rating::Score;

use super::log::{RatedResult, RatingLog};
use super::view;
use crate::games::jungle::Jungle;
use crate::games::jungle::session::JungleSession;
use crate::games::jungle::terms::Terms;
use crate::protocol::{JungleSlot, Stake};
use crate::store::{GameStore, SavedGame, Session};

/// A game can be thrown away for nothing until both sides have made five moves.
const PLIES_THAT_COMMIT: u32 = 10;

/// Rates a game that has just ended.
pub fn note_finish(log: &mut RatingLog, saved: &SavedGame<Jungle>, at: u64) {
    if let (Some(against), Some(score)) = (rated_against(&saved.session), score(&saved.session)) {
        log.add(RatedResult { id: saved.id.0, at, against, score, is_abandoned: false });
    }
}

/// A rated game that is thrown away is lost, or a new game would be a way out of every loss.
pub fn note_abandoned(log: &mut RatingLog, saved: &SavedGame<Jungle>, at: u64) {
    if let Some(against) = rated_against(&saved.session).filter(|_| is_committed(&saved.session)) {
        log.add(RatedResult {
            id: saved.id.0,
            at,
            against,
            score: Score::Loss,
            is_abandoned: true,
        });
    }
}

/// Format 2 had no ratings, but its history tells which of the last games had no help.
pub fn rate_history(store: &mut GameStore<Jungle>) {
    for past in store.history.iter() {
        note_finish(&mut store.stats.game_ratings, &past.result, past.at);
    }
}

/// Whether a new game with the computer would make the one on the board a loss.
pub fn leaving_loses(store: &GameStore<Jungle>) -> bool {
    let waiting = store.slots.get(JungleSlot::Computer).ok();
    waiting.and_then(|saved| stake(&store.stats.game_ratings, saved))
        == Some(Stake::Open { leaving_loses: true })
}

/// `None` for a game that could never have been rated.
pub fn stake(log: &RatingLog, SavedGame { id, session, .. }: &SavedGame<Jungle>) -> Option<Stake> {
    let is_unaided = session.unaided.filter(|_| session.terms() == Terms::Even)?;
    match log.place_of(id.0) {
        Some(place) if is_unaided && score(session) == Some(log.results()[place].score) => {
            view::counted(log, place)
        }
        Some(_) => Some(Stake::Repeated),
        None if !is_unaided => Some(Stake::Aided),
        None => (!session.is_over()).then(|| Stake::Open { leaving_loses: is_committed(session) }),
    }
}

/// The opponent's rating, if the game is rated.
fn rated_against(session: &JungleSession) -> Option<u16> {
    let is_rated = session.unaided == Some(true) && session.terms() == Terms::Even;
    session.opponent_rating().filter(|_| is_rated)
}

fn is_committed(session: &JungleSession) -> bool {
    !session.is_over() && session.moves_played() >= PLIES_THAT_COMMIT
}

fn score(session: &JungleSession) -> Option<Score> {
    Some(match session.game.outcome()?.winner {
        None => Score::Draw,
        Some(side) if session.is_computers(side) => Score::Loss,
        Some(_) => Score::Win,
    })
}
