//! Proves the built-in puzzles, and works out their themes.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use menagerie_jungle::puzzles::{self, Aim, Puzzle, Solver};
use serde_json::json;

use super::NEVER;

/// Prints a JSON line for each puzzle, and fails at the first that is unsound.
pub fn run() -> Result<()> {
    for &Puzzle { number, position, jumps, win_in, aim, .. } in puzzles::book() {
        let mut solver = Solver::new(jumps.into(), &NEVER);
        let keys = if aim == Aim::Win {
            let fewest = solver.win_in(&position, win_in)?;
            ensure!(fewest == Some(win_in), "puzzle {number} is not a win in exactly {win_in}");
            solver.winning_moves(&position, win_in)?
        } else {
            solver.saving_moves(&position, win_in)?
        };
        let [key] = keys[..] else { bail!("puzzle {number} has {} solutions", keys.len()) };
        let key = key.to_string();
        let line =
            json!({"number": number, "aim": aim, "jumps": jumps, "win_in": win_in, "move": key});
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

/// Prints the file `puzzle-themes.txt`.
pub fn themes() -> Result<()> {
    writeln!(
        io::stdout(),
        "# Each puzzle's number and themes, as `menagerie-lab jungle themes` prints them."
    )?;
    for puzzle in puzzles::book() {
        let themes = puzzle.work_out_themes(&mut Solver::new(puzzle.jumps.into(), &NEVER))?;
        let names: Vec<_> = themes.iter().map(ToString::to_string).collect();
        writeln!(io::stdout(), "{} {}", puzzle.number, names.join(" "))?;
    }
    Ok(())
}
