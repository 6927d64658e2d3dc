//! The Workshop's drafts: painting, measuring, playing, and the level's file.

use menagerie_app::text_of_file;
use menagerie_match3::journey::{self, Level};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{Player, list, number, text};
use crate::requests::{
    act, game, numbered, open, practise, replace, review, start, swap, think, with,
};
use crate::workshop_player::*;

fn iced(level: &Value) -> Vec<&str> {
    level["board"]["ice"].as_object().unwrap().keys().map(String::as_str).collect()
}

fn moves(moves: u32) -> Value {
    json!({"type": "moves", "moves": moves})
}

#[test]
fn a_stroke_in_pieces_is_mirrored_saved_and_undone_as_one() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let level = player.draft_from(blank());
    assert_eq!(player.draft_from(blank())["id"], level["id"]);
    player.edit(&level, json!({"type": "mirror", "on": true}));
    player.edit(&level, ice("a1"));
    player.edit(&level, ice("c3"));
    let painted = player.edit(&level, with(ice("c4 c3"), "continues", true));
    assert_eq!(iced(&painted), ["a1", "c3", "c4", "f3", "f4", "h1"]);
    assert_eq!(painted["goals"], json!([{"target": {"kind": "ice"}, "total": 6, "left": 6}]));

    assert_eq!(iced(&player.edit(&level, step("undo"))), ["a1", "h1"]);
    assert_eq!(player.edit(&level, step("undo"))["editor"]["canUndo"], false);
    player.edit(&level, step("redo"));
    assert_eq!(player.edit(&level, step("redo"))["board"], painted["board"]);
    player.edit(&level, step("undo"));
    assert_eq!(player.edit(&level, ice("b2"))["editor"]["canRedo"], false);

    let refused = player.edit(&level, stroke(json!({"kind": "stream"}), "d5"));
    drop(player);
    let again = Player::on(&disk).reopen(&level);
    assert_eq!([&again["board"], &again["fault"]], [&refused["board"], &refused["fault"]]);
    assert_eq!(again["editor"]["goalsFollow"], true);
}

#[test]
fn an_edit_beyond_the_limits_changes_nothing() {
    let player = Player::new();
    let level = player.draft_from(blank());
    let goal =
        |colour, count| json!({"target": {"kind": "colour", "colour": colour}, "count": count});
    let goals = |goals: Vec<Value>| json!({"type": "goals", "goals": goals});
    for change in [
        ice("a1 i9"),
        stroke(json!({"kind": "ice", "layers": 3}), "a1"),
        stroke(json!({"kind": "colour", "colour": 7}), "a1"),
        stroke(json!({"kind": "fuse", "count": 0}), "a1"),
        moves(0),
        moves(100),
        json!({"type": "colours", "colours": 3}),
        json!({"type": "stars", "stars": [200, 100]}),
        json!({"type": "boss", "boss": {"kind": "crab", "every": 1}}),
        json!({"type": "newFuses", "fuses": {"count": 61, "every": 2}}),
        json!({"type": "animals", "animals": [{"width": 200, "height": 200}]}),
        goals(vec![goal(1, 0)]),
        goals(vec![goal(6, 5)]),
        goals(vec![goal(1, 5), goal(1, 6)]),
        goals((1..=5).map(|colour| goal(colour, 5)).collect()),
    ] {
        player.refused(edit(&level, change), "outOfRange");
    }
    player.refused(edit(&level, titled(&"é".repeat(31))), "titleTooLong");
    player.refused(edit(&json!({"id": 0}), step("undo")), "noGame");
    assert_eq!(player.reopen(&level), level);
    assert_eq!(player.edit(&level, titled(" #1:\n<b>\u{202e}冰 "))["title"], "#1: <b>冰");

    let most = number(&player.shelf()["limits"]["drafts"]);
    (1..most).for_each(|_| _ = player.draft_from(copy_of(&level)));
    player.refused(new_draft(blank()), "shelfFull");
}

#[test]
fn a_refused_draft_has_its_cause_marked_and_goes_nowhere() {
    let player = Player::new();
    let red = json!({"kind": "colour", "colour": 1});
    let level = player.edit(&player.draft_from(blank()), stroke(red, "c3 d3 e3"));
    let fault = json!({
        "cause": "readyMatch", "cells": ["c3", "d3", "e3"],
        "target": null, "line": null, "missingKey": null,
    });
    assert_eq!([&level["fault"], &level["needsMeasuring"]], [&fault, &json!(false)]);
    let measure = think(&measure(&level));
    for request in
        [start(built_spec(&level)), measure, look_up("levelFile", &level), send_level(&level)]
    {
        assert_eq!(player.refused(request, "badLevel")["levelFault"], fault);
    }
}

