//! `menagerie-lab profile …`

mod import;
mod players;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Subcommand;
use menagerie_app::protocol::{NoticeCode, Reply, Request};
use menagerie_app::{App, ReadOnlyFolder, Storage};

#[derive(Subcommand)]
pub enum Command {
    /// Print every player's profile as a backup file, changing nothing
    Show {
        /// The folder of the save files
        #[arg(long, value_name = "DIR")]
        data: PathBuf,
        /// Only this player: a name, a face or a place in the list
        #[arg(long, value_name = "WHO")]
        player: Option<String>,
    },
    /// Merge a backup file into the profiles, and print the result
    Import {
        /// The backup file
        file: PathBuf,
        /// The folder of the save files, created if need be
        #[arg(long, value_name = "DIR")]
        data: PathBuf,
        /// Whose it is: a name, a face or a place in the list. A new name adds a player
        #[arg(long, value_name = "WHO")]
        player: Option<String>,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let backup = match self {
            Self::Show { data, player } => show(&data, player.as_deref())?,
            Self::Import { file, data, player } => import::run(&file, &data, player.as_deref())?,
        };
        io::stdout().write_all(backup.as_bytes()).context("cannot print the profile")
    }
}

fn show(data: &Path, who: Option<&str>) -> Result<String> {
    ensure!(data.is_dir(), "there is no folder {}", data.display());
    let app = App::open(ReadOnlyFolder::new(data));
    let mut shown = players::of(&app)?;
    if let Some(who) = who {
        let found = players::find(&players::labels(&shown), who)?;
        shown = vec![shown.swap_remove(found.with_context(|| players::unknown(&shown, who))?)];
    }
    // Each hears only of their own damage. The folder drops the switch, as it does every change.
    for player in &shown {
        check_saves(players::switch_to(&app, player.number), data)?;
    }
    Ok(app.export_backup(shown.iter().map(|player| player.number).collect())?)
}

fn open(storage: impl Storage, data: &Path) -> Result<App> {
    let app = App::open(storage);
    check_saves(app.handle(Request::Overview { today: None }), data)?;
    Ok(app)
}

/// Refuses a folder whose newest profile is out of reach, and warns of what damage has cost.
fn check_saves(reply: Reply, data: &Path) -> Result<()> {
    let folder = data.display();
    for notice in reply.notices {
        let loss = match notice.code {
            NoticeCode::SavesDamaged => "the saves are damaged, so the profile starts empty",
            NoticeCode::GameLost => "a game in progress is invalid and was left out",
            NoticeCode::NewerSave => bail!("{folder} holds a save from a newer Menagerie"),
            NoticeCode::CannotSave => bail!("cannot read the saves in {folder}"),
        };
        crate::report("warning", &format!("{folder}: {loss}"));
    }
    Ok(())
}
