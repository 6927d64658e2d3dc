//! Puts solved endings before the search, which then chooses only among the best moves.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::Engine;
use super::limits::{Limits, is_set};
use super::root::SearchRequest;
use super::score::{Score, is_decided, win_at};
use crate::endings::{MOST_ANIMALS, Solution, Solver, Verdict, Wanted, best_of};
use crate::{Game, Move};

/// The search is left a quarter of a time limit, and at most this, in case solving takes too long.
const SEARCH_TIME: Duration = Duration::from_millis(100);

/// A search of five animals solves its captures if it has this much time, and this many nodes.
const LONG_TIME: Duration = Duration::from_millis(500);
const LONG_NODES: u64 = 500_000;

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

    /// Goes on solving an ending for about so long. Gives the verdicts that are known by then, and
    /// whether no more will follow.
    pub(crate) fn solve_ending_for(
        &mut self,
        game: &Game,
        time: Option<Duration>,
        stop: &AtomicBool,
    ) -> (Vec<(Move, Verdict)>, bool) {
        let deadline = time.and_then(|time| self.clock.now().checked_add(time));
        let is_interrupted = || is_set(stop) || deadline.is_some_and(|end| self.clock.now() >= end);
        let solver = self.endings.as_mut();
        let findings = solver.and_then(|it| it.judge(game, Wanted::EveryMove, is_interrupted));
        let known = findings.into_iter().flatten().filter_map(|(ply, it)| Some((ply.into(), it?)));
        (known.collect(), !is_interrupted())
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

    /// The exact result of a game's position for the side to move, if it is an ending.
    pub(crate) fn standing(&mut self, game: &Game, stop: &AtomicBool) -> Option<Verdict> {
        self.endings.as_mut()?.standing(game, || is_set(stop))
    }

    /// The exact result of the move that was just played, if it ended the game or left an ending.
    pub(crate) fn verdict_on_last_move(
        &mut self,
        game: &Game,
        stop: &AtomicBool,
    ) -> Option<Verdict> {
        self.endings.as_mut()?.verdict_on_last_move(game, || is_set(stop))
    }

    /// Tells the search what solved endings can, and takes the time for that out of `limits`.
    /// Returns the position's exact score, if that is known.
    pub(super) fn consult_endings(
        &mut self,
        request: &mut SearchRequest,
        limits: &mut Limits,
        stop: &AtomicBool,
    ) -> Option<Score> {
        let solver = self.endings.as_mut().filter(|_| request.is_exact)?;
        let is_ending = request.game.position().is_ending();
        if !is_ending
            && (request.game.position().pieces().count() > MOST_ANIMALS + 1 || is_brief(limits))
        {
            return None;
        }
        let reserve = |time: Duration| if is_ending { SEARCH_TIME.min(time / 4) } else { time / 2 };
        let began = limits.time.map(|time| (time, self.clock.now()));
        let left =
            || began.map(|(time, at)| time.saturating_sub(self.clock.now().saturating_sub(at)));
        let reserve = limits.time.map(reserve);
        let is_interrupted = || is_set(stop) || reserve.is_some() && left() <= reserve;
        let exact = if is_ending {
            request.keep_best_choices(solver, is_interrupted)
        } else {
            request.solve_captures(solver, is_interrupted);
            None
        };
        limits.time = left();
        if exact.is_some_and(is_decided) {
            limits.depth = Some(limits.depth.unwrap_or(u32::MAX).min(TIE_BREAK_DEPTH));
        }
        exact
    }
}

impl SearchRequest<'_> {
    /// Drops the choices that are known to be worse than another.
    fn keep_best_choices(
        &mut self,
        solver: &mut Solver,
        is_interrupted: impl Fn() -> bool,
    ) -> Option<Score> {
        let findings = solver.judge(self.game, Wanted::BestMove, is_interrupted)?;
        // A move that is not judged yet wins or loses later than those that are, if at all.
        let assumed = |verdict: Option<Verdict>| verdict.unwrap_or(Verdict::Draw);
        let best = findings.iter().map(|&(_, verdict)| assumed(verdict)).max()?;
        let is_best = |ply| findings.iter().any(|it| it.0 == ply && assumed(it.1) == best);
        self.choices.retain(|choice| is_best(choice.ply));
        best_of(&findings).map(|verdict| score(verdict, 0))
    }

    /// With one animal too many, a capture leads to an ending.
    fn solve_captures(&mut self, solver: &mut Solver, is_interrupted: impl Fn() -> bool) {
        let mut captures: Vec<_> =
            self.choices.iter_mut().filter(|it| it.ply.captured.is_some()).collect();
        // Two ways to take one animal share an ending.
        captures.sort_by_key(|choice| choice.ply.to);
        for choice in captures {
            let sequel = self.game.sequel(choice.ply.into());
            let verdict =
                sequel.and_then(|sequel| solver.verdict_on_last_move(&sequel, &is_interrupted));
            choice.solved = verdict.map(|verdict| score(verdict, -self.contempt));
        }
    }
}

/// Whether a search is too short to share its time with endings that it may never reach.
fn is_brief(limits: &Limits) -> bool {
    limits.time.is_some_and(|time| time < LONG_TIME)
        || limits.nodes.is_some_and(|nodes| nodes < LONG_NODES)
}

fn score(verdict: Verdict, draw: Score) -> Score {
    match verdict {
        Verdict::Win(moves) => win_at(2 * moves as usize - 1),
        Verdict::Draw => draw,
        Verdict::Loss(moves) => -win_at(2 * moves as usize),
    }
}