#[test]
fn a_proof_lapses_with_the_play_and_comes_back_with_an_undo() {
    let player = Player::new();
    let level = player.edit(&player.draft_from(blank()), ice("d4 e4"));
    player.refused(send_level(&level), "notAllowed");
    let first = player.measure(&level);
    assert_eq!([&first["proof"], &first["canSend"]], [&json!("computer"), &json!(true)]);
    let last = player.measure_fully(&level);
    assert!(number(&last["measure"]["games"]) > number(&first["measure"]["games"]));
    assert_eq!(last["stars"], last["measure"]["suggestedStars"]);
    assert_eq!(player.measure(&level), last);

    assert_eq!(player.edit(&level, titled("Pond"))["measure"], last["measure"]);
    for change in [ice("a1"), moves(19)] {
        let changed = player.edit(&level, change);
        assert_eq!([&changed["proof"], &changed["measure"], &changed["stars"]], [&Value::Null; 3]);
        player.refused(send_level(&level), "notAllowed");
        assert_eq!(player.edit(&level, step("undo"))["measure"], last["measure"]);
    }
}

#[test]
fn a_stroke_cancels_the_job_and_a_new_title_does_not() {
    let player = Player::new();
    let level = player.draft_from(blank());
    let job = player.start_job(&measure(&level));
    player.edit(&level, ice("a1"));
    assert_eq!(player.poll(&job)["state"], "cancelled");
    assert_eq!(player.reopen(&level)["measure"], Value::Null);

    let job = player.start_job(&measure(&level));
    player.edit(&level, titled("Corner"));
    assert_eq!(player.wait(job)["level"]["title"], "Corner");
}

#[test]
fn a_search_that_finds_nothing_ends_and_suggests_the_moves() {
    let player = Player::new();
    let goal = json!({"target": {"kind": "colour", "colour": 1}, "count": 120});
    let level = player.edit(&player.draft_from(blank()), json!({"type": "goals", "goals": [goal]}));
    let level = player.measure_fully(&player.edit(&level, moves(1)));
    assert_eq!([&level["proof"], &level["canSend"]], [&Value::Null, &json!(false)]);
    assert_eq!(
        level["measure"]["chance"],
        json!({"kind": "noneWon", "tries": level["measure"]["games"]})
    );

    let suggested = number(&level["measure"]["suggestedMoves"]) as u32;
    let level = player.measure_fully(&player.edit(&level, moves(suggested)));
    assert_eq!(level["measure"]["chance"], json!({"kind": "inTen", "wins": 6}));
    assert_eq!(level["measure"]["suggestedMoves"], suggested);
}

#[test]
fn the_makers_win_is_a_proof_and_touches_no_record_or_other_game() {
    let player = Player::new();
    let (journey, records) = (player.play_level(1, 1), player.records());
    let level = player.easy_draft("Nine");
    let won = player.play_built(&level, 1);
    assert_eq!(won["built"], json!({"title": "Nine", "id": level["id"], "sender": null}));
    assert_eq!([&won["result"]["newBest"], &won["result"]["next"]], [&json!(false), &Value::Null]);
    assert_eq!((player.open(game("journey", "level")), player.records()), (journey, records));

    let level = player.reopen(&level);
    assert_eq!([&level["proof"], &level["best"]["score"]], [&json!("player"), &won["score"]]);
    player.link_to(&level);
    player.think(&review(won["game"].clone()));
    assert_eq!(player.view(practise(won["game"].clone(), 1))["built"]["title"], "Nine");

    let scores = (2..25).map(|seed| number(&player.play_built(&level, seed)["score"]));
    let best = scores.chain([number(&won["score"])]).max().unwrap();
    let kept = player.second_device();
    assert_eq!(kept.view(open(kept.reopen(&level)["best"]["game"].clone()))["score"], best);
}

#[test]
fn a_win_with_extra_moves_or_a_little_ones_is_no_proof() {
    let player = Player::new();
    let level = player.edit(&player.easy_draft(""), moves(1));
    let lost = player.play_built(&level, 1);
    let won = player.play_out(player.view(act(&lost, "takeExtraMoves")));
    assert_eq!(won["result"]["ending"], "won");
    let level = player.reopen(&level);
    assert_eq!([&level["proof"], &level["best"]["stars"]], [&Value::Null, &json!(1)]);

    let child = Player::new();
    child.choose("littleOne", true);
    let level = child.edit(&child.easy_draft(""), moves(1));
    assert_eq!(child.play_built(&level, 1)["result"]["ending"], "won");
    let level = child.reopen(&level);
    assert_eq!([&level["proof"], &level["best"]], [&Value::Null; 2]);
    assert_eq!(child.overview()["journey"]["balloons"], 0);
}

