//! The core under a host with one thread, a clock that the test sets, and no shared memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use menagerie_app::protocol::{ErrorCode, Request};
use menagerie_app::{Control, Device as Core, Host, Saved, Work, WorkResult};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::requests::*;

struct FakeHost {
    time: Arc<AtomicU64>,
    seeds: u64,
}

impl Host for FakeHost {
    fn now(&self) -> u64 {
        self.time.load(Ordering::Relaxed)
    }

    fn seed(&mut self) -> u64 {
        self.seeds += 1;
        self.seeds
    }

    fn new_device_id(&mut self) -> u32 {
        self.seeds as u32
    }
}

pub struct Device {
    pub core: Core,
    pub time: Arc<AtomicU64>,
    clock: fn() -> Duration,
    files: BTreeMap<String, Vec<u8>>,
}

impl Device {
    /// Its games get the seeds and ids that follow `seeds`.
    pub fn new(seeds: u64, time: Arc<AtomicU64>) -> Self {
        let core = Core::new(FakeHost { time: Arc::clone(&time), seeds }, 0);
        let mut device = Self { core, time, clock: racing_clock, files: BTreeMap::new() };
        device.load();
        device
    }

    pub fn send(&mut self, request: Value) -> Value {
        let request = match serde_json::from_value(request) {
            Ok(request) => request,
            Err(error) => return json!(self.core.fail(ErrorCode::BadRequest, error)),
        };
        if self.core.prepare(&request) {
            self.load();
        }
        json!(self.core.handle(request))
    }

