//! Tells a player why the app does not open, when another process has the saves.
//!
//! The words are here and not in the UI, because a web view would write to that same folder.

use std::io::{self, Write};
use std::process;

use menagerie_app::protocol::{Language, Request, Response};
use menagerie_app::{App, FolderInUse, ReadOnlyFolder};
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::{DialogExt, MessageDialogButtons, MessageDialogKind};

/// Shows a dialog, and ends the process with a failing status once that is closed.
pub fn explain_and_exit(shell: &AppHandle, cause: &FolderInUse) -> tauri::Result<()> {
    let _ = writeln!(io::stderr(), "error: {cause}");
    // Otherwise a later launch would look for a window here, and end without a word.
    tauri_plugin_single_instance::destroy(shell);
    let [title, text, button] = words(chosen_language(shell)?);
    let dialog = shell.dialog().message(text).title(title).kind(MessageDialogKind::Warning);
    // Tauri's own exit would save the window's bounds, over those of the app that is open.
    dialog.buttons(MessageDialogButtons::OkCustom(button.into())).show(|_| process::exit(1));
    Ok(())
}

fn words(language: Language) -> [&'static str; 3] {
    match language {
        Language::System => words(system_language()),
        Language::En => [
            "Menagerie is already running",
            "Only one copy can run at a time, so that your progress stays safe. \
             Play in the other one, or close it and try again.",
            "Close",
        ],
        Language::Zh => [
            "百兽园已在运行",
            "为了保护你的进度，同一时间只能运行一个百兽园。请在已打开的那个里继续玩，或关闭它后再试。",
            "关闭",
        ],
        Language::ZhHant => [
            "百獸園已在執行",
            "為了保護你的進度，同一時間只能執行一個百獸園。請在已開啟的那個裡繼續玩，或關閉它後再試。",
            "關閉",
        ],
    }
}

fn chosen_language(shell: &AppHandle) -> tauri::Result<Language> {
    let app = App::open(ReadOnlyFolder::new(shell.path().app_data_dir()?));
    Ok(match app.handle(Request::Overview { today: None }).into_result() {
        Ok(Response::Overview { overview }) => overview.settings.player.language,
        _ => Language::System,
    })
}

/// The first of the system's languages that we speak, as the UI would choose it.
fn system_language() -> Language {
    let spoken = |tag: String| match tag.split('-').collect::<Vec<_>>()[..] {
        ["en", ..] => Some(Language::En),
        ["zh", "Hant" | "TW" | "HK" | "MO", ..] => Some(Language::ZhHant),
        ["zh", ..] => Some(Language::Zh),
        _ => None,
    };
    sys_locale::get_locales().find_map(spoken).unwrap_or(Language::En)
}
