//! `menagerie-lab app`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use clap::Args;
use menagerie_app::protocol::{ErrorCode, Reply, Request};
use menagerie_app::{App, Folder, Host, LockedFolder, MAX_BACKUP_BYTES};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::Deserialize;

use crate::input::{Lines, MAX_LINE_BYTES};

/// Room for the largest backup, and for one too large, as an escaped string.
const MAX_REQUEST_BYTES: usize = 4 * MAX_BACKUP_BYTES;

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

    fn new_device_id(&mut self) -> u32 {
        RandomState::new().hash_one(()) as u32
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
        let mut requests = Lines::with_limit(io::stdin().lock(), MAX_REQUEST_BYTES);
        let mut output = io::stdout().lock();
        // Every line gets a reply, even a blank one, so that the caller never waits in vain.
        while let Some(request) = requests.read().context("cannot read a request")? {
            let reply = match request {
                Ok(request) => answer(&app, request.trim_end()),
                Err(fault) => app.fail(ErrorCode::BadRequest, fault),
            };
            let line = serde_json::to_string(&reply)? + "\n";
            output.write_all(line.as_bytes()).context("cannot print a reply")?;
        }
        if !app.flush() {
            crate::report("warning", &format!("changes were not saved in {}", self.data.display()));
        }
        Ok(())
    }
}

/// Only a backup needs a long line. Read as any request, one full of small values would take 16
/// times its size in memory.
fn answer(app: &App, request: &str) -> Reply {
    #[derive(Deserialize)]
    struct Long {
        r#type: String,
        text: String,
    }

    if request.len() <= MAX_LINE_BYTES {
        return app.handle_json(request);
    }
    match serde_json::from_str(request) {
        Ok(Long { r#type, text }) if r#type == "preview" => app.handle(Request::Preview { text }),
        _ => {
            let cause = format!("the line is over {MAX_LINE_BYTES} bytes, and is not a `preview`");
            app.fail(ErrorCode::BadRequest, cause)
        }
    }
}