    pub fn export(&mut self) -> String {
        self.ok(json!({"type": "export"}))["text"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn ok(&mut self, request: Value) -> Value {
        let mut reply = self.send(request);
        assert!(reply["ok"].is_object(), "{reply}");
        reply["ok"].take()
    }

    /// Saves, and starts again from the files.
    pub fn restart(&mut self, seeds: u64) {
        self.save(Saved::Written);
        self.core = Core::new(FakeHost { time: Arc::clone(&self.time), seeds }, 0);
        self.load();
    }

    /// Runs the work that has just been asked for, as a second worker would. Gives its job's id.
    pub fn work(
        &mut self,
        stop: &AtomicBool,
        progress: &dyn Fn(&mut Core, u32, u32),
    ) -> Option<u32> {
        let (id, work) = self.core.take_work()?;
        let (core, clock) = (RefCell::new(&mut self.core), self.clock);
        let progress = &|done, total| {
            core.borrow_mut().note_progress(id, done, total);
            progress(&mut core.borrow_mut(), done, total);
        };
        let result = posted::<Work>(&work).run(&Control { stop, clock, progress });
        self.core.note_result(id, result.as_ref().map(posted::<WorkResult>));
        Some(id)
    }

    /// Sees a task through, and returns the reply that ends it.
    pub fn think(&mut self, task: &Value) -> Value {
        let started = self.send(think(task));
        match self.work(&AtomicBool::new(false), &|_, _, _| {}) {
            Some(id) => self.send(poll(id)),
            None => started,
        }
    }

    fn load(&mut self) {
        while !self.core.unread().is_empty() {
            let read = |name| (String::clone(&name), self.files.get(&name).cloned());
            let files = self.core.unread().into_iter().map(read).collect();
            self.core.load(Some(self.files.keys().cloned().collect()), &files);
        }
    }

    fn save(&mut self, outcome: Saved) {
        for save in self.core.begin_saves() {
            if let (Some(entries), Saved::Written) = (save.entries(), outcome) {
                self.files.insert(save.name().into(), serde_json::to_vec(&entries).unwrap());
            }
            self.core.end_save(save, outcome);
        }
    }

    fn play(&mut self, mode: &str, moves: u32) -> Value {
        let first = self.ok(start(mode_spec(mode)))["view"].take();
        (0..moves).fold(first, |view, _| self.ok(swap(&view, &view["swaps"][0]))["view"].take())
    }
}

/// The result of a task on a copy of a profile. Time stands still, so a busy machine cannot cut
/// the search short.
pub fn think_untimed(backup: &str, task: &Value) -> Value {
    let mut device = Device { clock: Duration::default, ..Device::new(0, Arc::default()) };
    device.ok(json!({"type": "preview", "text": backup}));
    device.ok(json!({"type": "import"}));
    let mut reply = device.think(task);
    assert!(reply["ok"]["job"]["result"].is_object(), "{reply}");
    reply["ok"]["job"]["result"].take()
}

/// A second passes each time it is read, so no search by the clock is long.
fn racing_clock() -> Duration {
    thread_local!(static SECONDS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    Duration::from_secs(SECONDS.replace(SECONDS.get() + 1))
}

/// A value after it has been posted to another worker.
fn posted<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn poll(id: u32) -> Value {
    json!({"type": "poll", "job": id})
}

fn device() -> Device {
    Device::new(0, Arc::new(1_000.into()))
}

#[test]
fn the_same_clock_and_seeds_give_the_same_profile() {
    let play = || {
        let mut device = device();
        device.play("classic", 29);
        device.time.store(2_000, Ordering::Relaxed);
        device.play("classic", 1);
        device
    };
    let mut device = play();
    assert_eq!(device.export(), play().export());
    assert_eq!(device.ok(json!({"type": "records"}))["records"]["history"][0]["endedAt"], 2_000);
}

#[test]
fn the_host_saves_when_told_and_a_refused_save_is_asked_for_again() {
    let mut device = device();
    device.ok(json!({"type": "overview"}));
    assert!(!device.core.needs_saving());
    let view = device.play("arcade", 2);
    assert!(device.core.needs_saving());

    device.save(Saved::Untouched);
    assert!(device.core.should_retry() && !device.core.is_saved());
    assert_eq!(device.send(json!({"type": "flush"}))["notices"], json!([{"code": "cannotSave"}]));
    device.save(Saved::Written);
    assert_eq!(device.send(json!({"type": "flush"}))["notices"], json!([]));
    device.restart(100);
    assert_eq!(device.play("arcade", 0), view);
}

#[test]
fn saving_has_settled_only_once_the_newest_state_is_written() {
    let mut device = device();
    let is_settled =
        |device: &mut Device| device.ok(json!({"type": "saveStatus"}))["isSettled"] == true;
    assert!(is_settled(&mut device));
    device.play("arcade", 1);
    assert!(!is_settled(&mut device));
    let save = device.core.begin_saves().remove(0);
    assert!(!is_settled(&mut device));
    device.core.end_save(save, Saved::Failed);
    assert!(!is_settled(&mut device));
    device.save(Saved::Written);
    assert!(is_settled(&mut device));
}

#[test]
fn a_job_reports_its_progress_and_is_remembered_until_its_game_changes() {
    let mut device = device();
    device.play("classic", 30);
    let task = review(game("match3", "classic"));
    device.ok(think(&task));
    let seen = RefCell::new(Vec::new());
    let id = device.work(&AtomicBool::new(false), &|core, _, _| {
        let job = json!(core.handle(Request::Poll { job: 1 }))["ok"]["job"].take();
        seen.borrow_mut().push(json!([job["state"], job["done"], job["total"]]));
    });
    assert_eq!(seen.take(), (0..=30).map(|done| json!(["running", done, 30])).collect::<Vec<_>>());
    let result = device.ok(poll(id.unwrap()))["job"]["result"].take();
    assert_eq!(result["review"]["kind"], "match3");

    assert_eq!(device.ok(think(&task))["job"]["result"], result);
    device.play("classic", 30);
    assert_eq!(device.ok(think(&task))["job"]["state"], "running");
}

#[test]
fn a_job_is_cancelled_in_mid_work() {
    let mut device = device();
    device.play("classic", 30);
    device.ok(think(&review(game("match3", "classic"))));
    let (stop, furthest) = (AtomicBool::new(false), AtomicU64::new(0));
    let id = device.work(&stop, &|core, done, _| {
        furthest.store(done.into(), Ordering::Relaxed);
        if done == 2 {
            core.handle(Request::Cancel { job: 1 });
        }
        stop.store(core.running_job().is_none(), Ordering::Relaxed);
    });
    assert_eq!(furthest.into_inner(), 2);
    assert_eq!(device.ok(poll(id.unwrap()))["job"]["state"], "cancelled");
}

#[test]
fn a_result_takes_effect_only_if_it_is_collected_from_an_unchanged_game() {
    type Interruption = fn(&mut Device);
    let interruptions: [(Interruption, &str); 5] = [
        (|_| {}, "finished"),
        (|device| _ = device.play("arcade", 1), "finished"),
        (|device| _ = device.ok(json!({"type": "cancel", "job": 0})), "finished"),
        (|device| _ = device.play("classic", 1), "cancelled"),
        (|device| device.core.stop_job(), "cancelled"),
    ];
    for (interrupt, state) in interruptions {
        let mut device = device();
        let view = device.play("classic", 1);
        device.ok(think(&hint(&view)));
        let id = device.work(&AtomicBool::new(false), &|_, _, _| {}).unwrap();
        assert_eq!(device.play("classic", 0)["hintsUsed"], 0);
        interrupt(&mut device);
        assert_eq!(device.ok(poll(id))["job"]["state"], state);
        assert_eq!(device.play("classic", 0)["hintsUsed"], u8::from(state == "finished"));
    }
}

#[test]
fn the_computer_moves_by_the_hosts_clock_and_a_fault_fails_only_its_job() {
    let mut device = device();
    let task = reply(&device.ok(start(computer_spec("elephant", "red", None)))["view"]);
    device.ok(think(&task));
    let (id, _) = device.core.take_work().unwrap();
    device.core.note_result(id, None);
    assert_eq!(device.send(poll(id))["error"]["code"], "jobFailed");
    assert_eq!(device.think(&task)["ok"]["job"]["result"]["view"]["turn"], "blue");
}
