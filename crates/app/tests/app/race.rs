//! Challenges by link: sending, racing, comparing and answering.

use menagerie_link::{APP_ADDRESS, Board, Challenge, Content, Link};
use menagerie_match3::{Swap, journey};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::expeditions::{self, backup_of_expedition};
use crate::journey_player::journey_move;
use crate::player::{Player, list, number};
use crate::race_player::*;
use crate::requests::*;

fn rewritten(link: &str, change: impl FnOnce(&mut Challenge, &mut u32)) -> String {
    let mut link = Link::find(link).unwrap();
    let Content::Challenge(challenge) = &mut link.content else { panic!("{link:?}") };
    change(challenge, &mut link.sender.id);
    link.write(APP_ADDRESS).unwrap()
}

fn opposite(verdict: &Value) -> &str {
    if verdict == "win" { "loss" } else { "win" }
}

#[test]
fn a_race_and_its_answer_give_both_players_the_same_result() {
    let (fox, koala) = (Player::new(), Player::new());
    let opening = fox.start("classic", 7);
    fox.think(&hint(&opening));
    let ended = fox.finish(opening.clone(), first_swap);
    let link = fox.dare_with(&ended["game"]);
    assert_eq!(fox.dare_with(&past(&ended)), link);
    assert_eq!(fox.race_stages(), ["sent"]);

    let offer = koala.challenge_in(&link);
    let ghost = &offer["race"]["theirs"];
    assert_eq!(
        json!([offer["news"], ghost["score"], ghost["hints"]]),
        json!(["newChallenge", ended["score"], 1])
    );
    let (records, id) = (koala.records(), koala.take_up(&link));
    assert_eq!(koala.overview()["waiting"]["friends"], 1);
    let view = koala.resume_race(&id);
    assert_eq!(view["tiles"], opening["tiles"]);
    koala.refused(send_race(&id), "notAllowed");
    let raced = koala.finish(view, last_swap);
    assert_eq!((koala.records(), koala.race_stages()), (records, vec!["toAnswer".into()]));

    let answer = koala.answer_race(&id);
    assert_eq!(
        (koala.answer_race(&id), koala.race_stages()),
        (answer.clone(), vec!["answered".into()])
    );
    assert_eq!(fox.challenge_in(&answer)["news"], "newAnswer");
    let (hers, his) = (koala.race(&id), fox.race(&fox.take_up(&answer)));
    assert_eq!((&his["mine"], &his["theirs"]), (&hers["theirs"], &hers["mine"]));
    assert_eq!(his["theirs"]["score"], raced["score"]);
    assert_eq!(hers["verdict"] == "win", number(&raced["score"]) > number(&ended["score"]));
    assert_eq!(his["verdict"], opposite(&hers["verdict"]));
    assert_eq!(fox.race_scores()[0]["wins"], koala.race_scores()[0]["losses"]);
}

#[test]
fn the_same_moves_meet_the_same_tiles_and_draw() {
    let koala = Player::new();
    let id = koala.take_up(&Player::new().dare(3));
    let mut view = koala.resume_race(&id);
    for score in list(&koala.race(&id)["theirs"]["scores"]) {
        view = koala.play_on(view, 1);
        assert_eq!(&view["score"], score);
    }
    assert_eq!(koala.race(&id)["verdict"], "draw");
    koala.refused(swap(&view, &cells("a1a2")), "gameOver");
}

#[test]
fn the_ghosts_moves_are_given_only_once_the_race_is_over() {
    let (fox, koala) = (Player::new(), Player::new());
    let id = koala.take_up(&fox.dare(5));
    koala.refused(think(&review(race_ref(&id))), "notAllowed");
    assert!(!koala.race(&id).to_string().contains("from"));
    koala.finish(koala.resume_race(&id), last_swap);

    let both = koala.think(&review(race_ref(&id)))["review"].take();
    let alone = fox.think(&review(game("match3", "classic")))["review"].take();
    let judged = |review: &Value| -> Vec<_> {
        list(&review["moves"])
            .iter()
            .map(|it| json!([it["played"], it["best"], it["loss"]]))
            .collect()
    };
    assert_eq!(judged(&both["theirs"]), judged(&alone));
    assert_eq!(both["mine"]["end"]["score"], koala.race(&id)["mine"]["score"]);
}

