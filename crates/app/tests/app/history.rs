//! Finished games that can be opened again, and practice games that can be thrown away.

use menagerie_app::Folder;
use serde_json::{Value, json};

use crate::disk::{A, Disk};
use crate::journey_player::{backup_of_levels, level_record};
use crate::player::{Player, list};
use crate::requests::*;

const DAY: &str = "2026-03-01";

fn short_jungle_game(player: &Player) -> Value {
    player.start_jungle(None);
    player.view(resign(&player.play_jungle("a3a4 a7a6"), "red"))
}

#[test]
fn a_finished_game_of_each_kind_opens_again_after_a_restart_and_an_import() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    let duel = player.start_computer("rat", "blue", None);
    let ended = [
        player.play("classic", 30),
        player.play_day(DAY, DAY, 30),
        player.lose(1),
        short_jungle_game(&player),
        player.view(resign(&player.move_and_reply(&duel, &duel["moves"][0]), "red")),
    ];
    player.start("classic", 1);
    player.open_day(DAY, DAY);
    player.start_level(1, 1);
    player.start_jungle(None);
    player.start_computer("rat", "blue", None);
    let elsewhere = Player::new();
    elsewhere.import(player.profile());
    drop(player);

    for player in [Player::on(&disk), elsewhere] {
        assert_eq!(list(&player.records()["history"]).len(), ended.len());
        assert_eq!(player.day(DAY, DAY)["game"], ended[1]["id"]);
        for view in &ended {
            assert_eq!(player.open(past(view)), *view);
            assert_eq!(player.view(practise(past(view), 1))["game"]["slot"], "practice");
        }
        let reviews = [&ended[2], &ended[3]].map(|view| player.think(&review(past(view))));
        assert_eq!(
            reviews.map(|mut review| review["review"]["kind"].take()),
            ["journey", "jungle"]
        );
    }
}

#[test]
fn each_sort_of_game_keeps_its_own_last_twenty() {
    let player = Player::new();
    let classic = player.play("classic", 30);
    let games: Vec<_> = (0..21).map(|_| short_jungle_game(&player)).collect();
    assert_eq!(list(&player.records()["history"]).len(), 21);
    player.refused(open(past(&games[0])), "noGame");
    assert_eq!(
        [&games[1], &classic].map(|game| player.open(past(game))),
        [games[1].clone(), classic]
    );
}

#[test]
fn a_result_that_is_taken_back_leaves_the_history_and_no_old_backup_returns_it() {
    let player = Player::new();
    let resigned = short_jungle_game(&player);
    let backup = player.profile();
    player.ok(act(&resigned, "undo"));
    assert_eq!(player.import(backup)["changesAnything"], false);
    assert_eq!(player.records(), Player::new().records());
}

#[test]
fn a_daily_attempt_that_is_ended_early_has_a_result_and_is_the_days_only_one() {
    let player = Player::new();
    let end = |view: &Value| act(view, "end");
    player.refused(end(&player.open_day(DAY, DAY)), "notAllowed");
    let playing = player.play_day(DAY, DAY, 3);
    assert_eq!(playing["onRestart"], "endsAttempt");
    let ended = player.view(end(&playing));
    assert_eq!(
        json!([ended["result"]["ending"], ended["score"], ended["swaps"], ended["canReview"]]),
        json!(["stopped", playing["score"], [], false])
    );
    player.refused(end(&ended), "gameOver");
    assert_eq!(player.view(start_day(DAY, DAY))["daily"]["counts"], false);
    assert_eq!(player.open(past(&ended)), ended);
}

#[test]
fn a_daily_hint_taken_before_the_first_move_stays_taken() {
    let disk = Disk::default();
    let player = Player::on(&disk);
    player.think(&hint(&player.open_day(DAY, DAY)));
    player.open_day("2026-02-01", DAY);
    let elsewhere = Player::new();
    elsewhere.import(player.profile());
    drop(player);
    for player in [Player::on(&disk), elsewhere] {
        assert_eq!(player.open_day(DAY, DAY)["hintsUsed"], 1);
    }
}

#[test]
fn only_a_practice_game_can_be_discarded() {
    let player = Player::new();

    player.refused(discard(player.play("classic", 30)["game"].take()), "notAllowed");
    let practice = player.view(practise(game("match3", "classic"), 5));
    assert_eq!(player.overview()["inProgress"][0]["id"], practice["id"]);
    assert_eq!(player.ok(discard(game("match3", "practice")))["overview"]["inProgress"], json!([]));
    player.refused(discard(game("match3", "practice")), "noGame");
    assert_ne!(
        player.view(practise(game("match3", "classic"), 5))["revision"],
        practice["revision"]
    );
}

