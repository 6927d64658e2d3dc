//! The `menagerie://` links that the system hands to the app, through `tauri-plugin-deep-link`.
//!
//! A link may come before there is a page, and the plugin would give its last link again to a page
//! that reloads. So a link waits here until the page takes it.

use std::sync::{Mutex, PoisonError};

use tauri::{AppHandle, Emitter, Manager, Url};
use tauri_plugin_deep_link::DeepLinkExt;

/// Tells `ui/src/platform/tauri/links.ts` that there is a link to take.
const LINK_ARRIVED: &str = "link-arrived";

/// The newest link that the page has not taken.
#[derive(Default)]
pub struct Inbox(Mutex<Option<String>>);

impl Inbox {
    pub fn take(&self) -> Option<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn put(&self, link: Url) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(link.into());
    }
}

/// Call this before the window opens, which is when Android reports the link of a launch.
pub fn watch(shell: &AppHandle) {
    shell.manage(Inbox::default());
    let handle = shell.clone();
    shell.deep_link().on_open_url(move |event| receive(&handle, event.urls()));
    // On Linux and Windows the plugin has read the command line already.
    if let Ok(Some(links)) = shell.deep_link().get_current() {
        receive(shell, links);
    }
}

fn receive(shell: &AppHandle, mut links: Vec<Url>) {
    if let Some(link) = links.pop() {
        shell.state::<Inbox>().put(link);
        // A page that misses this looks for a link when it next starts.
        let _ = shell.emit(LINK_ARRIVED, ());
    }
}