#[test]
fn a_race_is_saved_and_never_starts_again_or_replaces_a_game() {
    let disk = Disk::default();
    let (fox, koala) = (Player::new(), Player::on(&disk));
    let own = koala.play("classic", 2);
    let link = fox.dare(1);
    let (id, other) = (koala.take_up(&link), koala.take_up(&fox.dare(2)));
    let before = koala.resume_race(&id);
    let view = koala.play_on(before.clone(), 3);
    koala.refused(swap(&before, first_swap(&before)), "stale");
    let hinted = koala.think(&hint(&view))["view"].take();
    assert_eq!(json!([hinted["game"], hinted["hintsLeft"]]), json!([race_ref(&id), 2]));
    for request in [discard(race_ref(&id)), practise(race_ref(&id), 0), act(&view, "end")] {
        koala.refused(request, "notAllowed");
    }
    assert_eq!(koala.view(with(start_race(&id, TODAY), "ifExists", "replace")), hinted);
    drop(koala);

    let koala = Player::on(&disk);
    let under_another_id = rewritten(&link, |_, sender| *sender += 1);
    for again in [&link, &under_another_id] {
        assert_eq!(koala.challenge_in(again)["news"], "knownChallenge");
        assert_eq!(koala.take_up(again), id);
    }
    assert_eq!(koala.resume_race(&id), hinted);
    assert_eq!(koala.resume_race(&other)["movesPlayed"], 0);
    assert_eq!(koala.resume("classic")["tiles"], own["tiles"]);

    koala.ok(remove_race(&id));
    assert_eq!(koala.challenge_in(&link)["news"], "removed");
    koala.refused(on_link("acceptLink", &link, TODAY), "notAllowed");
}

#[test]
fn only_a_finished_game_on_unseen_tiles_is_a_challenge() {
    let fox = Player::new();
    let refuse = |view: Value| {
        assert_eq!(view["challenge"], Value::Null);
        fox.refused(send_challenge(&view["game"]), "notAllowed");
    };
    refuse(fox.play("classic", 3));
    refuse(fox.end(&fox.play("endless", 1)));
    assert_eq!(fox.finish(fox.resume("classic"), first_swap)["challenge"]["kind"], "classic");
    refuse(fox.finish(fox.view(practise(game("match3", "classic"), 28)), first_swap));
    fox.play_day(TODAY, TODAY, 30);
    refuse(fox.play_day(TODAY, TODAY, 30));
    fox.win(1);
    refuse(fox.finish(fox.view(practise(game("journey", "level"), 1)), first_swap));
    fox.choose("littleOne", true);
    refuse(fox.finish(fox.start_level(1, 1), |view| &view["wiggle"]));
}

#[test]
fn each_link_gets_a_true_message_and_each_friend_answers_once() {
    let [fox, koala, panda] = [(); 3].map(|()| Player::new());
    let link = fox.dare(1);
    let answer = koala.race_and_answer(&link, last_swap);
    let panda_race = panda.take_up(&link);
    let news = |player: &Player, link: &str| player.challenge_in(link)["news"].take();
    assert_eq!([news(&fox, &link), news(&koala, &answer)], ["ownChallenge", "ownAnswer"]);
    assert_eq!(news(&panda, &answer), "someoneElses");
    panda.refused(on_link("acceptLink", &answer, TODAY), "notAllowed");

    let id = fox.take_up(&answer);
    let first = fox.race(&id);
    let second = rewritten(&answer, |it, _| it.run = it.answers.clone().unwrap().1);
    assert_eq!([news(&fox, &answer), news(&fox, &second)], ["knownAnswer", "secondAnswer"]);
    assert_eq!([fox.take_up(&answer), fox.take_up(&second)], [id.clone(), id.clone()]);
    assert_eq!(fox.race(&id), first);
    fox.refused(send_race(&id), "notAllowed");

    panda.finish(panda.resume_race(&panda_race), first_swap);
    fox.take_up(&panda.answer_race(&panda_race));
    assert_eq!(fox.race_stages(), ["answerReceived", "answerReceived", "sent"]);
    let sent = fox.take_up(&link);
    assert_eq!((fox.race(&sent)["answers"].take(), fox.answer_race(&sent)), (json!(2), link));
    assert_eq!(fox.race_scores().len(), 2);
}

