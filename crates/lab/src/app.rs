//! `menagerie-lab app`

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use menagerie_app::protocol::{ErrorCode, Reply};
use menagerie_app::{App, Folder, MAX_BACKUP_BYTES};

/// Room for the largest backup, and for one too large, in base64.
const MAX_LINE_BYTES: usize = 4 * MAX_BACKUP_BYTES;

#[derive(Args)]
pub struct Command {
    /// The folder of the save files, created by the first save
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
}

impl Command {
    pub fn run(self) -> Result<()> {
        ensure!(!self.data.is_file(), "{} is a file, not a folder", self.data.display());
        let app = App::open(Folder::new(&self.data));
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
