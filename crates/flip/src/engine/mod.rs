//! The computer player: a search, four levels made from it, and hints. See `docs/dev/flip.md`.
//!
//! Everything that thinks takes a `stop` flag, which another thread may set at any time.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_flip::engine::{Engine, Reason};
//! use menagerie_flip::{Position, Record};
//!
//! let record = Record::from("e3/2R1/4/4 r - 0 40".parse::<Position>()?);
//! let hint = Engine::new().hint(&record, &AtomicBool::new(false)).unwrap();
//! assert_eq!(hint.reason, Reason::Wins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod network;

mod chance;
mod hint;
#[cfg(test)]
mod hint_tests;
mod inputs;
mod levels;
mod ordering;
mod root;
mod score;
mod search;
mod table;
mod tablebase;
mod tuning;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use hint::{Hint, Reason};
pub use levels::Level;
pub use menagerie_jungle::engine::Limits;
use menagerie_jungle::engine::{Budget, Clock};
pub use root::Analysis;

use crate::{Position, Record};
use network::Network;
use ordering::History;
use root::Choice;
use search::{Search, Window};
use table::TranspositionTable;
use tablebase::Tablebase;

/// A player and its memory, about 5 MB. What it learns in one search speeds up the next.
pub struct Engine {
    network: Arc<Network>,
    memory: Memory,
    clock: Clock,
}

#[derive(Default)]
struct Memory {
    table: TranspositionTable,
    history: History,
    tablebase: Tablebase,
}

impl Engine {
    pub fn new() -> Self {
        Self::with_network(Network::built_in())
    }

    /// An engine that judges positions by other weights.
    pub fn with_network(network: Arc<Network>) -> Self {
        Self { network, memory: Memory::default(), clock: Clock::system() }
    }

    /// This engine with the caller's clock, which tells the time since any fixed moment. It then
    /// never reads the system's, which WebAssembly lacks.
    #[must_use]
    pub fn with_clock(self, now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { clock: Clock::new(now), ..self }
    }

    /// Forgets every earlier search. A search without a time limit then always ends the same way.
    pub fn forget(&mut self) {
        self.memory.table.clear();
        self.memory.history = History::default();
    }

    /// The best turn found by the time a limit is reached or `stop` is set. `None` only if the
    /// game is over.
    pub fn search(
        &mut self,
        record: &Record,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        let choices = record.position().turns().map(|turn| Choice { turn, noise: 0 }).collect();
        self.searcher(limits, stop).choose(record, choices, limits.depth)
    }

    /// The mover's chance of a win less that of a loss, looking no further than the captures at
    /// hand and what earlier searches found.
    pub fn glance(&mut self, position: &Position) -> f32 {
        let stop = AtomicBool::new(false);
        score::expectation(self.searcher(Limits::default(), &stop).position(
            position,
            0,
            Window::ALL,
        ))
    }

    fn searcher<'a>(&'a mut self, limits: Limits, stop: &'a AtomicBool) -> Search<'a> {
        Search {
            network: &self.network,
            memory: &mut self.memory,
            budget: Budget::new(limits, &self.clock, stop),
            uses_tablebase: true,
            may_stop: false,
            path: Vec::new(),
            repeated: Vec::new(),
        }
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
