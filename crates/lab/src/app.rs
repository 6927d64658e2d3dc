//! `menagerie-lab app`

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use clap::Args;
use menagerie_app::protocol::{ErrorCode, Reply};
use menagerie_app::{App, Folder, Host, LockedFolder, MAX_BACKUP_BYTES};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

/// Room for the largest backup, and for one too large, as an escaped string.
const MAX_LINE_BYTES: usize = 4 * MAX_BACKUP_BYTES;

#[derive(Args)]
pub struct Command {
    /// The folder of the save files, created if need be
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// Makes new games, and their ids, the same on every run
    #[arg(long)]
    seed: Option<u64>,
}

/// The system's clock, with seeds that follow from one.
struct Seeded(SplitMix64);

impl Host for Seeded {
    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
    }

    fn seed(&mut self) -> u64 {
        self.0.random()
    }
}

impl Command {
    pub fn run(self) -> Result<()> {
        ensure!(!self.data.is_file(), "{} is a file, not a folder", self.data.display());
        let folder = LockedFolder::new(Folder::new(&self.data))?;
        let app = match self.seed {
            Some(seed) => App::open_with(folder, Seeded(SplitMix64::seed_from_u64(seed))),
            None => App::open(folder),
        };
        let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
        while let Some(reply) = answer_line(&app, &mut input).context("cannot read a request")? {
            let line = serde_json::to_string(&reply)? + "\n";
            output.write_all(line.as_bytes()).context("cannot print a reply")?;
        }
        if !app.flush() {
            crate::report("warning", &format!("changes were not saved in {}", self.data.display()));
        }
        Ok(())
    }
}

/// Every line gets a reply, even a blank one, so that the caller never waits in vain.
fn answer_line(app: &App, input: &mut impl BufRead) -> io::Result<Option<Reply>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(app.fail(ErrorCode::BadRequest, "the line is too long")));
    }
    Ok(Some(match str::from_utf8(&line) {
        Ok(text) => app.handle_json(text.trim_start_matches('\u{feff}').trim_end()),
        Err(_) => app.fail(ErrorCode::BadRequest, "the line is not UTF-8"),
    }))
}
