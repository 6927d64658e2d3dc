//! What a save costs as a profile ages: `cargo bench -p menagerie-app --bench saves`

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use menagerie_app::protocol::{GameState, Match3View, Response};
use menagerie_app::{App, Folder};
use serde_json::{Value, json};

const SAMPLES: usize = 300;

fn main() {
    println!("Medians of {SAMPLES} Endless moves. A save runs in the background, sync included.");
    println!("{:<24}{:>10}{:>10}{:>10}{:>10}", "profile", "bytes", "reply", "save", "open");
    measure("fresh", |_| {});
    measure("100,000 Endless moves", |app| _ = play(app, "endless", 100_000));
    measure("10,000 finished games", |app| (0..10_000).for_each(|index| finish_game(app, index)));
    measure("100 finished games", |app| (0..100).for_each(|index| finish_game(app, index)));
    measure("10 years of daily boards", |app| import_daily_results(app, 10));
}

fn measure(name: &str, age: impl FnOnce(&App)) {
    // The system's temporary folder may be in memory, where a sync costs nothing.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let app = App::open(Folder::new(data.path()));
    age(&app);
    let mut view = play(&app, "endless", 0);
    let (mut replies, mut saves, mut opens) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..SAMPLES {
        let start = Instant::now();
        view = swap(&app, &view);
        replies.push(start.elapsed());
        assert!(app.flush());
        saves.push(start.elapsed());

        let start = Instant::now();
        let _reopened = App::open(Folder::new(data.path()));
        opens.push(start.elapsed());
    }
    let [reply, save, open] = [replies, saves, opens].map(median);
    println!("{name:<24}{:>10}{reply:>10.1?}{save:>10.1?}{open:>10.1?}", size(data.path()));
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn size(data: &Path) -> u64 {
    fs::metadata(data.join("save-a.json")).unwrap().len()
}

fn finish_game(app: &App, index: usize) {
    if let Some(&mode) = ["classic", "arcade", "endless"].get(index % 4) {
        let view = play(app, mode, 30);
        if view.result.is_none() {
            send(app, act(view.state, json!({"type": "end"})));
        }
        return;
    }
    let options = json!({"jumps": "sideways", "noChasing": false, "faceToFace": false});
    let new = json!({"type": "start", "spec": {"kind": "jungle", "options": options}});
    let Response::Jungle { view, .. } = send(app, new) else { panic!("expected a Jungle view") };
    send(app, act(view.state, json!({"type": "resign", "side": "red"})));
}

/// Playing each board would take a simulation a day, and save the same.
fn import_daily_results(app: &App, years: i32) {
    let mut backup: Value = serde_json::from_str(&app.export_backup(Vec::new()).unwrap()).unwrap();
    let months = &mut backup["profile"]["records"]["daily"]["months"];
    for year in 2026..2026 + years {
        for month in (1..=12).map(|month| time::Month::try_from(month).unwrap()) {
            months[format!("{year}-{:02}", u8::from(month))] =
                json!("3120s* ".repeat(month.length(year).into()));
        }
    }
    app.preview_backup(backup.to_string().as_bytes()).into_result().unwrap();
    send(app, json!({"type": "import"}));
}

fn play(app: &App, mode: &str, moves: u32) -> Match3View {
    let first = match3(app, json!({"type": "start", "spec": {"kind": "mode", "mode": mode}}));
    (0..moves).fold(first, |view, _| if view.result.is_some() { view } else { swap(app, &view) })
}

fn swap(app: &App, view: &Match3View) -> Match3View {
    let mut swap = json!(view.wiggle);
    swap["type"] = json!("swap");
    match3(app, act(view.state, swap))
}

fn act(GameState { game, revision, .. }: GameState, action: Value) -> Value {
    json!({"type": "act", "game": game, "revision": revision, "action": action})
}

fn match3(app: &App, request: Value) -> Match3View {
    let Response::Match3 { view, .. } = send(app, request) else {
        panic!("expected a match-3 view")
    };
    view
}

fn send(app: &App, request: Value) -> Response {
    app.handle_json(&request.to_string()).into_result().unwrap()
}
