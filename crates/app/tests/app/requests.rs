//! Requests and their parts, as JSON.

use serde_json::{Value, json};

pub fn with(mut object: Value, field: &str, value: impl Into<Value>) -> Value {
    object[field] = value.into();
    object
}

pub fn mode_spec(mode: &str) -> Value {
    json!({"kind": "mode", "mode": mode})
}

/// A level, an expedition or a puzzle.
pub fn numbered(kind: &str, number: u32) -> Value {
    json!({"kind": kind, "number": number})
}

pub fn seeded(spec: Value, seed: impl ToString) -> Value {
    with(spec, "seed", seed.to_string())
}

pub fn friend_spec(position: Option<&str>) -> Value {
    let options = json!({"jumps": "lion", "noChasing": false, "faceToFace": true});
    json!({"kind": "jungle", "options": options, "position": position})
}

/// `side` is the computer's.
pub fn computer_spec(level: &str, side: &str, position: Option<&str>) -> Value {
    with(friend_spec(position), "opponent", json!({"level": level, "side": side}))
}

pub fn flip_spec(level: Option<&str>, near: &str) -> Value {
    json!({"kind": "flip", "setup": {"level": level, "near": near, "faceToFace": false}})
}

pub fn lesson_spec(lesson: impl Into<Value>) -> Value {
    json!({"kind": "lesson", "lesson": lesson.into()})
}

pub fn text_spec(text: &str) -> Value {
    json!({"kind": "text", "text": text})
}

pub fn practice_spec(game: Value, moves: u32) -> Value {
    json!({"kind": "practice", "game": game, "moves": moves})
}

pub fn start(spec: Value) -> Value {
    json!({"type": "start", "spec": spec})
}

pub fn replace(spec: Value) -> Value {
    with(start(spec), "ifExists", "replace")
}

pub fn start_day(date: &str, today: &str) -> Value {
    with(start(json!({"kind": "daily", "date": date})), "today", json!({"date": today}))
}

pub fn replace_day(date: &str, today: &str) -> Value {
    with(start_day(date, today), "ifExists", "replace")
}

pub fn practise(game: Value, moves: u32) -> Value {
    replace(practice_spec(game, moves))
}

/// The game in a slot.
pub fn game(kind: &str, slot: &str) -> Value {
    json!({"kind": kind, "slot": slot})
}

pub fn past(view: &Value) -> Value {
    json!({"kind": "past", "id": view["id"]})
}

pub fn open(game: Value) -> Value {
    json!({"type": "open", "game": game})
}

pub fn discard(game: Value) -> Value {
    json!({"type": "discard", "game": game})
}

/// An action with no fields may be given by its name alone.
pub fn act(view: &Value, action: impl Into<Value>) -> Value {
    let action = match action.into() {
        Value::String(name) => json!({"type": name}),
        action => action,
    };
    with(at_revision("act", view), "action", action)
}

pub fn cells(both: &str) -> Value {
    json!({"from": both[..2], "to": both[2..]})
}

pub fn swap(view: &Value, cells: &Value) -> Value {
    act(view, json!({"type": "swap", "from": cells["from"], "to": cells["to"]}))
}

pub fn fire(view: &Value, cell: impl Into<Value>) -> Value {
    act(view, json!({"type": "fire", "cell": cell.into()}))
}

pub fn move_piece(view: &Value, cells: &Value) -> Value {
    act(view, json!({"type": "move", "from": cells["from"], "to": cells["to"]}))
}

/// A view lists a flip as a move from a cell to itself.
pub fn flip_or_move(view: &Value, cells: &Value) -> Value {
    if cells["from"] == cells["to"] {
        act(view, json!({"type": "flip", "cell": cells["from"]}))
    } else {
        move_piece(view, cells)
    }
}

pub fn resign(view: &Value, side: &str) -> Value {
    act(view, json!({"type": "resign", "side": side}))
}

pub fn think(task: &Value) -> Value {
    json!({"type": "think", "task": task})
}

pub fn hint(view: &Value) -> Value {
    at_revision("hint", view)
}

pub fn reply(view: &Value) -> Value {
    at_revision("reply", view)
}

pub fn review(game: Value) -> Value {
    json!({"type": "review", "game": game})
}

pub fn catalog(kind: &str, today: &str) -> Value {
    json!({"type": "catalog", "which": {"kind": kind, "today": {"date": today}}})
}

pub fn month_of_days(today: &str, month: Option<&str>) -> Value {
    let mut request = catalog("calendar", today);
    request["which"]["month"] = month.into();
    request
}

pub fn skip_level(level: impl Into<Value>) -> Value {
    json!({"type": "change", "change": {"kind": "skipLevel", "level": level.into()}})
}

pub fn mark_seen(kind: &str, field: &str, value: impl Into<Value>) -> Value {
    json!({"type": "markSeen", "seen": {"kind": kind, field: value.into()}})
}

fn at_revision(kind: &str, view: &Value) -> Value {
    json!({"type": kind, "game": view["game"], "revision": view["revision"]})
}

/// Says which player here is this one of the previewed backup.
pub fn identify(index: usize, player: &Value) -> Value {
    json!({"type": "identify", "index": index, "destination": {"kind": "player", "player": player}})
}

pub fn overview_on(today: &str) -> Value {
    json!({"type": "overview", "today": {"date": today}})
}

pub fn friends_catalog(today: &str) -> Value {
    json!({"type": "catalog", "which": {"kind": "friends", "today": {"date": today}}})
}