#[test]
fn an_answer_works_by_itself_in_an_empty_profile() {
    let (fox, elsewhere) = (Player::new(), Player::new());
    let link = fox.dare(1);
    let answer = Player::new().race_and_answer(&link, last_swap);
    assert_eq!(elsewhere.challenge_in(&answer)["news"], "unclaimed");
    let id = elsewhere.take_up(&answer);
    assert_eq!(elsewhere.race(&id), fox.race(&fox.take_up(&answer)));
    assert_eq!(elsewhere.challenge_in(&link)["news"], "claimed");
}

#[test]
fn an_answer_to_a_game_that_the_player_never_sent_is_not_taken_for_theirs() {
    let fox = Player::new();
    let answer = Player::new().race_and_answer(&fox.dare(1), last_swap);
    let swapped = rewritten(&answer, |it, _| {
        std::mem::swap(&mut it.run, &mut it.answers.as_mut().unwrap().1);
    });
    assert_eq!(fox.challenge_in(&answer)["news"], "newAnswer");
    assert_eq!(fox.challenge_in(&swapped)["news"], "unclaimed");
}

#[test]
fn a_title_that_nobody_could_have_typed_is_refused() {
    let link = Player::new().dare(1);
    let titled = |title: &str| {
        let text = format!("title: {title}\n{}", journey::level(1).unwrap().text());
        let level = journey::Level::parse(1, &text).unwrap();
        let win = level.recorded_win().unwrap().clone();
        rewritten(&link, |it, _| {
            it.board = Board::Level { level, seed: win.seed };
            it.run.moves = win.moves;
        })
    };
    assert_eq!(Player::new().challenge_in(&titled("Pond"))["board"]["title"], "Pond");
    for title in ["\u{202e}Pond", &"x".repeat(31)] {
        Player::new().refused(on_link("readLink", &titled(title), "2027-01-04"), "linkAltered");
    }
}

#[test]
fn a_game_that_no_player_could_have_sent_is_refused() {
    let link = Player::new().dare(1);
    let unfinished = rewritten(&link, |it, _| _ = it.run.moves.pop());
    let empty = rewritten(&link, |it, _| it.run.moves.clear());
    let dayless = rewritten(&empty, |it, _| it.board = Board::Daily { day: i32::MAX });
    for link in [unfinished, empty, dayless] {
        Player::new().refused(on_link("readLink", &link, TODAY), "linkAltered");
    }
}

#[test]
fn a_level_is_raced_from_the_link_though_it_is_locked_or_has_changed() {
    let (fox, koala, panda) = (Player::new(), Player::new(), Player::new());
    (1..=2).for_each(|level| _ = fox.win(level));
    let won = fox.win(3);
    let link = fox.dare_with(&won["game"]);
    let (before, id) = ((koala.records(), koala.map()), koala.take_up(&link));
    assert_eq!(koala.race(&id)["board"], json!({"kind": "level", "number": 3}));
    let win = journey::level(3).unwrap().recorded_win().unwrap();
    let play = |view, &played| koala.view(journey_move(&view, played));
    assert_eq!(win.moves.iter().fold(koala.resume_race(&id), play)["score"], won["score"]);
    assert_eq!(
        (koala.race(&id)["verdict"].take(), (koala.records(), koala.map())),
        (json!("draw"), before)
    );

    // This game is on a design of the level that the racer's release does not have.
    let lost = fox.lose(4);
    let id = panda.take_up(&fox.dare_with(&lost["game"]));
    let raced = panda.finish(panda.resume_race(&id), last_swap);
    assert_eq!(json!([raced["movesPlayed"], raced["extraMoves"]]), json!([4, null]));
    panda.refused(act(&raced, "takeExtraMoves"), "gameOver");
    assert_eq!(panda.race(&id)["theirs"]["ending"], "lost");
}

