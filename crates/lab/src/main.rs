//! The command line for checks and benchmarks, and the app without a window.

mod app;
mod arena;
mod flip;
mod input;
mod journey;
mod jungle;
mod link;
mod match3;
mod profile;
mod zoo;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

const USAGE_ERROR: u8 = 2;
/// A message that quotes a long input keeps this many bytes of each end.
const MESSAGE_END_BYTES: usize = 400;

/// Menagerie's checks and benchmarks, and the app without a window
#[derive(Parser)]
#[command(name = "menagerie-lab", version)]
struct Lab {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check and simulate the match-3 rules
    #[command(subcommand)]
    Match3(match3::Command),
    /// Tune, check and draw Journey's levels
    #[command(subcommand)]
    Journey(journey::Command),
    /// Check the Jungle rules, and run, measure and train the engine
    #[command(subcommand)]
    Jungle(jungle::Command),
    /// Run, measure and train Flip Jungle's engine
    #[command(subcommand)]
    Flip(flip::Command),
    /// Measure how often a casual player can build in the zoo
    #[command(subcommand)]
    Zoo(zoo::Command),
    /// Write a game as a link, or read one
    #[command(subcommand)]
    Link(link::Command),
    /// Answer each JSON request line on standard input with one JSON reply line
    App(app::Command),
    /// Show a data folder's profile, or merge a backup into it
    #[command(subcommand)]
    Profile(profile::Command),
}

impl Command {
    fn run(self) -> Result<()> {
        match self {
            Self::Match3(command) => command.run(),
            Self::Journey(command) => command.run(),
            Self::Jungle(command) => command.run(),
            Self::Flip(command) => command.run(),
            Self::Zoo(command) => command.run(),
            Self::Link(command) => command.run(),
            Self::App(command) => command.run(),
            Self::Profile(command) => command.run(),
        }
    }
}

fn main() -> ExitCode {
    let lab = match Lab::try_parse() {
        Ok(lab) => lab,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            report("error", &usage_problem(&error));
            return ExitCode::from(USAGE_ERROR);
        }
    };
    match lab.command.run() {
        Err(error) if !is_closed_pipe(&error) => {
            report("error", &format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Clap's message without the usage and help paragraphs that follow it.
fn usage_problem(error: &clap::Error) -> String {
    let text = error.to_string();
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        let usage = text.lines().find_map(|line| line.strip_prefix("Usage: ")).unwrap_or_default();
        return format!("a command is missing from `{usage}`; add --help to list them");
    }
    let is_cause = |part: &&str| !part.starts_with("Usage:") && !part.starts_with("For more");
    let causes: Vec<_> = text.split("\n\n").take_while(is_cause).map(str::trim).collect();
    causes.join("; ").trim_start_matches("error: ").to_owned()
}

/// The reader has seen enough, as in `menagerie-lab … | head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints one short line on standard error, whatever input the message quotes.
fn report(level: &str, message: &str) {
    let parts = message.split(char::is_control).map(str::trim).filter(|part| !part.is_empty());
    let mut line = parts.collect::<Vec<_>>().join(" ");
    if line.len() > 2 * MESSAGE_END_BYTES {
        let start = line.floor_char_boundary(MESSAGE_END_BYTES);
        line.replace_range(start..line.ceil_char_boundary(line.len() - MESSAGE_END_BYTES), "…");
    }
    let _ = writeln!(io::stderr(), "{level}: {line}");
}
