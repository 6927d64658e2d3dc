//! Backup files. `None` means that the player cancelled.

use menagerie_app::protocol::{ErrorCode, PlayerNumber, Reply, Request};
use menagerie_app::{App, MAX_BACKUP_BYTES};
use tauri::{Manager, WebviewWindow};

use crate::files;

/// The UI knows the local time, so it chooses the `name`, to which this adds the extension.
pub fn export(window: &WebviewWindow, name: &str, players: Vec<PlayerNumber>) -> Option<Reply> {
    let app = window.state::<App>();
    let text = match app.export_backup(players) {
        Ok(text) => text,
        Err(refusal) => return Some(app.fail(refusal.code, refusal)),
    };
    Some(match files::save(window, name, "json", text.as_bytes())? {
        // Answers `done`, and brings the saves level with the backup.
        Ok(()) => app.handle(Request::Flush),
        Err(error) => app.fail(ErrorCode::FileUnwritable, error),
    })
}

pub fn pick(window: &WebviewWindow) -> Option<Reply> {
    let app = window.state::<App>();
    Some(match files::pick(window, MAX_BACKUP_BYTES)? {
        Ok(bytes) => app.preview_backup(&bytes),
        Err(error) => app.fail(ErrorCode::FileUnreadable, error),
    })
}
