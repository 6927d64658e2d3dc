//! The window on Linux, macOS and Windows.

use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Manager, WebviewWindowBuilder, Wry};
use tauri_plugin_window_state::StateFlags;

pub(super) fn show(builder: WebviewWindowBuilder<Wry, AppHandle>) -> tauri::Result<()> {
    // Hidden until its remembered size and place are restored, so that it does not jump.
    let window = builder.visible(false).build()?;
    #[cfg(target_os = "linux")]
    window.with_webview(|view| {
        use webkit2gtk::WebViewExt;
        view.inner().connect_web_process_terminated(|view, _| view.reload());
    })?;
    window.show()
}

pub fn remember_bounds() -> TauriPlugin<Wry> {
    let bounds = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    tauri_plugin_window_state::Builder::new().with_state_flags(bounds).build()
}

/// A second launch brings the first window forward, and the plugin passes on any link that it was
/// given. On Linux that needs D-Bus, so it is the folder's lock that keeps two copies from sharing
/// the saves.
pub fn single_instance() -> TauriPlugin<Wry> {
    tauri_plugin_single_instance::init(|shell, _arguments, _folder| {
        if let Some(window) = shell.get_webview_window("main") {
            let _ = window.unminimize();
            let _ = window.set_focus();
        }
    })
}
