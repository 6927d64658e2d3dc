//! Three devices that play at random, with backups going every way.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::core::Device;
use crate::expeditions::backup_of_expedition;
use crate::player::{MODES, list, number, text};
use crate::random_play::{ACTIONS, do_something};
use crate::requests::identify;
use crate::trail_player::AT_FIRST_FORK;

pub fn import(device: &mut Device, backup: &str, takes_rivals: bool) -> Value {
    device.ok(json!({"type": "preview", "text": backup}));
    let preview = device.ok(identify(0, &json!(1)))["preview"]["players"][0].take();
    let rivals = list(&preview["games"]).iter().filter(|game| game["outcome"] == "rival");
    let take: Vec<_> = rivals.filter(|_| takes_rivals).map(|game| &game["theirs"]["id"]).collect();
    device.ok(json!({"type": "import", "take": take}));
    preview
}

pub fn merge(one: &str, other: &str) -> String {
    let mut device = Device::new(0, Arc::default());
    import(&mut device, one, false);
    import(&mut device, other, false);
    device.export()
}

/// All of a backup's games and records. It leaves out what each device decides for itself: which
/// game has a slot, its revision, the day that it last saw, and the hint on show.
fn contents(backup: &str) -> Value {
    // A new device takes all but the finished games that are on show in their slots.
    let mut device = Device::new(0, Arc::default());
    import(&mut device, backup, false);
    let backup: Value = serde_json::from_str(&device.export()).unwrap();
    let mut profile = backup["profile"].clone();
    let mut games = BTreeSet::new();
    for part in ["games", "aside", "covered"] {
        for held in profile[part].as_object().unwrap().values() {
            let held = held.as_object().map_or_else(
                || list(held).iter().collect(),
                |slots| Vec::from_iter(slots.values()),
            );
            for game in held {
                let mut moves = game.get("run").unwrap_or(&game["game"]).clone();
                moves.as_object_mut().unwrap().remove("opened");
                moves["turns"] = json!([moves["turns"], game["turns"]]);
                let hints = &game.get("level").unwrap_or(game)["hints"]["used"];
                let help = [hints, &game["earlierHints"], &game["unaided"]];
                games.insert(json!([game["id"], moves, help, part == "covered"]).to_string());
            }
        }
    }
    profile["records"]["daily"]["lastOnTime"].take();
    for finished in profile["history"].as_object_mut().unwrap().values_mut() {
        finished.as_array_mut().unwrap().iter_mut().for_each(|game| _ = game["revision"].take());
    }
    json!([games, profile["records"], profile["history"], profile["tombstones"]])
}

fn records(device: &mut Device) -> Value {
    device.ok(json!({"type": "records"}))["records"].take()
}

/// The games in progress and set aside, without the ids, which differ between those two lists.
fn unfinished(device: &mut Device) -> Vec<Value> {
    let overview = device.ok(json!({"type": "overview"}))["overview"].take();
    let all = [list(&overview["inProgress"]), list(&overview["aside"])].concat();
    all.iter().filter(|game| game["stars"].is_null()).map(without_id).collect()
}

fn without_id(game: &Value) -> Value {
    crate::requests::with(game.clone(), "id", Value::Null)
}

/// The figures that nothing may ever lower.
fn figures(records: &Value) -> Vec<u64> {
    let of_mode = |mode| {
        let record = &records["modes"][mode];
        let best = record["bestScores"][0]["score"].as_u64().unwrap_or(0);
        [best, number(&record["played"]), number(&record["longestChain"])]
    };
    let others = "/journey/played /journey/stars /journey/expeditionsWon /daily/played \
        /daily/bestStreak /puzzlesSolved /trails/coins /trails/played";
    let others = others.split(' ').map(|path| number(records.pointer(path).unwrap()));
    MODES.into_iter().flat_map(of_mode).chain(others).collect()
}

/// What the players have done themselves, and so may have put an end to.
#[derive(Default)]
struct Choices {
    /// The states that they have played on from, thrown away, or seen give way to a longer copy.
    left: Vec<Value>,
    /// The finished games that they have taken back.
    undone: Vec<Value>,
}

impl Choices {
    fn note(&mut self, device: &mut Device, action: impl FnOnce(&mut Device)) {
        let (games, finished) = (unfinished(device), records(device)["history"].take());
        action(device);
        let (games_now, finished_now) = (unfinished(device), records(device)["history"].take());
        self.left.extend(games.into_iter().filter(|game| !games_now.contains(game)));
        let undone = list(&finished).iter().filter(|game| !list(&finished_now).contains(game));
        self.undone.extend(undone.map(ending));
    }
}

fn ending(game: &Value) -> Value {
    json!([game["game"], game["moves"], game["score"], game["result"], game["verdict"]])
}