#[test]
fn an_expedition_and_a_built_level_go_by_their_own_names() {
    let (fox, koala) = (Player::new(), Player::new());
    fox.import(backup_of_expedition());
    let expedition = expeditions::win(&fox);
    let built = fox.play_built(&fox.easy_draft("Uphill"), 1);

    let before = (koala.records(), koala.map());
    for (ended, board) in [
        (expedition, json!({"kind": "expedition", "number": 2})),
        (built, json!({"kind": "built", "title": "Uphill"})),
    ] {
        let link = fox.dare_with(&past(&ended));
        assert_eq!([&ended["challenge"], &koala.challenge_in(&link)["board"]], [&board; 2]);
        let answer = koala.race_and_answer(&link, |view| &view["wiggle"]);
        assert_eq!(fox.race(&fox.take_up(&answer))["mine"]["score"], ended["score"]);
    }
    assert_eq!((koala.records(), koala.map()), before);
}

#[test]
fn a_win_beats_a_loss_whatever_the_scores() {
    const CLOSE: &str = "idea: Some win this.\ncolours: 5\ngoals: 6 colour1\ntarget: 50%\nmoves: 3\n\
        board:\n . . . . . .\n . . . . . .\n . . . . . .\n . . . . . .\n . . . . . .\n";
    let level = journey::Level::parse(1, CLOSE).unwrap();
    let play = |seed, pick: fn(Vec<Swap>) -> Swap| {
        let mut game = journey::Game::new(&level, seed);
        while game.ending().is_none() {
            game.play(pick(game.legal_swaps().collect()).into()).unwrap();
        }
        game
    };
    let mut pairs =
        (0..5_000).map(|seed| (play(seed, |all| all[0]), play(seed, |all| all[all.len() - 1])));
    let is_upset = |(ghost, racer): &(journey::Game, journey::Game)| {
        !ghost.is_won() && racer.is_won() && ghost.score() > racer.score()
    };
    let history = pairs.find(is_upset).unwrap().0.history().clone();
    let link = rewritten(&Player::new().dare(1), |it, _| {
        it.board = Board::Level { level: level.clone(), seed: history.seed };
        it.run.moves = history.moves;
    });
    let koala = Player::new();
    let id = koala.take_up(&link);
    koala.finish(koala.resume_race(&id), last_swap);
    assert_eq!(koala.race(&id)["verdict"], "win");
}

#[test]
fn a_racer_has_the_extra_moves_if_the_challenger_took_them() {
    let (fox, koala) = (Player::new(), Player::new());
    let extended = fox.finish(fox.view(act(&fox.lose(1), "takeExtraMoves")), first_swap);
    let id = koala.take_up(&fox.dare_with(&extended["game"]));
    let view = koala.play_on(koala.resume_race(&id), 4);
    assert_eq!(json!([view["isOver"], view["movesLeft"]]), json!([false, 5]));
    assert_eq!(koala.finish(view, first_swap)["movesPlayed"], 9);
    fox.take_up(&koala.answer_race(&id));
}

#[test]
fn past_a_hundred_races_one_must_be_removed() {
    let (link, koala) = (Player::new().dare(1), Player::new());
    let numbered = |id| rewritten(&link, |it, _| it.id = id);
    let ids: Vec<_> = (0..100).map(|id| koala.take_up(&numbered(id))).collect();
    koala.refused(on_link("acceptLink", &numbered(100), TODAY), "tooManyRaces");
    assert_eq!(koala.take_up(&numbered(0)), ids[0]);
    koala.ok(remove_race(&ids[0]));
    koala.take_up(&numbered(100));
}
