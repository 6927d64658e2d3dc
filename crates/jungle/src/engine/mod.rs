//! The computer player: a search, eight levels and the Parrot made from it, hints, and reviews of games.
//!
//! Everything that thinks takes a `stop` flag, which another thread may set at any time.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_jungle::engine::{Engine, Limits};
//! use menagerie_jungle::{Game, Options};
//!
//! let game = Game::from_position("l6/7/3C3/7/7/7/7/7/7 w".parse()?, Options::default());
//! let found = Engine::new().search(&game, Limits::depth(5), &AtomicBool::new(false)).unwrap();
//! assert_eq!((found.best.to_string().as_str(), found.win_in()), ("d7d8", Some(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod network;

mod exact;
mod forced;
mod levels;
mod limits;
mod line;
mod multi_pv;
mod ordering;
mod parrot;
mod ratings;
mod review;
mod root;
mod score;
mod search;
mod strength;
mod table;
mod tuning;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub(crate) use forced::Proofs;
pub use limits::{Budget, Clock, Limits};
pub(crate) use multi_pv::MultiPv;
pub use ratings::rating_of;
pub use review::{Fault, Step};
pub use root::Analysis;
pub use strength::parrot_rating_for;

use crate::Game;
use crate::endings::Solver;
use network::Network;
use ordering::History;
use root::SearchRequest;
use table::TranspositionTable;

/// A player and its memory, about 10 MB, and up to 27 MB more for an ending. What it learns in one
/// search speeds up the next.
pub struct Engine {
    network: Arc<Network>,
    table: TranspositionTable,
    history: History,
    clock: Clock,
    endings: Option<Solver>,
}

impl Engine {
    pub fn new() -> Self {
        Self::with_network(Network::built_in())
    }

    /// An engine that judges positions by other weights.
    pub fn with_network(network: Arc<Network>) -> Self {
        Self {
            network,
            table: TranspositionTable::new(),
            history: History::new(),
            clock: Clock::system(),
            endings: Some(Solver::default()),
        }
    }

    /// This engine with the caller's clock, which tells the time since any fixed moment. It then
    /// never reads the system's, which WebAssembly lacks.
    ///
    /// A search reads the clock only if it has a time limit, as replies and hints do, and then
    /// about once in 512 nodes.
    #[must_use]
    pub fn with_clock(self, now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { clock: Clock::new(now), ..self }
    }

    /// Forgets every earlier search. A search without a time limit then always ends the same way.
    /// Solved endings are kept, since they are exact.
    pub fn forget(&mut self) {
        self.table.clear();
        self.history.clear();
    }

    /// The best move found by the time a limit is reached or `stop` is set, playing to win.
    /// `None` only if the game is over.
    pub fn search(&mut self, game: &Game, limits: Limits, stop: &AtomicBool) -> Option<Analysis> {
        self.search_with_reports(game, limits, stop, |_| {})
    }

    /// As [`search`](Self::search), and calls `report` as each depth is finished.
    pub fn search_with_reports(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &AtomicBool,
        report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.search_root(SearchRequest::to_win(game)?.exactly(), limits, stop, report)
    }

    /// As [`search`](Self::search), but a draw is worth half a point.
    pub(crate) fn judge(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Analysis> {
        self.search_root(SearchRequest::impartial(game)?.exactly(), limits, stop, |_| {})
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
