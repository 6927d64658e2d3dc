//! An attempt as the UI draws it: a Classic game, with its day.

use super::Daily;
use super::stats::DailyStats;
use crate::games::match3;
use crate::protocol::{DailyAttempt, DailySlot, Match3View, OnRestart, RaceBoard};
use crate::store::{SavedGame, Session};

pub fn of(saved: &SavedGame<Daily>, stats: &DailyStats) -> Match3View {
    let attempt = &saved.session.game;
    let (counts, day) = (super::counts(saved, stats), stats.day(attempt.date));
    let scores = stats.scores().map(|(_, score)| score);
    let mut view = Match3View {
        best: day.map_or(0, |day| day.score),
        daily: Some(DailyAttempt {
            date: attempt.date,
            counts,
            targets: attempt.targets,
            medal: attempt.medal().filter(|_| counts),
            is_late: day.map_or(attempt.opened.date > attempt.date, |day| !day.is_in_streak()),
            streak: stats.streak_up_to(attempt.date),
            record: scores.max().unwrap_or(0),
            move_points: attempt.points_by_move(),
        }),
        challenge: challenge(saved),
        ..match3::view::unrecorded(saved, &attempt.game)
    };
    if counts && view.state.in_progress {
        let is_begun = view.moves_played > 0;
        view.on_restart = if is_begun { OnRestart::EndsAttempt } else { OnRestart::Nothing };
    }
    if attempt.given_up {
        match3::view::stop(&mut view);
    }
    view
}

/// A later attempt makes no challenge, since its player had seen the tiles.
pub fn challenge(saved: &SavedGame<Daily>) -> Option<RaceBoard> {
    let DailySlot::First(date) = saved.slot else { return None };
    saved.session.is_over().then_some(RaceBoard::Daily { date })
}
