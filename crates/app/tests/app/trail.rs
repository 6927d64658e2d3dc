//! Trails: what is open, whole runs, preparing, and a little one's walk.

use serde_json::{Value, json};

use crate::disk::Disk;
use crate::journey_player::{backup_of_skips, backup_with};
use crate::player::{Player, list, number};
use crate::requests::*;
use crate::trail_player::*;

fn ways(run: &Value) -> &[Value] {
    list(&run["phase"]["ways"])
}

#[test]
fn trails_open_after_the_first_region_and_ranks_and_weeks_in_their_turn() {
    let beginner = Player::new();
    beginner.import(backup_of_skips(14));
    assert_eq!(beginner.overview()["trails"]["isOpen"], false);
    beginner.refused(start(fresh_spec(1)), "locked");
    beginner.refused(start_week(TODAY), "locked");

    let player = walker();
    let lobby = player.lobby();
    assert_eq!(lobby["summary"], json!({"isOpen": true, "runs": [], "playedUntil": null}));
    assert_eq!(
        [&lobby["thisWeek"]["week"], &lobby["pastWeeks"][0]["week"]],
        [THIS_WEEK, "2026-12-21"]
    );
    assert_eq!(list(&lobby["ranks"]).iter().filter(|rank| rank["isOpen"] == true).count(), 1);
    for (rank, code) in [(0, "outOfRange"), (2, "locked"), (11, "outOfRange")] {
        player.refused(start(fresh_spec(rank)), code);
    }
    player.refused(start_week("2027-01-04"), "locked");
    player.refused(start_week("2025-12-28"), "outOfRange");
    player.refused(start(json!({"kind": "weekTrail", "week": TODAY})), "badRequest");
    player.refused(think(&prepare(&json!("week"))), "noGame");
    assert_eq!(player.view(start_week("2025-12-31"))["trail"]["week"], "2025-12-29");
}

#[test]
fn a_weeks_run_and_a_fresh_one_wait_side_by_side_and_the_week_is_the_same_for_all() {
    let (player, fresh) = at_first_fork();
    let week = player.view(start_week(TODAY));
    let other = walker();
    other.import(backup_of_skips(100));
    assert_eq!(week["phase"], other.view(start_week(THIS_WEEK))["phase"]);
    assert_eq!(player.overview()["trails"]["playedUntil"], Value::Null);

    let week = player.go_on(week);
    let overview = player.overview();
    assert_eq!(overview["trails"]["playedUntil"], "2027-01-03");
    assert_eq!(
        [list(&overview["trails"]["runs"]).len() as u64, number(&overview["waiting"]["games"])],
        [2, 2]
    );
    assert_eq!([player.view(start(fresh_spec(1))), player.view(start_week(TODAY))], [fresh, week]);
    let error = player.refused(start_week("2026-12-21"), "inTheWay");
    assert_eq!(error["inTheWay"]["run"]["trail"]["week"], THIS_WEEK);
}

#[test]
fn a_fresh_trail_offers_the_zoo_as_it_now_is() {
    let player = walker();
    let animals = || {
        let run = player.view(start(fresh_spec(1)));
        list(&run["phase"]["animals"]).iter().map(|card| card["animal"].clone()).collect::<Vec<_>>()
    };
    for met in [json!(["rabbit"]), json!(["rabbit", "crab"])] {
        player.import(backup_with("/zoo/met", met.clone()));
        assert_eq!(animals(), list(&met));
    }
    let run = player.run("fresh");
    assert_eq!(list(&run["phase"]["caged"]).len(), 74);
    assert_eq!(player.view(start_week(TODAY))["phase"]["caged"], json!([]));
    player.refused(choose(&run, "setOut", "animal", "dragon"), "outOfRange");
}

