//! Puzzles from the player's own games: where they come from, when they come back, and merging.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::jungle_link_player::played_by_link;
use crate::player::{Player, list};
use crate::requests::*;

/// A position, the mistake in it, and the side that makes it.
type Slip = (&'static str, &'static str, &'static str);

const OPEN_DEN: Slip = ("2p4/l1dcw2/1r5/7/7/7/1E1tW1L/1T1D1C1/7 w", "b3c3", "red");
const OPEN_BLUE_DEN: Slip = ("7/1c1d1t1/l1wT1e1/7/7/7/5R1/2WCD1L/4P2 b", "f7e7", "blue");
const MISSED_WIN: Slip = ("5t1/4ce1/ldPw3/r6/7/3W1R1/T3D2/2C4/1E2L2 w", "f4g4", "red");

fn rules() -> Value {
    json!({"jumps": "sideways", "noChasing": true, "faceToFace": false})
}

fn march(day: u32) -> String {
    format!("2027-03-{day:02}")
}

impl Player {
    /// Makes the mistake against the Wolf, and resigns.
    fn slip(&self, (position, played, side): Slip) -> Value {
        let computer = if side == "red" { "blue" } else { "red" };
        let view = self.view(replace(with(
            computer_spec("wolf", computer, Some(position)),
            "options",
            rules(),
        )));
        self.view(resign(&self.view(move_piece(&view, &cells(played))), side))
    }

    fn mistakes(&self, day: u32) -> Value {
        self.ok(catalog("mistakes", &march(day)))["list"].take()
    }

    /// Looks through every game that waits, and says how many did.
    fn find_mistakes(&self) -> usize {
        let waits = || (self.mistakes(1)["needsFinding"] == true).then_some(());
        std::iter::from_fn(waits)
            .inspect(|()| _ = self.think(&json!({"type": "findMistakes"})))
            .count()
    }

    fn with_mistake(slip: Slip) -> Self {
        let player = Self::new();
        player.slip(slip);
        assert_eq!(player.find_mistakes(), 1);
        player
    }

    fn open_mistake(&self, day: u32) -> Value {
        let spec = json!({"kind": "mistake", "id": self.mistakes(day)["puzzles"][0]["id"]});
        self.view(with(replace(spec), "today", json!({"date": march(day)})))
    }

    /// Solves the first puzzle unaided, with the moves that a copy of the player is shown.
    fn solve_mistake(&self, day: u32) -> Value {
        let helper = self.second_device();
        let (mut view, mut copy) = (self.open_mistake(day), helper.open_mistake(day));
        while view["mistake"]["solved"] == false {
            let right = helper.think(&hint(&copy))["view"]["advice"]["move"].take();
            (view, copy) =
                (self.move_and_reply(&view, &right), helper.move_and_reply(&copy, &right));
        }
        view
    }

    fn stage(&self, day: u32) -> Value {
        self.mistakes(day)["puzzles"][0]["stage"].take()
    }

    fn saved_mistakes(&self) -> Value {
        serde_json::from_str::<Value>(&self.profile()).unwrap()["profile"]["mistakes"].take()
    }
}

fn waiting(on: u32, days: u32, clean: bool) -> Value {
    json!({"kind": "waiting", "on": march(on), "days": days, "clean": clean})
}

#[test]
fn a_mistake_becomes_a_puzzle_on_the_players_own_side_which_earns_nothing() {
    for slip @ (position, played, side) in [OPEN_DEN, OPEN_BLUE_DEN, MISSED_WIN] {
        let player = Player::with_mistake(slip);
        let (records, zoo) = (player.records(), player.overview()["zoo"].take());
        let entry = player.mistakes(1)["puzzles"][0].take();
        assert_eq!(
            json!([entry["played"]["to"], entry["rival"]["opponent"]["level"]]),
            json!([played[2..], "wolf"])
        );

        let view = player.open_mistake(1);
        assert_eq!(
            json!([view["position"], view["turn"], view["awaitsComputer"]]),
            json!([position, side, false])
        );
        assert_eq!(view["options"]["noChasing"], true);
        let again = player.move_and_reply(&view, &cells(played));
        assert_eq!(json!([again["position"], again["flaw"].is_object()]), json!([position, true]));
        let study =
            start(json!({"kind": "study", "source": {"kind": "game", "game": view["game"]}}));
        player.refused(study.clone(), "notAllowed");

        assert_eq!(player.solve_mistake(1)["isOver"], true);
        assert_eq!((player.records(), player.overview()["zoo"].take()), (records, zoo));
        player.ok(study);
    }
}

#[test]
fn a_puzzle_comes_back_after_growing_gaps_until_it_is_solved_cleanly_on_two_days() {
    let player = Player::with_mistake(MISSED_WIN);
    player.move_and_reply(&player.open_mistake(1), &cells(MISSED_WIN.1));
    player.solve_mistake(1);
    assert_eq!([player.stage(1), player.stage(2)], [waiting(2, 1, false), json!({"kind": "due"})]);

    player.solve_mistake(2);
    player.solve_mistake(3);
    assert_eq!(player.stage(3), waiting(5, 2, true), "a try before it is due counts for nothing");

    player.think(&hint(&player.open_mistake(6)));
    assert_eq!(player.stage(6), waiting(7, 1, false), "a hint starts it over");
    player.solve_mistake(7);
    player.solve_mistake(10);
    assert_eq!(player.stage(28), json!({"kind": "retired"}));
}

#[test]
fn a_try_under_a_clock_that_was_set_ahead_does_not_put_a_puzzle_off() {
    let player = Player::with_mistake(OPEN_DEN);
    player.solve_mistake(28);
    player.solve_mistake(1);
    assert_eq!(player.stage(1), waiting(4, 3, true));
}

#[test]
fn a_review_finds_the_same_and_no_game_is_looked_through_twice() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let ended = player.slip(OPEN_DEN);
    player.think(&review(past(&ended)));
    let found = player.mistakes(1);
    let tally = json!({"kind": "openDen", "count": 1, "lesson": "guarding", "theme": "saveTheDen"});
    assert_eq!(
        json!([found["kinds"], found["games"], found["needsFinding"]]),
        json!([[tally], 1, false])
    );
    player.think(&review(ended["game"].clone()));
    player.open_mistake(1);
    drop(player);

    let player = Player::on(&disk);
    assert_eq!((player.mistakes(1), player.notices().len()), (found, 0));
    player.slip(OPEN_DEN);
    assert_eq!(player.find_mistakes(), 1);
    let found = player.mistakes(1);
    assert_eq!(json!([list(&found["puzzles"]).len(), found["kinds"][0]["count"]]), json!([1, 2]));
}

