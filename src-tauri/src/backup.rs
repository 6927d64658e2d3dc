//! Backup files, through the system's file dialog. `None` means that the player cancelled.
//!
//! Phones answer with `content://` and `file://` URLs, which the fs plugin opens.

use std::fs;
use std::io::{self, Read, Write};

use menagerie_app::protocol::{ErrorCode, PlayerNumber, Reply, Request};
use menagerie_app::{App, MAX_BACKUP_BYTES};
use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

/// The UI knows the local time, so it chooses the `name`, to which this adds the extension.
pub fn export(window: &WebviewWindow, name: &str, players: Vec<PlayerNumber>) -> Option<Reply> {
    let file_name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-") + ".json";
    let app = window.state::<App>();
    let save = if cfg!(target_os = "ios") { write_then_ask } else { ask_then_write };
    let text = match app.export_backup(players) {
        Ok(text) => text,
        Err(refusal) => return Some(app.fail(refusal.code, refusal)),
    };
    Some(match save(window, &file_name, &text).transpose()? {
        // Answers `done`, and brings the saves level with the backup.
        Ok(()) => app.handle(Request::Flush),
        Err(error) => app.fail(ErrorCode::FileUnwritable, error),
    })
}

pub fn pick(window: &WebviewWindow) -> Option<Reply> {
    let path = dialog(window).blocking_pick_file()?;
    let app = window.state::<App>();
    Some(match read(window, path) {
        Ok(bytes) => app.preview_backup(&bytes),
        Err(error) => app.fail(ErrorCode::FileUnreadable, error),
    })
}

/// It has no type filter, because chat apps rename the files that pass through them.
fn dialog(window: &WebviewWindow) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

fn ask_then_write(window: &WebviewWindow, name: &str, text: &str) -> io::Result<Option<()>> {
    let mut dialog = dialog(window).set_file_name(name);
    // Unless Android is told the type, it numbers a name that is taken after the extension.
    if cfg!(target_os = "android") {
        dialog = dialog.add_filter("JSON", &["application/json"]);
    }
    let Some(path) = dialog.blocking_save_file() else {
        return Ok(None);
    };
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    let mut file = window.fs().open(path, options)?;
    file.write_all(text.as_bytes())?;
    // Android's cloud folders may hand over a pipe, which cannot be synced.
    if file.metadata()?.is_file() {
        file.sync_all()?;
    }
    Ok(Some(()))
}

/// iOS's dialog copies a file that already exists, and the app may not write to the copy. The
/// dialog plugin hands it the file of that name in the app's Documents, or else an empty one.
fn write_then_ask(window: &WebviewWindow, name: &str, text: &str) -> io::Result<Option<()>> {
    let staged = window.path().document_dir().map_err(io::Error::other)?.join(name);
    fs::write(&staged, text)?;
    let copy = dialog(window).set_file_name(name).blocking_save_file();
    // If it stays, it costs only a little room.
    let _ = fs::remove_file(staged);
    Ok(copy.map(drop))
}

/// Stops one byte past the limit, which is enough for the app to refuse the file.
fn read(window: &WebviewWindow, path: FilePath) -> io::Result<Vec<u8>> {
    let mut options = OpenOptions::new();
    options.read(true);
    let mut bytes = Vec::new();
    window.fs().open(path, options)?.take(MAX_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
