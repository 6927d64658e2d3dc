//! Trails: their maps and levels, and the rules of a run.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use menagerie_match3::journey::trail::*;
use menagerie_match3::journey::{self, Animal, Level, Mechanic, Terms};
use serde_json::json;

fn zoo(names: &str) -> Vec<Animal> {
    names.split(' ').map(|name| Animal::named(name).unwrap()).collect()
}

fn fresh(seed: u64) -> Trail {
    Trail::fresh(seed, 1, &journey::mechanics_up_to(15), &zoo("rabbit sheep duck hedgehog deer"))
}

fn set_out(trail: Trail) -> Run {
    let mut run = Run::new(trail);
    run.set_out(run.trail().starters()[0]).unwrap();
    run
}

fn way_where(run: &Run, is_wanted: impl Fn(&Stop) -> bool) -> Option<u8> {
    run.trail().map()[usize::from(run.stop())].iter().position(is_wanted).map(|way| way as u8)
}

fn a_level(run: &Run) -> u8 {
    way_where(run, |stop| *stop != Stop::Trade).unwrap()
}

/// Takes one step of a run that wins every level, by the way and the pick with this `turn`.
fn go_on(run: &mut Run, turn: u64) {
    match run.phase() {
        Phase::Fork => run.take(if run.stop() == STOPS - 1 { 0 } else { turn as u8 % 2 }),
        Phase::Picking => run.pick(run.offers()[turn as usize % run.offers().len()]),
        _ => run.finish_level(Some(100)),
    }
    .unwrap();
}

fn level(trail: &Trail, stop: u8, way: u8) -> Option<Level> {
    trail.level(Place { stop, way }, &AtomicBool::new(false))
}

#[test]
fn a_trail_forks_five_times_has_one_trade_and_ends_at_a_boss() {
    for trail in (0..200).flat_map(|seed| [fresh(seed), Trail::of_week(seed as u32)]) {
        let map = trail.map();
        assert_eq!(map.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 2, 2, 2, 1]);
        assert_eq!(map.concat().iter().filter(|stop| **stop == Stop::Trade).count(), 1);
        assert!(matches!(map[5][0], Stop::Level(LevelStop { boss: Some(_), .. })));
        for fork in &map {
            if let [Stop::Level(one), Stop::Level(other)] = fork[..] {
                let (hard, gentle) = if one.is_hard { (one, other) } else { (other, one) };
                assert!(hard.is_hard && !gentle.is_hard && hard.prize.coins > gentle.prize.coins);
            }
        }
    }
}

#[test]
fn each_level_is_as_the_map_says_of_known_elements_and_won_without_powers() {
    let (trail, known) = (fresh(1), journey::mechanics_up_to(15));
    for (stop, ways) in (0..).zip(trail.map()) {
        for (way, planned) in (0..).zip(ways) {
            let (Stop::Level(planned), Some(level)) = (planned, level(&trail, stop, way)) else {
                assert_eq!((planned, level(&trail, stop, way)), (Stop::Trade, None));
                continue;
            };
            assert_eq!(level.terms(), Terms { twist: planned.twist, ..Terms::default() });
            assert!(level.is_proven() && level.idea().starts_with(&planned.mechanic.to_string()));
            assert_eq!(level.boss(), planned.boss);
            assert!(level.mechanics().all(|mechanic| known.contains(&mechanic)));
        }
    }
}

#[test]
fn the_chance_counts_the_team_and_holds_on_fresh_games() {
    let (cancel, level) = (AtomicBool::new(false), level(&fresh(2), 5, 0).unwrap());
    let chances = ["rabbit1", "rabbit3 sheep3 deer3"].map(|names| {
        let level = level
            .clone()
            .with_terms(Terms { team: crate::powers::team(names), ..Terms::default() });
        let shown = chance(&level, &cancel).unwrap();
        assert!(shown.abs_diff(wins_in(&level, 400, 9, &cancel).unwrap() / 4) <= 8);
        shown
    });
    assert!(chances[0] + 20 < chances[1], "{chances:?}");
}

#[test]
fn a_player_who_knows_nothing_and_has_no_zoo_still_has_a_whole_trail() {
    let trail = Trail::fresh(3, 0, &[], &[]);
    assert_eq!((trail.rank(), trail.starters().len()), (1, 3));
    assert!(level(&trail, 5, 0).unwrap().mechanics().any(|mechanic| mechanic == Mechanic::Boss));
}

