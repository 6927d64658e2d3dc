//! `menagerie-lab profile …`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Subcommand;
use menagerie_app::protocol::{NoticeCode, Request, Response};
use menagerie_app::{App, Folder, LockedFolder, MAX_BACKUP_BYTES, ReadOnlyFolder, Storage};

#[derive(Subcommand)]
pub enum Command {
    /// Print the profile as a backup file, changing nothing
    Show {
        /// The folder of the save files
        #[arg(long, value_name = "DIR")]
        data: PathBuf,
    },
    /// Merge a backup file into the profile, and print the result
    Import {
        /// The backup file
        file: PathBuf,
        /// The folder of the save files, created if need be
        #[arg(long, value_name = "DIR")]
        data: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let app = match self {
            Self::Show { data } => {
                ensure!(data.is_dir(), "there is no folder {}", data.display());
                open(ReadOnlyFolder::new(&data), &data)?
            }
            Self::Import { file, data } => import(&file, &data)?,
        };
        io::stdout().write_all(app.export_backup().as_bytes()).context("cannot print the profile")
    }
}

/// Refuses a folder whose newest profile is out of reach, and warns of what damage has cost.
fn open(storage: impl Storage, data: &Path) -> Result<App> {
    let app = App::open(storage);
    let folder = data.display();
    for notice in app.handle(Request::Overview).notices {
        let loss = match notice.code {
            NoticeCode::SavesDamaged => "the saves are damaged, so the profile starts empty",
            NoticeCode::GameLost => "a game in progress is invalid and was left out",
            NoticeCode::NewerSave => bail!("{folder} holds a save from a newer Menagerie"),
            _ => bail!("cannot read the saves in {folder}"),
        };
        crate::report("warning", &format!("{folder}: {loss}"));
    }
    Ok(app)
}

fn import(file: &Path, data: &Path) -> Result<App> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| file.take(MAX_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", file.display()))?;
    let preview = |app: &App| {
        let preview = app.preview_backup(&bytes).into_result();
        preview.with_context(|| format!("cannot import {}", file.display()))
    };
    // Locking creates the folder, which a file that is refused must not do.
    preview(&App::open(ReadOnlyFolder::new(data)))?;
    let app = open(LockedFolder::new(Folder::new(data))?, data)?;
    if let Response::BackupPreview { preview } = preview(&app)? {
        for cause in preview.unreadable_games {
            crate::report("warning", &format!("a game is invalid and was left out: {cause}"));
        }
    }
    app.handle(Request::Import { take: Vec::new() }).into_result()?;
    ensure!(app.flush(), "cannot save in {}", data.display());
    Ok(app)
}
