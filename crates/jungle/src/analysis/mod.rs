//! The analysis board's lines: the best moves, how each is likely to end, and what it does.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_jungle::analysis::Analyser;
//! use menagerie_jungle::endings::Verdict;
//! use menagerie_jungle::engine::{Engine, Limits};
//! use menagerie_jungle::{Game, Options};
//!
//! let game = Game::from_position("lt5/7/3C3/7/7/7/7/7/RD5 w".parse()?, Options::default());
//! let (mut engine, mut analyser) = (Engine::new(), Analyser::new(game).unwrap());
//! analyser.deepen(&mut engine, Limits::nodes(10_000), &AtomicBool::new(false));
//! assert_eq!(analyser.lines()[0].forced, Some(Verdict::Win(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chances;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

pub use chances::{ChanceModel, Chances, Terms};

use crate::coach::Deed;
use crate::endings::Verdict;
use crate::engine::{Engine, Limits, MultiPv, Proofs};
use crate::{Game, Move, Ply};

const LINES: usize = 3;

/// One of the best moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub ply: Ply,
    /// What is proved to come of it with best play. A number of moves may not be the fewest.
    pub forced: Option<Verdict>,
    /// The search's, for the side to move. A solved ending's moves need none.
    pub score: Option<i32>,
    pub chances: Chances,
    pub deed: Deed,
}

/// The analysis of one game's position, which deepens a round at a time.
pub struct Analyser {
    game: Game,
    search: MultiPv,
    proofs: Proofs,
    forced: BTreeMap<Move, Verdict>,
    is_solving: bool,
}

impl Analyser {
    /// `None` if the game is over.
    pub fn new(game: Game) -> Option<Self> {
        let search = MultiPv::new(&game, LINES)?;
        let moves = search.plies().map(Move::from);
        let draws = moves.filter(|&each| game.draw_made_by(each).is_some());
        let forced = draws.map(|each| (each, Verdict::Draw)).collect();
        let is_solving = game.position().is_ending();
        Some(Self { game, search, proofs: Proofs::default(), forced, is_solving })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The search's, in plies.
    pub fn depth(&self) -> u32 {
        self.search.depth
    }

    /// Whether it is an ending that has yet to be solved.
    pub fn is_solving(&self) -> bool {
        self.is_solving
    }

    /// Whether more rounds would change nothing.
    pub fn is_exhausted(&self) -> bool {
        let is_all_known = self.forced.len() == self.search.plies().count();
        let is_searched = self.search.is_exhausted() && self.unproved().next().is_none();
        !self.is_solving && (is_searched || is_all_known && self.game.position().is_ending())
    }

    /// Does one round. Unless it is stopped, there are lines afterward, whatever the limits.
    ///
    /// An ending's first round is a search too, so that its lines do not wait for the solver.
    pub fn deepen(&mut self, engine: &mut Engine, limits: Limits, stop: &AtomicBool) {
        if self.is_solving && self.depth() > 0 {
            let (verdicts, is_done) = engine.solve_ending_for(&self.game, limits.time, stop);
            self.forced.extend(verdicts);
            self.is_solving = !is_done;
        } else {
            engine.deepen_lines(&self.game, &mut self.search, Limits::depth(1), stop);
            engine.deepen_lines(&self.game, &mut self.search, limits, stop);
            self.prove(engine, limits, stop);
        }
    }

    /// The best three moves, in order, or as many as there are.
    pub fn lines(&self) -> Vec<Line> {
        let known = |ply: Ply| {
            let searched = self.search.best.iter().find(|line| line.ply == ply);
            let (forced, score) = (self.verdict_on(ply), searched.map(|line| line.score));
            Some((ply, forced, score, forced.map(worth).or(score)?))
        };
        let mut best: Vec<_> = self.search.plies().filter_map(known).collect();
        best.sort_by_key(|&(.., worth)| Reverse(worth));
        let mut said = Vec::new();
        let line = |(ply, forced, score, worth)| {
            let chances = match forced {
                Some(Verdict::Win(_)) => Chances::WON,
                Some(Verdict::Draw) => Chances::DRAWN,
                Some(Verdict::Loss(_)) => Chances::LOST,
                None => ChanceModel::BUILT_IN.chances(&ChanceModel::terms(&self.game, worth)),
            };
            let deed = Deed::of(&self.game, ply, &said);
            said.push(deed);
            Line { ply, forced, score, chances, deed }
        };
        best.into_iter().take(LINES).map(line).collect()
    }

    /// Shares half the limits between the wins that have yet to be proved.
    fn prove(&mut self, engine: &mut Engine, limits: Limits, stop: &AtomicBool) {
        let claims: Vec<_> = self.unproved().collect();
        let parts = 2 * claims.len() as u32;
        for (ply, win_in) in claims {
            let nodes = limits.nodes.map(|nodes| nodes / u64::from(parts));
            let share = Limits { nodes, time: limits.time.map(|time| time / parts), depth: None };
            if engine.confirms(&self.game, (ply, win_in), &mut self.proofs, share, stop) {
                let verdict = if win_in > 0 { Verdict::Win } else { Verdict::Loss };
                self.forced.insert(ply.into(), verdict(win_in.unsigned_abs()));
            }
        }
    }

    /// The wins that the search has seen, of which no proof as short is known.
    fn unproved(&self) -> impl Iterator<Item = (Ply, i32)> {
        self.search.best.iter().filter_map(|line| {
            let seen = line.win_in()?;
            let is_longer = |known: Verdict| known.win_in().is_some_and(|n| n.abs() > seen.abs());
            self.verdict_on(line.ply).is_none_or(is_longer).then_some((line.ply, seen))
        })
    }

    fn verdict_on(&self, ply: Ply) -> Option<Verdict> {
        self.forced.get(&ply.into()).copied()
    }
}

/// A verdict as a score, which puts a proved win above any that the search has only seen.
fn worth(verdict: Verdict) -> i32 {
    verdict.win_in().map_or(0, |moves| moves.signum() * i32::MAX - moves)
}
