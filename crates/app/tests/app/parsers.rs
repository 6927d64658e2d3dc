//! Arbitrary bytes and mutated valid input, thrown at the request, save and backup parsers.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::disk::{A, Disk};
use crate::player::{MODES, Player, number};
use crate::requests::*;

#[derive(Clone, Debug)]
enum Mutation {
    Replace(Vec<u8>),
    Splice {
        at: Index,
        remove: usize,
        insert: Vec<u8>,
    },
    /// Still JSON, with one node changed.
    Node {
        at: Index,
        value: Value,
    },
}

fn odd_value() -> impl Strategy<Value = Value> {
    let limits = [0, 1, u32::MAX.into(), (1 << 53) - 1, u64::MAX];
    prop_oneof![
        select(limits.to_vec()).prop_map(Value::from),
        select(vec![json!(null), json!(true), json!(-1), json!(0.5), json!([]), json!({})]),
        "(0000|2026|2199|9999)-(02|03|12)(-01|-29|-31)?".prop_map(Value::from),
        "[a-h0-9/ SB]{0,12}|\\PC{0,4}".prop_map(Value::from),
    ]
}

fn mutation() -> impl Strategy<Value = Mutation> {
    let bytes = |most| prop::collection::vec(any::<u8>(), 0..most);
    prop_oneof![
        1 => bytes(200).prop_map(Mutation::Replace),
        1 => (any::<Index>(), 0..4_usize, bytes(3))
            .prop_map(|(at, remove, insert)| Mutation::Splice { at, remove, insert }),
        3 => (any::<Index>(), odd_value()).prop_map(|(at, value)| Mutation::Node { at, value }),
    ]
}

fn pointers(value: &Value, here: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => items.iter().zip(0..).map(|(c, i)| (i.to_string(), c)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, c)| pointers(c, format!("{here}/{key}")));
    below.chain([here.clone()]).collect()
}

impl Mutation {
    fn apply(self, valid: &Value) -> Vec<u8> {
        match self {
            Self::Replace(bytes) => bytes,
            Self::Splice { at, remove, insert } => {
                let mut bytes = valid.to_string().into_bytes();
                let start = at.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + remove), insert);
                bytes
            }
            Self::Node { at, value } => {
                let mut mutant = valid.clone();
                *mutant.pointer_mut(at.get::<String>(&pointers(valid, String::new()))).unwrap() =
                    value;
                mutant.to_string().into_bytes()
            }
        }
    }
}

/// Whatever got past a parser can be played on, and what is then saved loads again.
fn check_playable(player: &Player, disk: &Disk) {
    for mode in MODES {
        player.play(mode, 1);
        player.start(mode, 1);
    }
    let journey = &player.map()["summary"];
    let level = journey["inProgress"].get("level").unwrap_or(&journey["current"]);
    // A game on a level that only a later release has is in the way of any other.
    if player.send(start(numbered("level", number(level) as u32)))["error"]["code"] == "inTheWay" {
        player.start_level(number(level) as u32, 1);
    }
    player.play_level(number(level) as u32, 3);
    player.start_level(1, 1);
    player.ok(resign(&player.start_jungle(None), "red"));
    play_the_other_slots(player);
    if player.app.flush() {
        assert_eq!(Player::on(&disk.copy()).profile(), player.profile());
    } else {
        assert_eq!(player.notices(), ["newerSave"]);
    }
}

/// Any of these slots may be empty or finished, so a refusal is no fault.
fn play_the_other_slots(player: &Player) {
    let view = |kind, slot| player.send(open(game(kind, slot)))["ok"]["view"].take();
    for (kind, slot) in [("daily", "2026-02-10"), ("daily", "2026-03-02"), ("match3", "practice")] {
        let view = view(kind, slot);
        player.send(swap(&view, &view["swaps"][0]));
    }
    for slot in ["computer", "practice", "puzzle"] {
        let view = view("jungle", slot);
        player.send(move_piece(&view, &view["moves"][0]));
    }
    for slot in ["computer", "friend"] {
        let view = view("flip", slot);
        player.send(flip_or_move(&view, &view["moves"][0]));
    }
    view("journey", "practice");
    player.calendar("2026-03-03", None);
    player.records();
}

fn player_with_games() -> Player {
    let player = Player::new();
    player.fill_every_slot(1);
    player
}

