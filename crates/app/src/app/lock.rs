//! One process at a time may write to a folder of saves. Any number may read it.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use super::storage::{Folder, Storage};
use crate::saves::Entries;

/// An empty file that is never removed. The system drops its lock when the process ends.
const LOCK_FILE: &str = "lock";

/// Another process has locked the folder.
#[derive(Debug)]
pub struct FolderInUse(PathBuf);

impl fmt::Display for FolderInUse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let folder = self.0.display();
        write!(f, "another Menagerie app or lab command is using {folder}; close that one first")
    }
}

impl std::error::Error for FolderInUse {}

/// A folder that no other process may write to while this lives.
pub struct LockedFolder {
    folder: Folder,
    lock: Option<File>,
}

impl LockedFolder {
    /// Creates the folder if need be. Only another process's lock is an error, since play must go
    /// on where the disk is full or read-only, or has no locks.
    pub fn new(folder: Folder) -> Result<Self, FolderInUse> {
        let mut locked = Self { folder, lock: None };
        locked.keep_locked()?;
        Ok(locked)
    }

    /// Also runs before each change, as the file may have been out of reach, or deleted since.
    fn keep_locked(&mut self) -> Result<(), FolderInUse> {
        let path = self.folder.path().join(LOCK_FILE);
        if self.lock.is_some() && path.exists() {
            return Ok(());
        }
        self.lock = None;
        let opened = fs::create_dir_all(self.folder.path())
            .and_then(|()| File::options().write(true).create(true).truncate(false).open(&path))
            // A file that another user made can still be locked.
            .or_else(|_| File::open(&path));
        let Ok(file) = opened else { return Ok(()) };
        match file.try_lock() {
            Ok(()) => self.lock = Some(file),
            Err(TryLockError::WouldBlock) => return Err(FolderInUse(self.folder.path().into())),
            Err(TryLockError::Error(_)) => {}
        }
        Ok(())
    }
}

impl Storage for LockedFolder {
    fn list(&self) -> io::Result<Vec<String>> {
        self.folder.list()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.folder.read(name)
    }

    fn write(&mut self, name: &str, entries: &Entries) -> io::Result<()> {
        self.keep_locked().map_err(io::Error::other)?;
        self.folder.write(name, entries)
    }

    fn set_aside(&mut self, name: &str) -> io::Result<()> {
        self.keep_locked().map_err(io::Error::other)?;
        self.folder.set_aside(name)
    }

    fn erase(&mut self, name: &str) -> io::Result<()> {
        self.keep_locked().map_err(io::Error::other)?;
        self.folder.erase(name)
    }

    fn stamp(&self) -> u32 {
        self.folder.stamp()
    }
}

/// A folder to look at, which needs no lock because every change is dropped.
pub struct ReadOnlyFolder(Folder);

impl ReadOnlyFolder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(Folder::new(path))
    }
}

impl Storage for ReadOnlyFolder {
    fn list(&self) -> io::Result<Vec<String>> {
        self.0.list()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, _: &str, _: &Entries) -> io::Result<()> {
        Ok(())
    }

    fn set_aside(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn erase(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_that_was_out_of_reach_is_taken_before_the_first_write() {
        let data = tempfile::tempdir().unwrap();
        let path = data.path().join("saves");
        let lock = || LockedFolder::new(Folder::new(&path));
        // A file in the folder's place stops even root.
        fs::write(&path, "").unwrap();
        let (mut first, mut second) = (lock().unwrap(), lock().unwrap());
        fs::remove_file(&path).unwrap();

        first.write("first", &Entries::default()).unwrap();
        assert!(second.write("second", &Entries::default()).is_err());
        assert!(second.set_aside("first").is_err());
        assert!(path.join("first").exists() && !path.join("second").exists());
        assert!(lock().is_err());
    }

    #[cfg(unix)]
    #[test]
    fn a_deleted_lock_is_taken_again_by_the_next_write() {
        let data = tempfile::tempdir().unwrap();
        let lock = || LockedFolder::new(Folder::new(data.path()));
        let mut first = lock().unwrap();
        fs::remove_file(data.path().join(LOCK_FILE)).unwrap();
        first.write("first", &Entries::default()).unwrap();
        assert!(lock().is_err());
    }
}
