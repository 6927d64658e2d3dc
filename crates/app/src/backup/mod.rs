//! The one file that carries a profile to another device.

mod json;
mod text;

use serde_json::{Value, json};

use crate::profile::{FORMAT_VERSION, Profile};
use crate::protocol::{ErrorCode, Failure};

/// A larger file is refused unread. A real backup is a few hundred times smaller.
pub const MAX_BACKUP_BYTES: usize = 8 * 1024 * 1024;

const FORMAT_NAME: &str = "menagerie-backup";

pub(crate) fn export(profile: &Profile) -> String {
    let mut file =
        json!({ "format": FORMAT_NAME, "version": FORMAT_VERSION, "profile": profile.to_json() });
    file.sort_all_objects();
    format!("{file:#}\n")
}

/// Accepts the whole file or none of it.
pub(crate) fn parse(bytes: &[u8]) -> Result<Profile, Failure> {
    if bytes.len() > MAX_BACKUP_BYTES {
        return Err(too_large());
    }
    let mut file = json::parse(&text::decode(bytes)?)?;
    if file["format"] != FORMAT_NAME {
        return Err(Failure::new(ErrorCode::BackupNotOurs, "the file is not a Menagerie backup"));
    }
    check_version(&file["version"])?;
    let loaded = Profile::from_json(file["profile"].take()).map_err(invalid)?;
    match loaded.lost_games.first() {
        Some(cause) => Err(invalid(cause)),
        None => Ok(loaded.profile),
    }
}

pub(crate) fn too_large() -> Failure {
    Failure::new(ErrorCode::BackupTooLarge, "the file is over 8 MB, too large to be a backup")
}

fn check_version(version: &Value) -> Result<(), Failure> {
    match version.as_u64() {
        Some(1..=FORMAT_VERSION) => Ok(()),
        Some(0) | None => Err(invalid(format!("version: {version} is not a format version"))),
        Some(newer) => Err(Failure::new(
            ErrorCode::BackupNewer,
            format!("the backup has format {newer} and needs a newer Menagerie"),
        )),
    }
}

fn invalid(cause: impl std::fmt::Display) -> Failure {
    Failure::new(ErrorCode::BackupInvalid, format!("the backup is damaged: {cause}"))
}
