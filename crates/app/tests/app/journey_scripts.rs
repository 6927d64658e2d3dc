//! In Journey too, the old view plus the script is the new view, using nothing but the JSON.

use std::collections::BTreeSet;

use menagerie_match3::journey::{self, level_count};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::journey_player::{backup_of_game, backup_of_skips, journey_move};
use crate::player::{Player, list, number, text};
use crate::requests::*;
use crate::scripts::{Board, exchange, lift, place, place_all, slide};

/// Every piece and obstacle at once, with the specials side by side to be paired.
const MENAGERIE: &str = "
idea: Everything.
colours: 5
goals: 3 coconut, moss, 4 fuse, 12 colour1
new fuses: 30 every 2
target: 25%
moves: 25
board:
  .  .  O   .   .  .    .  M
  .  .  .   .   .  .    .  .
  .  .  .   .   .  .    .  .
  .  .  .   .   .  .!30 .  .
  .  .v .~  .~~ .  xx   .  .
  .  .  .~  .~~ .  .    .  .
  M  M  .   .   .  .    .  .
  M  M  .   .   S  U    B  E
";

/// The later elements at once, under a boss.
const LATER_ELEMENTS: &str = "
idea: Everything else.
colours: 5
goals: 99 colour1, animal, 20 egg, ice
hidden: 2x2 1x2
burrows: a>h
streams: b6 g6
boss: BOSS every 2
target: 25%
board:
  . . ee . . ee . .
  . . .  . . .  . .
  . . .  . . .  . .
  . . .  . . H  . .
  . .^ .^ .^ . .  . .
  . .^ .^^ .^ . .~ . .
  . .^ .^ .^ . .  . .
";

/// All of a view that a script changes.
#[derive(Debug, PartialEq)]
struct Scene {
    tiles: Board,
    ice: Board,
    grass: Board,
    vines: BTreeSet<String>,
    animals: Vec<Value>,
    threat: Value,
    goals_left: Vec<u64>,
    score: u64,
    moves_left: u64,
}

impl Scene {
    fn of(view: &Value) -> Self {
        Self {
            tiles: view["tiles"].as_object().unwrap().clone(),
            ice: view["ice"].as_object().unwrap().clone(),
            grass: view["grass"].as_object().unwrap().clone(),
            vines: list(&view["vines"]).iter().map(|cell| text(cell).to_owned()).collect(),
            animals: list(&view["animals"]).to_vec(),
            threat: view["boss"].get("threat").cloned().unwrap_or(json!([])),
            goals_left: list(&view["goals"]).iter().map(|goal| number(&goal["left"])).collect(),
            score: number(&view["score"]),
            moves_left: number(&view["movesLeft"]),
        }
    }

    fn apply(&mut self, event: &Value) {
        match text(&event["type"]) {
            "swap" => exchange(&mut self.tiles, event),
            "clear" => {
                list(&event["hits"]).iter().for_each(|hit| self.hit(hit));
                self.remove(event);
                place_all(&mut self.tiles, &event["made"]);
            }
            "flow" => {
                for tick in list(&event["ticks"]) {
                    slide(&mut self.tiles, list(&tick["moves"]));
                    place_all(&mut self.tiles, &tick["spawns"]);
                }
            }
            "transform" => {
                self.replace(&event["made"]);
                self.collect(event);
            }
            "deliver" => self.remove(event),
            "spread" => {
                assert_eq!(self.tiles[text(&event["from"])], json!({"kind": "moss"}));
                lift(&mut self.tiles, &event["to"]);
                place(&mut self.tiles, &event["to"], &json!({"kind": "moss"}));
                event["goal"].as_u64().inspect(|&goal| self.goals_left[goal as usize] += 1);
            }
            "burn" => {
                for (cell, count) in event["fuses"].as_object().unwrap() {
                    assert_eq!(self.tiles[cell]["fuse"], number(count) + 1);
                    self.tiles[cell]["fuse"] = count.clone();
                }
            }
            "reshuffle" => self.reshuffle(event),
            "finale" => {
                self.replace(&event["made"]);
                self.moves_left -= number(&event["movesSpent"]);
                self.score += number(&event["points"]);
            }
            "uncover" => {
                self.animals.extend_from_slice(list(&event["glimpsed"]));
                self.animals.retain(|animal| !list(&event["freed"]).contains(animal));
                self.score += number(&event["points"]);
                self.collect(event);
            }
            "drift" => slide(&mut self.tiles, list(&event["moves"])),
            "aim" => self.threat = event["cells"].clone(),
            "strike" => self.strike(event),
            other => panic!("unknown event {other}"),
        }
    }

    fn strike(&mut self, event: &Value) {
        self.threat = json!([]);
        self.replace(&event["made"]);
        for cell in list(&event["cells"]).iter().map(|cell| text(cell).to_owned()) {
            match text(&event["attack"]) {
                "ice" => assert_eq!(self.ice.insert(cell, 1.into()), None),
                "vine" => assert!(self.vines.insert(cell)),
                _ => {}
            }
            event["goal"].as_u64().inspect(|&goal| self.goals_left[goal as usize] += 1);
        }
    }

