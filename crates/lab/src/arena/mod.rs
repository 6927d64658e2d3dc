//! What it takes to run, time and match the engine of any two-player game.

pub mod go;
pub mod program;
pub mod tally;
pub mod timing;
pub mod weights;

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::input::Lines;

pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// The stop flag of a search that nobody will stop.
pub static NEVER: AtomicBool = AtomicBool::new(false);

/// A progress bar, which shows only if standard error is a terminal.
pub fn progress(total: u32, unit: &str) -> Result<ProgressBar> {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left {{msg}}");
    let bar = ProgressBar::new(total.into()).with_style(ProgressStyle::with_template(&template)?);
    bar.tick();
    Ok(bar.with_finish(ProgressFinish::AndClear))
}

/// Hands `obey` the words of each line of standard input. A line that it refuses is reported, and
/// the next is read. Returns whether the input ended with `quit`.
pub fn serve(mut obey: impl FnMut(&[&str]) -> Result<()>) -> Result<bool> {
    let mut lines = Lines::new(io::stdin().lock());
    while let Some(line) = lines.read()? {
        let outcome = match line {
            Ok(line) if line.trim() == "quit" => return Ok(true),
            Ok(line) => obey(&Vec::from_iter(line.split_whitespace())),
            Err(fault) => Err(fault.into()),
        };
        if let Err(error) = outcome {
            crate::report("error", &format!("{error:#}"));
        }
    }
    Ok(false)
}

/// If nobody is listening any more, the end of the input will follow.
pub fn say(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}
