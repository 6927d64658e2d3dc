//! A game of a score mode as the UI draws it.

use menagerie_match3::{self as rules, Game};

use super::stats::ModeStats;
use super::{Match3, counts_for};
use crate::games::tiles::board::{preview, swap, tiles};
use crate::games::tiles::{Engine, TileSession, coach};
use crate::protocol::{
    ArcadeLevel, Match3Ending, Match3Result, Match3Slot, Match3View, Milestone, ModeRules,
    OnRestart, PerMode, RaceBoard,
};
use crate::store::{GameType, SavedGame, Session};

pub fn of(saved: &SavedGame<Match3>, stats: &PerMode<ModeStats>) -> Match3View {
    let game = &saved.session.game;
    let (stats, is_practice) = (&stats[game.mode()], counts_for(saved.slot).is_none());
    let mut view = Match3View { best: stats.best(), is_practice, ..unrecorded(saved, game) };
    view.challenge = challenge(saved);
    if let Some(milestone) = &mut view.milestone {
        milestone.best = stats.best_at_milestone();
    }
    if !is_practice {
        view.beats_best = saved.session.is_new_best(game.score(), stats.best());
        if let Some(result) = &mut view.result {
            result.new_best = view.beats_best;
        } else if game.moves_played() > 0 {
            view.on_restart = if view.can_end { OnRestart::Records } else { OnRestart::KeepsScore };
        }
    }
    view
}

/// Practice makes no challenge, since its player had seen the tiles.
pub fn challenge(saved: &SavedGame<Match3>) -> Option<RaceBoard> {
    (saved.slot == Match3Slot::Classic && saved.session.is_over()).then_some(RaceBoard::Classic)
}

/// Shows a game as ended before its last move.
pub fn stop(view: &mut Match3View) {
    view.result = Some(Match3Result { ending: Match3Ending::Stopped, new_best: false });
    (view.state.is_over, view.state.in_progress) = (true, false);
    (view.swaps, view.wiggle) = Default::default();
}

/// The view of a game that has no records. `game` is the one in the slot, or at its heart.
pub fn unrecorded<G, E>(saved: &SavedGame<G>, game: &Game) -> Match3View
where
    G: GameType<Session = TileSession<E>>,
    E: Engine,
{
    let session @ TileSession { best_before, hints, .. } = &saved.session;
    Match3View {
        state: saved.state(),
        is_practice: false,
        mode: game.mode(),
        rules: mode_rules(game.mode()),
        width: game.board().width(),
        height: game.board().height(),
        tiles: tiles(game.board()),
        score: game.score(),
        best: 0,
        moves_played: game.moves_played(),
        moves_left: game.moves_left(),
        moves_left_after_move: game.moves_left().map(|left| left.saturating_sub(1)),
        longest_chain: game.longest_chain(),
        best_before: *best_before,
        beats_best: false,
        level: game.level().map(level),
        milestone: game.milestone().map(|milestone| Milestone {
            at_move: milestone.at_move,
            best: 0,
            score: milestone.score,
        }),
        swaps: game.legal_swaps().map(swap).collect(),
        previews: game.previews().map(preview).collect(),
        wiggle: game.wiggle().map(swap),
        hints_left: hints.left(),
        hints_used: hints.used,
        advice: hints.advice.clone(),
        can_review: coach::can_review(saved),
        challenge: None,
        can_end: game.moves_left().is_none() && !session.is_over(),
        on_restart: if session.is_in_progress() { OnRestart::Discards } else { OnRestart::Nothing },
        daily: None,
        result: game.ending().map(|ending| Match3Result { ending, new_best: false }),
    }
}

fn mode_rules(mode: rules::Mode) -> ModeRules {
    ModeRules {
        moves: mode.move_limit(),
        points_per_tile: mode.points_per_tile(),
        points_per_level: mode.points_per_level(),
        specials: mode.has_specials(),
        milestone_move: mode.milestone_move(),
    }
}

fn level(level: rules::ArcadeLevel) -> ArcadeLevel {
    ArcadeLevel { number: level.number(), starts_at: level.starts_at(), next_at: level.next_at() }
}
