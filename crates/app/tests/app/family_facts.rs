//! The facts that came with format 3: a family, and each player's friends, trails and creations.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::facts::{self, of_game, say, say_each};
use crate::player::{Player, list, number, text};
use crate::requests::*;

const ROW: &str = "{shared/kind} {shared/id}, {friend/face} {friend/name}, {whoseMove}, at {at}, \
    {detail/link/stage} as {detail/link/side}, unsent {detail/link/hasUnsentMove}, \
    {detail/race/stage}, {detail/race/board/kind}, week {detail/race/week}, \
    mine {detail/race/mine/score}, theirs {detail/race/theirs/score}, {detail/race/verdict}";
const BUILT: &str = "{title}, from {sender/name}, changed at {changedAt}, {moves} moves, \
    {colours} colours, goal {goals/0/total}, proved by {proof}, \
    won {measure/wins} of {measure/games}, best {best/score}, in progress {inProgress}";
const RUN: &str = "rank {trail/rank}, week {trail/week}, {phase/kind}, passed {stopsPassed}, \
    losses {losses}, score {score}, coins {coins}";
const MISTAKE: &str = "{kind}, {task/aim} in {task/moves}, played {played/from}{played/to}, \
    against {rival/opponent/level}, {stage/kind}, on {stage/on}";

/// The facts of every player, each under their face.
pub fn of_family(device: &Player, today: &str) -> BTreeMap<String, Value> {
    let players = device.family()["players"].take();
    let who = "{face}, named {name}, little one {littleOne}";
    let mut all = BTreeMap::from([("players".to_owned(), say_each(&players, who))]);
    for one in list(&players) {
        let player = device.switch(number(&one["number"]));
        let own = facts::of_profile(player, today).into_iter().chain(of_player(player, today));
        all.extend(own.map(|(name, fact)| (format!("{}: {name}", text(&one["face"])), fact)));
    }
    all
}

fn of_player(player: &Player, today: &str) -> BTreeMap<String, Value> {
    let mut facts = BTreeMap::new();
    let mut note = |name: &str, fact: Value| _ = facts.insert(name.to_owned(), fact);
    let (home, records) = (player.overview(), player.records());
    let look_up = |kind: &str| player.ok(json!({"type": "catalog", "which": {"kind": kind}}));

    note("powers learnt", home["powersLearnt"].clone());
    note("coins", say(&home["zoo"], "{coins} of {earned}"));
    note("balloons", records["journey"]["balloons"].clone());
    note("aside", say_each(&home["aside"], "{game/slot}, id {id}, {moves} moves, score {score}"));
    note("next seats", home["family"]["nextSeats"]["jungle"].clone());
    let results = "won {wins}, drawn {draws}, lost {losses}";
    let duels = look_up("headToHead")["results"].take();
    note("games for two", say_each(&duels, &format!("{{game}} against {{rival}}, {results}")));
    let at_odds = format!("{{level}}, {results}");
    note("odds received", say_each(&records["jungleOddsReceived"], &at_odds));
    for grounds in list(&home["zoo"]["grounds"]).iter().filter(|one| one["built"] != json!([])) {
        let place = "{purpose} {choice}, {kind}, at {spot/across} {spot/depth}";
        let things = [list(&grounds["built"]), list(&grounds["ornaments"])].concat();
        note(text(&say(grounds, "built in {habitat}")), say_each(&things.into(), place));
    }

    let ratings = look_up("ratings")["ratings"].take();
    note("ratings", say(&ratings, "games {games/values}, puzzles {puzzles/values}"));
    let mistakes = player.ok(catalog("mistakes", today))["list"].take();
    note("mistakes", say_each(&mistakes["puzzles"], MISTAKE));
    for row in list(&look_up("studies")["studies"]) {
        let study = player.open(json!({"kind": "study", "id": row["id"]}))["study"].take();
        note(&format!("study {}", row["id"]), say(&study, "{name}, at {current}, {text}"));
    }

    let shelf = player.shelf();
    note("drafts", say_each(&shelf["drafts"], BUILT));
    note("received levels", say_each(&shelf["received"], BUILT));

    note("trail record", say(&records["trails"], "played {played}, won {won}, coins {coins}"));
    let weeks = say_each(&records["trails"]["weeks"], "{week}, {best/stopsPassed}, {best/score}");
    note("trail weeks", weeks);
    let run = player.send(open(game("trail", "fresh")))["ok"]["view"].take();
    let team = say_each(&run["team"], "{animal} at {strength}");
    note("trail fresh", json!([say(&run, RUN), team, run.pointer("/phase/level").map(of_game)]));

    let friends = player.ok(friends_catalog(today))["list"].take();
    note("friends", say_each(&friends["rows"], ROW));
    let scores = "{friend/name}, jungle {jungle/wins} {jungle/losses}, \
        races {races/wins} {races/losses}";
    note("friend scores", say_each(&friends["scores"], scores));
    for shared in list(&friends["rows"]).iter().map(|row| &row["shared"]) {
        let kind = match text(&shared["kind"]) {
            "jungle" => "jungleLink",
            "challenge" => "race",
            _ => continue,
        };
        let view = player.open(json!({"kind": kind, "id": shared["id"]}));
        note(&format!("{kind} {}", shared["id"]), of_game(&view));
    }
    facts
}
