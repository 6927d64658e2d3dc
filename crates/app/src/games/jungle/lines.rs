//! The analysis board's lines, which deepen in rounds.
//!
//! On the web a job can only be stopped by ending its worker. So every round is short enough to be
//! waited for, and the thinker keeps its search from one round to the next.

use std::cell::RefCell;
use std::time::Duration;

use menagerie_jungle::Game;
use menagerie_jungle::analysis::{Analyser, Line};
use menagerie_jungle::endings::Verdict;
use menagerie_jungle::engine::{Engine, Limits};
use serde::{Deserialize, Serialize};

use super::thinking::engine;
use super::{Jungle, crown, view};
use crate::host::{Control, Now};
use crate::protocol::{JungleForced, JungleLine, JungleLines, Response, Written};
use crate::store::{GameStore, SavedGame};

/// A position's search stops after this many, to spare the battery. Solving an ending counts apart.
const ROUNDS: u32 = 40;
const FIRST_ROUND_NODES: u64 = 30_000;
const ROUND_NODES: u64 = 80_000;
/// A slow device searches fewer nodes, so that it follows the player as promptly.
const ROUND_TIME: Duration = Duration::from_millis(50);

thread_local! {
    static MEMORY: RefCell<Option<Memory>> = const { RefCell::new(None) };
}

/// What lasts between rounds. The engine also lasts between positions, which have much in common.
struct Memory {
    engine: Engine,
    analyser: Analyser,
    rounds: u32,
}

/// One round on a study's current position.
#[derive(Serialize, Deserialize)]
pub struct Round(pub SavedGame<Jungle>);

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    analysed: SavedGame<Jungle>,
    lines: Written<JungleLines>,
}

impl Round {
    pub fn run(self, control: &Control) -> Outcome {
        let game = &self.0.session.game;
        let options = game.options();
        let threats = game.threatened_plies().into_iter().map(|ply| view::ply(ply, options));
        let mut lines = JungleLines {
            text: game.to_string(),
            turn: game.position().turn(),
            best: Vec::new(),
            threats: threats.collect(),
            depth: 0,
            is_settled: true,
        };
        if let Some(mut memory) = Memory::recall(game, control) {
            memory.deepen(control);
            lines.best = memory.analyser.lines().into_iter().map(|it| line(it, game)).collect();
            (lines.depth, lines.is_settled) = (memory.analyser.depth(), memory.is_settled());
            MEMORY.set(Some(memory));
        }
        Outcome { analysed: self.0, lines: lines.into() }
    }
}

impl Outcome {
    pub fn apply(self, store: &mut GameStore<Jungle>, now: &Now) -> Response {
        let counts_as_help = crown::forfeit_for_analysis(store, &self.analysed, now);
        Response::Lines { lines: self.lines, counts_as_help }
    }
}

/// Frees the engine that this thread has kept.
pub fn forget() {
    MEMORY.set(None);
}

impl Memory {
    /// Goes on from the last round if that was about this game. `None` if the game is over.
    fn recall(game: &Game, control: &Control) -> Option<Self> {
        let analyser = Analyser::new(game.clone())?;
        Some(match MEMORY.take() {
            Some(kept) if kept.analyser.game() == game => kept,
            Some(Self { engine, .. }) => Self { engine, analyser, rounds: 0 },
            None => Self { engine: engine(control), analyser, rounds: 0 },
        })
    }

    fn deepen(&mut self, control: &Control) {
        let nodes = if self.analyser.depth() == 0 { FIRST_ROUND_NODES } else { ROUND_NODES };
        let limits = Limits { time: Some(ROUND_TIME), ..Limits::nodes(nodes) };
        self.analyser.deepen(&mut self.engine, limits, control.stop);
        self.rounds += u32::from(!self.analyser.is_solving());
    }

    fn is_settled(&self) -> bool {
        self.rounds >= ROUNDS || self.analyser.is_exhausted()
    }
}

fn line(Line { ply, forced, chances, deed, .. }: Line, game: &Game) -> JungleLine {
    JungleLine {
        ply: view::ply(ply, game.options()),
        deed,
        win: chances.win,
        draw: chances.draw,
        loss: chances.loss,
        forced: forced.map(|verdict| match verdict {
            Verdict::Win(moves) => JungleForced::Win { moves },
            Verdict::Draw => JungleForced::Draw,
            Verdict::Loss(moves) => JungleForced::Loss { moves },
        }),
    }
}