fn import_and_check(
    ours: &mut Device,
    theirs: &mut Device,
    takes_rivals: bool,
    choices: &mut Choices,
) {
    let both = [&mut *ours, &mut *theirs].map(|device| (unfinished(device), records(device)));
    let backup = theirs.export();
    let preview = import(ours, &backup, takes_rivals);
    let (games, merged) = (unfinished(ours), records(ours));
    let history = list(&merged["history"]);

    for (games_before, records) in &both {
        assert!(figures(&merged).into_iter().zip(figures(records)).all(|(now, then)| now >= then));
        for game in games_before {
            let is_as_far = |other: &Value| {
                other["game"] == game["game"] && number(&other["moves"]) > number(&game["moves"])
            };
            let has_ended_there =
                |other: &Value| other["game"] == game["game"] && other["moves"] == game["moves"];
            let is_kept = games.contains(game) || games.iter().chain(history).any(is_as_far);
            let is_ended = choices.left.contains(game) || history.iter().any(has_ended_there);
            assert!(is_kept || is_ended, "{game} is lost");
            choices.left.extend((!games.contains(game)).then(|| game.clone()));
        }
        // A day shows only its best attempt, whose score is among the figures.
        for game in list(&records["history"]).iter().filter(|game| game["date"].is_null()) {
            let is_kept = history.iter().any(|kept| ending(kept) == ending(game));
            assert!(is_kept || choices.undone.contains(&ending(game)), "{game} is lost");
        }
    }

    // The unfinished games are exactly those that the preview foretold.
    let mut foretold = both[0].0.clone();
    let is_unfinished = |game: &Value| game.is_object() && game["stars"].is_null();
    for told in list(&preview["games"]) {
        let outcome = text(&told["outcome"]);
        if ["furtherAlong", "oursReplaced", "endedThere"].contains(&outcome)
            && is_unfinished(&told["ours"])
        {
            foretold
                .remove(foretold.iter().position(|it| *it == without_id(&told["ours"])).unwrap());
        }
        let comes = ["arrives", "setAside", "furtherAlong", "rival"].contains(&outcome);
        foretold
            .extend((comes && is_unfinished(&told["theirs"])).then(|| without_id(&told["theirs"])));
    }
    let [games, foretold] =
        [games, foretold].map(|games| games.iter().map(Value::to_string).collect::<BTreeSet<_>>());
    assert_eq!(games.symmetric_difference(&foretold).next(), None, "{}", preview["games"]);
    assert_eq!(import(ours, &backup, takes_rivals)["changesAnything"], false);
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::fixed_cases(16) })]

    #[test]
    fn merging_is_commutative_associative_and_idempotent_and_loses_nothing(
        // A few kinds of action to a case, so that the devices keep meeting in the same games.
        kinds in prop::collection::vec(0..ACTIONS, 14),
        steps in prop::collection::vec((0..3_usize, 0..19_usize, 0..420_usize), 150),
    ) {
        let time = Arc::<AtomicU64>::default();
        let mut devices = [1, 2, 3].map(|index| Device::new(index << 28, Arc::clone(&time)));
        import(&mut devices[0], &AT_FIRST_FORK, false);
        import(&mut devices[0], &backup_of_expedition(), false);
        for (action, pick) in [0, 2, 7, 10, 11, 13, 14, 23, 24].into_iter().flat_map(|action| [0, 1, 3].map(|pick| (action, pick))) {
            do_something(&mut devices[0], action, pick);
        }
        let shared = devices[0].export();
        devices.iter_mut().for_each(|device| _ = import(device, &shared, false));

        let mut choices = Choices::default();
        for ((index, kind, pick), step) in steps.into_iter().zip(1..) {
            // Games often end within one second, and now and then the clock is set back.
            time.store(1_000 + step / 3 - 20 * u64::from(pick % 11 == 0), Ordering::Relaxed);
            let other = (index + 1 + pick % 2) % 3;
            let [ours, theirs] = devices.get_disjoint_mut([index, other]).unwrap();
            match kinds.get(kind) {
                Some(&action) => choices.note(ours, |ours| do_something(ours, action, pick)),
                None if kind == kinds.len() => {
                    let before = (unfinished(ours), records(ours));
                    ours.restart(step << 16);
                    prop_assert_eq!((unfinished(ours), records(ours)), before);
                }
                None if kind == kinds.len() + 1 => _ = ours.export(),
                None => import_and_check(ours, theirs, pick % 3 == 0, &mut choices),
            }
        }

        let [a, b, c] = devices.each_mut().map(|device| device.export());
        let (ab, bc) = (merge(&a, &b), merge(&b, &c));
        let all = contents(&merge(&ab, &c));
        prop_assert_eq!(contents(&ab), contents(&merge(&b, &a)));
        prop_assert_eq!(&all, &contents(&merge(&a, &bc)));
        prop_assert_eq!(&all, &contents(&merge(&merge(&c, &a), &b)));
        prop_assert_eq!(contents(&ab), contents(&merge(&ab, &ab)));
        prop_assert_eq!(contents(&ab), contents(&merge(&ab, &a)));
    }
}
