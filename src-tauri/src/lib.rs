//! The Tauri shell: a window, a few commands, and the plugins that reach the device.
//! It knows no rules; `menagerie_app` answers every request.

mod backup;
mod commands;
mod files;
mod links;
#[cfg(desktop)]
mod refusal;
mod saves;
mod window;

use menagerie_app::App;
use tauri::{AppHandle, Manager};

/// Runs the app until the player quits.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = tauri::Builder::default();

    // First, so that a second launch ends before it opens the saves.
    #[cfg(desktop)]
    let builder = builder
        .plugin(window::desktop::single_instance())
        .plugin(window::desktop::remember_bounds());

    builder
        .plugin(saves::flush_when_leaving())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_haptics::init())
        .invoke_handler(tauri::generate_handler![
            commands::request,
            commands::save_text_file,
            commands::save_picture,
            commands::pick_text_file,
            commands::export_backup,
            commands::pick_backup,
            commands::take_link
        ])
        .setup(|shell| Ok(start(shell.handle())?))
        .build(tauri::generate_context!())
        .expect("Menagerie could not start")
        .run(window::on_event);
}

fn start(shell: &AppHandle) -> tauri::Result<()> {
    let folder = saves::folder(shell)?;
    // A phone runs one copy of an app and keeps its folder private, so it needs no lock.
    #[cfg(desktop)]
    let folder = match menagerie_app::LockedFolder::new(folder) {
        Ok(folder) => folder,
        Err(in_use) => return refusal::explain_and_exit(shell, &in_use),
    };
    shell.manage(App::open(folder));
    links::watch(shell);
    window::open(shell)
}
