//! Tells what a profile holds, in words that outlast any protocol.
//!
//! The facts of the released formats never change. When the protocol does, only this file follows.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::player::{Player, list, text};
use crate::requests::*;

const GAME: &str = "id {id}, {mode}, level {level/number}, expedition {expedition/number}, \
    won by {expedition/winPercent}%, {movesPlayed} moves, {movesLeft} left, score {score}, \
    best {best}, to beat {bestBefore}, chain {longestChain}, at move 50 {milestone/score}, \
    hints {hintsUsed}, hinted {advice/from}{advice/to}, ended {result/ending}, \
    stars {result/stars}, winner {result/winner}, {result/verdict}";
const DAILY: &str = "{date}, counts {counts}, medal {medal}, \
    targets {targets/bronze} {targets/silver} {targets/gold}, points {movePoints}";
const LEVEL: &str = "level {level}, hard {hard}, teaches {teaches}, has {mechanics}, \
    stars at {starScores}, extended {extended}, exits {exits}, streams {streams}, \
    boss {boss/kind}, strikes in {boss/strikesIn}, at {boss/threat}";
const RULES: &str = "jumps {jumps}, no chasing {noChasing}, face to face {faceToFace}, \
    elephant takes rat {elephantTakesRat}, rats cross {ratsCrossBank}, dog beats wolf {dogBeatsWolf}";
const PLAYERS: &str = "against {opponent/level} as {opponent/side}, against {setup/level}, \
    near seat {setup/near}, face to face {setup/faceToFace}, {turn} to move, \
    computer to move {awaitsComputer}, undo {canUndo}, redo {canRedo}, crown {crown}, \
    puzzle {puzzle/number}, {puzzle/aim} in {puzzle/winIn}, solved {puzzle/solved}, tip {tip/topic}";
const FINISHED: &str = "id {id}, ended at {endedAt}, {moves} moves, score {score}, level {level}, \
    expedition {expedition}, stars {stars}, {date}, medal {medal}";

/// Every fact but those that take a move to find out.
pub fn of_profile(player: &Player, today: &str) -> BTreeMap<String, Value> {
    let mut facts = BTreeMap::new();
    let mut note = |name: &str, fact: Value| _ = facts.insert(name.to_owned(), fact);
    let (home, records) = (player.overview(), player.records());
    let lobby = player.ok(catalog("jungleLobby", today))["lobby"].take();

    for (name, value) in home["settings"].as_object().unwrap() {
        note(&format!("setting {name}"), value.clone());
    }
    note("lessons seen", home["lessonsDone"].clone());
    note("level lessons seen", home["levelLessonsDone"].clone());
    note("last jungle rules", say(&home["jungleOptions"], RULES));
    note("last jungle opponent", say(&home["jungleOpponent"], "{level} as {side}"));
    note("companion", say(&home["zoo"], "{companion}"));

    for name in ["classic", "arcade", "endless", "daily", "jungle"] {
        let record = records["modes"].get(name).unwrap_or(&records[name]);
        let counts = "played {played}, chain {longestChain}, \
            at move 50 {bestAtMilestone/score} at {bestAtMilestone/at}, streak {bestStreak}, \
            medals {bronze} {silver} {gold}, red {redWins}, blue {blueWins}, drawn {draws}";
        note(&format!("{name} record"), say(record, counts));
        let result = "{score} at {at}, {date}, {plies} plies at {at}, won by {winner}";
        note(&format!("{name} best"), say_each(&record["bestScores"], result));
        note(&format!("{name} recent"), say_each(&record["recent"], result));
    }
    let journey = "played {played}, levels won {levelsWon}, stars {stars}, \
        expeditions won {expeditionsWon}, chain {longestChain}";
    note("journey record", say(&records["journey"], journey));
    note("journey next", say(&home["journey"], "level {current}, expedition {expedition}"));
    note("streak", player.calendar(today, None)["streak"].take());
    let puzzles = player.ok(catalog("puzzles", today))["list"]["puzzles"].take();
    let solved = list(&puzzles).iter().filter(|puzzle| puzzle["solved"] == true);
    note("puzzles solved", solved.map(|puzzle| puzzle["number"].clone()).collect());

    let months = (0..24).map(|month| format!("{}-{:02}", 2026 + month / 12, month % 12 + 1));
    let months = months.filter_map(|month| {
        Some(player.calendar(today, Some(&month))).filter(|shown| shown["month"] == month)
    });
    let days = months.flat_map(|month| list(&month["days"]).to_vec());
    let days: Value = days.filter(|day| !day["score"].is_null()).collect();
    note("days played", say_each(&days, "{date}"));
    let tally = "won {wins}, drawn {draws}, lost {losses}, crown {crowned}";
    for (items, name, fact) in [
        (&player.map()["levels"], "level {number}", "{state}, stars {stars}, best {best}"),
        (&days, "day {date}", "{state}, score {score}, {medal}, in streak {inStreak}, id {game}"),
        (&home["zoo"]["animals"], "animal {animal}", "freed {freed}, new {isNew}"),
        (&records["jungleLevels"], "jungle against {level}", tally),
        (&records["tallies"], "{game} results, level {level}", tally),
        (&lobby["ladder"], "ladder {level}", "beaten {beaten}, crown {crowned}"),
        (&lobby["lessons"], "jungle lesson {id}", "done {done}"),
    ] {
        list(items).iter().for_each(|item| note(text(&say(item, name)), say(item, fact)));
    }

    note("history", say_each(&records["history"], FINISHED));
    for summary in list(&records["history"]) {
        note(&format!("finished {}", summary["id"]), of_game(&player.open(past(summary))));
    }
    let mut names = Vec::new();
    for summary in list(&home["inProgress"]) {
        let view = player.open(summary["game"].clone());
        let name = text(&say(&view, "{game/kind} {game/slot}")).to_owned();
        // A run on a trail has no board of its own.
        if view["phase"].is_null() {
            note(&format!("game {name}"), of_game(&view));
        }
        note(&format!("game {name} changes"), say(&view, "{revision}, streak {daily/streak}"));
        names.push(name);
    }
    names.sort();
    note("games in progress", names.into());
    facts
}

