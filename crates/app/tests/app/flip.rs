//! Flip Jungle through the protocol.

use menagerie_flip::Game;
use serde_json::{Value, json};

use crate::core::think_untimed;
use crate::disk::Disk;
use crate::player::{Player, list, text};
use crate::requests::*;

/// Red's animals lie on the top two rows, from the rat to the elephant, and blue's mirror them.
const ORDERLY: &str = "RCDWPTLEptlercdw";

impl Player {
    /// A game between friends, or against a level that has the second seat.
    fn dealt(deal: &str, level: Option<&str>) -> (Self, Value) {
        let dealer = Self::new();
        let slot = dealer.view(replace(flip_spec(level, "first")))["slot"].take();
        let mut backup: Value = serde_json::from_str(&dealer.profile()).unwrap();
        // Only a game with a move is imported.
        backup["profile"]["games"]["flip"][text(&slot)]["game"] =
            json!({"deal": deal, "turns": "a4"});
        let player = Self::new();
        player.import(backup.to_string());
        let view = player.open(game("flip", text(&slot)));
        (player, view)
    }

    /// Plays turns that are written like `b2 a1a2`.
    fn flip_turns(&self, view: Value, turns: &str) -> Value {
        turns.split(' ').fold(view, |view, turn| self.view(flip_or_move(&view, &turn_of(turn))))
    }

    /// The computer's turn, or else a capture if there is one, or else a turn that `pick` chooses.
    pub fn flip_step(&self, view: &Value, pick: usize) -> Value {
        if view["awaitsComputer"] == true {
            return self.think(&reply(view));
        }
        let moves = list(&view["moves"]);
        let capture = moves.iter().find(|turn| turn["capture"] == true);
        self.ok(flip_or_move(view, capture.unwrap_or(&moves[pick % moves.len()])))
    }

    pub fn finish_flip(&self, level: Option<&str>, seed: usize) -> Value {
        let mut view = self.view(replace(seeded(flip_spec(level, "first"), seed)));
        while view["result"].is_null() {
            view = self.flip_step(&view, seed + 7 * list(&view["history"]).len())["view"].take();
        }
        view
    }

    fn flip_tally(&self, level: Option<u32>) -> Value {
        let records = self.records();
        let tally = list(&records["tallies"]).iter().find(|tally| tally["level"] == json!(level));
        json!(["wins", "draws", "losses"].map(|count| &tally.unwrap()[count]))
    }
}

fn turn_of(turn: &str) -> Value {
    cells(&turn.repeat(4 / turn.len()))
}

#[test]
fn nothing_that_the_player_is_told_depends_on_what_is_face_down() {
    let mut compared = 0;
    for (seed, level) in [None, Some("chick"), Some("rabbit"), Some("fox")].into_iter().enumerate()
    {
        let player = Player::new();
        let first = player.view(replace(seeded(flip_spec(level, "first"), seed)));
        let (mut view, slot) =
            (player.flip_step(&first, seed)["view"].take(), text(&first["slot"]));
        while view["result"].is_null() && list(&view["faceDown"]).len() > 1 {
            let pick = 5 * list(&view["history"]).len();
            let mut backup: Value = serde_json::from_str(&player.profile()).unwrap();
            let saved = &mut backup["profile"]["games"]["flip"][slot]["game"];
            let dealt: Game = serde_json::from_value(saved.take()).unwrap();
            let redealt = (0..).map(|seed| dealt.redealt(seed)).find(|other| *other != dealt);
            *saved = json!(redealt);
            let other = Player::new();
            other.import(backup.to_string());

            assert_eq!(other.open(game("flip", slot)), view);
            assert_eq!(other.overview(), player.overview());
            let both = [&player, &other];
            let thoughts = |task| both.map(|player| think_untimed(&player.profile(), &task));
            if view["awaitsComputer"] == false && pick.is_multiple_of(6) {
                let [ours, theirs] = thoughts(hint(&view));
                assert_eq!(ours, theirs);
            }
            let [ours, theirs] = match view["awaitsComputer"] == true {
                true => thoughts(reply(&view)),
                false => both.map(|player| player.flip_step(&view, pick)),
            };
            let turn =
                |answer: &Value| ["from", "to"].map(|end| answer["script"][0]["ply"][end].clone());
            assert_eq!(turn(&ours), turn(&theirs));
            // A flip shows one animal, and only that may differ.
            let [from, to] = turn(&ours);
            assert!(from == to || ours == theirs);
            view = match view["awaitsComputer"] == true {
                true => player.think(&reply(&view))["view"].take(),
                false => ours["view"].clone(),
            };
            compared += 1;
        }
    }
    assert!(compared > 60, "{compared}");
}

