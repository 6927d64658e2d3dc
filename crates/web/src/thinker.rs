//! Runs the work that the core hands out. `ui/src/platform/browser/thinker.ts` is the other end.

use std::cell::RefCell;
use std::panic;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use menagerie_app::{Control, Work};
use wasm_bindgen::prelude::*;

/// Runs as the module starts.
fn main() {
    panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[wasm_bindgen]
extern "C" {
    /// The worker's side of running work. It ends the work by throwing.
    pub type ThinkerHost;
    #[wasm_bindgen(method)]
    fn now(this: &ThinkerHost) -> f64;
    #[wasm_bindgen(method)]
    fn progress(this: &ThinkerHost, done: u32, total: u32);
}

thread_local! {
    /// The engines' clock is a plain function, so it cannot capture the host.
    static HOST: RefCell<ThinkerHost> = RefCell::new(JsValue::UNDEFINED.unchecked_into());
}

/// Takes work as JSON, and answers with its result as JSON.
#[wasm_bindgen]
pub fn think(work: &str, host: ThinkerHost) -> Result<String, JsError> {
    HOST.set(host);
    let control = Control {
        // Nothing can raise the flag. The page stops work by ending its worker.
        stop: &AtomicBool::new(false),
        clock: || Duration::from_secs_f64(HOST.with_borrow(ThinkerHost::now) / 1000.0),
        progress: &|done, total| HOST.with_borrow(|host| host.progress(done, total)),
    };
    let work: Work = serde_json::from_str(work)?;
    Ok(serde_json::to_string(&work.run(&control))?)
}
