//! Format 1 kept the latest attempt among the score modes' slots, and the others as bare moves.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::protocol::Date;

/// A malformed attempt is carried over as it is, to fail validation by itself.
pub fn migrate_format_1(profile: &mut Value) {
    let Some(Value::Object(games)) = profile.get_mut("games") else { return };
    let latest = games.get_mut("match3").and_then(Value::as_object_mut);
    let latest = latest.and_then(|slots| slots.remove("daily"));
    let Value::Object(attempts) = games.entry("daily").or_insert(Map::new().into()) else { return };

    for (date, attempt) in attempts.iter_mut().filter(|(_, attempt)| attempt.is_object()) {
        let opened = json!({"date": date, "utcOffset": null});
        let game = json!({
            "date": date, "targets": attempt["targets"], "opened": opened, "swaps": attempt["swaps"],
        });
        *attempt = slot(attempt, &json!(0), game);
    }
    if let Some(old) = latest {
        let daily = &old["daily"];
        let game = json!({
            "date": daily["date"], "targets": daily["targets"], "opened": daily["opened"],
            "swaps": old["game"]["history"]["swaps"],
        });
        let first = daily["date"].as_str().filter(|_| daily["counts"] == true);
        let name = first.filter(|date| date.parse::<Date>().is_ok()).unwrap_or("again");
        attempts.insert(name.to_owned(), slot(&old, &old["revision"], game));
    }
}

fn slot(old: &Value, revision: &Value, game: Value) -> Value {
    let mut slot = json!({"id": old["id"], "revision": revision, "bestBefore": 0, "game": game});
    if let Ok(date) = Date::deserialize(&slot["game"]["date"]) {
        slot["endedAt"] = date.noon().into();
    }
    if let Some(hints) = old.get("hints") {
        slot["hints"] = hints.clone();
    }
    slot
}
