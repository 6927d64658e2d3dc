// Keeps Windows from opening a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    paint_on_the_cpu_if_there_is_no_gpu();
    menagerie_lib::run();
}

/// WebKitGTK would paint through an emulated GPU, which is far slower and takes 100 MB more.
#[cfg(target_os = "linux")]
fn paint_on_the_cpu_if_there_is_no_gpu() {
    const SWITCH: &str = "WEBKIT_SKIA_ENABLE_CPU_RENDERING";
    if !std::path::Path::new("/dev/dri").exists() && std::env::var_os(SWITCH).is_none() {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
