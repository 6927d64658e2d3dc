//! Flip Jungle: with a friend or against the computer.
//!
//! Views, tips and thinking are given the game's `Record`, which holds nothing that is face down.

mod session;
mod stats;
pub mod thinking;
mod tips;
mod view;

use menagerie_flip::Game;

use self::session::FlipSession;
use self::stats::FlipStats;
use crate::host::Now;
use crate::protocol::{
    Action, ErrorCode, Failure, FlipEvent, FlipSetup, FlipSlot, GameSummary, IfExists, Response,
    Seed,
};
use crate::store::{Answer, Finish, GameStore, GameType, SavedGame};

#[derive(Clone)]
pub struct Flip;

impl GameType for Flip {
    const KEY: &str = "flip";

    type Slot = FlipSlot;
    type Session = FlipSession;
    type Stats = FlipStats;

    fn show(saved: &SavedGame<Self>, stats: &FlipStats, script: Vec<FlipEvent>) -> Response {
        Response::Flip { script, view: view::of(saved, stats) }
    }

    fn summary(saved: &SavedGame<Self>) -> GameSummary {
        GameSummary {
            level: saved.session.setup.level.map(stats::number_of),
            verdict: saved.session.verdict(),
            ..saved.bare_summary()
        }
    }

    fn record(
        SavedGame { id, session, .. }: &SavedGame<Self>,
        stats: &mut FlipStats,
        finish: Finish,
    ) {
        if let Some(verdict) = session.verdict() {
            stats.note_finish(*id, session.setup.level, verdict, finish);
        }
    }

    fn take_back(
        SavedGame { id, session, .. }: &SavedGame<Self>,
        stats: &mut FlipStats,
        finish: Finish,
    ) {
        if let Some(verdict) = session.verdict() {
            stats.take_back(*id, session.setup.level, verdict, finish);
        }
    }

    fn history_list(slot: FlipSlot) -> Option<&'static str> {
        Some(match slot {
            FlipSlot::Friend => "friend",
            FlipSlot::Computer => "computer",
        })
    }

    fn validate(saved: &SavedGame<Self>) -> Result<(), &'static str> {
        (saved.session.slot() == saved.slot).then_some(()).ok_or("the game belongs in another slot")
    }
}

pub fn start(
    store: &mut GameStore<Flip>,
    setup: FlipSetup,
    seed: Option<Seed>,
    if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    if setup.face_to_face && setup.level.is_some() {
        return Err(Failure::new(ErrorCode::BadRequest, "only two players sit face to face"));
    }
    let session = FlipSession { game: Game::new(now.seed(seed)), setup };
    store.start(session.slot(), session, if_exists, now)
}

/// As any game's, but the tip that was up counts as taught once the player plays a turn.
pub fn act(
    store: &mut GameStore<Flip>,
    slot: FlipSlot,
    revision: u32,
    action: &Action,
    now: &Now,
) -> Answer {
    let tip = tips::next(store.slots.get(slot)?.session.record(), &store.stats.taught);
    let taught = tip.filter(|_| *action != Action::Undo).map(|tip| tip.topic);
    // The view that comes back already shows the next tip.
    store.stats.taught.extend(taught);
    store.act(slot, revision, action, now).inspect_err(|_| {
        store.stats.taught.retain(|&topic| Some(topic) != taught);
    })
}