#[test]
fn a_request_is_answered_or_changes_nothing() {
    let player = player_with_games();
    proptest!(crate::fixed_cases(700), |(pick: Index, mutation in mutation())| {
        let (arcade, jungle) = (player.resume("arcade"), player.open(game("jungle", "friend")));
        let (journey, tiles) = (player.open(game("journey", "level")), player.open(game("flip", "friend")));
        let valid = [
            swap(&arcade, &arcade["swaps"][0]),
            act(&arcade, "end"),
            replace(seeded(mode_spec("arcade"), 12)),
            swap(&journey, &journey["wiggle"]),
            fire(&journey, "a1"),
            replace(seeded(numbered("level", 2), 12)),
            start(numbered("level", 1)),
            skip_level(2),
            move_piece(&jungle, &jungle["moves"][0]),
            act(&jungle, "undo"),
            replace(friend_spec(jungle["position"].as_str())),
            replace(computer_spec("rat", "red", None)),
            practise(game("jungle", "friend"), 1),
            start(numbered("puzzle", 1)),
            replace(numbered("puzzle", 2)),
            with(fire(&journey, "a1"), "game", game("journey", "practice")), discard(game("daily", "again")), open(past(&arcade)), mark_seen("flipTips", "all", true),
            practise(game("daily", "2026-03-01"), 1),
            with(start_day("2026-03-02", "2026-03-03"), "today", json!({"date": "2026-03-03", "utcOffset": 60})),
            replace_day("2026-03-01", "2026-03-03"),
            month_of_days("2026-03-03", Some("2026-02")),
            think(&hint(&arcade)),
            think(&review(game("journey", "level"))),
            think(&reply(&jungle)),
            replace(seeded(flip_spec(None, "second"), 12)),
            flip_or_move(&tiles, &json!({"from": "b2", "to": "b2"})),
            act(&tiles, "undo"),
            think(&hint(&tiles)),
            json!({"type": "poll", "job": 1}),
            json!({"type": "cancel", "job": 1}),
            json!({"type": "setSettings", "settings": player.overview()["settings"]}),
            json!({"type": "preview", "text": "{}"}),
        ];
        let before = player.profile();
        let request = mutation.apply(pick.get(&valid));
        if player.app.handle_json(&String::from_utf8_lossy(&request)).into_result().is_err() {
            prop_assert_eq!(player.profile(), before);
        }
    });
}

#[test]
fn a_save_opens_even_when_its_checksum_vouches_for_nonsense() {
    let source = Disk::default();
    Player::on(&source).import(player_with_games().profile());
    proptest!(crate::fixed_cases(200), |(mutation in mutation())| {
        let disk = Disk::default();
        let bytes = mutation.apply(&source.json(A));
        let is_object = serde_json::from_slice::<Value>(&bytes).is_ok_and(|file| file.is_object());
        disk.put(A, bytes);
        if is_object {
            disk.reseal(A, |_| {});
        }
        check_playable(&Player::on(&disk), &disk);
    });
}

#[test]
fn a_backup_is_refused_or_leaves_a_sound_profile() {
    let valid: Value = serde_json::from_str(&player_with_games().profile()).unwrap();
    let fresh = Player::new().profile();
    proptest!(crate::fixed_cases(400), |(mutation in mutation())| {
        let disk = Disk::default();
        let player = Player::on(&disk);
        let preview = player.preview_as_own(mutation.apply(&valid));
        player.send(json!({"type": "import"}));
        if preview["error"].is_object() {
            prop_assert_eq!(&player.profile(), &fresh);
        } else {
            check_playable(&player, &disk);
        }
    });
}

/// Damage to a saved level's own text, which the mutations of a whole file seldom reach.
#[test]
fn a_saved_definition_is_refused_or_can_be_played() {
    let valid: Value = serde_json::from_str(&player_with_games().profile()).unwrap();
    let place = "/profile/games/journey/level/game/definition";
    proptest!(crate::fixed_cases(200), |(at: Index, remove in 0..3_usize, insert in "[ -~\n象]{0,2}")| {
        let mut file = valid.clone();
        let Some(Value::String(definition)) = file.pointer_mut(place) else { panic!("{valid}") };
        let start = at.index(definition.len());
        definition.replace_range(start..definition.len().min(start + remove), &insert);
        let disk = Disk::default();
        let player = Player::on(&disk);
        match player.preview_as_own(file.to_string()).get("error") {
            Some(error) => prop_assert_eq!(&error["code"], "backupInvalid"),
            None => {
                player.ok(json!({"type": "import"}));
                check_playable(&player, &disk);
            }
        }
    });
}