#[test]
fn making_and_measuring_can_be_cancelled() {
    let cancel = AtomicBool::new(true);
    assert_eq!(fresh(1).level(Place { stop: 0, way: 0 }, &cancel), None);
    assert_eq!(chance(journey::level(1).unwrap(), &cancel), None);
}

/// A change here changes every week's trail, and so what a challenge to one means.
#[test]
fn a_week_decides_its_animals_and_its_levels() {
    let trail = Trail::of_week(1);
    let starters: Vec<_> = trail.starters().into_iter().map(Animal::name).collect();
    let boss = level(&trail, 5, 0).unwrap();
    let pinned = format!(
        "{}: {} {} {}",
        starters.join(" "),
        boss.idea(),
        boss.moves(),
        boss.recorded_win().unwrap().seed
    );
    assert_eq!(pinned, "lobster horse shark: hive in a cup, on a field. 15 9330029925553060874");
}

#[test]
fn a_first_loss_returns_to_the_fork_with_a_new_board_and_a_second_keeps_the_coins() {
    let mut run = set_out(fresh(1));
    while run.stop() == 0 || run.phase() != Phase::Fork {
        go_on(&mut run, 0);
    }
    let (coins, place) = (run.coins(), Place { stop: 1, way: a_level(&run) });
    let seeds = [Phase::Fork, Phase::Lost].map(|after| {
        run.take(place.way).unwrap();
        let seed = run.seed(place);
        run.finish_level(None).unwrap();
        assert_eq!((run.phase(), run.stop(), run.coins()), (after, 1, coins));
        seed
    });
    assert!(coins > 0 && seeds[0] != seeds[1]);
    assert_eq!([run.take(0), run.end()], [Err(RunError::OutOfTurn); 2]);
}

#[test]
fn every_run_is_forecast_saved_and_offered_what_its_zoo_has() {
    let mut trades = BTreeSet::new();
    for seed in 0..60 {
        let (mut run, mut forecast) = (set_out(fresh(seed)), Vec::new());
        while !run.is_over() {
            let before = run.clone();
            go_on(&mut run, seed / 2 + before.steps().len() as u64 * (seed % 2));
            if matches!(before.phase(), Phase::Playing(_)) {
                forecast = before.forecasts_wanted();
            }
            if before.phase() == Phase::Picking && run.phase() == Phase::Fork {
                assert!(run.forecasts_wanted().iter().all(|wanted| forecast.contains(wanted)));
            }
            if let Some(Step::Trade { trade, .. }) = run.steps().last() {
                trades.insert(format!("{trade:?}")[..6].to_owned());
            }
            assert!(run.picks_due() == 0 || run.steps().len() > 12 || run.offers().len() == 3);
            assert!(run.team().iter().all(|one| run.trail().starters().contains(&one.animal)));
            let gone_home = run.trade_made().and_then(Trade::leaver);
            assert!(gone_home.is_none_or(|animal| !run.offers().contains(&Offer::Recruit(animal))));
            assert!(run.coins() >= before.coins());
            assert_eq!(serde_json::from_value::<Run>(json!(run)).unwrap(), run);
        }
        assert_eq!((run.phase(), run.path().len()), (Phase::Won, 6));
    }
    assert_eq!(trades.len(), 3);
}

#[test]
fn what_is_not_offered_is_refused_and_changes_nothing() {
    let mut run = Run::new(fresh(1));
    assert_eq!(run.set_out(zoo("dragon")[0]), Err(RunError::NotOffered));
    run = set_out(fresh(1));
    assert!(run.take(2).is_err() && run.finish_level(Some(1)).is_err());
    (0..2).for_each(|_| go_on(&mut run, 0));
    let before = run.clone();
    assert_eq!(run.pick(Offer::Recruit(zoo("dragon")[0])), Err(RunError::NotOffered));
    assert_eq!((run.pick(Offer::Coins(50)), run), (Err(RunError::NotOffered), before));
}

#[test]
fn a_saved_run_whose_steps_make_no_sense_is_refused() {
    let win = json!({ "win": { "score": 1, "prize": { "coins": 5000, "picks": 1 } } });
    for steps in [
        json!(["lose"]),
        json!([{ "setOut": "unicorn" }]),
        json!([{ "setOut": "duck" }, { "take": 0 }, win]),
    ] {
        assert!(
            serde_json::from_value::<Run>(json!({ "trail": fresh(1), "steps": steps })).is_err()
        );
    }
}