#[test]
fn a_whole_run_is_the_same_after_a_restart_at_every_step_and_its_win_opens_a_rank() {
    let disk = Disk::default();
    let mut player = Player::on(&disk);
    player.import(backup_of_skips(15));
    let mut run = player.view(start(seeded(fresh_spec(1), 1)));
    let mut phases = Vec::new();
    while run["isOver"] == false {
        phases.push(phase(&run).to_owned());
        run = player.go_on(run);
        assert_eq!(player.trail_record()["coins"], run["coins"]);
        player.ok(json!({"type": "flush"}));
        drop(player);
        player = Player::on(&disk);
        assert_eq!(player.run("fresh"), run);
    }
    assert_eq!(phases[..5], ["setOut", "fork", "playing", "pick", "fork"]);
    assert!(list(&run["stops"]).iter().all(|stop| stop["taken"].is_number()));
    let result = &run["phase"]["result"];
    assert_eq!(
        [&result["ending"], &result["openedRank"], &result["coinsGained"]],
        [&json!("won"), &json!(2), &run["coins"]]
    );
    let record = json!({
        "coins": run["coins"], "played": 1, "won": 1, "highestRank": 1, "balloons": 0, "weeks": [],
    });
    assert_eq!(player.trail_record(), record);
    player.refused(act(&run, "end"), "gameOver");
    assert_eq!(phase(&player.view(start(fresh_spec(2)))), "setOut");
    assert_eq!(player.records()["journey"]["played"], 0);
}

#[test]
fn a_loss_leads_back_to_the_fork_with_a_new_board_and_a_second_ends_the_run() {
    let (player, fork) = at_first_fork();
    let first = player.view(choose(&fork, "takeWay", "way", 0));
    let mut level = first["phase"]["level"].clone();
    assert_eq!(level["movesLeft"], ways(&fork)[0]["level"]["moves"]);
    assert_eq!(level["goals"], ways(&fork)[0]["level"]["goals"]);
    level = player.play_on(level, 1);
    player.refused(act(&level, "takeExtraMoves"), "notAllowed");

    let again = player.view(act(&level, "giveUp"));
    assert_eq!([&again["losses"], &again["phase"]["isAfterLoss"]], [&json!(1), &json!(true)]);
    assert_eq!((ways(&again), &again["needsPreparing"]), (ways(&fork), &json!(false)));
    player.refused(open(game("trailLevel", "fresh")), "noGame");
    let second = player.view(choose(&again, "takeWay", "way", 0));
    assert_ne!(second["phase"]["level"]["tiles"], first["phase"]["level"]["tiles"]);
    assert_eq!(player.view(act(&second, "giveUp"))["phase"]["result"]["ending"], "lost");
    let record = player.trail_record();
    assert_eq!([&record["played"], &record["won"], &record["highestRank"]], [1, 0, 0]);
}

#[test]
fn a_level_that_runs_out_of_moves_offers_no_more_and_is_reviewed_and_practised_with_its_team() {
    let (player, fork) = at_first_fork();
    let harder = (0..2).min_by_key(|&way| ways(&fork)[way]["chance"].as_u64()).unwrap();
    let level = player.view(choose(&fork, "takeWay", "way", harder))["phase"]["level"].take();
    player.refused(think(&review(level["game"].clone())), "notAllowed");
    let mut ended = level;
    while ended["isOver"] == false {
        // A power that is ready can still be used once the moves have run out.
        let power = &ended["team"][0]["suggested"];
        ended = player.view(match (&ended["swaps"][0], &ended["fires"][0]) {
            (Value::Null, Value::Null) => act(
                &ended,
                json!({"type": "power", "teammate": 0, "at": power["from"], "to": power["to"]}),
            ),
            (Value::Null, cell) => fire(&ended, cell.clone()),
            (cells, _) => swap(&ended, cells),
        });
    }
    assert_ne!(ended["result"]["ending"], "won");
    assert_eq!([&ended["extraMoves"], &ended["challenge"]], [&Value::Null; 2]);
    assert_eq!(ended["trail"]["losses"], 1);
    assert_eq!(player.run("fresh")["canReview"], true);

    let review = player.think(&review(ended["game"].clone()))["review"].take();
    assert_eq!(review["end"], ended);
    let practice = player.view(practise(ended["game"].clone(), 2));
    assert_eq!(practice["team"], review["moves"][1]["view"]["team"]);
    assert_eq!(list(&practice["team"]).len(), 1);
    assert_eq!(player.in_progress(game("journey", "practice"))["level"], Value::Null);
    assert!(player.second_device().notices().is_empty());
}

