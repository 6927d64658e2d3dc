//! Which games of Jungle earn coins: wins against the computer, and whole games for two.

use super::session::JungleSession;
use super::stats::JungleStats;
use super::terms::Terms;
use crate::games::table::FOR_TWO;
use crate::protocol::{Animal, JungleLevel, JungleSlot, Lifetime};
use crate::store::Session;

/// No game from the usual start is won on the board in fewer.
const PLIES_OF_A_WHOLE_GAME: u32 = 15;

/// What a finished game is counted under for good, if anything.
pub fn key(slot: JungleSlot, session: &JungleSession) -> Option<String> {
    match slot {
        JungleSlot::Friend => {
            (session.moves_played() >= PLIES_OF_A_WHOLE_GAME).then(|| FOR_TWO.to_owned())
        }
        JungleSlot::Computer => {
            let (opponent, winner) = (session.opponent?, session.game.outcome()?.winner?);
            let level = session.paid_level().filter(|_| winner != opponent.side)?;
            Some(session.terms().key(JungleLevel::Ladder(level)))
        }
        JungleSlot::Practice
        | JungleSlot::Puzzle
        | JungleSlot::Mistake
        | JungleSlot::Lesson
        | JungleSlot::Pasted => None,
    }
}

pub fn fill(stats: &JungleStats, lifetime: &mut Lifetime) {
    let wins = |level, terms: Terms| {
        stats.lasting.count(&terms.key(level)) + stats.computer.old_wins(level, terms)
    };
    for level in Animal::ALL.map(JungleLevel::Ladder) {
        lifetime.jungle_wins.push(wins(level, Terms::Even) + wins(level, Terms::OddsGiven));
        lifetime.jungle_wins_with_odds += wins(level, Terms::OddsReceived);
    }
    lifetime.games_for_two += stats.lasting.count(FOR_TWO) + stats.friend.old_games();
    lifetime.lessons = stats.lessons.len() as u64;
}
