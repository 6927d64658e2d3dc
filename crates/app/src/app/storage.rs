//! Where the save files live.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::device::PLAYERS_FOLDER;
use crate::saves::Entries;
use crate::store::crc32;

/// So many damaged copies of a file are kept. After that, each takes the place of the one before.
const MOST_SET_ASIDE: u32 = 10;

/// The disk, as the app sees it. After the first reads, only the background writer calls it.
pub trait Storage: Send + 'static {
    /// The names of all the files, such as `save-a.json` and `players/2-b.json`.
    fn list(&self) -> io::Result<Vec<String>>;

    /// The file's bytes, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Overwrites the file with a JSON object, and returns once that would survive a power cut.
    fn write(&mut self, name: &str, entries: &Entries) -> io::Result<()>;

    /// Moves the file to a name that is never read or written.
    fn set_aside(&mut self, name: &str) -> io::Result<()>;

    /// Deletes the file, if there is one.
    fn erase(&mut self, name: &str) -> io::Result<()>;

    /// A number that stays the same from launch to launch, and differs for a copy of the files.
    fn stamp(&self) -> u32 {
        0
    }
}

type WriteStep = Box<dyn FnMut(&Path, &Entries) -> io::Result<()> + Send>;

/// Storage in a folder, which is created by the first write. If another process could open it
/// too, wrap it in a [`LockedFolder`](crate::LockedFolder).
pub struct Folder {
    path: PathBuf,
    write_step: WriteStep,
}

impl Folder {
    /// Writes compact JSON, as the shell has `tauri-plugin-store` do.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self::with_writer(path, |file, entries| fs::write(file, serde_json::to_vec(entries)?))
    }

    /// Leaves it to `write_step` to put the entries in the file at the given path.
    /// Creating the folder beforehand and syncing afterwards still happen here.
    pub fn with_writer(
        path: impl Into<PathBuf>,
        write_step: impl FnMut(&Path, &Entries) -> io::Result<()> + Send + 'static,
    ) -> Self {
        Self { path: path.into(), write_step: Box::new(write_step) }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Makes a new name durable. Windows and some file systems cannot, and saving must go on.
    fn sync_names_above(&self, file: &Path) {
        for folder in file.ancestors().skip(1).take_while(|folder| folder.starts_with(&self.path)) {
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
    }
}

/// A file that is not there is no fault.
fn if_present<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl Storage for Folder {
    fn list(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for folder in [String::new(), format!("{PLAYERS_FOLDER}/")] {
            for entry in if_present(fs::read_dir(self.path.join(&folder)))?.into_iter().flatten() {
                names.push(format!("{folder}{}", entry?.file_name().display()));
            }
        }
        Ok(names)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(fs::read(self.path.join(name)))
    }

    fn write(&mut self, name: &str, entries: &Entries) -> io::Result<()> {
        let file = self.path.join(name);
        let is_new = !file.exists();
        fs::create_dir_all(file.parent().unwrap_or(&self.path))?;
        // Part of a file would look like damage at the next launch, and takes room on a full disk.
        (self.write_step)(&file, entries).inspect_err(|_| _ = fs::remove_file(&file))?;
        File::options().write(true).open(&file)?.sync_all()?;
        if is_new {
            self.sync_names_above(&file);
        }
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<()> {
        let aside = |number| self.path.join(format!("{name}.damaged-{number}"));
        let is_free = |&number: &u32| !fs::metadata(aside(number)).is_ok_and(|file| file.len() > 0);
        let number = (1..MOST_SET_ASIDE).find(is_free).unwrap_or(MOST_SET_ASIDE);
        // The write that follows syncs the folder. Syncing here would only delay it.
        if_present(fs::rename(self.path.join(name), aside(number))).map(drop)
    }

    fn erase(&mut self, name: &str) -> io::Result<()> {
        if_present(fs::remove_file(self.path.join(name))).map(drop)
    }

    /// Windows has no inodes, and Android does not tell when a folder was made.
    fn stamp(&self) -> u32 {
        let Ok(folder) = fs::metadata(&self.path) else { return 0 };
        let stamp = crc32(&format!("{:?}", folder.created().ok()));
        #[cfg(unix)]
        let stamp = stamp ^ std::os::unix::fs::MetadataExt::ino(&folder) as u32;
        stamp
    }
}