#[test]
fn the_next_fork_is_prepared_during_play_through_moves_and_hints() {
    let (player, fork) = at_first_fork();
    assert!(ways(&fork).iter().all(|way| (1..100).contains(&number(&way["chance"]))));
    assert!(ways(&fork).iter().all(|way| way["chanceInTries"]["kind"].is_string()));
    let level = player.go_on(fork)["phase"]["level"].take();
    assert_eq!(level["trail"]["needsPreparing"], true);

    let job = player.start_job(&prepare(&json!("fresh")));
    let level = player.play_on(level, 1);
    assert_eq!(player.wait(job)["view"]["revision"], level["revision"]);
    let job = player.start_job(&prepare(&json!("fresh")));
    let hinted = player.think(&hint(&level))["view"].take();
    assert_eq!(player.poll(&job)["state"], "cancelled");
    assert_eq!((&hinted["hintsLeft"], hinted["advice"].is_object()), (&json!(2), true));

    let pick = player.go_on(player.prepared(player.run("fresh")));
    assert_eq!(pick["needsPreparing"], false);
    let foretold = pick["phase"]["offers"][0]["chances"].clone();
    let next = player.go_on(pick);
    let shown: Value = ways(&next).iter().map(|way| way["chance"].clone()).collect();
    assert!(ways(&next).iter().all(|way| way["level"].is_object() && way["chance"].is_number()));
    assert_eq!(shown, foretold);
    assert_eq!(player.go_on(next)["phase"]["level"]["hintsLeft"], 3);
}

#[test]
fn an_action_out_of_its_turn_or_not_on_offer_changes_nothing() {
    let player = walker();
    let run = player.view(start(fresh_spec(1)));
    player.refused(choose(&run, "takeWay", "way", 0), "notAllowed");
    let fork = player.go_on(run.clone());
    player.refused(act(&run, "end"), "stale");
    for (request, code) in [
        (choose(&fork, "takeWay", "way", 0), "noGame"),
        (choose(&fork, "takeWay", "way", 2), "outOfRange"),
        (choose(&fork, "takeWay", "way", 256), "outOfRange"),
        (choose(&fork, "pick", "offer", 0), "notAllowed"),
        (choose(&fork, "setOut", "animal", fork["team"][0]["animal"].clone()), "notAllowed"),
        (act(&fork, "giveUp"), "notAllowed"),
        (act(&fork, "undo"), "notAllowed"),
        (swap(&fork, &cells("a1a2")), "notAllowed"),
        (think(&hint(&fork)), "noGame"),
        (discard(game("trailLevel", "fresh")), "notAllowed"),
    ] {
        player.refused(request, code);
    }
    player.refused(act(&player.start_level(1, 1), "giveUp"), "notAllowed");
    assert_eq!(player.view(act(&fork, "end"))["phase"]["result"]["ending"], "ended");
    assert_eq!(player.trail_record()["played"], 0);
}

#[test]
fn a_weeks_trail_pays_again_only_for_what_a_run_earns_beyond_the_last() {
    let player = walker();
    let walk = |stops: u32| {
        let run = player.view(start_week(TODAY));
        player.end(&player.walk_until(run, |run| run["stopsPassed"] == stops))
    };
    let (first, same, further) = (walk(1), walk(1), walk(2));
    let gained = |run: &Value| number(&run["phase"]["result"]["coinsGained"]);
    let coins = [&first, &further].map(|run| number(&run["coins"]));
    assert!(0 < coins[0] && coins[0] < coins[1]);
    assert_eq!([&first, &same, &further].map(gained), [coins[0], 0, coins[1] - coins[0]]);
    let is_new_best = |run: &Value| run["phase"]["result"]["newBest"] == true;
    assert_eq!([&first, &same, &further].map(is_new_best), [false, false, true]);

    let best = json!({"stopsPassed": 2, "score": further["score"], "isWon": false});
    assert_eq!(player.lobby()["thisWeek"]["best"], best);
    let record = player.trail_record();
    assert_eq!((number(&record["coins"]), number(&record["played"])), (coins[1], 3));
    assert_eq!(record["weeks"], json!([{"week": THIS_WEEK, "best": best}]));
}

