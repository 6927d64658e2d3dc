//! One save file: a profile wrapped in a version, a generation and a checksum.

use serde_json::Value;

use super::Entries;
use crate::profile::{FORMAT_VERSION, Loaded, Profile};

pub enum Contents {
    Good { generation: u64, loaded: Box<Loaded> },
    Newer,
    Damaged,
}

pub fn seal(generation: u64, profile: Value) -> Entries {
    Entries::from_iter([
        ("version".into(), FORMAT_VERSION.into()),
        ("generation".into(), generation.into()),
        ("checksum".into(), checksum(FORMAT_VERSION, generation, &profile).into()),
        ("profile".into(), profile),
    ])
}

pub fn open(bytes: &[u8]) -> Contents {
    let Ok(mut file) = serde_json::from_slice::<Value>(bytes) else { return Contents::Damaged };
    let Some(version) = file["version"].as_u64() else { return Contents::Damaged };
    let profile = file.get_mut("profile").map(Value::take).unwrap_or_default();
    let generation = file["generation"].as_u64().unwrap_or_default();
    let sealed_as = |version| file["checksum"] == checksum(version, generation, &profile);

    if version > FORMAT_VERSION {
        // One flipped bit turns a 1 into a 3, and must not stop this release saving for good.
        let is_flipped = (version ^ FORMAT_VERSION).is_power_of_two() && sealed_as(FORMAT_VERSION);
        return if is_flipped { Contents::Damaged } else { Contents::Newer };
    }
    if !sealed_as(version) {
        return Contents::Damaged;
    }
    match Profile::from_json(profile) {
        Ok(loaded) => Contents::Good { generation, loaded: Box::new(loaded) },
        Err(_) => Contents::Damaged,
    }
}

/// Taken over a canonical form, since the store plugin chooses the key order and the layout.
fn checksum(version: u64, generation: u64, profile: &Value) -> String {
    let mut profile = profile.clone();
    profile.sort_all_objects();
    format!("{:08x}", crc32fast::hash(format!("{version}:{generation}:{profile}").as_bytes()))
}
