//! What a release really wrote. Every later release must read it, so the files never change.

use std::fs;
use std::path::{Path, PathBuf};

use crate::disk::Disk;

fn path_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures").join(name)
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(path_of(name)).unwrap()
}

/// A disk that holds the data folder of a format version.
pub fn data_folder(version: &str) -> Disk {
    let disk = Disk::default();
    for inner in ["", "players/"] {
        let entries = fs::read_dir(path_of(&format!("saves/{version}/{inner}")));
        for file in entries.into_iter().flatten().map(|entry| entry.unwrap().path()) {
            if file.is_file() {
                let name = format!("{inner}{}", file.file_name().unwrap().display());
                disk.put(&name, fs::read(file).unwrap());
            }
        }
    }
    disk
}