#[test]
fn a_little_one_takes_a_run_over_and_her_win_has_coins_and_a_balloon_but_opens_no_rank() {
    let (player, fork) = at_first_fork();
    player.go_on(fork);
    player.choose("littleOne", true);
    let hers = player.run("fresh");
    assert_eq!([&hers["littleOne"], &hers["phase"]["level"]["littleOne"]], [true, true]);
    player.refused(act(&hers, "giveUp"), "notAllowed");
    player.choose("littleOne", false);

    let fork = player.prepared(player.walk_to(hers, "fork"));
    assert!(ways(&fork).iter().all(|way| way["chance"].is_null() && way["level"].is_object()));
    let won = player.walk_to(fork, "finished");
    assert_eq!(won["phase"]["result"]["openedRank"], Value::Null);
    let record = json!({
        "coins": won["coins"], "played": 0, "won": 0, "highestRank": 0, "balloons": 1, "weeks": [],
    });
    assert_eq!(player.trail_record(), record);
}

#[test]
fn a_run_that_has_not_set_out_is_for_whoever_does() {
    let player = walker();
    player.choose("littleOne", true);
    let hers = player.view(start(fresh_spec(1)));
    assert_eq!(hers["littleOne"], true);
    player.choose("littleOne", false);
    assert_eq!(player.go_on(hers)["littleOne"], false);
}

#[test]
fn a_saved_run_whose_level_does_not_fit_it_is_left_out() {
    let (player, fork) = at_first_fork();
    player.go_on(fork);
    let mut file: Value = serde_json::from_str(&player.profile()).unwrap();
    let run = file["profile"]["games"]["trail"]["fresh"].take();
    let mut level = run["level"].clone();
    (level["id"], level["revision"]) = (json!(1), json!(0));
    for (path, games) in [
        ("/games/trail", json!({"week": run})),
        ("/games/trail", json!({"fresh": with(run.clone(), "level", Value::Null)})),
        ("/games/journey", json!({"level": level})),
    ] {
        let preview = Player::new().import(backup_with(path, games));
        assert_eq!((list(&preview["unreadableGames"]).len(), &preview["games"]), (1, &json!([])));
    }
}

#[test]
fn a_way_is_called_harder_only_while_the_teams_chance_there_is_worse() {
    let (player, fork) = at_first_fork();
    let harder = ways(&fork).iter().position(|way| way["place"]["isHarder"] == true).unwrap();
    let chances = [harder, 1 - harder].map(|way| ways(&fork)[way]["chance"].as_u64().unwrap());
    assert!(chances[0] < chances[1]);

    fn level_the_chances(saved: &mut Value) {
        match saved {
            Value::Object(fields) if fields.contains_key("chances") => {
                fields["chances"]
                    .as_array_mut()
                    .unwrap()
                    .iter_mut()
                    .for_each(|one| one[1] = json!(50));
            }
            Value::Object(fields) => fields.values_mut().for_each(level_the_chances),
            Value::Array(items) => items.iter_mut().for_each(level_the_chances),
            _ => {}
        }
    }
    let mut backup = serde_json::from_str(&player.profile()).unwrap();
    level_the_chances(&mut backup);
    let other = Player::new();
    other.import(backup.to_string());
    let fork = other.run("fresh");
    assert_eq!(
        [&ways(&fork)[harder]["chance"], &ways(&fork)[harder]["place"]["isHarder"]],
        [&json!(50), &json!(false)]
    );
}

#[test]
fn a_run_that_gives_way_keeps_its_result_and_a_stop_says_when_it_was_paid_before() {
    let player = walker();
    let win_a_stop = |request| {
        let run = player.walk_to(player.view(request), "playing");
        player.win_level(&run)["trail"]["coinsPaidBefore"].take()
    };
    assert_eq!(win_a_stop(start_week(TODAY)), Value::Null);
    let coins = player.trail_record()["coins"].take();

    let again = with(start_week(TODAY), "ifExists", json!("replace"));
    assert_eq!(win_a_stop(again), coins);
    let record = player.trail_record();
    assert_eq!([&record["coins"], &record["weeks"][0]["best"]["stopsPassed"]], [&coins, &json!(1)]);
}
