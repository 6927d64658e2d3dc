//! Connects the app's saves to `tauri-plugin-store`.
//!
//! The plugin loads a damaged file as empty and rewrites every open store at exit. So the app
//! reads its files directly, and a store is open only for the length of one write.

use std::io;
use std::path::Path;

use menagerie_app::{App, Entries, Folder};
use tauri::plugin::{self, TauriPlugin};
use tauri::{AppHandle, Manager, RunEvent, Wry};
use tauri_plugin_store::StoreExt;

pub fn folder(shell: &AppHandle) -> tauri::Result<Folder> {
    let folder = shell.path().app_data_dir()?;
    let shell = shell.clone();
    Ok(Folder::with_writer(folder, move |file, entries| {
        write(&shell, file, entries).map_err(io::Error::other)
    }))
}

fn write(shell: &AppHandle, file: &Path, entries: &Entries) -> tauri_plugin_store::Result<()> {
    let store = shell.store_builder(file).create_new().disable_auto_save();
    // Indented, as the plugin would have it, a save is half as large again.
    let store = store.serialize(|entries| Ok(serde_json::to_vec(entries)?)).build()?;
    for (key, value) in entries {
        store.set(key, value.clone());
    }
    let saved = store.save();
    store.close_resource();
    saved
}

/// Plugins hear of the exit in the order they were added. Add this one before the store, which
/// then finds no write under way.
pub fn flush_when_leaving() -> TauriPlugin<Wry> {
    plugin::Builder::new("flush-saves")
        .on_event(|shell, event| {
            if is_leaving(event)
                && let Some(app) = shell.try_state::<App>()
            {
                app.suspend();
            }
        })
        .build()
}

fn is_leaving(event: &RunEvent) -> bool {
    match event {
        RunEvent::Exit => true,
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: tauri::WindowEvent::Suspended, .. } => true,
        _ => false,
    }
}
