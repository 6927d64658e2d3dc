//! How a game goes on after a move, when the engine plays both sides.
//!
//! That is one line of many, so it proves nothing. It tells what is worth trying to prove.

use std::sync::atomic::Ordering;

use super::Coach;
use super::proof::Aim;
use crate::board::den;
use crate::endings::Verdict;
use crate::engine::Limits;
use crate::{Game, Move, Outcome, Piece, Ply, Side};

/// The first answer decides most, so it gets as much thought as a review gives a position.
const FIRST_NODES: u64 = 60_000;
const LATER_NODES: u64 = 10_000;
/// A forecast is this many plies, and then any captures that follow at once.
const HORIZON: usize = 12;
/// A forced win is followed to its end, if that is no further than this.
const LONGEST_WIN: usize = 24;

pub(super) struct Forecast {
    /// The side that makes the first move.
    pub mover: Side,
    pub plies: Vec<Ply>,
    /// How the game ends, if that is at once or was foreseen from the first answer on.
    outcome: Option<Outcome>,
    /// The exact result of the first move, if it ends the game or leaves a solved ending.
    pub verdict: Option<Verdict>,
    /// What each ply's capture is worth.
    prizes: Vec<i32>,
}

/// A ply of a forecast, with all that led to it.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub ply: Ply,
    pub line: &'a [Ply],
}

impl Moment<'_> {
    /// How many moves its side has made by then.
    pub fn moves(self) -> u32 {
        self.line.len().div_ceil(2) as u32
    }

    /// How to look for a proof of the win that this ply makes.
    pub fn aim(self) -> Aim {
        if self.ply.to.is_in(den(self.ply.piece.side.opponent())) { Aim::Den } else { Aim::Win }
    }
}

impl Coach<'_> {
    pub(super) fn forecast(&mut self, game: &Game, first: Move) -> Option<Forecast> {
        let mut future = game.sequel(first)?;
        let verdict = self.engine.verdict_on_last_move(&future, self.stop);
        let start = game.history().len();
        let mut is_forced = false;
        loop {
            let length = future.history().len() - start;
            let nodes = if length == 1 { FIRST_NODES } else { LATER_NODES };
            let Some(found) = self.engine.judge(&future, Limits::nodes(nodes), self.stop) else {
                break;
            };
            is_forced |= length == 1 && found.win_in().is_some();
            let takes = future.position().piece_at(found.best.to).is_some();
            if length >= if is_forced { LONGEST_WIN } else { HORIZON } && !takes {
                break;
            }
            future.play(found.best).ok()?;
        }
        let plies = future.history()[start..].to_vec();
        let prize = |ply: &Ply| ply.captured.map_or(0, |piece| game.options().worth(piece.animal));
        let forecast = Forecast {
            mover: game.position().turn(),
            outcome: future.outcome().filter(|_| is_forced || plies.len() <= 2),
            verdict,
            prizes: plies.iter().map(prize).collect(),
            plies,
        };
        (!self.stop.load(Ordering::Relaxed)).then_some(forecast)
    }

    /// What the side to move would do.
    pub(super) fn plan(&mut self, game: &Game) -> Option<Forecast> {
        let found = self.engine.judge(game, Limits::nodes(LATER_NODES), self.stop)?;
        self.forecast(game, found.best)
    }
}

impl Forecast {
    pub fn first(&self) -> Ply {
        self.plies[0]
    }

    pub fn moments(&self) -> impl Iterator<Item = Moment<'_>> {
        self.plies.iter().zip(1..).map(|(&ply, length)| Moment { ply, line: &self.plies[..length] })
    }

    /// The move with which `side` wins.
    pub fn win_by(&self, side: Side) -> Option<Moment<'_>> {
        self.outcome.filter(|outcome| outcome.winner == Some(side))?;
        self.moments().last()
    }

    /// The moves within which a solved ending says that `side` wins, and play that shows how.
    pub fn solved_win_by(&self, side: Side) -> Option<(u32, Vec<Ply>)> {
        let moves = self.verdict?.win_in().filter(|&moves| (moves > 0) == (side == self.mover))?;
        let shown = if self.outcome.is_some() { self.plies.len() } else { HORIZON };
        Some((moves.unsigned_abs(), self.plies.iter().copied().take(shown).collect()))
    }

    /// Whether the first move or the reply draws the game.
    pub fn is_drawn(&self) -> bool {
        self.plies.len() <= 2 && self.outcome.is_some_and(|outcome| outcome.winner.is_none())
    }

    /// The worth of what `side` takes, less that of what it loses.
    pub fn gain_of(&self, side: Side) -> i32 {
        let signed =
            |(ply, &prize): (&Ply, &i32)| if ply.piece.side == side { prize } else { -prize };
        self.plies.iter().zip(&self.prizes).map(signed).sum()
    }

    /// The captures that `side` makes, each with its victim.
    pub fn captures_by(&self, side: Side) -> impl Iterator<Item = (Moment<'_>, Piece)> {
        let own = self.moments().filter(move |moment| moment.ply.piece.side == side);
        own.filter_map(|moment| Some((moment, moment.ply.captured?)))
    }

    pub fn loses(&self, piece: Piece) -> bool {
        self.plies.iter().any(|ply| ply.captured == Some(piece))
    }

    /// The moves with which an animal of `side` comes within two steps of the enemy's den, and is
    /// not taken afterward.
    pub fn raids_by(&self, side: Side) -> impl Iterator<Item = Moment<'_>> {
        self.moments().filter(move |&Moment { ply, .. }| {
            ply.piece.side == side && ply.nears_den() && !self.loses(ply.piece)
        })
    }

    /// The animals of `side` that reach the enemy's bank, and are not taken afterward.
    pub fn crossers(&self, side: Side) -> impl Iterator<Item = Piece> {
        let crossings = self.plies.iter().filter(|ply| ply.crosses_river());
        crossings
            .map(|ply| ply.piece)
            .filter(move |&piece| piece.side == side && !self.loses(piece))
    }
}