#[test]
fn a_view_says_what_a_restart_would_do() {
    let player = Player::new();
    assert_eq!(player.resume("classic")["onRestart"], "nothing");
    let (classic, arcade) = (player.play("classic", 1), player.play("arcade", 1));
    assert_eq!([&classic["onRestart"], &arcade["onRestart"]], ["keepsScore", "records"]);
    assert_eq!(player.start("classic", 1)["best"], classic["score"]);
    player.start("arcade", 1);
    let played = ["classic", "arcade"].map(|mode| player.records()["modes"][mode]["played"].take());
    assert_eq!(played, [0, 1]);
}

/// Ten years of daily boards with thirty left unfinished, every level won, and the history and the
/// tombstones full.
#[test]
fn a_heavy_players_save_stays_under_200_kb() {
    let player = Player::new();
    player.fill_every_slot(1);
    player.import(backup_of_levels(
        (1..=150).map(|level| (level, level_record(3, 99_999, 9, false))),
    ));
    player.play("classic", 27);
    player.start_level(150, 1);
    player.play_level(150, 99);
    let mut jungle = player.start_computer("rat", "blue", None);
    jungle = player.move_and_reply(&jungle, &jungle["moves"][0]);
    player.ok(resign(&jungle, "red"));
    short_jungle_game(&player);

    let mut file: Value = serde_json::from_str(&player.profile()).unwrap();
    let profile = &mut file["profile"];
    for (year, month) in (2027..2037).flat_map(|year| (1..=12).map(move |month| (year, month))) {
        profile["records"]["daily"]["months"][format!("{year}-{month:02}")] =
            "3120s* ".repeat(28).into();
    }
    for day in 1..=30 {
        let (date, mut attempt) =
            (format!("2026-04-{day:02}"), profile["games"]["daily"]["2026-03-02"].clone());
        attempt["game"] = with(with(attempt["game"].take(), "date", date.as_str()), "swaps", "");
        profile["games"]["daily"][date] =
            with(with(attempt, "id", day), "hints", json!({"used": 1}));
    }
    let tombstones: Vec<_> = (0..500).map(|mark| format!("{mark:08x}:20000")).collect();
    for kind in profile["tombstones"].as_object_mut().unwrap().values_mut() {
        *kind = tombstones.join(" ").into();
    }
    let mut ids = 100..;
    for games in profile["history"].as_object_mut().unwrap().values_mut() {
        let copies = list(games).iter().flat_map(|past| vec![past.clone(); 20]);
        *games = copies.map(|game| with(game, "id", ids.next())).collect();
    }
    for past in profile["history"]["jungle"].as_array_mut().unwrap() {
        past["game"] = long_jungle_game();
    }
    for past in profile["history"]["flip"].as_array_mut().unwrap() {
        past["game"] = long_flip_game();
    }

    let data = tempfile::tempdir().unwrap();
    let heavy = Player::with(Folder::new(data.path()));
    assert_eq!(heavy.import(file.to_string())["unreadableGames"], json!([]));
    // The daily boards are all one day's, which lists only one.
    assert_eq!(list(&heavy.records()["history"]).len(), 140 - 19);
    assert!(heavy.app.flush());
    let bytes = std::fs::metadata(data.path().join(A)).unwrap().len();
    assert!(bytes < 200_000, "{bytes} bytes");
}

/// A hundred plies or more, which is twice the usual.
fn long_flip_game() -> Value {
    let played = (0..).map(|seed| {
        let mut game = menagerie_flip::Game::new(seed);
        while game.record().outcome().is_none() {
            let turns: Vec<_> = game.record().position().turns().collect();
            game.play(turns[7 * game.record().plies().len() % turns.len()]).unwrap();
        }
        game
    });
    json!(played.take(1000).find(|game| game.record().plies().len() >= 100).unwrap())
}

/// As long as a game can be without a capture.
fn long_jungle_game() -> Value {
    let mut game = menagerie_jungle::Game::new(Default::default());
    for ply in 0..99 {
        let moves = game.legal_moves();
        let mut tries = moves.iter().cycle().skip(ply * 7).take(moves.len()).map(|legal| {
            let mut next = game.clone();
            next.play(menagerie_jungle::Move { from: legal.from, to: legal.to }).unwrap();
            next
        });
        game = tries.find(|next| next.outcome().is_none()).unwrap();
    }
    game.resign(menagerie_jungle::Side::Red).unwrap();
    json!(game)
}
