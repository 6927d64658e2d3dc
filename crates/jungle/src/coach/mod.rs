//! Says why a move is good or bad.
//!
//! The engine plays the game on for both sides, and an [`Explanation`] tells only what then happens
//! on the board. It carries those moves, so that anyone can replay them.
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
mod forecast;
mod praise;
mod why;

use std::sync::atomic::AtomicBool;

pub use why::Why;

use crate::board::den;
use crate::engine::Engine;
use crate::{Game, Piece, Ply, Square};

/// What a move does, with the proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub why: Why,
    /// Where the animals that `why` names stand before the move, and the den if one is at stake.
    pub squares: Vec<Square>,
    /// Legal play from the same position, which shows `why` happening. Never empty.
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
}

impl Explanation {
    fn new(game: &Game, why: Why, line: &[Ply]) -> Self {
        let (position, mover) = (game.position(), game.position().turn());
        let (ours, theirs) = why.animals();
        let named = [(mover, ours), (mover.opponent(), theirs)];
        let stands =
            |(side, animal): (_, Option<_>)| position.find(Piece { side, animal: animal? });
        let at_stake = match why {
            Why::OpensDen { .. } | Why::LetsThrough { .. } | Why::GuardsDen { .. } => Some(mover),
            Why::MissesRaid { .. } | Why::Raids { .. } => Some(mover.opponent()),
            _ => None,
        };
        let den = at_stake.map(|owner| Square::first_of(den(owner)));
        let squares = named.into_iter().filter_map(stands).chain(den).collect();
        Self { why, squares, line: line.to_vec() }
    }
}
