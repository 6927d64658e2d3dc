//! A disk in memory that a test can inspect, damage and break.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use menagerie_app::{Entries, Storage};
use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;

pub const A: &str = "save-a.json";
pub const B: &str = "save-b.json";

pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// A write empties the file, gets part of the way and fails.
    Full,
    ReadOnly,
    Unreadable(&'static str),
}

#[derive(Clone, Default)]
pub struct Disk {
    files: Arc<Mutex<Files>>,
    fault: Arc<Mutex<Option<Fault>>>,
}

impl Disk {
    /// Until the guard is dropped, the disk hangs.
    pub fn lock(&self) -> MutexGuard<'_, Files> {
        self.files.lock()
    }

    pub fn files(&self) -> Files {
        self.lock().clone()
    }

    pub fn copy(&self) -> Self {
        Self { files: Arc::new(Mutex::new(self.files())), ..Self::default() }
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.lock().insert(name.to_owned(), bytes.into());
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.lock()[name]).unwrap()
    }

    /// Edits a save and gives it the right checksum, worked out as `docs/dev/saves.md` describes.
    pub fn reseal(&self, name: &str, edit: impl FnOnce(&mut Value)) {
        let mut file = self.json(name);
        edit(&mut file);
        file.sort_all_objects();
        let parts =
            ["version", "generation", "profile", "roster", "device"].map(|part| file.get(part));
        let sealed = Vec::from_iter(parts.into_iter().flatten().map(Value::to_string)).join(":");
        file["checksum"] = format!("{:08x}", crc32fast::hash(sealed.as_bytes())).into();
        self.put(name, file.to_string());
    }

    pub fn set_fault(&self, fault: Option<Fault>) {
        *self.fault.lock() = fault;
    }

    fn fail_on(&self, fault: Fault, error: ErrorKind) -> io::Result<()> {
        if *self.fault.lock() == Some(fault) { Err(error.into()) } else { Ok(()) }
    }
}

impl Storage for Disk {
    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.lock().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if matches!(*self.fault.lock(), Some(Fault::Unreadable(unreadable)) if unreadable == name) {
            return Err(ErrorKind::Other.into());
        }
        Ok(self.lock().get(name).cloned())
    }

    fn write(&mut self, name: &str, entries: &Entries) -> io::Result<()> {
        self.fail_on(Fault::ReadOnly, ErrorKind::ReadOnlyFilesystem)?;
        let bytes = serde_json::to_vec(entries)?;
        let room = self.fail_on(Fault::Full, ErrorKind::StorageFull);
        self.put(name, if room.is_ok() { &bytes } else { &bytes[..100] });
        room
    }

    fn set_aside(&mut self, name: &str) -> io::Result<()> {
        self.fail_on(Fault::ReadOnly, ErrorKind::ReadOnlyFilesystem)?;
        let mut files = self.lock();
        let bytes = files.remove(name).unwrap();
        files.insert(format!("{name}.aside"), bytes);
        Ok(())
    }

    fn erase(&mut self, name: &str) -> io::Result<()> {
        self.fail_on(Fault::ReadOnly, ErrorKind::ReadOnlyFilesystem)?;
        self.lock().remove(name);
        Ok(())
    }
}

/// Waits for something that the background writer should bring about unasked.
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "the writer never got there");
        thread::sleep(Duration::from_millis(10));
    }
}
