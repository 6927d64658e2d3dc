// Keeps Windows from opening a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    slim_webkit();
    menagerie_lib::run();
}

/// WebKitGTK's defaults suit a browser.
#[cfg(target_os = "linux")]
fn slim_webkit() {
    // The UI runs little JavaScript: it needs no compiler, and its garbage should go early.
    set_unless_set("JSC_useJIT", "0");
    set_unless_set("JSC_forceRAMSize", "33554432");
    // Left to itself, glibc raises this once a canvas is freed, and then keeps what later ones held.
    set_unless_set("MALLOC_MMAP_THRESHOLD_", "131072");
    if std::path::Path::new("/dev/dri").exists() {
        return;
    }
    // Painting through an emulated GPU is far slower, and takes 100 MB more.
    set_unless_set("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");
    // Compositing through one is slow too, but a WebDriver screenshot hangs without it.
    if std::env::var_os("TAURI_WEBVIEW_AUTOMATION").is_none() {
        set_unless_set("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    }
    // WebKit would still ask the emulator about buffers at launch. Do not also name a render device
    // for it: with WEBKIT_WEB_RENDER_DEVICE_FILE set, the page never hears of a dark theme.
    if std::env::var("WEBKIT_DISABLE_COMPOSITING_MODE").is_ok_and(|value| value != "0") {
        set_unless_set("WEBKIT_DISABLE_DMABUF_RENDERER", "1");
    }
}

/// Whatever the player has set stays.
#[cfg(target_os = "linux")]
fn set_unless_set(name: &str, value: &str) {
    if std::env::var_os(name).is_none() {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(name, value) };
    }
}
