//! Where the two save files live.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The top-level keys of a save file. Their order and the file's white space do not matter.
pub type Entries = serde_json::Map<String, serde_json::Value>;

/// The disk, as the app sees it. After the first reads, only the background writer calls it.
pub trait Storage: Send + 'static {
    /// The file's bytes, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Overwrites the file with a JSON object, and returns once that would survive a power cut.
    fn write(&mut self, name: &str, entries: &Entries) -> io::Result<()>;

    /// Moves the file to a name that nothing else will ever use.
    fn set_aside(&mut self, name: &str) -> io::Result<()>;
}

type WriteStep = Box<dyn FnMut(&Path, &Entries) -> io::Result<()> + Send>;

/// Storage in a folder, which is created by the first write.
pub struct Folder {
    path: PathBuf,
    write_step: WriteStep,
}

impl Folder {
    /// Writes files laid out as `tauri-plugin-store` lays them out.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self::with_writer(path, |file, entries| {
            fs::write(file, serde_json::to_vec_pretty(entries)?)
        })
    }

    /// Leaves it to `write_step` to put the entries in the file at the given path.
    /// Creating the folder beforehand and syncing afterwards still happen here.
    pub fn with_writer(
        path: impl Into<PathBuf>,
        write_step: impl FnMut(&Path, &Entries) -> io::Result<()> + Send + 'static,
    ) -> Self {
        Self { path: path.into(), write_step: Box::new(write_step) }
    }

    /// Makes a new name durable. Windows and some file systems cannot, and saving must go on.
    fn sync_names(&self) {
        let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some),
        }
    }

    fn write(&mut self, name: &str, entries: &Entries) -> io::Result<()> {
        let file = self.path.join(name);
        let is_new = !file.exists();
        fs::create_dir_all(&self.path)?;
        (self.write_step)(&file, entries)?;
        File::options().write(true).open(&file)?.sync_all()?;
        if is_new {
            self.sync_names();
        }
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<()> {
        let aside = |number: u64| self.path.join(format!("{name}.damaged-{number}"));
        let mut number = 1;
        while aside(number).try_exists()? {
            number += 1;
        }
        // The write that follows syncs the folder. Syncing here would only delay it.
        match fs::rename(self.path.join(name), aside(number)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            moved => moved,
        }
    }
}