#[test]
fn a_refusal_says_why() {
    let (player, view) = Player::dealt(ORDERLY, None);
    let view = player.flip_turns(view, "a3 b4 a2");
    let why = |turn| {
        player.refused(flip_or_move(&view, &turn_of(turn)), "refusedMove")["flipRefusal"].take()
    };
    let turns = ["a2", "a2a3", "a4", "a4b4", "a3b3", "c3c2", "a4c4"];
    let reasons = "notYours notYours alreadyUp ownAnimal blocked faceDown tooFar";
    assert_eq!(json!(turns.map(why)), json!(reasons.split(' ').collect::<Vec<_>>()));
    player.refused(flip_or_move(&view, &cells("e1e1")), "outOfRange");
    player.refused(move_piece(&view, &cells("d1d1")), "notAdjacent");
    player.refused(with(flip_or_move(&view, &cells("d1d1")), "revision", 99), "stale");
}

#[test]
fn undo_stops_at_a_flip() {
    let (player, view) = Player::dealt(ORDERLY, None);
    let flipped = player.flip_turns(view, "a3 a2");
    assert_eq!(json!([flipped["canUndo"], flipped["undoIsStopped"]]), json!([false, true]));
    let traded = player.flip_turns(flipped.clone(), "a2a3 a4a3");
    assert_eq!(list(&traded["history"])[3]["traded"], true);
    let undone = (0..2).fold(traded, |view, _| player.view(act(&view, "undo")));
    assert_eq!([&undone["pieces"], &undone["moves"]], [&flipped["pieces"], &flipped["moves"]]);
    player.refused(act(&undone, "undo"), "notAllowed");
}

