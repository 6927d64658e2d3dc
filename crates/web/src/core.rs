//! The browser as a host of [`Device`]. `ui/src/platform/browser/core.ts` is the other end.
//!
//! The workers share no memory, so the page carries work and results between this module and the
//! thinker, and saves to and from IndexedDB.

use std::collections::BTreeMap;
use std::panic;

use menagerie_app::protocol::{ErrorCode, Reply};
use menagerie_app::{Device, Host, Save, Saved};
use serde::{Deserialize, Serialize};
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
    writes: Vec<Write>,
    /// To be run for `running_job`. It stays text, since JavaScript would round its numbers.
    work: Option<String>,
    running_job: Option<u32>,
    unread: Vec<String>,
    needs_saving: bool,
    should_retry: bool,
}

#[derive(Serialize)]
struct Write {
    name: String,
    text: String,
    /// The saves to move aside first.
    damaged: Vec<String>,
    /// The saves to delete.
    erased: Vec<String>,
}

#[derive(Deserialize)]
struct Read {
    names: Option<Vec<String>>,
    /// `null` stands for one that does not exist.
    saves: BTreeMap<String, Option<String>>,
}

/// One visit's core, and the saves that the page is writing. Every method answers in JSON.
#[wasm_bindgen]
pub struct Session {
    device: Device,
    saving: Vec<Save>,
}

#[wasm_bindgen]
impl Session {
    pub fn open() -> Self {
        Self { device: Device::new(Browser, 0), saving: Vec::new() }
    }

    pub fn status(&mut self) -> Result<String, JsError> {
        self.answer(None, Vec::new())
    }

    /// Unless it `is_prepared` for, a request may get no reply. The page then loads and saves, and
    /// asks again.
    pub fn request(&mut self, json: &str, is_prepared: bool) -> Result<String, JsError> {
        let reply = match serde_json::from_str(json) {
            Ok(request) if !is_prepared && self.device.prepare(&request) => None,
            Ok(request) => Some(self.device.handle(request)),
            Err(error) => Some(self.device.fail(ErrorCode::BadRequest, error)),
        };
        self.answer(reply, Vec::new())
    }

    /// Takes the reason why the backup that the player chose could not be read.
    #[wasm_bindgen(js_name = refuseFile)]
    pub fn refuse_file(&mut self, why: String) -> Result<String, JsError> {
        let reply = self.device.fail(ErrorCode::FileUnreadable, why);
        self.answer(Some(reply), Vec::new())
    }

    /// Takes the names of all the saves, and those of the unread ones that could be read.
    pub fn load(&mut self, json: &str) -> Result<String, JsError> {
        let Read { names, saves } = serde_json::from_str(json)?;
        let files = saves.into_iter().map(|(name, text)| (name, text.map(String::into_bytes)));
        self.device.load(names, &files.collect());
        self.status()
    }

    #[wasm_bindgen(js_name = beginSaves)]
    pub fn begin_saves(&mut self) -> Result<String, JsError> {
        let mut writes = Vec::new();
        for save in self.device.begin_saves() {
            let Some(entries) = save.entries() else {
                self.device.end_save(save, Saved::Written);
                continue;
            };
            writes.push(Write {
                name: save.name().to_owned(),
                text: serde_json::to_string(&entries)?,
                damaged: save.damaged().to_vec(),
                erased: save.erased().to_vec(),
            });
            self.saving.push(save);
        }
        self.answer(None, writes)
    }

    #[wasm_bindgen(js_name = endSaves)]
    pub fn end_saves(&mut self, is_stored: bool) -> Result<String, JsError> {
        for save in self.saving.drain(..) {
            // A transaction that fails leaves the store as it was.
            self.device.end_save(save, if is_stored { Saved::Written } else { Saved::Untouched });
        }
        self.status()
    }

    #[wasm_bindgen(js_name = noteProgress)]
    pub fn note_progress(&mut self, job: u32, done: u32, total: u32) -> Result<String, JsError> {
        self.device.note_progress(job, done, total);
        self.status()
    }

    /// Takes what the thinker answered, or `null` if it ended in a fault.
    #[wasm_bindgen(js_name = noteResult)]
    pub fn note_result(&mut self, job: u32, json: &str) -> Result<String, JsError> {
        self.device.note_result(job, serde_json::from_str(json)?);
        self.status()
    }

    fn answer(&mut self, reply: Option<Reply>, writes: Vec<Write>) -> Result<String, JsError> {
        // Saves are written as a `Value` too, and sharing their code makes the download smaller.
        let work = self.device.take_work().map(|(_, work)| serde_json::to_value(work));
        Ok(serde_json::to_string(&Answer {
            reply,
            writes,
            work: work.transpose()?.map(|work| work.to_string()),
            running_job: self.device.running_job(),
            unread: self.device.unread(),
            needs_saving: self.device.needs_saving(),
            should_retry: self.device.should_retry(),
        })?)
    }
}
