//! Says why a move is good or bad.
//!
//! The engine plays the game on for both sides, to find what is worth saying. Whatever an
//! [`Explanation`] says can be forced is then proved against every defence, or read from a solved
//! ending. What cannot be proved is told as only expected.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_jungle::coach::{Coach, Why};
//! use menagerie_jungle::engine::Engine;
//! use menagerie_jungle::{Animal, Game, Options};
//!
//! let position = "l1d1t2/7/4ewc/r6/3R3/E2P3/4L2/1TC1D2/7 w".parse()?;
//! let game = Game::from_position(position, Options::default());
//! let (mut engine, stop) = (Engine::new(), AtomicBool::new(false));
//! let told = Coach::new(&mut engine, &stop).blame(&game, "a4a5".parse()?, "d5d6".parse()?);
//! let (ours, theirs) = (Animal::Elephant, Animal::Rat);
//! assert_eq!(told.unwrap().why, Why::HangsPiece { ours, theirs });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blame;
mod deeds;
mod forecast;
mod praise;
mod proof;
mod threats;
mod why;

use std::sync::atomic::{AtomicBool, Ordering};

pub use deeds::Deed;
pub use why::Why;

use self::proof::{Aim, LONGEST_PROOF, Prover};
use crate::board::den;
use crate::engine::{Engine, Step};
use crate::{Game, Piece, Ply, Side, Square};

/// A threat to the den, a capture or a raid that takes more moves than this is not yet the point.
const NEAR: u32 = 4;

/// A reason, and play that shows it.
type Evidence = Option<(Why, Vec<Ply>)>;

/// What a move does, with an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub why: Why,
    /// Where the animals that `why` names stand before the move, and the den if one is at stake.
    pub squares: Vec<Square>,
    /// Legal play from the same position, which shows `why` happening, or how a long win in a
    /// solved ending begins. Never empty.
    pub line: Vec<Ply>,
}

/// An engine put to explaining. Its answers are `None` if `stop` is set, or a move is not legal.
pub struct Coach<'a> {
    engine: &'a mut Engine,
    stop: &'a AtomicBool,
}

impl<'a> Coach<'a> {
    pub fn new(engine: &'a mut Engine, stop: &'a AtomicBool) -> Self {
        Self { engine, stop }
    }

    /// The moves within which the favoured side is proved to win, at a step of a game's review.
    pub fn proven_win(&mut self, then: &Game, step: &Step) -> Option<u32> {
        if let Some(verdict) = step.win_in.and_then(|_| self.engine.standing(then, self.stop)) {
            return verdict.win_in().map(i32::unsigned_abs);
        }
        let seen = step.win_in.filter(|&moves| moves <= LONGEST_PROOF)?;
        let leader = if step.advantage > 0 { Side::Red } else { Side::Blue };
        let prove = |aim| Prover::new(then, leader, aim, self.stop).proves(None, seen);
        prove(Aim::Den).or_else(|| prove(Aim::Win))
    }

    /// A proof that was stopped would pass for one that failed, so then there is no answer.
    fn explanation(&self, game: &Game, why: Why, line: Vec<Ply>) -> Option<Explanation> {
        (!self.stop.load(Ordering::Relaxed)).then(|| Explanation::new(game, why, line))
    }
}

impl Explanation {
    fn new(game: &Game, why: Why, line: Vec<Ply>) -> Self {
        let (position, mover) = (game.position(), game.position().turn());
        let (ours, theirs) = why.animals();
        let named = [(mover, ours), (mover.opponent(), theirs)];
        let stands =
            |(side, animal): (_, Option<_>)| position.find(Piece { side, animal: animal? });
        let at_stake = match why {
            Why::OpensDen { .. }
            | Why::LetsThrough { .. }
            | Why::MayLetThrough { .. }
            | Why::GuardsDen { .. } => Some(mover),
            Why::MissesRaid { .. } | Why::MayMissRaid { .. } | Why::Raids { .. } => {
                Some(mover.opponent())
            }
            _ => None,
        };
        let den = at_stake.map(|owner| Square::first_of(den(owner)));
        let squares = named.into_iter().filter_map(stands).chain(den).collect();
        Self { why, squares, line }
    }
}
