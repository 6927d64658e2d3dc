//! Rewrites a profile of format 1 or 2 as format 3, before it is read.
//!
//! A malformed part is carried over as it is, to fail validation under its own name.

use menagerie_jungle::Game;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{daily, jungle, match3, wins_and_losses};
use crate::protocol::{Mode, Side, Verdict};
use crate::store::crc32;

const TALLIES: [(&str, Verdict); 3] =
    [("wins", Verdict::Win), ("draws", Verdict::Draw), ("losses", Verdict::Loss)];
const FRIEND_TALLIES: [(&str, Option<Side>); 3] =
    [("redWins", Some(Side::Red)), ("blueWins", Some(Side::Blue)), ("draws", None)];

pub fn migrate(profile: &mut Value, version: u64) {
    if version == 1 {
        daily::migrate_format_1(profile);
        drop_results_taken_back(profile);
        date_finished_games(profile);
    }
    if version <= 2 {
        note_endings(profile);
        move_counts(&mut profile["records"]);
        count_unfinished_moves(profile);
    }
}

/// Those formats counted no moves, but a score mode's unfinished game shows its own.
fn count_unfinished_moves(profile: &mut Value) {
    for mode in Mode::ALL {
        let game = &profile["games"]["match3"][mode.to_string()]["game"];
        let game = menagerie_match3::Game::deserialize(game).ok();
        let moves = game.filter(|game| game.ending().is_none()).map(|game| game.moves_played());
        let counts = profile["records"].pointer_mut(&format!("/match3/{mode}/counts/old"));
        if let (Some(moves @ 1..), Some(Value::Object(counts))) = (moves, counts) {
            counts.insert(match3::MOVES.into(), json!({"count": moves}));
        }
    }
}

/// Format 1 kept the result of a Jungle game that had been undone.
fn drop_results_taken_back(profile: &mut Value) {
    for slot in ["friend", "computer"] {
        let saved = profile["games"]["jungle"][slot].clone();
        let goes_on = Game::deserialize(&saved["game"]).is_ok_and(|game| game.outcome().is_none());
        let Some(stats) = profile["records"].pointer_mut(&format!("/jungle/{slot}")) else {
            continue;
        };
        let index = recent(stats).iter().position(|result| result["game"] == saved["id"]);
        let Some(index) = index.filter(|_| goes_on) else { continue };
        let result = stats["recent"].as_array_mut().map(|list| list.remove(index));
        let tally = result.and_then(|result| stats.pointer_mut(&tally_of(&result)?));
        if let Some(tally) = tally {
            *tally = tally.as_u64().map(|count| count.saturating_sub(1)).into();
        }
    }
}

/// Where a Jungle result is counted, within its stats.
fn tally_of(result: &Value) -> Option<String> {
    Some(match result["level"].as_str() {
        Some(level) => {
            let (tally, _) = TALLIES.iter().find(|(_, end)| json!(end) == result["result"])?;
            format!("/levels/{level}/{tally}")
        }
        None => format!(
            "/{}",
            FRIEND_TALLIES.iter().find(|(_, side)| json!(side) == result["winner"])?.0
        ),
    })
}

/// Format 1 had no history, so the finished games in its slots need the times of their results.
fn date_finished_games(profile: &mut Value) {
    let results: Vec<_> = all_results(&profile["records"]).into_iter().cloned().collect();
    let types = profile["games"].as_object_mut().into_iter().flat_map(Map::values_mut);
    for saved in types.filter_map(Value::as_object_mut).flat_map(Map::values_mut) {
        if let Some(result) = results.iter().find(|result| result["game"] == saved["id"])
            && let Some(fields) = saved.as_object_mut()
        {
            fields.insert("endedAt".into(), result["at"].clone());
        }
    }
}

/// The recent results are all that tells which games have ended, and how far they had come.
fn note_endings(profile: &mut Value) {
    let endings = |records| -> Map<_, _> {
        let ending = |result: &Value| {
            let length = json!([result["plies"].as_u64(), result["score"].as_u64()]);
            Some((result["game"].as_u64()?.to_string(), length))
        };
        all_results(records).into_iter().filter_map(ending).collect()
    };
    let types = profile["records"].as_object().into_iter().flatten();
    profile["oldEndings"] = types.map(|(key, records)| (key.clone(), endings(records))).collect();
}

fn move_counts(records: &mut Value) {
    let mut rewrite =
        |path: &str, to: Option<&str>, counts: &dyn Fn(&Value) -> Map<String, Value>| {
            if let Some(stats) = records.pointer_mut(path).filter(|stats| stats.is_object()) {
                let counts = json!({"old": counts(stats)});
                *(match to {
                    Some(field) => &mut stats[field],
                    None => stats,
                }) = counts;
            }
        };
    let played =
        |stats: &Value| Map::from_iter([old_count("played", &stats["played"], stats, |_| true)]);
    for mode in Mode::ALL {
        rewrite(&format!("/match3/{mode}"), Some("counts"), &played);
    }
    rewrite("/journey", Some("counts"), &played);
    rewrite("/jungle/friend", Some("counts"), &between_friends);
    rewrite("/jungle/computer", Some("counts"), &by_opponent);
    rewrite("/flip/computer", None, &by_opponent);
    rewrite("/flip/friend", None, &by_opponent);
}

fn between_friends(stats: &Value) -> Map<String, Value> {
    let count = |(tally, winner): (&str, Option<Side>)| {
        let is_counted = |result: &Value| result["winner"] == json!(winner);
        old_count(jungle::friend_key(winner), &stats[tally], stats, is_counted)
    };
    FRIEND_TALLIES.into_iter().map(count).collect()
}

fn by_opponent(stats: &Value) -> Map<String, Value> {
    let mut counts = Map::new();
    for (level, tallies) in stats["levels"].as_object().into_iter().flatten() {
        for (tally, end) in TALLIES.into_iter().filter(|(tally, _)| tallies[tally] != 0) {
            let is_counted =
                |result: &Value| result["level"] == *level && result["result"] == json!(end);
            let key = wins_and_losses::key(level, end);
            counts.extend([old_count(&key, &tallies[tally], stats, is_counted)]);
        }
    }
    counts
}

/// The results that a count includes are its last, so each is known to come after so many others.
fn old_count(
    key: &str,
    count: &Value,
    stats: &Value,
    is_counted: impl Fn(&Value) -> bool,
) -> (String, Value) {
    // Two devices may have ended one game with different scores, and both count.
    let name =
        |result: &Value| crc32(&format!("{} {}", result["game"], result["score"])).to_string();
    let newest_first = recent(stats).iter().rev().filter(|result| is_counted(result)).map(name);
    let places = (0..count.as_u64().unwrap_or(0)).rev().map(Value::from);
    let after: Map<_, _> = newest_first.zip(places).collect();
    (key.to_owned(), json!({"count": count, "after": after}))
}

fn recent(stats: &Value) -> &[Value] {
    stats["recent"].as_array().map_or(&[], Vec::as_slice)
}

/// From every list of recent results, however deep.
fn all_results(records: &Value) -> Vec<&Value> {
    let within = records.as_object().into_iter().flat_map(Map::values).flat_map(all_results);
    recent(records).iter().chain(within).collect()
}
