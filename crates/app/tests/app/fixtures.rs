//! What a release really wrote. Every later release must read it, so the files never change.

use std::fs;
use std::path::Path;

use crate::disk::{A, B, Disk};

pub fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures");
    fs::read(folder.join(name)).unwrap()
}

/// A disk that holds the data folder of a format version.
pub fn data_folder(version: &str) -> Disk {
    let disk = Disk::default();
    for name in [A, B] {
        disk.put(name, fixture(&format!("saves/{version}/{name}")));
    }
    disk
}
