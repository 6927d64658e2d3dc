//! The window on Android and iOS.

use tauri::{AppHandle, WebviewWindowBuilder, Wry};

#[cfg(target_os = "android")]
pub fn show(builder: WebviewWindowBuilder<Wry, AppHandle>) -> tauri::Result<()> {
    builder.build().map(drop)
}

/// The page pads itself by the safe area. UIKit would take it off the viewport a second time.
#[cfg(target_os = "ios")]
pub fn show(builder: WebviewWindowBuilder<Wry, AppHandle>) -> tauri::Result<()> {
    use objc2::{msg_send, runtime::AnyObject};

    /// `UIScrollViewContentInsetAdjustmentNever`
    const NEVER: isize = 2;

    // SAFETY: Tauri passes a live `WKWebView` on the main thread, and it always has a scroll view.
    builder.build()?.with_webview(|view| unsafe {
        let scroll_view: *mut AnyObject = msg_send![view.inner().cast::<AnyObject>(), scrollView];
        let () = msg_send![scroll_view, setContentInsetAdjustmentBehavior: NEVER];
    })
}
