//! Files, through the system's file dialog. `None` means that the player cancelled.
//!
//! Phones answer with `content://` and `file://` URLs, which the fs plugin opens.

use std::fs;
use std::io::{self, Read, Write};

use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

/// Writes `bytes` where the player chooses. The dialog suggests `name`, made safe for any system.
pub fn save(
    window: &WebviewWindow,
    name: &str,
    extension: &str,
    bytes: &[u8],
) -> Option<io::Result<()>> {
    let name = name.replace(|c: char| !c.is_alphanumeric(), "-") + "." + extension;
    let write = if cfg!(target_os = "ios") { write_then_ask } else { ask_then_write };
    write(window, &name, bytes).transpose()
}

/// Reads the file that the player chooses, as far as one byte past `limit`.
pub fn pick(window: &WebviewWindow, limit: usize) -> Option<io::Result<Vec<u8>>> {
    Some(read(window, dialog(window).blocking_pick_file()?, limit))
}

/// It has no type filter, because chat apps rename the files that pass through them.
fn dialog(window: &WebviewWindow) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

fn ask_then_write(window: &WebviewWindow, name: &str, bytes: &[u8]) -> io::Result<Option<()>> {
    let mut dialog = dialog(window).set_file_name(name);
    // Unless Android is told the type, it numbers a name that is taken after the extension.
    if cfg!(target_os = "android") {
        let media_type = match name.rsplit_once('.') {
            Some((_, "json")) => "application/json",
            Some((_, "png")) => "image/png",
            _ => "text/plain",
        };
        dialog = dialog.add_filter(media_type, &[media_type]);
    }
    let Some(path) = dialog.blocking_save_file() else {
        return Ok(None);
    };
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    let mut file = window.fs().open(path, options)?;
    file.write_all(bytes)?;
    // Android's cloud folders may hand over a pipe, which cannot be synced.
    if file.metadata()?.is_file() {
        file.sync_all()?;
    }
    Ok(Some(()))
}

/// iOS's dialog copies a file that already exists, and the app may not write to the copy. The
/// dialog plugin hands it the file of that name in the app's Documents, or else an empty one.
fn write_then_ask(window: &WebviewWindow, name: &str, bytes: &[u8]) -> io::Result<Option<()>> {
    let staged = window.path().document_dir().map_err(io::Error::other)?.join(name);
    fs::write(&staged, bytes)?;
    let copy = dialog(window).set_file_name(name).blocking_save_file();
    // If it stays, it costs only a little room.
    let _ = fs::remove_file(staged);
    Ok(copy.map(drop))
}

/// Stops one byte past the limit, which is enough for the app to refuse the file.
fn read(window: &WebviewWindow, path: FilePath, limit: usize) -> io::Result<Vec<u8>> {
    let mut options = OpenOptions::new();
    options.read(true);
    let mut bytes = Vec::new();
    window.fs().open(path, options)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