#[test]
fn a_half_played_game_resumes_until_its_draft_changes_or_goes() {
    let player = Player::new();
    let level = player.edit(&player.draft_from(blank()), titled("One"));
    let (twin, slot) = (player.draft_from(copy_of(&level)), game("journey", "built"));
    let begin = |level| {
        let view = player.view(start(built_spec(level)));
        player.view(swap(&view, &view["wiggle"]))
    };
    let begun = begin(&level);
    assert_eq!(player.view(start(built_spec(&level))), begun);
    assert_eq!(player.in_progress(slot.clone())["built"]["id"], level["id"]);
    assert_eq!(
        [&player.reopen(&level)["inProgress"], &player.reopen(&twin)["inProgress"]],
        [true, false]
    );
    assert_eq!(
        player.refused(start(built_spec(&twin)), "inTheWay")["inTheWay"]["level"],
        Value::Null
    );

    player.edit(&level, ice("a1"));
    assert_eq!(player.in_progress(slot.clone()), Value::Null);
    assert_ne!(begin(&level)["id"], begun["id"]);
    player.ok(delete(&level));
    player.refused(open(slot), "noGame");
    player.refused(replace(built_spec(&level)), "noGame");
}

#[test]
fn a_draft_starts_only_from_a_level_that_is_won() {
    let player = Player::new();
    player.refused(new_draft(numbered("level", 1)), "locked");
    player.refused(new_draft(numbered("level", 0)), "outOfRange");
    player.win(1);
    assert_eq!(player.shelf()["levelsWon"], json!([1]));
    let level = player.draft_from(numbered("level", 1));
    let [_, two, three] = journey::level(1).unwrap().star_scores();
    assert_eq!([&level["proof"], &level["stars"]], [&json!("recorded"), &json!([two, three])]);
    assert_eq!(player.edit(&level, moves(50))["stars"], Value::Null);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let player = Player::new();
    let level = player.measure(&player.edit(&player.easy_draft("冰 / pond"), ice("d4")));
    let saved = player.ok(look_up("levelFile", &level));
    assert_eq!(saved["name"], "menagerie-level-冰-pond.txt");
    let plain = text(&saved["text"]);
    assert!(Level::parse(7, plain).unwrap().is_proven());

    let windows = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(unit).collect();
    let spaced = |gap| plain.replace(' ', gap).into_bytes();
    let forms = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), spaced("\t"), spaced("\u{a0}")];
    for bytes in forms.into_iter().chain([windows.clone().into_bytes(), plain.trim().into()]) {
        let opened = player.draft_from(file(&text_of_file(&bytes)));
        for field in ["title", "board", "goals", "moves", "stars", "canSend"] {
            assert_eq!(opened[field], level[field], "{field}");
        }
    }
}

#[test]
fn a_file_that_is_no_level_gets_its_cause() {
    let player = Player::new();
    let good = "colours: 5\ngoals: 9 colour1\nboard:\n. . . .\n. . . .\n. . . .\nwin: 1 a1a2";
    let unmarked: Vec<u8> = good.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = [b"title: Caf\xe9\n", good.as_bytes()].concat();
    for (bytes, cause, line) in [
        (Vec::new(), "notALevel", None),
        (b"\x89PNG\r\n\x1a\n".to_vec(), "notALevel", None),
        (unmarked, "notALevel", None),
        (latin, "notUnicode", None),
        (good.repeat(200).into(), "tooLarge", None),
        (good.replace("9 colour1", "9 cats").into(), "badValue", Some(2)),
        (good.replace("colours", "Colors").into(), "unknownKey", Some(1)),
        (format!("{good}\ncolours: 4").into(), "repeatedKey", Some(8)),
        (good.replace("goals: 9 colour1\n", "").into(), "missingKey", None),
        (good.replacen(". .\nwin", ".\nwin", 1).into(), "unevenRow", Some(6)),
        (good.replacen(". .\nwin", ". ?\nwin", 1).into(), "badCell", Some(6)),
        (good.replace('\n', "\r").into(), "loneCr", None),
    ] {
        let error = player.refused(new_draft(file(&text_of_file(&bytes))), "badLevel");
        let fault = &error["levelFault"];
        assert_eq!([&fault["cause"], &fault["line"]], [&json!(cause), &json!(line)]);
        assert_eq!(fault["missingKey"], json!((cause == "missingKey").then_some("goals")));
    }
    assert_eq!(player.draft_from(file(good))["proof"], Value::Null);
    let refused = player.draft_from(file(&good.replacen(". . .", "1 1 1", 1)));
    assert_eq!(list(&refused["fault"]["cells"]), ["c5", "d5", "e5"]);
}
