//! Jungle: with a friend, against the computer, and as puzzles and lessons.

mod actions;
pub mod by_link;
pub mod crown;
pub mod editor;
mod exercises;
mod goal;
mod lifetime;
pub mod lines;
pub mod lobby;
pub mod mistakes;
mod parrot;
pub mod paste;
pub mod puzzles;
pub mod ratings;
pub mod review;
mod session;
pub mod setup;
mod stats;
pub mod study;
mod terms;
pub mod thinking;
mod view;

use serde_json::Value;

use self::session::JungleSession;
pub use self::setup::LastSetup;
use self::stats::JungleStats;
pub use self::stats::friend_key;
use crate::protocol::{
    Crown, GameSummary, JungleEvent, JungleSlot, MOST_STUDIES, MOST_STUDY_PLIES, Overview, Response,
};
use crate::store::{Finish, GameStore, GameType, SavedGame, Session};

#[derive(Clone)]
pub struct Jungle;

impl GameType for Jungle {
    const KEY: &str = "jungle";

    type Slot = JungleSlot;
    type Session = JungleSession;
    type Stats = JungleStats;

    fn show(saved: &SavedGame<Self>, stats: &JungleStats, script: Vec<JungleEvent>) -> Response {
        Response::Jungle { script, view: view::of(saved, stats) }
    }

    fn summary(saved @ SavedGame { session, .. }: &SavedGame<Self>) -> GameSummary {
        GameSummary {
            puzzle: session.puzzle.map(|goal| goal.number),
            opponent: session.opponent,
            odds: session.odds(),
            result: session.game.outcome(),
            ..saved.bare_summary()
        }
    }

    fn prepare(session: &mut JungleSession, stats: &JungleStats) {
        session.match_parrot_to(stats);
    }

    fn record(
        saved @ SavedGame { slot, id, session, .. }: &SavedGame<Self>,
        stats: &mut JungleStats,
        finish: Finish,
    ) {
        if !session.is_over() {
            return;
        }
        if let Some(key) = lifetime::key(*slot, session) {
            stats.lasting.add(&key, *id);
        }
        let winner = session.game.outcome().and_then(|outcome| outcome.winner);
        match (slot, session.opponent) {
            (JungleSlot::Friend, _) => {
                stats.friend.note_finish(*id, winner, session.moves_played(), finish)
            }
            (JungleSlot::Computer, Some(opponent)) => {
                stats.computer.note_finish(opponent, session.terms(), winner, finish);
                ratings::games::note_finish(&mut stats.game_ratings, saved, finish.at);
                if let (Some(Crown::Won), Some(level)) =
                    (session.crown(), opponent.level.on_ladder())
                {
                    stats.computer.note_crown(level);
                }
            }
            _ => {
                stats.lessons.extend(session.lesson);
                if let Some(goal) = session.puzzle.filter(|goal| goal.is_met(&session.game)) {
                    ratings::puzzles::note_solved(stats, session, finish.at);
                    stats.puzzle.note_solved(goal.number);
                }
            }
        }
    }

    fn take_back(
        SavedGame { slot, id, session, .. }: &SavedGame<Self>,
        stats: &mut JungleStats,
        finish: Finish,
    ) {
        // Formats 1 and 2 counted a game for two however short it was.
        if *slot == JungleSlot::Friend || lifetime::key(*slot, session).is_some() {
            stats.lasting.note_undone(*id, finish);
        }
        let winner = session.game.outcome().and_then(|outcome| outcome.winner);
        match (slot, session.opponent) {
            (JungleSlot::Friend, _) => {
                stats.friend.take_back(*id, winner, session.moves_played(), finish)
            }
            (JungleSlot::Computer, Some(opponent)) => {
                stats.computer.take_back(opponent, session.terms(), winner, finish)
            }
            _ => {}
        }
    }

    fn throw_away(saved: &SavedGame<Self>, stats: &mut JungleStats, at: u64) {
        ratings::games::note_abandoned(&mut stats.game_ratings, saved, at);
    }

    fn history_list(slot: JungleSlot) -> Option<&'static str> {
        match slot {
            JungleSlot::Friend => Some("friend"),
            JungleSlot::Computer => Some("computer"),
            JungleSlot::Practice
            | JungleSlot::Puzzle
            | JungleSlot::Mistake
            | JungleSlot::Lesson
            | JungleSlot::Pasted => None,
        }
    }

    fn validate(saved: &SavedGame<Self>) -> Result<(), &'static str> {
        saved.session.check(saved.slot)
    }
}

pub fn read(
    profile: &Value,
    version: u64,
    lost: &mut Vec<String>,
) -> Result<GameStore<Jungle>, String> {
    let mut store = GameStore::read(profile, version, lost)?;
    if version < 3 {
        ratings::games::rate_history(&mut store);
    }
    Ok(store)
}

pub fn fill_overview(store: &GameStore<Jungle>, last: &LastSetup, overview: &mut Overview) {
    overview.jungle_options = last.jungle_options.get();
    overview.ladder_options = lobby::ladder_options(store);
    overview.jungle_opponent = last.jungle_opponent.get();
    overview.jungle_next = store.stats.computer.next_opponent();
    overview.limits.jungle_quiet_moves = menagerie_jungle::QUIET_PLY_LIMIT / 2;
    overview.limits.jungle_odds = menagerie_jungle::MOST_ODDS;
    overview.limits.studies = MOST_STUDIES;
    overview.limits.study_plies = MOST_STUDY_PLIES;
    overview.puzzles = puzzles::summary(&store.stats);
}