/// Plays moves that are written like `a1b1 c4 redo`, in a game that is named like `game flip friend`.
pub fn after_moves(player: &Player, name: &str, moves: &str) -> Value {
    let (kind, slot) = name.trim_start_matches("game ").split_once(' ').unwrap();
    let play = |view, step: &str| {
        player.view(match kind {
            "jungle" => act(&view, step),
            "flip" => flip_or_move(&view, &cells(&step.repeat(2))),
            _ => swap(&view, &cells(step)),
        })
    };
    of_game(&moves.split(' ').fold(player.open(game(kind, slot)), play))
}

pub fn of_game(view: &Value) -> Value {
    let mut lines = vec![say(view, GAME), say(&view["daily"], DAILY), say(&view["options"], RULES)];
    if view["goals"].is_array() {
        lines.push(say(view, LEVEL));
    }
    lines.push(say(view, PLAYERS));
    for (field, item) in [
        ("goals", "{left} of {total} {target/kind}, number {target/colour}"),
        ("animals", "animal {width}x{height} at {corner}"),
        ("burrows", "burrow {from}{to}"),
    ] {
        lines.extend_from_slice(list(&say_each(&view[field], item)));
    }
    lines.push(words(&say_each(&view["history"], "{from}{to}")).into());
    lines.retain(|line| line != "");
    match view["position"].as_str() {
        Some(position) => lines.extend(position.split('/').map(Value::from)),
        None => lines.extend(rows(view)),
    }
    lines.into()
}

/// From the top down. `-` is a hole and `?` is face down; `~` is ice, `^` grass and `v` a vine.
fn rows(view: &Value) -> impl Iterator<Item = Value> {
    let [width, height] = ["width", "height"].map(|side| view[side].as_u64().unwrap_or(4) as usize);
    let square = |cell: String| {
        let is_in = |field: &str| view[field].as_array().map(|cells| cells.contains(&json!(cell)));
        let tile = &view["tiles"][&cell];
        let square = json!({
            "hole": is_in("cells").filter(|is_in| !is_in).map(|_| "-"),
            "hidden": is_in("faceDown").filter(|&is_in| is_in).map(|_| "?"),
            "vine": is_in("vines").filter(|&is_in| is_in).map(|_| "v"),
            "tile": tile.get("colour").unwrap_or(&tile["kind"]), "of": tile,
            "piece": view["pieces"][&cell], "ice": view["ice"][&cell], "grass": view["grass"][&cell],
        });
        let parts = "{hole}, {hidden}, {piece/side}-{piece/animal}, {tile}, {of/layers}, \
            !{of/fuse}, ~{ice}, ^{grass}, {vine}";
        let written = text(&say(&square, parts)).replace(", ", "");
        if written.is_empty() { ".".to_owned() } else { written }
    };
    (1..=height).rev().map(move |row| {
        let squares = ('a'..).take(width).map(|column| square(format!("{column}{row}")));
        squares.collect::<Vec<_>>().join(" ").into()
    })
}

/// Fills in each `{path}`, and leaves out any clause that has nothing to fill in.
pub fn say(value: &Value, template: &str) -> Value {
    let fill = |clause: &str| {
        let parts = clause.split(['{', '}']).enumerate().map(|(index, part)| match index % 2 {
            0 => Some(part.to_owned()),
            _ => value.pointer(&format!("/{part}")).map(words).filter(|words| !words.is_empty()),
        });
        parts.collect::<Option<String>>()
    };
    template.split(", ").filter_map(fill).collect::<Vec<_>>().join(", ").into()
}

pub fn say_each(items: &Value, template: &str) -> Value {
    items.as_array().into_iter().flatten().map(|item| say(item, template)).collect()
}

fn words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(words).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}