#[test]
fn only_the_players_own_side_of_their_own_games_is_looked_through() {
    let lose_at_the_table = |player: &Player| {
        player.ok(replace(with(friend_spec(Some(OPEN_DEN.0)), "options", rules())));
        player.view(resign(&player.play_jungle(OPEN_DEN.1), "red"))
    };
    let alone = Player::new();
    let ended = lose_at_the_table(&alone);
    alone.think(&review(past(&ended)));
    let pasted = alone.view(start(json!({"kind": "pasted", "text": ended["text"]})));
    alone.think(&review(pasted["game"].clone()));
    assert_eq!((alone.find_mistakes(), alone.saved_mistakes()), (0, Value::Null));

    for (seats, games, puzzles) in [([1, 2], 1, 1), ([2, 1], 1, 0), ([2, 3], 0, 0)] {
        let player = Player::new().with_family();
        lose_at_the_table(player.switch(1).seat("jungle", json!(seats)));
        let found = (player.find_mistakes(), list(&player.mistakes(1)["puzzles"]).len());
        assert_eq!(found, (games, puzzles), "{seats:?}");
    }
}

#[test]
fn a_game_by_link_is_looked_through_once_it_is_over() {
    // Red's elephant walks up to the rat.
    let (red, blue, links) = played_by_link("a3a4 a7a6 a4a5");
    assert_eq!(red.find_mistakes(), 0);
    red.take_jungle(&blue.answer_jungle(&links[2], "resign"));
    assert_eq!(red.find_mistakes(), 1);
    assert_eq!(red.mistakes(1)["kinds"][0]["kind"], "ratAndElephant");
}

#[test]
fn a_puzzle_outlasts_its_game() {
    let player = Player::with_mistake(OPEN_DEN);
    let ended = player.open(game("jungle", "computer"));
    for _ in 0..20 {
        player.slip((OPEN_DEN.0, "g3g4", "red"));
    }
    player.refused(open(past(&ended)), "noGame");
    assert_eq!(player.solve_mistake(1)["mistake"]["solved"], true);
}

#[test]
fn three_devices_merge_their_puzzles_and_tries_alike_in_any_order() {
    let first = Player::with_mistake(OPEN_DEN);
    let (second, third) = (first.second_device(), Player::with_mistake(OPEN_DEN));
    first.solve_mistake(1);
    second.solve_mistake(2);
    third.slip(MISSED_WIN);
    third.find_mistakes();
    let backups = [&first, &second, &third].map(Player::profile);
    let merged = [[0, 1, 2], [2, 1, 0], [1, 2, 0]].map(|order| {
        let player = Player::new();
        order.into_iter().chain(order).for_each(|index| _ = player.import(&backups[index]));
        (player.saved_mistakes(), player.mistakes(2))
    });
    assert!(merged.iter().all(|each| *each == merged[0]));
    let stages = list(&merged[0].1["puzzles"]).iter().map(|entry| &entry["stage"]["kind"]);
    assert_eq!(json!(stages.collect::<Vec<_>>()), json!(["due", "retired"]));
    assert_eq!(merged[0].1["games"], 3);
}

#[test]
fn an_impossible_puzzle_is_left_out_and_only_the_newest_games_are_kept() {
    let backup: Value = serde_json::from_str(&Player::with_mistake(OPEN_DEN).profile()).unwrap();
    for (path, value) in [
        ("/task/moves", json!(40)),
        ("/mistake/moves", json!("")),
        ("/mistake/moves", json!("a1a9")),
    ] {
        let mut broken = backup.clone();
        *broken["profile"]["mistakes"]["puzzles"][0].pointer_mut(path).unwrap() = value;
        let preview = Player::new().import(broken.to_string());
        assert_eq!(list(&preview["unreadableGames"]).len(), 1, "{path}");
    }

    let mut crowded = backup;
    for id in 0..100 {
        let later = json!({"at": 100_000_000_000_u64, "endings": [id]});
        crowded["profile"]["mistakes"]["games"][id.to_string()] = later;
    }
    let player = Player::new();
    player.import(crowded.to_string());
    let found = player.mistakes(1);
    assert_eq!(
        json!([found["games"], found["kinds"], found["needsFinding"]]),
        json!([100, [], false])
    );
}
