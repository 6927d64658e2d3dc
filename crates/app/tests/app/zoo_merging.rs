//! Coins and buildings on several devices.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::core::Device;
use crate::disk::Disk;
use crate::family_player::Clock;
use crate::journey_player::{backup_of_levels, level_record};
use crate::jungle_link_player::RED_WINS;
use crate::player::{Player, list, number, text};
use crate::random_play::{ACTIONS, do_something};
use crate::requests::*;
use crate::three_devices::{import, merge};
use crate::zoo_building::{PURPOSES, add_ornament, build, spot, thing};

#[test]
fn all_that_two_devices_built_with_the_same_coins_stays_and_later_coins_make_up_for_it() {
    let one = Player::new();
    one.earn([(1, 3), (2, 3), (3, 3), (16, 3)]);
    let other = one.second_device();
    one.ok(build("meadow", "drink"));
    one.ok(build("meadow", "shelter"));
    other.ok(build("meadow", "drink"));
    other.ok(build("lake", "drink"));
    let preview = one.ok(json!({"type": "preview", "text": other.profile()}));
    assert_eq!(preview["preview"]["players"][0]["builtInZoo"], 2);
    one.import(other.profile());
    let zoo = one.zoo();
    let built = [0, 1].map(|habitat| list(&zoo["grounds"][habitat]["built"]).len());
    assert_eq!((built, json!([zoo["coins"], zoo["owed"]])), ([2, 1], json!([0, 2])));
    assert_eq!(zoo["grounds"][1]["offer"], json!({"purpose": "shelter", "price": 6, "toEarn": 8}));

    one.earn((4..=7).map(|level| (level, 2)));
    one.ok(build("lake", "shelter"));
    assert_eq!(json!([one.coins(), one.zoo()["owed"]]), json!([0, 0]));
}

#[test]
fn the_later_move_and_the_later_choice_both_stand() {
    let clock = Clock::new();
    let [one, other] = [(); 2].map(|()| clock.launch(&Disk::default()));
    let one = one.with_stars_on(2);
    one.ok(build("meadow", "drink"));
    other.import(one.profile());
    for (player, choice, across) in [(&one, 0, 90), (&other, 0, 10), (&one, 2, 90)] {
        clock.advance(60);
        player.ok(thing("rearrange", "meadow", "drink", choice, spot(across, 50)));
    }
    let (ones, others) = (one.profile(), other.profile());
    one.import(others);
    other.import(ones);
    let built = json!([{"purpose": "drink", "choice": 2, "spot": spot(10, 50)}]);
    assert_eq!(
        [one.meadow()["built"].take(), other.meadow()["built"].take()],
        [built.clone(), built]
    );
}

fn zoo(device: &mut Device) -> Value {
    device.ok(json!({"type": "overview"}))["overview"]["zoo"].take()
}

/// The coins and the buildings of a backup.
fn estate(backup: &str) -> Value {
    let mut device = Device::new(0, Arc::default());
    import(&mut device, backup, false);
    let zoo = zoo(&mut device);
    json!([zoo["earned"], zoo["coins"], zoo["owed"], zoo["grounds"]])
}

/// A name for each thing and ornament that stands.
fn standing(zoo: &Value) -> Vec<Value> {
    let of_habitat = |grounds: &Value| -> Vec<Value> {
        let all = list(&grounds["built"]).iter().chain(list(&grounds["ornaments"]));
        all.map(|one| json!([grounds["habitat"], one["purpose"], one["id"]])).collect()
    };
    list(&zoo["grounds"]).iter().flat_map(of_habitat).collect()
}

fn build_or_rearrange(device: &mut Device, pick: usize) {
    let grounds = zoo(device)["grounds"][pick % 2].take();
    let (habitat, place) = (text(&grounds["habitat"]), spot(10 + pick as u64 % 80, 40));
    device.send(match grounds["offer"]["purpose"].as_str() {
        _ if pick % 5 < 2 => {
            thing("rearrange", habitat, PURPOSES[pick % 3], pick as u64 / 7 % 3, place)
        }
        Some(purpose) => thing("build", habitat, purpose, pick as u64 % 3, place),
        None => add_ornament(habitat),
    });
}

/// Plays most of a game of Jungle for two, or goes on to its end, or undoes or redoes that.
fn play_near_an_ending(device: &mut Device, pick: usize) {
    let mut view = device.send(open(game("jungle", "friend")))["ok"]["view"].take();
    let moves = Vec::from_iter(RED_WINS.split_whitespace());
    if view.is_null() || pick.is_multiple_of(7) {
        view = device.ok(replace(friend_spec(None)))["view"].take();
        for step in &moves[..moves.len() - 1] {
            view = device.ok(move_piece(&view, &cells(step)))["view"].take();
        }
    }
    let ways = [
        move_piece(&view, &cells("d8d9")),
        resign(&view, "red"),
        act(&view, "undo"),
        act(&view, "redo"),
    ];
    device.send(ways[pick % 4].clone());
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::fixed_cases(6) })]

    #[test]
    fn no_import_or_undo_makes_or_loses_a_coin_or_a_building(
        steps in prop::collection::vec((0..3_usize, 0..10_usize, 0..ACTIONS, 0..420_usize), 120),
    ) {
        let time = Arc::<AtomicU64>::default();
        let mut devices = [1, 2, 3].map(|index| Device::new(index << 28, Arc::clone(&time)));
        let stars = backup_of_levels((3..=24).map(|level| (level, level_record(3, 1, 0, false))));
        devices.iter_mut().for_each(|device| _ = import(device, &stars, false));
        let at_first = number(&zoo(&mut devices[0])["earned"]);
        let mut by_play = 0;

        for ((index, kind, action, pick), step) in steps.into_iter().zip(1..) {
            time.store(1_000 + step / 3 - 20 * u64::from(pick % 11 == 0), Ordering::Relaxed);
            let [ours, theirs] = devices.get_disjoint_mut([index, (index + 1 + pick % 2) % 3]).unwrap();
            let mut before = vec![zoo(ours)];
            match kind {
                0..=2 => do_something(ours, action, pick),
                3..=4 => play_near_an_ending(ours, pick),
                5..=6 => build_or_rearrange(ours, pick),
                7 => ours.restart(step << 16),
                _ => {
                    before.push(zoo(theirs));
                    import(ours, &theirs.export(), pick % 3 == 0);
                }
            }
            let after = zoo(ours);
            let earned = number(&after["earned"]);
            for before in &before {
                prop_assert!(earned >= number(&before["earned"]));
                prop_assert!(standing(before).iter().all(|one| standing(&after).contains(one)));
            }
            match kind {
                0..=4 => by_play += earned - number(&before[0]["earned"]),
                5..=7 => prop_assert_eq!(&after["earned"], &before[0]["earned"]),
                _ => {}
            }
            // The odd moves of the score modes on three devices can add up to two more coins.
            prop_assert!(earned <= at_first + by_play + 2);
        }

        let [a, b, c] = devices.each_mut().map(|device| device.export());
        let all = merge(&merge(&a, &b), &c);
        prop_assert!(by_play > 0);
        prop_assert_eq!(estate(&all), estate(&merge(&merge(&c, &b), &a)));
        prop_assert_eq!(estate(&all), estate(&merge(&all, &b)));
    }
}
