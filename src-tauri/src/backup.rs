//! Backup files, through the system's file dialog. `None` means that the player cancelled.
//!
//! Phones answer with `content://` and security-scoped URLs, which only the fs plugin can open.

use std::io::{self, Read, Write};

use menagerie_app::protocol::{ErrorCode, Reply, Request};
use menagerie_app::{App, MAX_BACKUP_BYTES};
use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

pub fn export(window: &WebviewWindow) -> Option<Reply> {
    let path = dialog(window).set_file_name("menagerie-backup.json").blocking_save_file()?;
    let app = window.state::<App>();
    Some(match write(window, path, &app.export_backup()) {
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

fn write(window: &WebviewWindow, path: FilePath, text: &str) -> io::Result<()> {
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    let mut file = window.fs().open(path, options)?;
    file.write_all(text.as_bytes())?;
    // Android's cloud folders may hand over a pipe, which cannot be synced.
    if file.metadata()?.is_file() { file.sync_all() } else { Ok(()) }
}

/// Stops one byte past the limit, which is enough for the app to refuse the file.
fn read(window: &WebviewWindow, path: FilePath) -> io::Result<Vec<u8>> {
    let mut options = OpenOptions::new();
    options.read(true);
    let mut bytes = Vec::new();
    window.fs().open(path, options)?.take(MAX_BACKUP_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
