//! Proves the built-in puzzles.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use menagerie_jungle::puzzles::{self, Puzzle, Solver};
use serde_json::json;

use super::NEVER;

/// Prints a JSON line for each puzzle, and fails at the first that is unsound.
pub fn run() -> Result<()> {
    for &Puzzle { number, position, jumps, win_in, .. } in puzzles::all() {
        let mut solver = Solver::new(jumps, &NEVER);
        let fewest = solver.win_in(&position, win_in)?;
        ensure!(fewest == Some(win_in), "puzzle {number} is not a win in exactly {win_in}");
        let [key] = solver.winning_moves(&position, win_in)?[..] else {
            bail!("puzzle {number} has more than one solution");
        };
        let line =
            json!({"number": number, "jumps": jumps, "win_in": win_in, "move": key.to_string()});
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}
