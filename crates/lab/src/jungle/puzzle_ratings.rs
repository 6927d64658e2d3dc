//! Rates each puzzle by how often the levels find its whole solution.

use std::collections::HashMap;
use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use menagerie_jungle::engine::{Engine, rating_of};
use menagerie_jungle::puzzles::{self, Aim, Puzzle, Solver};
use menagerie_jungle::rating::HIGHEST;
use menagerie_jungle::{Animal, Game, Move};

use super::{NEVER, progress};
use crate::arena::tally::expected_score;

/// The Elephant is left out, as it may stop by the clock, and so not play alike on every machine.
const SOLVERS: [Animal; 7] = {
    use Animal::*;
    [Rat, Cat, Dog, Wolf, Leopard, Tiger, Lion]
};

#[derive(Args)]
pub struct Command {
    /// How often each level tries each puzzle
    #[arg(long, default_value_t = 12, value_parser = value_parser!(u32).range(1..=10_000))]
    tries: u32,
    /// Only the first so many puzzles
    #[arg(long)]
    first: Option<usize>,
}

impl Command {
    /// Prints the file `puzzle-ratings.txt`, and on standard error how the levels did in all.
    pub fn run(self) -> Result<()> {
        let book = puzzles::book();
        let book = &book[..self.first.unwrap_or(usize::MAX).min(book.len())];
        let heading = "# Each puzzle's number and rating, as `menagerie-lab jungle rate-puzzles` prints them.";
        writeln!(io::stdout(), "{heading}")?;
        let (mut engine, mut totals) = (Engine::new(), [0; SOLVERS.len()]);
        for puzzle in progress(book.len() as u32, "puzzles")?.wrap_iter(book.iter()) {
            let (mut judge, mut solved) = (Judge::new(puzzle), 0);
            for (level, total) in SOLVERS.into_iter().zip(&mut totals) {
                for attempt in 0..self.tries {
                    let seed = (puzzle.number * 8 + level as u32) * 10_000 + attempt;
                    let point = u32::from(judge.is_solved_by(&mut engine, level, seed.into())?);
                    (solved, *total) = (solved + point, *total + point);
                }
            }
            writeln!(io::stdout(), "{} {}", puzzle.number, rating(solved, self.tries))?;
        }
        for (level, total) in SOLVERS.into_iter().zip(totals) {
            writeln!(io::stderr(), "{level} solved {total} of {}", book.len() as u32 * self.tries)?;
        }
        Ok(())
    }
}

/// The rating against which the levels would be expected to win as often as they solved the puzzle.
/// Half a solution and half a miss are added, so that one which all solve, or none, has a rating.
fn rating(solved: u32, tries: u32) -> u16 {
    let share = (f64::from(solved) + 0.5) / (f64::from(tries) * SOLVERS.len() as f64 + 1.0);
    let expected = |rating: u16| {
        let lead = |level| f64::from(rating_of(level)) - f64::from(rating);
        let chances = SOLVERS.map(|level| expected_score(lead(level)));
        chances.iter().sum::<f64>() / SOLVERS.len() as f64
    };
    (100..HIGHEST).step_by(10).find(|&rating| expected(rating) <= share).unwrap_or(HIGHEST)
}

/// Judges moves as the app does.
struct Judge<'a> {
    puzzle: &'a Puzzle,
    solver: Solver<'a>,
    /// By the moves so far: the defence to a right move, or `None` after a wrong one.
    answers: HashMap<String, Option<Move>>,
}

impl<'a> Judge<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, solver: Solver::new(puzzle.jumps.into(), &NEVER), answers: HashMap::new() }
    }

    fn is_solved_by(&mut self, engine: &mut Engine, level: Animal, seed: u64) -> Result<bool> {
        let (mut game, win_in) = (self.puzzle.game(), self.puzzle.win_in);
        for moves_left in (0..win_in).rev() {
            game.play(engine.reply(&game, level, seed, &NEVER).context("red has no move")?)?;
            if self.puzzle.aim == Aim::SaveDen {
                return Ok(self.solver.win_in(game.position(), win_in)?.is_none());
            }
            if let Some(outcome) = game.outcome() {
                return Ok(outcome.winner.is_some());
            }
            let Some(defence) = self.answer(&game, moves_left)? else { break };
            game.play(defence)?;
        }
        Ok(false)
    }

    fn answer(&mut self, game: &Game, moves_left: u32) -> Result<Option<Move>> {
        let line = game.to_string();
        if let Some(&known) = self.answers.get(&line) {
            return Ok(known);
        }
        let defence = if self.solver.is_lost(game.position(), moves_left)? {
            self.solver.best_defence(game.position(), moves_left)?
        } else {
            None
        };
        self.answers.insert(line, defence);
        Ok(defence)
    }
}
