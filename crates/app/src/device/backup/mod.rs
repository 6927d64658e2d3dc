//! The one file that carries one player, or several, to another device.

mod json;

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::core::{Findings, Profile};
use crate::protocol::{DeviceSettings, ErrorCode, Failure, MOST_PLAYERS};
use crate::saves::{Document, FORMAT_VERSION};
use crate::store::Preferences;

/// A larger file is refused unread. A real backup is about a hundred times smaller.
pub const MAX_BACKUP_BYTES: usize = 8 * 1024 * 1024;

const FORMAT_NAME: &str = "menagerie-backup";

/// The parts stay text until the file is known to be ours, and of a version that can be read.
type File<'a> = BTreeMap<Part, &'a RawValue>;

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Part {
    Format,
    Version,
    Profile,
    Profiles,
    #[serde(other)]
    Other,
}

/// One player of a backup.
pub type BackedUp = (Profile, Findings);

/// Each profile carries the device's settings, so that any one of them can set up a new phone.
pub fn export(profiles: &[&Profile], device_settings: &Preferences<DeviceSettings>) -> String {
    let with_settings = |profile: &&Profile| {
        let mut json = profile.to_json();
        for (name, value) in device_settings.chosen() {
            json["settings"][name] = value;
        }
        json
    };
    let mut file = json!({ "format": FORMAT_NAME, "version": FORMAT_VERSION });
    match profiles {
        [profile] => file["profile"] = with_settings(profile),
        profiles => file["profiles"] = profiles.iter().map(with_settings).collect(),
    }
    file.sort_all_objects();
    // Indentation can double the size, and the file must never be too large to read.
    let indented = format!("{file:#}\n");
    if indented.len() <= MAX_BACKUP_BYTES { indented } else { format!("{file}\n") }
}

/// Refuses a backup that would be past the limits of [`parse`].
pub fn ensure_fits(text: &str) -> Result<(), Failure> {
    if text.len() > MAX_BACKUP_BYTES || json::parse(text).is_err() {
        let detail = "so many games are unfinished that one backup could not hold them all";
        return Err(Failure::new(ErrorCode::TooManyGames, detail));
    }
    Ok(())
}

/// A file is UTF-8, unless a byte-order mark says otherwise.
///
/// A browser decodes its own files, which keeps this library's tables out of the WebAssembly.
pub fn parse_file(bytes: &[u8]) -> Result<Vec<BackedUp>, Failure> {
    if bytes.len() > MAX_BACKUP_BYTES {
        return Err(too_large());
    }
    let (encoding, _) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    // Without replacement, decoding stops at the first fault.
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    parse(&text.ok_or_else(not_text)?)
}

/// A game that cannot be replayed costs only itself. Any other fault refuses the whole file.
pub fn parse(text: &str) -> Result<Vec<BackedUp>, Failure> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(too_large());
    }
    if text.contains('\0') {
        return Err(not_text());
    }
    // Chat apps keep indentation by making its spaces unbreakable.
    let text = text.trim_start_matches('\u{feff}').replace('\u{a0}', " ");
    if text.trim().is_empty() {
        return Err(Failure::new(ErrorCode::BackupEmpty, "the file is empty"));
    }
    let file: File = serde_json::from_str(&text).map_err(|error| match error.classify() {
        Category::Data => not_ours(),
        Category::Eof => not_json(format!("is cut short: {error}")),
        Category::Io | Category::Syntax => not_json(format!("is not JSON: {error}")),
    })?;
    let part = |part| file.get(&part).map_or("null", |raw| raw.get());
    if !serde_json::from_str(part(Part::Format)).is_ok_and(|name: String| name == FORMAT_NAME) {
        return Err(not_ours());
    }
    let version = version(&tree(part(Part::Version))?)?;
    if !file.contains_key(&Part::Profiles) {
        return Ok(vec![Profile::from_json(tree(part(Part::Profile))?, version).map_err(invalid)?]);
    }
    let read = |(index, json)| {
        let named = |cause| invalid(format!("player {}: {cause}", index + 1));
        Profile::from_json(json, version).map_err(named)
    };
    match tree(part(Part::Profiles))? {
        Value::Array(profiles) if (1..=MOST_PLAYERS).contains(&profiles.len()) => {
            profiles.into_iter().enumerate().map(read).collect()
        }
        _ => Err(invalid(format!("profiles is not a list of 1 to {MOST_PLAYERS} players"))),
    }
}

fn tree(part: &str) -> Result<Value, Failure> {
    json::parse(part).map_err(|error| match error.is_data() {
        true => Failure::new(ErrorCode::BackupTooLarge, "the file holds more than any backup"),
        false => invalid(error),
    })
}

fn not_text() -> Failure {
    let detail = "the file is neither UTF-8 text, nor UTF-16 with a byte-order mark";
    Failure::new(ErrorCode::BackupNotText, detail)
}

fn not_ours() -> Failure {
    Failure::new(ErrorCode::BackupNotOurs, "the file is not a Menagerie backup")
}

fn not_json(problem: String) -> Failure {
    Failure::new(ErrorCode::BackupNotJson, format!("the file {problem}"))
}

fn too_large() -> Failure {
    Failure::new(ErrorCode::BackupTooLarge, "the file is over 8 MB, too large to be a backup")
}

fn version(version: &Value) -> Result<u64, Failure> {
    match version.as_u64() {
        Some(known @ 1..=FORMAT_VERSION) => Ok(known),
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
