//! The score modes: Classic, Arcade and Endless, and the Classic game in the practice slot.

mod stats;
pub mod view;

use menagerie_match3::Game;

pub use self::stats::MOVES;
use self::stats::ModeStats;
use super::tiles::TileSession;
use crate::host::{DeviceId, Now};
use crate::protocol::{
    GameSummary, IfExists, Match3Event, Match3Slot, Mode, ModeSummary, PerMode, Progress, Response,
    Seed,
};
use crate::store::{Answer, Finish, GameStore, GameType, SavedGame, Session};

#[derive(Clone)]
pub struct Match3;

impl GameType for Match3 {
    const KEY: &str = "match3";

    type Slot = Match3Slot;
    type Session = TileSession<Game>;
    type Stats = PerMode<ModeStats>;

    fn show(saved: &SavedGame<Self>, stats: &Self::Stats, script: Vec<Match3Event>) -> Response {
        Response::Match3 { script, view: view::of(saved, stats) }
    }

    fn summary(saved: &SavedGame<Self>) -> GameSummary {
        let game = &saved.session.game;
        GameSummary {
            score: Some(game.score()),
            moves_left: game.moves_left(),
            ..saved.bare_summary()
        }
    }

    fn record(saved: &SavedGame<Self>, stats: &mut Self::Stats, finish: Finish) {
        if let Some(mode) = counts_for(saved.slot).filter(|_| saved.session.moves_played() > 0) {
            stats[mode].note_change(saved.id, &saved.session.game, finish);
        }
    }

    fn count_move(slot: Match3Slot, stats: &mut Self::Stats, device: DeviceId) {
        if let Some(mode) = counts_for(slot) {
            stats[mode].count_move(device);
        }
    }

    fn history_list(slot: Match3Slot) -> Option<&'static str> {
        (slot == Match3Slot::Classic).then_some("classic")
    }

    fn validate(saved: &SavedGame<Self>) -> Result<(), &'static str> {
        if saved.session.game.mode() != counts_for(saved.slot).unwrap_or(Mode::Classic) {
            return Err("the game belongs in another slot");
        }
        saved.session.check_hints()
    }
}

/// The mode whose records a slot's games count for.
fn counts_for(slot: Match3Slot) -> Option<Mode> {
    Mode::ALL.iter().copied().find(|&mode| slot == mode.into())
}

pub fn start(
    store: &mut GameStore<Match3>,
    mode: Mode,
    seed: Option<Seed>,
    if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    let slot = mode.into();
    if store.resumes(slot, if_exists, |_| seed.is_none()) {
        return store.open(slot);
    }
    // A run with no move limit is finished whenever the player leaves it.
    if let Some(old) = store.make_room(slot, if_exists)?
        && old.session.game.moves_left().is_none()
        && old.session.moves_played() > 0
    {
        let (id, score, finish) = (old.id, old.session.game.score(), old.finish(now));
        store.stats[mode].note_finish(id, score, finish);
    }
    let session = TileSession::new(Game::new(mode, now.seed(seed)), store.stats[mode].best());
    store.start(slot, session, if_exists, now)
}

pub fn summaries(store: &GameStore<Match3>) -> PerMode<ModeSummary> {
    PerMode::from_fn(|mode| ModeSummary {
        best: store.stats[mode].best(),
        in_progress: store.slots.half_played(mode.into()).map(|TileSession { game, .. }| {
            Progress { score: game.score(), moves_left: game.moves_left() }
        }),
    })
}
