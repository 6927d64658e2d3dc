//! Puts solved endings before the search, which then chooses only among the best moves.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::Engine;
use super::limits::{Limits, is_set};
use super::root::SearchRequest;
use super::score::{Score, win_at};
use crate::Game;
use crate::endings::{Solution, Verdict, Wanted};

/// The search is left a quarter of a time limit, and at most this, in case solving takes too long.
const SEARCH_TIME: Duration = Duration::from_millis(100);

/// Enough to choose between moves that win, or lose, equally soon.
const TIE_BREAK_DEPTH: u32 = 6;

impl Engine {
    /// The exact result of every legal move, if there are at most four animals.
    ///
    /// `None` also if the game is over or `stop` was set, and if a move could only be called a draw
    /// by ignoring the no-chasing rule. The engine remembers the ending, so later calls are quick.
    pub fn solve_ending(&mut self, game: &Game, stop: &AtomicBool) -> Option<Solution> {
        let findings = self.endings.as_mut()?.judge(game, Wanted::EveryMove, || is_set(stop))?;
        let moves = findings.into_iter().map(|(ply, verdict)| Some((ply, verdict?)));
        let mut moves = moves.collect::<Option<Vec<_>>>()?;
        moves.sort_by_key(|&(_, verdict)| std::cmp::Reverse(verdict));
        Some(Solution { moves })
    }

    /// This engine with nothing but its search, to measure or test that by.
    #[must_use]
    pub fn without_endings(self) -> Self {
        Self { endings: None, ..self }
    }

    /// The rounds of retrograde analysis that this engine has done: its work, like a search's nodes.
    pub fn ending_rounds(&self) -> u64 {
        self.endings.as_ref().map_or(0, |solver| solver.rounds())
    }

    /// Drops the choices that are known to be worse than another, and takes the time for that out
    /// of `limits`. Returns the position's exact score, if that is known.
    pub(super) fn keep_best_choices(
        &mut self,
        request: &mut SearchRequest,
        limits: &mut Limits,
        stop: &AtomicBool,
    ) -> Option<Score> {
        let solver = self.endings.as_mut().filter(|_| request.is_exact)?;
        let began = limits.time.filter(|_| request.game.position().is_ending());
        let began = began.map(|time| (time, self.clock.now()));
        let left = || began.map(|(time, at)| time.saturating_sub(self.clock.now() - at));
        let reserve = limits.time.map(|time| SEARCH_TIME.min(time / 4));
        let is_interrupted = || is_set(stop) || reserve.is_some() && left() <= reserve;
        let findings = solver.judge(request.game, Wanted::BestMove, is_interrupted);
        limits.time = left().or(limits.time);
        let findings = findings?;

        // A move that is not judged yet wins or loses later than those that are, if at all.
        let assumed = |verdict: Option<Verdict>| verdict.unwrap_or(Verdict::Draw);
        let best = findings.iter().map(|&(_, verdict)| assumed(verdict)).max()?;
        let is_best = |ply| findings.iter().any(|it| it.0 == ply && assumed(it.1) == best);
        request.choices.retain(|choice| is_best(choice.ply));
        if best != Verdict::Draw {
            limits.depth = Some(limits.depth.unwrap_or(u32::MAX).min(TIE_BREAK_DEPTH));
        }
        match best {
            Verdict::Win(moves) => Some(win_at(2 * moves as usize - 1)),
            Verdict::Loss(moves) => Some(-win_at(2 * moves as usize)),
            Verdict::Draw => findings.iter().all(|(_, verdict)| verdict.is_some()).then_some(0),
        }
    }
}
