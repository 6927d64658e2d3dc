//! Everything that a player can do, by number, for property tests to choose from.

use serde_json::json;

use crate::core::Device;
use crate::player::{MODES, list};
use crate::requests::*;
use crate::trail_player::choose;

pub const ACTIONS: usize = 41;

const DAYS: [&str; 2] = ["2026-03-01", "2026-03-02"];

/// Does one of the things that a player can do. Many are refused, as they would be in the app.
pub fn do_something(device: &mut Device, action: usize, pick: usize) {
    let mut view = |request| device.send(request)["ok"]["view"].take();
    let mode = MODES[pick % 3];
    let slot = ["friend", "computer", "practice", "puzzle", "lesson"][pick / 2 % 5];
    let journey = ["level", "expedition", "level", "practice"][pick / 3 % 4];
    let (day, number) = (DAYS[pick % 2], pick as u32 % 2 + 1);
    let board = match pick % 5 {
        3 => game("daily", [day, day, "again"][pick % 3]),
        other => game("match3", MODES.get(other).unwrap_or(&"practice")),
    };
    // Mostly the first move, so that copies often agree as well as part.
    let branch = usize::from(pick % 7 < 2);
    let begin = [start, replace, start][pick % 3];
    let tiles = view(open(board.clone()));
    let level = view(open(game("journey", journey)));
    let jungle = view(open(game("jungle", slot)));
    let flipped = view(open(game("flip", ["friend", "computer"][pick % 2])));
    match action {
        0 => _ = view(start(mode_spec(mode))),
        1 => _ = view(replace(mode_spec(mode))),
        2..=5 => {
            let moves = [1, 2, 3, 30][action - 2];
            (0..moves).fold(tiles, |tiles, _| view(swap(&tiles, &tiles["swaps"][branch])));
        }
        6 => _ = view(act(&tiles, "end")),
        7 => _ = view(start_day(day, DAYS[1])),
        8 => _ = view(replace_day(day, DAYS[1])),
        9 => {
            let first = view(open(game("daily", day)));
            view(act(&first, "end"));
        }
        10 if pick % 3 == 2 => _ = view(skip_level(number)),
        10 => _ = view(begin(numbered("level", number))),
        11 | 12 => {
            let moves = [1, 50][action - 11];
            (0..moves).fold(level, |level, _| view(swap(&level, &level["wiggle"])));
        }
        13 => {
            _ = view(if number == 1 {
                replace(friend_spec(None))
            } else {
                replace(computer_spec("rat", "blue", None))
            })
        }
        14 | 15 => _ = view(move_piece(&jungle, &jungle["moves"][branch])),
        16 => _ = view(act(&jungle, ["undo", "redo", "undo"][pick % 3])),
        17 => _ = view(resign(&jungle, "red")),
        18 => _ = view(practise(game("jungle", slot), 1)),
        19 => _ = view(begin(numbered("puzzle", number))),
        20 => _ = view(practise([board, game("journey", "level")][pick % 2].clone(), 1)),
        21 => _ = view(discard(board)),
        22 => _ = device.think(&reply(&jungle)),
        23 => _ = view(replace(flip_spec([None, Some("chick")][pick % 2], "first"))),
        24 | 25 => {
            let turns = [1, 120][action - 24];
            (0..turns).fold(flipped, |game, _| view(flip_or_move(&game, &game["moves"][0])));
        }
        26 => _ = view(act(&flipped, "undo")),
        27 if !flipped.is_null() => _ = device.think(&reply(&flipped)),
        28 => _ = view(fire(&level, level["fires"][0].clone())),
        29 => _ = view(act(&level, "takeExtraMoves")),
        30 => _ = view(begin(numbered("expedition", 2))),
        31 => _ = view(replace(text_spec("a3a4 a7a6"))),
        32 => _ = view(replace(lesson_spec("ranks"))),
        33 => {
            let mut settings =
                device.ok(json!({"type": "overview"}))["overview"]["settings"].take();
            settings[["music", "sound"][pick % 2]] = pick.is_multiple_of(3).into();
            device.ok(json!({"type": "setSettings", "settings": settings}));
            device.ok(mark_seen("lesson", "lesson", MODES[pick % 3]));
            device.send(mark_seen("animals", "animals", ["rabbit"]));
            device.send(
                json!({"type": "change", "change": {"kind": "setCompanion", "animal": "rabbit"}}),
            );
        }
        34..=36 => {
            let aside = device.ok(json!({"type": "overview"}))["overview"]["aside"].take();
            let id = &aside[pick % list(&aside).len().max(1)]["id"];
            device.send(
                json!({"type": "change", "change": {"kind": if action == 36 { "discardAside" } else { "bringBack" }, "id": id}}),
            );
        }
        38..=40 => walk_the_trail(device, action == 40, pick),
        _ if !tiles.is_null() => _ = device.think(&hint(&tiles)),
        _ => {}
    }
}

/// It makes no level, so a run gets no further than the fork after those that were prepared.
fn walk_the_trail(device: &mut Device, is_rash: bool, pick: usize) {
    let run = device.send(open(game("trail", "fresh")))["ok"]["view"].take();
    let mut level = run["phase"]["level"].clone();
    match (run["phase"]["kind"].as_str(), pick % 8) {
        (_, 0) if is_rash => _ = device.send(discard(run["game"].clone())),
        (_, 1) if is_rash => _ = device.send(act(&run, "end")),
        (_, 2) if is_rash => _ = device.send(act(&run, "giveUp")),
        (Some("fork"), _) => _ = device.send(choose(&run, "takeWay", "way", pick % 2)),
        (Some("pick"), _) => _ = device.send(choose(&run, "pick", "offer", pick % 3)),
        (Some("playing"), 3) => _ = device.think(&hint(&level)),
        (Some("playing"), _) => {
            for _ in 0..[1, 2, 20][pick % 3] {
                let cells = if pick % 7 < 2 { &level["swaps"][0] } else { &level["wiggle"] };
                level = device.send(swap(&level, cells))["ok"]["view"].take();
            }
        }
        _ => {}
    }
}
