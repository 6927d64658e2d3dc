//! The browser as a host of [`Core`]. `ui/src/platform/browser/core.ts` is the other end.
//!
//! The workers share no memory, so the page carries work and results between this module and the
//! thinker, and saves to and from IndexedDB.

use std::collections::BTreeMap;
use std::panic;

use menagerie_app::protocol::{ErrorCode, Reply};
use menagerie_app::{Core, Host, Save, Saved};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Runs as the module starts.
fn main() {
    panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn unix_ms() -> f64;
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_randomly(bytes: &mut [u8]);
}

struct Browser;

impl Host for Browser {
    fn now(&self) -> u64 {
        unix_ms() as u64 / 1000
    }

    fn seed(&mut self) -> u64 {
        let mut bytes = [0; 8];
        fill_randomly(&mut bytes);
        u64::from_le_bytes(bytes)
    }
}

/// What a call gave, and what the page should do next.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    reply: Option<Reply>,
    write: Option<Write>,
    /// To be run for `running_job`. It stays text, since JavaScript would round its numbers.
    work: Option<String>,
    running_job: Option<u32>,
    unread: Vec<&'static str>,
    needs_saving: bool,
    should_retry: bool,
}

#[derive(Serialize)]
struct Write {
    name: String,
    text: String,
    /// The saves to move aside first.
    damaged: Vec<String>,
}

/// One visit's core, and the save that the page is writing. Every method answers in JSON.
#[wasm_bindgen]
pub struct Session {
    core: Core,
    saving: Option<Save>,
}

#[wasm_bindgen]
impl Session {
    pub fn open() -> Self {
        Self { core: Core::new(Browser), saving: None }
    }

    pub fn status(&mut self) -> Result<String, JsError> {
        self.answer(None, None)
    }

    pub fn request(&mut self, json: &str) -> Result<String, JsError> {
        let reply = self.core.handle_json(json);
        self.answer(Some(reply), None)
    }

    /// Takes the reason why the backup that the player chose could not be read.
    #[wasm_bindgen(js_name = refuseFile)]
    pub fn refuse_file(&mut self, why: String) -> Result<String, JsError> {
        let reply = self.core.fail(ErrorCode::FileUnreadable, why);
        self.answer(Some(reply), None)
    }

    /// Takes the saves that could be read, by name. `null` stands for one that does not exist.
    pub fn load(&mut self, json: &str) -> Result<String, JsError> {
        let mut saves: BTreeMap<String, Option<String>> = serde_json::from_str(json)?;
        let read = |name| Some((name, saves.remove(name)?.map(String::into_bytes)));
        self.core.load(self.core.unread().into_iter().filter_map(read));
        self.status()
    }

    #[wasm_bindgen(js_name = beginSave)]
    pub fn begin_save(&mut self) -> Result<String, JsError> {
        let Some(save) = self.core.begin_save() else { return self.status() };
        let Some(entries) = save.entries() else {
            self.core.end_save(save, Saved::Written);
            return self.status();
        };
        let write = Write {
            name: save.name().to_owned(),
            text: serde_json::to_string(&entries)?,
            damaged: save.damaged().iter().map(ToString::to_string).collect(),
        };
        self.saving = Some(save);
        self.answer(None, Some(write))
    }

    #[wasm_bindgen(js_name = endSave)]
    pub fn end_save(&mut self, is_stored: bool) -> Result<String, JsError> {
        if let Some(save) = self.saving.take() {
            // A transaction that fails leaves the store as it was.
            self.core.end_save(save, if is_stored { Saved::Written } else { Saved::Untouched });
        }
        self.status()
    }

    #[wasm_bindgen(js_name = noteProgress)]
    pub fn note_progress(&mut self, job: u32, done: u32, total: u32) -> Result<String, JsError> {
        self.core.note_progress(job, done, total);
        self.status()
    }

    /// Takes what the thinker answered, or `null` if it ended in a fault.
    #[wasm_bindgen(js_name = noteResult)]
    pub fn note_result(&mut self, job: u32, json: &str) -> Result<String, JsError> {
        self.core.note_result(job, serde_json::from_str(json)?);
        self.status()
    }

    fn answer(&mut self, reply: Option<Reply>, write: Option<Write>) -> Result<String, JsError> {
        // Saves are written as a `Value` too, and sharing their code makes the download smaller.
        let work = self.core.take_work().map(|(_, work)| serde_json::to_value(work));
        Ok(serde_json::to_string(&Answer {
            reply,
            write,
            work: work.transpose()?.map(|work| work.to_string()),
            running_job: self.core.running_job(),
            unread: self.core.unread(),
            needs_saving: self.core.needs_saving(),
            should_retry: self.core.should_retry(),
        })?)
    }
}
