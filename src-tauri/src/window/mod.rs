//! The one window. What a system needs beyond `tauri.conf.json` is in its own module.
//!
//! If the system kills the web view, the page loads again and asks the app where it was. Tauri
//! sees to that on iOS and macOS, `MainActivity.kt` on Android, and `desktop.rs` on Linux.

#[cfg(desktop)]
pub mod desktop;
#[cfg(mobile)]
mod phone;

use tauri::{AppHandle, Url, WebviewWindowBuilder};

#[cfg(desktop)]
use desktop::show;
#[cfg(mobile)]
use phone::show;

pub fn open(shell: &AppHandle) -> tauri::Result<()> {
    let config = shell.config();
    let dev_server = config.build.dev_url.clone().filter(|_| tauri::is_dev());
    let builder = WebviewWindowBuilder::from_config(shell, &config.app.windows[0])?;
    show(builder.on_navigation(move |url| is_our_page(url, dev_server.as_ref())))
}

/// The bundled UI is at `tauri://localhost`, or `http://tauri.localhost` on Android and Windows.
fn is_our_page(url: &Url, dev_server: Option<&Url>) -> bool {
    url.scheme() == "tauri"
        || url.host_str() == Some("tauri.localhost")
        || dev_server.is_some_and(|server| server.origin() == url.origin())
}
