//! What the UI can invoke. `ui/src/platform/tauri/commands.ts` is the other end.

use menagerie_app::App;
use menagerie_app::protocol::{PlayerNumber, Reply};
use serde_json::Value;
use tauri::async_runtime::spawn_blocking;
use tauri::{Manager, Result, WebviewWindow};

use crate::links::Inbox;
use crate::{backup, files};

// Each command leaves the main thread, since a flush waits for the disk and a dialog for the
// player. Requests keep their order because the UI sends one at a time.

/// Takes any JSON, so that a malformed request gets the app's own error reply.
#[tauri::command]
pub async fn request(window: WebviewWindow, request: Value) -> Result<Reply> {
    spawn_blocking(move || window.state::<App>().handle_json(&request.to_string())).await
}

#[tauri::command]
pub async fn export_backup(
    window: WebviewWindow,
    name: String,
    players: Vec<PlayerNumber>,
) -> Result<Option<Reply>> {
    spawn_blocking(move || backup::export(&window, &name, players)).await
}

#[tauri::command]
pub async fn pick_backup(window: WebviewWindow) -> Result<Option<Reply>> {
    spawn_blocking(move || backup::pick(&window)).await
}

/// Answers false if the player cancelled.
#[tauri::command]
pub async fn save_text_file(window: WebviewWindow, name: String, text: String) -> Result<bool> {
    let saved = spawn_blocking(move || files::save(&window, &name, "txt", text.as_bytes())).await?;
    Ok(saved.transpose()?.is_some())
}

/// Answers false if the player cancelled.
#[tauri::command]
pub async fn save_picture(window: WebviewWindow, name: String, bytes: Vec<u8>) -> Result<bool> {
    let saved = spawn_blocking(move || files::save(&window, &name, "png", &bytes)).await?;
    Ok(saved.transpose()?.is_some())
}

#[tauri::command]
pub async fn pick_text_file(window: WebviewWindow, limit: usize) -> Result<Option<String>> {
    let bytes = spawn_blocking(move || files::pick(&window, limit)).await?.transpose()?;
    Ok(bytes.map(|bytes| menagerie_app::text_of_file(&bytes)))
}

#[tauri::command]
pub async fn take_link(window: WebviewWindow) -> Option<String> {
    window.state::<Inbox>().take()
}
