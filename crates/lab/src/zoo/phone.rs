//! The real app with no disk, for a simulated player.

use anyhow::{Result, anyhow, bail};
use menagerie_app::protocol::{Overview, Response};
use menagerie_app::{Device, Host};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde_json::{Value, json};

/// No rule of the zoo reads the clock, and a daily board is told its date.
struct Timeless(SplitMix64);

impl Host for Timeless {
    fn now(&self) -> u64 {
        0
    }

    fn seed(&mut self) -> u64 {
        self.0.random()
    }
}

pub struct Phone(Device);

impl Phone {
    pub fn new(seed: u64) -> Self {
        let mut device = Device::new(Timeless(SplitMix64::seed_from_u64(seed)), 0);
        while !device.unread().is_empty() {
            let no_files = device.unread().into_iter().map(|name| (name, None)).collect();
            device.load(Some(Vec::new()), &no_files);
        }
        Self(device)
    }

    pub fn ask(&mut self, request: Value) -> Result<Response> {
        let answer = self.0.handle(serde_json::from_value(request.clone())?).into_result();
        answer.map_err(|failure| anyhow!("{request} was refused: {}", json!(failure)))
    }

    pub fn overview(&mut self) -> Result<Overview> {
        match self.ask(json!({"type": "overview"}))? {
            Response::Overview { overview } => Ok(overview),
            _ => bail!("the app gave no overview"),
        }
    }

    /// Imports a backup that holds nothing but what one run on a trail has earned.
    pub fn note_trail(&mut self, run: u32, coins: u32) -> Result<()> {
        let export = json!(Self::new(0).ask(json!({"type": "export"}))?);
        let mut backup: Value = export["text"].as_str().unwrap_or_default().parse()?;
        backup["profile"]["records"]["trail"]["coins"] = json!({run.to_string(): coins});
        self.ask(json!({"type": "preview", "text": backup.to_string()}))?;
        let destination = json!({"kind": "player", "player": self.overview()?.family.current});
        self.ask(json!({"type": "identify", "index": 0, "destination": destination}))?;
        self.ask(json!({"type": "import"})).map(drop)
    }

    /// Starts a game, and takes these actions in it.
    pub fn play(&mut self, start: Value, actions: impl IntoIterator<Item = Value>) -> Result<()> {
        let view = json!(self.ask(start)?)["view"].take();
        let first = view["revision"].as_u64().unwrap_or(0);
        for (action, revision) in actions.into_iter().zip(first..) {
            let game = &view["game"];
            self.ask(json!({"type": "act", "game": game, "revision": revision, "action": action}))?;
        }
        Ok(())
    }
}