    fn hit(&mut self, hit: &Value) {
        let (cell, left) = (&hit["cell"], number(&hit["left"]));
        match text(&hit["obstacle"]) {
            name @ ("ice" | "grass") => {
                let floor = if name == "ice" { &mut self.ice } else { &mut self.grass };
                assert_eq!(lift(floor, cell), left + 1);
                floor.extend((left > 0).then(|| (text(cell).to_owned(), left.into())));
            }
            "crate" | "egg" => {
                let layers = &mut self.tiles[text(cell)]["layers"];
                assert_eq!(std::mem::replace(layers, left.into()), left + 1);
            }
            "vine" => assert!(self.vines.remove(text(cell))),
            other => assert_eq!(self.tiles[text(cell)]["kind"], other),
        }
    }

    fn remove(&mut self, event: &Value) {
        list(&event["cells"]).iter().for_each(|cell| _ = lift(&mut self.tiles, cell));
        self.score += number(&event["points"]);
        self.collect(event);
    }

    fn collect(&mut self, event: &Value) {
        for collected in list(&event["collected"]) {
            self.goals_left[number(&collected["goal"]) as usize] -= 1;
        }
    }

    fn replace(&mut self, made: &Value) {
        list(made).iter().for_each(|new| _ = lift(&mut self.tiles, &new["cell"]));
        place_all(&mut self.tiles, made);
    }

    /// With no moves listed, the tiles have been given new colours instead.
    fn reshuffle(&mut self, event: &Value) {
        let (moves, after) = (list(&event["moves"]), event["tiles"].as_object().unwrap());
        slide(&mut self.tiles, moves);
        assert!(moves.is_empty() || self.tiles == *after);
        self.tiles = after.clone();
    }
}

/// Plays a move and checks its script. Returns the reply.
fn checked(player: &Player, old: &Value, request: Value) -> Value {
    let reply = player.ok(request);
    let mut scene = Scene::of(old);
    scene.moves_left -= 1;
    list(&reply["script"]).iter().for_each(|event| scene.apply(event));
    if reply["view"]["result"]["ending"] == "won" {
        scene.threat = json!([]);
    }
    assert_eq!(scene, Scene::of(&reply["view"]), "in level {}", old["level"]);
    assert_eq!(reply["view"]["movesPlayed"], number(&old["movesPlayed"]) + 1);
    reply
}

/// Plays until the picks or the game run out, and returns every event.
fn play_at_random(player: &Player, mut view: Value, picks: &[Index]) -> Vec<Value> {
    let mut events = Vec::new();
    for pick in picks {
        let (swaps, fires) = (list(&view["swaps"]), list(&view["fires"]));
        if swaps.is_empty() && fires.is_empty() {
            assert!(view["result"].is_object());
            break;
        }
        let index = pick.index(swaps.len() + fires.len());
        let request = match swaps.get(index) {
            Some(cells) => swap(&view, cells),
            None => fire(&view, fires[index - swaps.len()].clone()),
        };
        let mut reply = checked(player, &view, request);
        events.append(reply["script"].as_array_mut().unwrap());
        view = reply["view"].take();
    }
    events
}

#[test]
fn every_recorded_win_leads_to_its_view_and_unlocks_the_next_level() {
    let player = Player::new();
    for level in (1..).map_while(journey::level) {
        let win = level.recorded_win().unwrap();
        let play =
            |view, &played| checked(&player, &view, journey_move(&view, played))["view"].take();
        let last = win.moves.iter().fold(player.start_level(level.number(), win.seed), play);
        assert_eq!(last["result"]["ending"], "won");
    }
    assert_eq!(player.overview()["journey"]["finished"], true);
    assert_eq!(player.records()["journey"]["levelsWon"], level_count());
}

#[test]
fn random_play_on_every_level_leads_to_the_view() {
    let player = Player::new();
    player.import(backup_of_skips(level_count()));
    proptest!(crate::fixed_cases(1), |(seed: u64, picks: [Index; 20])| {
        for level in 1..=level_count() {
            play_at_random(&player, player.start_level(level, seed), &picks);
        }
    });
}

#[test]
fn levels_with_everything_show_every_kind_of_event() {
    let seen = parking_lot::Mutex::new(BTreeSet::new());
    proptest!(crate::fixed_cases(24), |(picks: [Index; 24])| {
        let boss = picks[0].get(&["seal", "python", "dodo", "crocodile", "dragon", "tortoise"]);
        let text_of_level = picks[1].get(&[MENAGERIE, LATER_ELEMENTS]).replace("BOSS", boss);
        let player = Player::new();
        player.import(backup_of_game(1, &text_of_level));
        let events = play_at_random(&player, player.open_level(1), &picks);
        seen.lock().extend(events.iter().map(|event| text(&event["type"]).to_owned()));
    });
    for kind in [
        "swap",
        "clear",
        "flow",
        "transform",
        "deliver",
        "spread",
        "burn",
        "uncover",
        "drift",
        "aim",
        "strike",
    ] {
        assert!(seen.lock().contains(kind), "no {kind}");
    }
}