#[test]
fn against_the_computer_undo_takes_back_its_answer_too_unless_that_was_a_flip() {
    let (player, mut seen) = (Player::new(), [false; 2]);
    let mut view = player.view(start(seeded(flip_spec(Some("rabbit"), "second"), 3)));
    assert_eq!(json!([view["awaitsComputer"], view["moves"]]), json!([true, []]));
    player.refused(flip_or_move(&view, &cells("a1a1")), "notAllowed");
    while view["result"].is_null() {
        let history = list(&view["history"]).to_vec();
        if let (false, [.., ours, theirs]) = (view["awaitsComputer"] == true, &history[..]) {
            let has_flip = [ours, theirs].iter().any(|ply| ply["from"] == ply["to"]);
            assert_eq!(view["canUndo"], !has_flip);
            seen[usize::from(has_flip)] = true;
            if !has_flip {
                let before = player.view(act(&view, "undo"));
                assert_eq!(list(&before["history"]), &history[..history.len() - 2]);
                view =
                    player.flip_step(&player.view(flip_or_move(&before, ours)), 0)["view"].take();
                assert_eq!(list(&view["history"]), history, "the computer answers as before");
            }
        }
        view = player.flip_step(&view, history.len())["view"].take();
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn each_rule_is_taught_once_when_the_board_first_shows_it() {
    let fresh = Player::new().view(replace(flip_spec(None, "first")));
    assert_eq!(fresh["tip"]["topic"], "firstFlip");

    let (player, mut view) = Player::dealt("RCDWePTLpctlrdwE", None);
    let mut told = Vec::new();
    for turn in "a3 a4a3 b3 b2 a2 d1".split(' ') {
        told.push(json!([view["tip"]["topic"], view["tip"]["example"]["to"]]));
        view = player.flip_turns(view, turn);
    }
    let expected = json!([
        ["colours", null],
        ["ratTakesElephant", "a3"],
        ["goal", null],
        ["step", "a4"],
        [null, null],
        ["take", "b2"]
    ]);
    assert_eq!(json!(told), expected);

    let tip = |all: bool| {
        player.ok(mark_seen("flipTips", "all", all));
        player.open(game("flip", "friend"))["tip"].take()
    };
    assert_eq!([tip(false)["topic"].take(), tip(true)], [json!("colours"), Value::Null]);
}

#[test]
fn a_turn_that_is_refused_teaches_no_tip() {
    let (player, view) = Player::dealt(ORDERLY, None);
    assert_eq!(view["tip"]["topic"], "colours");
    for (request, code) in [
        (flip_or_move(&view, &cells("a4a4")), "refusedMove"),
        (flip_or_move(&view, &cells("e1e1")), "outOfRange"),
        (with(flip_or_move(&view, &cells("a3a3")), "revision", 99), "stale"),
        (act(&view, "redo"), "notAllowed"),
    ] {
        player.refused(request, code);
        assert_eq!(player.open(game("flip", "friend")), view);
    }
    assert_ne!(player.flip_turns(view, "a3")["tip"]["topic"], "colours");
}

#[test]
fn a_move_that_draws_is_marked() {
    let (player, view) = Player::dealt(ORDERLY, None);
    let view = player.flip_turns(view, "a3 a2 a2a3 a1 a1a2 a4a3 a2a1 a3a4 a1a2 a4a3 a2a1");
    let drawing: Vec<_> =
        list(&view["moves"]).iter().filter(|turn| !turn["draws"].is_null()).collect();
    assert_eq!(
        json!(drawing.iter().map(|turn| [&turn["to"], &turn["draws"]]).collect::<Vec<_>>()),
        json!([["a4", "repetition"]])
    );

    let drawn = player.flip_turns(view, "a3a4");
    assert_eq!(
        (&drawn["result"]["verdict"], player.flip_tally(None)),
        (&json!("draw"), json!([0, 1, 0]))
    );
    player.refused(flip_or_move(&drawn, &cells("d1d1")), "gameOver");
    player.ok(act(&drawn, "undo"));
    assert_eq!(
        (player.flip_tally(None), player.records()["history"].take()),
        (json!([0, 0, 0]), json!([]))
    );
}

#[test]
fn games_and_results_survive_a_restart_and_come_along_in_a_backup() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let finished = player.finish_flip(None, 1);
    let begun =
        player.flip_step(&player.view(replace(flip_spec(None, "second"))), 0)["view"].take();
    let records = player.records();
    let elsewhere = Player::new();
    elsewhere.import(player.profile());
    drop(player);
    for player in [Player::on(&disk), elsewhere] {
        assert_eq!(
            (player.open(game("flip", "friend")), &player.records()),
            (begun.clone(), &records)
        );
        assert_eq!(records["history"][0]["verdict"], finished["result"]["verdict"]);
        assert_eq!(player.open(past(&finished)), finished);
    }
}

#[test]
fn three_wins_against_the_computer_free_the_raccoon_and_are_not_taken_back() {
    let player = Player::new();
    let raccoon = || {
        let zoo = player.overview()["zoo"].take();
        list(&zoo["animals"]).iter().find(|one| one["animal"] == "raccoon").unwrap().clone()
    };
    (0..6).for_each(|seed| _ = player.finish_flip(None, seed));
    let games = (0..).map(|seed| player.finish_flip(Some("chick"), seed));
    for (wins, won) in games.filter(|game| game["result"]["verdict"] == "win").take(3).enumerate() {
        player.refused(act(&won, "undo"), "notAllowed");
        assert_eq!([&raccoon()["have"], &player.flip_tally(Some(1))[0]], [wins + 1; 2]);
    }
    assert_eq!(raccoon()["freed"], true);
}

#[test]
fn a_win_against_the_computer_outlasts_an_unfinished_copy_that_has_changed_more() {
    let (winner, other) = (Player::new(), Player::new());
    let mut games = (0..).map(|seed| winner.finish_flip(Some("chick"), seed));
    let won = games.find(|game| game["result"]["verdict"] == "win").unwrap();
    let tally = winner.flip_tally(Some(1));

    let mut backup: Value = serde_json::from_str(&other.profile()).unwrap();
    let saved: Value = serde_json::from_str(&winner.profile()).unwrap();
    let mut copy = saved["profile"]["games"]["flip"]["computer"].clone();
    let first_turn = json!(copy["game"]["turns"].as_str().unwrap().split(' ').next());
    (copy["game"]["turns"], copy["changes"]) = (first_turn, json!(1000));
    backup["profile"]["games"]["flip"] = json!({"computer": copy});
    other.import(backup.to_string());
    assert_eq!(other.open(game("flip", "computer"))["id"], won["id"]);

    winner.import(other.profile());
    other.import(saved.to_string());
    for player in [winner, other] {
        assert_eq!(player.open(game("flip", "computer"))["result"], won["result"]);
        assert_eq!(player.flip_tally(Some(1)), tally);
    }
}

#[test]
fn a_task_that_does_not_suit_the_game_is_refused() {
    let player = Player::new();
    let view = player.view(replace(flip_spec(Some("chick"), "first")));
    player.refused(think(&reply(&view)), "notAllowed");
    player.refused(think(&review(game("flip", "computer"))), "notAllowed");
    player.refused(practise(game("flip", "computer"), 0), "notAllowed");
    player.refused(think(&reply(&player.resume("classic"))), "notAllowed");
}
