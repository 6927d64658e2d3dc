//! An attempt as the UI draws it: a Classic game, with its day.

use super::Daily;
use super::stats::DailyStats;
use crate::games::match3;
use crate::protocol::{DailyAttempt, DailySlot, Match3Ending, Match3Result, Match3View, OnRestart};
use crate::store::SavedGame;

pub fn of(saved: &SavedGame<Daily>, stats: &DailyStats) -> Match3View {
    let attempt = &saved.session.game;
    let (counts, day) = (saved.slot != DailySlot::Again, stats.day(attempt.date));
    let is_late = day.is_some_and(|day| !day.is_in_streak());
    let mut view = Match3View {
        best: day.map_or(0, |day| day.score),
        daily: Some(DailyAttempt {
            date: attempt.date,
            counts,
            targets: attempt.targets,
            medal: attempt.medal(),
            streak: if is_late { 0 } else { stats.streak(attempt.opened) },
            move_points: attempt.points_by_move(),
        }),
        ..match3::view::unrecorded(saved, &attempt.game)
    };
    if counts && view.state.in_progress {
        let is_begun = view.moves_played > 0;
        view.on_restart = if is_begun { OnRestart::EndsAttempt } else { OnRestart::Nothing };
    }
    if attempt.given_up {
        view.result = Some(Match3Result { ending: Match3Ending::Stopped, new_best: false });
        (view.swaps, view.wiggle) = Default::default();
    }
    view
}
